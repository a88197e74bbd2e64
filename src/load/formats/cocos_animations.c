/* cocos2d animation lists. Format 1 has frame names and one delay for all of them; format 2 gives
 * each frame its delay units and a notification. */
#include "load/animation_reader.h"

static void read_format_1(kn_reader *reader, const kn_value *entry, const kn_value *frames,
                          kn_animation *animation)
{
    if (!kn_require_time(reader, entry, "delay", &animation->delay_per_unit))
        return;
    KN_EACH (name, frames)
        kn_step_add_named(reader, name, (kn_step){.delay_units = 1});
    kn_animation_end(reader, animation, kn_get(entry, "delay"));
}

static void read_step(kn_reader *reader, const kn_value *item)
{
    static const char *const optional[] = {"notification", NULL};
    if (!kn_expect(reader, item, KN_DICT))
        return;
    kn_check_spelling(reader, item, optional);
    const kn_value *name = kn_require(reader, item, "spriteframe", KN_STRING);
    kn_step step = {.delay_units = 1};
    if (name)
        kn_require_time(reader, item, "delayUnits", &step.delay_units);
    step.notification =
        kn_read_notification(reader, kn_optional(reader, item, "notification", KN_DICT));
    kn_step_add_named(reader, name, step);
}

static void read_format_2(kn_reader *reader, const kn_value *entry, const kn_value *frames,
                          kn_animation *animation)
{
    static const char *const optional[] = {"loops", "restoreOriginalFrame", NULL};
    if (!kn_require_time(reader, entry, "delayPerUnit", &animation->delay_per_unit))
        return;
    kn_check_spelling(reader, entry, optional);
    animation->loops = kn_read_loops(reader, entry);
    animation->has_loops = kn_get(entry, "loops") != NULL;
    animation->restore_original_frame =
        kn_optional_bool(reader, entry, "restoreOriginalFrame", false);
    KN_EACH (item, frames)
        read_step(reader, item);
    kn_animation_end(reader, animation, kn_get(entry, "delayPerUnit"));
}

static void read_animation(kn_reader *reader, const kn_value *entry, int format)
{
    if (!kn_expect(reader, entry, KN_DICT))
        return;
    const kn_value *frames = kn_require(reader, entry, "frames", KN_ARRAY);
    if (!kn_expect_steps(reader, frames, kn_key(entry)))
        return;
    kn_animation animation = {
        .name = kn_key(entry),
        .loops = 1,
        .has_delay_units = true,
        .place = kn_place_of_key(reader, entry),
    };
    if (format == 1 && !kn_get(entry, "delay") && kn_get(entry, "delayPerUnit") &&
        kn_is(kn_first(frames), KN_DICT)) {
        kn_report_key(reader, entry, KN_RULE_MISSING_KEY,
                      "'%s' has no 'delay', since it is in format 2; set 'format' to 2 in "
                      "'properties'",
                      animation.name)
            ->loses = false;
        format = 2;
    }
    (format == 1 ? read_format_1 : read_format_2)(reader, entry, frames, &animation);
}

/* The file's format, or 0. */
static int read_format(kn_reader *reader, const kn_value *properties)
{
    const kn_value *value = kn_get(properties, "format");
    if (value && !kn_expect(reader, value, KN_NUMBER))
        return 0;
    double format = kn_number_or(value, 1);
    if (format == 1 || format == 2)
        return (int)format;
    kn_report(reader, value, KN_RULE_UNKNOWN_FORMAT,
              "cocos2d animation files have formats 1 and 2, and this one says %g", format);
    return 0;
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    static const char *const optional[] = {"format", "spritesheets", NULL};
    reader->file->defines_animations = true;
    const kn_value *properties = kn_optional(reader, root, "properties", KN_DICT);
    int format = properties || !kn_get(root, "properties") ? read_format(reader, properties) : 0;
    if (!format) {
        reader->file->incomplete = true;
        return;
    }
    reader->file->format_name = format == 1 ? "cocos2d-animations-1" : "cocos2d-animations-2";
    kn_check_spelling(reader, properties, optional);

    const kn_value *sheets = kn_optional(reader, properties, "spritesheets", KN_ARRAY);
    reader->file->incomplete = !sheets && kn_get(properties, "spritesheets");
    KN_EACH (sheet, sheets)
        kn_refer(reader, sheet, KN_LOADS);
    KN_EACH (entry, kn_require(reader, root, "animations", KN_DICT))
        read_animation(reader, entry, format);
}

static bool lists_sheets(const kn_value *root)
{
    return kn_get(kn_get(root, "properties"), "spritesheets") != NULL;
}

static bool recognise(const kn_value *root)
{
    return kn_get(root, "animations") || lists_sheets(root);
}

static bool convincing(const kn_value *root)
{
    KN_EACH (entry, kn_get(root, "animations")) {
        if (kn_key(entry) && (kn_get(entry, "frames") || kn_get(entry, "delayPerUnit")))
            return true;
    }
    return lists_sheets(root);
}

const kn_format kn_format_cocos_animations = {
    .name = "cocos2d-animations",
    .content = KN_ANIMATIONS,
    .syntaxes = KN_PLIST,
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
    .finds_sheets = true,
};
