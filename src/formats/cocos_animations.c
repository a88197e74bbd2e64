/* cocos2d animation lists. Format 1 has frame names and one delay for all of them; format 2 gives
 * each frame its delay units and a notification. */
#include "formats/cocos_portability.h"
#include "reader/animation_reader.h"

/* Steps that are all written as in the other format are one fault. */
static bool expect_steps_of(kn_reader *reader, const kn_value *frames, int format)
{
    KN_EACH (item, frames) {
        if (!kn_is(item, format == 1 ? KN_DICT : KN_STRING))
            return true;
    }
    kn_report(reader, kn_first(frames), KN_RULE_WRONG_TYPE,
              "the file is in format %d, so each frame of '%s' must be %s", format,
              kn_key(kn_parent(frames)),
              format == 1 ? "a name, not a dictionary"
                          : "a dictionary with 'spriteframe' and 'delayUnits', not a string");
    return false;
}

static void read_format_1(kn_reader *reader, const kn_value *entry, const kn_value *frames,
                          kn_animation *animation)
{
    if (!kn_require_time(reader, entry, "delay", &animation->delay_per_unit) ||
        !expect_steps_of(reader, frames, 1))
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
    if (!kn_require_time(reader, entry, "delayPerUnit", &animation->delay_per_unit) ||
        !expect_steps_of(reader, frames, 2))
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

/* Whether the animations are in format 2, in a file that the engine reads as format 1. */
static bool report_newer_format(kn_reader *reader, const kn_value *animations)
{
    const kn_value *first = kn_is(animations, KN_DICT) ? kn_first(animations) : NULL;
    KN_EACH (entry, animations) {
        if (kn_get(entry, "delay") || !kn_get(entry, "delayPerUnit") ||
            !kn_is(kn_first(kn_get(entry, "frames")), KN_DICT))
            return false;
    }
    if (first) {
        kn_report_key(reader, first, KN_RULE_MISSING_KEY,
                      "'%s' has no 'delay', since it is in format 2; set 'format' to 2 in "
                      "'properties'",
                      kn_key(first))
            ->drops_data = false;
    }
    return first != NULL;
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    static const char *const sections[] = {"properties", NULL};
    static const char *const optional[] = {"format", "spritesheets", NULL};
    reader->file->defines_animations = true;
    const kn_value *properties = kn_optional(reader, root, "properties", KN_DICT);
    int format = properties || !kn_get(root, "properties") ? read_format(reader, properties) : 0;
    if (!format) {
        reader->file->incomplete = true;
        return;
    }
    if (format == 1 && report_newer_format(reader, kn_get(root, "animations"))) {
        format = 2;
    } else {
        kn_check_spelling(reader, root, sections);
        kn_check_spelling(reader, properties, optional);
    }
    reader->file->format_name = format == 1 ? "cocos2d-animations-1" : "cocos2d-animations-2";

    kn_refer_to_each(reader, properties, "spritesheets", KN_LOADS);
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
    .suffixes = KN_WORDS(".plist"),
    .syntaxes = KN_PLIST,
    .words = KN_WORDS("animations"),
    .key = "animations",
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
    .check = kn_check_cocos_animations,
    .finds_sheets = true,
};
