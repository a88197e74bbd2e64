/* Phaser 3's animations. They name no file: a frame names the game's key for its atlas. */
#include "formats/phaser_pack.h"
#include "formats/phaser_timing.h"
#include "reader/animation_reader.h"

#include <string.h>

enum { DEFAULT_FRAME_RATE = 24, MILLISECONDS = 1000 };

/* 0 where the key is absent, null or faulty. */
static double read_time(kn_reader *reader, const kn_value *dict, const char *key)
{
    double time = 0;
    kn_optional_time(reader, dict, key, &time);
    return time;
}

static kn_phaser_timing read_timing(kn_reader *reader, const kn_value *entry)
{
    double rate = read_time(reader, entry, "frameRate");
    double duration = rate ? 0 : read_time(reader, entry, "duration") / MILLISECONDS;
    return (kn_phaser_timing){
        .frame_seconds = duration ? 0 : 1 / (rate ? rate : DEFAULT_FRAME_RATE),
        .duration = duration,
        .delay = read_time(reader, entry, "delay") / MILLISECONDS,
        .repeat_delay = read_time(reader, entry, "repeatDelay") / MILLISECONDS,
        .yoyo = kn_optional_bool(reader, entry, "yoyo", false),
        .sorts = kn_is(kn_get(entry, "frames"), KN_STRING) &&
                 kn_optional_bool(reader, entry, "sortFrames", true),
    };
}

static void add_step(kn_phaser_packs *packs, kn_draft_step step)
{
    if (!kn_phaser_add_packed(packs, step))
        kn_step_add(packs->reader, step);
}

static void read_step(kn_phaser_packs *packs, const kn_value *item, const kn_value *default_atlas)
{
    kn_reader *reader = packs->reader;
    static const char *const optional[] = {"frame", "duration", NULL};
    if (!kn_expect(reader, item, KN_DICT))
        return;
    kn_check_spelling(reader, item, optional);
    const kn_value *atlas = kn_optional(reader, item, "key", KN_STRING);
    const kn_value *frame = kn_optional(reader, item, "frame", KN_STRING);
    /* Without a frame, the step shows a whole picture, which is the first cell of some grid. */
    bool is_base = frame && strcmp(kn_string(frame), "__BASE") == 0;
    frame = is_base ? NULL : frame;
    kn_draft_step step = {
        .step.delay_units = read_time(reader, item, "duration") / MILLISECONDS,
        .frame_name = frame ? kn_string(frame) : "0",
        .sheet_stem = kn_string(atlas ? atlas : default_atlas),
        .takes_first = !is_base && (!frame || (kn_is(frame, KN_NUMBER) && !kn_number(frame))),
        .is_cell = !kn_is(frame, KN_STRING),
        .place = kn_place_of(reader, frame ? frame : item),
    };
    add_step(packs, step);
}

/* A string is the key of a texture, and stands for all of its frames. */
static void read_steps(kn_phaser_packs *packs, const kn_value *entry, const char *name)
{
    kn_reader *reader = packs->reader;
    const kn_value *frames = kn_get(entry, "frames");
    if (kn_is(frames, KN_STRING)) {
        add_step(packs, (kn_draft_step){.sheet_stem = kn_string(frames),
                                        .takes_all = true,
                                        .place = kn_place_of(reader, frames)});
        return;
    }
    frames = kn_require(reader, entry, "frames", KN_ARRAY);
    if (!kn_expect_steps(reader, frames, name))
        return;
    KN_EACH (item, frames)
        read_step(packs, item, kn_get(entry, "defaultTextureKey"));
}

static void read_animation(kn_phaser_packs *packs, const kn_value *entry, double time_scale)
{
    kn_reader *reader = packs->reader;
    static const char *const optional[] = {"frameRate", "duration",    "repeat", "yoyo",
                                           "delay",     "repeatDelay", NULL};
    const kn_value *name =
        kn_expect(reader, entry, KN_DICT) ? kn_require(reader, entry, "key", KN_STRING) : NULL;
    if (name)
        read_steps(packs, entry, kn_string(name));
    if (!reader->steps.count)
        return;
    kn_check_spelling(reader, entry, optional);

    kn_phaser_timing timing = read_timing(reader, entry);
    double repeats = kn_read_repeat_count(reader, entry, 0, -1);
    kn_animation animation = {
        .name = kn_string(name),
        .delay_per_unit = 1 / time_scale,
        .loops = repeats < 0 ? KN_LOOP_FOR_EVER : kn_whole_loops(repeats + 1),
        .has_loops = true,
        .place = kn_place_of(reader, name),
    };
    kn_animation_end_later(reader, &animation, kn_phaser_arrange,
                           kn_arena_copy(reader->arena, &timing, 1, sizeof timing));
}

/* Of two animations with one key, Phaser refuses the second. */
static void read_list(kn_phaser_packs *packs, const kn_value *root)
{
    kn_reader *reader = packs->reader;
    double time_scale = read_time(reader, root, "globalTimeScale");
    kn_map seen = {0};
    KN_EACH (entry, kn_require(reader, root, "anims", KN_ARRAY)) {
        const kn_value *name = kn_get(entry, "key");
        if (kn_string(name) && kn_map_add(&seen, kn_string(name), entry)) {
            kn_report(reader, name, KN_RULE_DUPLICATE_ANIMATION,
                      "Phaser keeps the '%s' above, and refuses this one; rename one of them",
                      kn_string(name));
        } else {
            read_animation(packs, entry, time_scale ? time_scale : 1);
        }
    }
    kn_map_free(&seen);
}

/* Phaser also saves and loads one animation by itself. */
static bool is_lone_animation(const kn_value *root)
{
    const char *type = kn_string(kn_get(root, "type"));
    return type && strcmp(type, "frame") == 0 && kn_get(root, "key") && kn_get(root, "frames");
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    reader->file->defines_animations = true;
    kn_phaser_packs packs = {.reader = reader};
    if (is_lone_animation(root))
        read_animation(&packs, root, 1);
    else
        read_list(&packs, root);
    kn_phaser_packs_free(&packs);
}

static const kn_value *first_step_without_key(const kn_value *entry)
{
    KN_EACH (item, kn_get(entry, "defaultTextureKey") ? NULL : kn_get(entry, "frames")) {
        if (kn_is(item, KN_DICT) && !kn_get(item, "key"))
            return item;
    }
    return NULL;
}

static void check_file(kn_reader *reader, const kn_value *root)
{
    const kn_value *step = is_lone_animation(root) ? first_step_without_key(root) : NULL;
    KN_EACH (entry, kn_get(root, "anims"))
        step = step ? step : first_step_without_key(entry);
    if (step) {
        kn_report(reader, step, KN_RULE_UNPORTABLE_KEY,
                  "this frame has no 'key', so Phaser leaves it out; name its texture there, or in "
                  "'defaultTextureKey'");
    }
}

static bool recognise(const kn_value *root)
{
    return kn_get(root, "anims") || is_lone_animation(root);
}

static bool convincing(const kn_value *root)
{
    const kn_value *first = kn_first(kn_get(root, "anims"));
    return (kn_get(first, "key") && kn_get(first, "frames")) || is_lone_animation(root);
}

const kn_format kn_format_phaser_animations = {
    .name = "phaser-animations",
    .content = KN_ANIMATIONS,
    .suffixes = KN_WORDS(".json"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("anims", "frames"),
    .key = "anims",
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
    .check = check_file,
    .finds_sheets = true,
    .sheets_are_apart = true,
    .names_are_its_own = true,
    .is_cut_in_editor = true,
};
