/* Phaser 3's animations. They name no file: a frame names the game's key for its atlas. */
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

static double seconds_a_frame(kn_reader *reader, const kn_value *entry, size_t frame_count)
{
    double rate = read_time(reader, entry, "frameRate");
    if (rate)
        return 1 / rate;
    double duration = read_time(reader, entry, "duration");
    return duration ? duration / MILLISECONDS / (double)frame_count : 1.0 / DEFAULT_FRAME_RATE;
}

static void read_step(kn_reader *reader, const kn_value *item, const kn_value *default_atlas,
                      double seconds)
{
    static const char *const optional[] = {"frame", "duration", NULL};
    if (!kn_expect(reader, item, KN_DICT))
        return;
    kn_check_spelling(reader, item, optional);
    const kn_value *atlas = kn_optional(reader, item, "key", KN_STRING);
    const kn_value *frame = kn_optional(reader, item, "frame", KN_STRING);
    double own_milliseconds = read_time(reader, item, "duration");
    /* Without a frame, the step shows a whole picture, which is the first cell of some grid. */
    if (frame && strcmp(kn_string(frame), "__BASE") == 0)
        frame = NULL;
    kn_draft_step step = {
        .step.delay_units = own_milliseconds ? own_milliseconds / MILLISECONDS : seconds,
        .frame_name = frame ? kn_string(frame) : "0",
        .sheet_stem = kn_string(atlas ? atlas : default_atlas),
        .is_cell = !kn_is(frame, KN_STRING),
        .place = kn_place_of(reader, frame ? frame : item),
    };
    kn_step_add(reader, step);
}

static void read_animation(kn_reader *reader, const kn_value *entry)
{
    static const char *const optional[] = {"frameRate", "duration", "repeat", "yoyo", NULL};
    const kn_value *name =
        kn_expect(reader, entry, KN_DICT) ? kn_require(reader, entry, "key", KN_STRING) : NULL;
    const kn_value *frames = name ? kn_require(reader, entry, "frames", KN_ARRAY) : NULL;
    if (!kn_expect_steps(reader, frames, kn_string(name)))
        return;
    kn_check_spelling(reader, entry, optional);

    double seconds = seconds_a_frame(reader, entry, kn_count(frames));
    const kn_value *default_atlas = kn_get(entry, "defaultTextureKey");
    KN_EACH (item, frames)
        read_step(reader, item, default_atlas, seconds);
    if (kn_optional_bool(reader, entry, "yoyo", false))
        kn_steps_pingpong(reader);

    double repeats = kn_read_repeat_count(reader, entry, 0, -1);
    kn_animation animation = {
        .name = kn_string(name),
        .delay_per_unit = 1,
        .loops = repeats < 0 ? KN_LOOP_FOR_EVER : kn_whole_loops(repeats + 1),
        .has_loops = true,
        .place = kn_place_of(reader, name),
    };
    kn_animation_end(reader, &animation, entry);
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
    if (is_lone_animation(root)) {
        read_animation(reader, root);
        return;
    }
    KN_EACH (entry, kn_require(reader, root, "anims", KN_ARRAY))
        read_animation(reader, entry);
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
    .finds_sheets = true,
    .sheets_are_apart = true,
};
