/* Egret's movie clips. A clip counts in ticks from 1; a step lasts some ticks, and a label picks a
 * range of ticks, which may begin or end inside a step. */
#include "formats/egret_sheet.h"
#include "reader/animation_reader.h"

#include <math.h>

enum { DEFAULT_FRAME_RATE = 24 };

typedef struct {
    kn_draft_step *steps; /* with ticks as their units */
    double *starts;       /* the first tick of each, and of what would follow the last */
    size_t count;
    bool length_unknown; /* a faulty step has been reported, which may explain a label past the end
                          */
    kn_animation timing;
} clip;

/* The step that shows on a tick inside the clip. */
static size_t step_at(const clip *movie, double tick)
{
    size_t low = 0;
    for (size_t high = movie->count; low + 1 < high;) {
        size_t middle = (low + high) / 2;
        *(movie->starts[middle] <= tick ? &low : &high) = middle;
    }
    return low;
}

static kn_draft_step read_own_picture(kn_reader *reader, const kn_value *item)
{
    const kn_value *name = kn_optional(reader, item, "res", KN_STRING);
    kn_draft_step step = {.place = kn_place_of(reader, name ? name : item)};
    if (name && *kn_string(name)) {
        step.step.frame = kn_file_frame(reader->file, kn_string(name));
        step.frame_name = step.step.frame ? NULL : kn_string(name);
    }
    step.step.placed = true;
    step.step.x = kn_optional_number(reader, item, "x", 0);
    step.step.y = kn_optional_number(reader, item, "y", 0);
    return step;
}

static void read_step(kn_reader *reader, const kn_value *item, clip *movie)
{
    static const char *const optional[] = {"duration", "frame", NULL};
    if (!kn_expect(reader, item, KN_DICT)) {
        movie->length_unknown = true;
        return;
    }
    kn_check_spelling(reader, item, optional);
    kn_draft_step step = read_own_picture(reader, item);
    double start = movie->starts[movie->count];
    double repeated_tick = kn_optional_number(reader, item, "frame", 0);
    if (repeated_tick >= 1 && repeated_tick < start) {
        step = movie->steps[step_at(movie, repeated_tick)];
    } else if (repeated_tick && repeated_tick != start) {
        kn_report(reader, kn_get(item, "frame"), KN_RULE_TAG_OUT_OF_RANGE,
                  "this step repeats tick %g, but only %g come before it", repeated_tick,
                  start - 1);
    }

    double ticks = 1;
    if (!kn_optional_time(reader, item, "duration", &ticks))
        movie->length_unknown = true;
    step.step.delay_units = ticks ? ticks : 1;
    movie->steps[movie->count++] = step;
    movie->starts[movie->count] = start + step.step.delay_units;
}

static void add_ticks(kn_reader *reader, const clip *movie, double first, double past_last)
{
    for (size_t i = step_at(movie, first); i < movie->count && movie->starts[i] < past_last; i++) {
        kn_draft_step step = movie->steps[i];
        step.step.delay_units =
            fmin(movie->starts[i + 1], past_last) - fmax(movie->starts[i], first);
        if (!kn_step_add(reader, step))
            return;
    }
}

static void read_label(kn_reader *reader, const kn_value *label, const clip *movie)
{
    const kn_value *name =
        kn_expect(reader, label, KN_DICT) ? kn_require(reader, label, "name", KN_STRING) : NULL;
    double first = 0;
    if (!name || !kn_require_number(reader, label, "frame", &first))
        return;
    double ticks = movie->starts[movie->count] - 1;
    double last = kn_optional_number(reader, label, "end", ticks);
    if (movie->length_unknown && fmax(first, last) > ticks)
        return;
    if (first < 1 || first > last || last > ticks) {
        kn_report(
            reader, label, KN_RULE_TAG_OUT_OF_RANGE,
            "label '%s' runs from tick %g to %g, but '%s' has ticks 1 to %g; correct the range",
            kn_string(name), first, last, movie->timing.name, ticks);
        return;
    }
    add_ticks(reader, movie, first, last + 1);
    kn_animation animation = movie->timing;
    animation.name = kn_arena_printf(reader->arena, "%.1000s/%s", animation.name, kn_string(name));
    animation.place = kn_place_of(reader, name);
    kn_animation_end(reader, &animation, label);
}

static void read_clip(kn_reader *reader, const kn_value *entry)
{
    static const char *const optional[] = {"frameRate", "labels", NULL};
    const kn_value *frames =
        kn_expect(reader, entry, KN_DICT) ? kn_require(reader, entry, "frames", KN_ARRAY) : NULL;
    double rate = 0;
    if (!kn_expect_steps(reader, frames, kn_key(entry)) ||
        !kn_optional_time(reader, entry, "frameRate", &rate))
        return;
    kn_check_spelling(reader, entry, optional);

    clip movie = {
        .steps = KN_NEW_ARRAY(reader->arena, kn_draft_step, kn_count(frames)),
        .starts = KN_NEW_ARRAY(reader->arena, double, kn_count(frames) + 1),
        .timing = {.name = kn_key(entry),
                   .delay_per_unit = 1 / (rate ? rate : DEFAULT_FRAME_RATE),
                   .loops = 1,
                   .place = kn_place_of_key(reader, entry)},
    };
    movie.starts[0] = 1;
    KN_EACH (item, frames)
        read_step(reader, item, &movie);
    add_ticks(reader, &movie, 1, movie.starts[movie.count]);
    kn_animation_end(reader, &movie.timing, entry);
    KN_EACH (label, kn_optional(reader, entry, "labels", KN_ARRAY))
        read_label(reader, label, &movie);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    kn_egret_add_frames(reader, root, "res");
    KN_EACH (entry, kn_require(reader, root, "mc", KN_DICT))
        read_clip(reader, entry);
}

static bool recognise(const kn_value *root)
{
    return kn_get(root, "mc") && kn_get(root, "res");
}

const kn_format kn_format_egret_clip = {
    .name = "egret-clip",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".json"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("\"mc\""),
    .key = "mc",
    .recognise = recognise,
    .read = read_file,
    .names_are_its_own = true,
};
