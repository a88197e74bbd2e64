#include "reader/animation_reader.h"

#include "base/limits.h"

#include <math.h>

bool kn_step_add(kn_reader *reader, kn_draft_step step)
{
    if (reader->over_limit)
        return false;
    const char *name = step.step.frame ? step.step.frame->name : step.frame_name;
    reader->step_name_bytes += name ? strlen(name) : 0;
    if (++reader->steps_in_file > KN_MAX_STEPS) {
        kn_diags_add(reader->diags, step.place, KN_RULE_OVER_LIMIT,
                     "the animations have more than the limit of %d steps", KN_MAX_STEPS);
    } else if (reader->step_name_bytes > KN_MAX_STEP_NAME_BYTES) {
        kn_diags_add(reader->diags, step.place, KN_RULE_OVER_LIMIT,
                     "the frame names of all the steps take more than the limit of %d MiB",
                     KN_MAX_STEP_NAME_BYTES >> 20);
    } else {
        KN_PUSH(&reader->steps, step);
        return true;
    }
    reader->over_limit = true;
    return false;
}

void kn_step_add_named(kn_reader *reader, const kn_value *name, kn_step step)
{
    if (kn_expect(reader, name, KN_STRING)) {
        kn_step_add(reader, (kn_draft_step){.step = step,
                                            .frame_name = kn_string(name),
                                            .place = kn_place_of(reader, name)});
    }
}

void kn_steps_pingpong(kn_reader *reader)
{
    for (size_t i = reader->steps.count; i > 2; i--)
        kn_step_add(reader, reader->steps.items[i - 2]);
}

void kn_steps_mirror(kn_reader *reader)
{
    for (size_t i = reader->steps.count; i > 0; i--)
        kn_step_add(reader, reader->steps.items[i - 1]);
}

void kn_steps_sweep(kn_reader *reader, int64_t sweeps)
{
    size_t span = reader->steps.count - 1;
    for (int64_t sweep = 1; sweep < sweeps; sweep++) {
        size_t turn = reader->steps.count - 1;
        for (size_t i = 1; i <= span; i++) {
            if (!kn_step_add(reader, reader->steps.items[turn - i]))
                return;
        }
    }
}

void kn_steps_reverse(kn_reader *reader)
{
    kn_draft_step *steps = reader->steps.items;
    for (size_t low = 0, high = reader->steps.count; low + 1 < high; low++, high--) {
        kn_draft_step swapped = steps[low];
        steps[low] = steps[high - 1];
        steps[high - 1] = swapped;
    }
}

bool kn_animation_take(kn_reader *reader, const kn_animation *animation, const kn_value *timing,
                       kn_draft *draft)
{
    size_t count = reader->steps.count;
    const kn_draft_step *steps = reader->steps.items;
    reader->steps.count = 0;
    if (!count || reader->over_limit)
        return false;

    double units = 0;
    for (size_t i = 0; i < count; i++)
        units += steps[i].step.delay_units;
    double seconds = units * animation->delay_per_unit;
    if (!(seconds <= KN_MAX_PASS_SECONDS)) {
        kn_report(reader, timing, KN_RULE_OVER_LIMIT,
                  "animation '%s' lasts longer than the limit of %g s", animation->name,
                  KN_MAX_PASS_SECONDS);
        return false;
    }
    if (seconds == 0 && count > 1) {
        kn_report(reader, timing, KN_RULE_BAD_DELAY,
                  "the %zu frames of '%s' last 0 s in all, so they never show; give them more time",
                  count, animation->name);
    }
    *draft = (kn_draft){*animation, kn_arena_copy(reader->arena, steps, count, sizeof *steps),
                        .step_count = count};
    return true;
}

void kn_animation_end(kn_reader *reader, const kn_animation *animation, const kn_value *timing)
{
    kn_draft draft;
    reader->file->defines_animations = true;
    if (kn_animation_take(reader, animation, timing, &draft))
        KN_PUSH(&reader->file->drafts, draft);
}

void kn_animation_end_later(kn_reader *reader, const kn_animation *animation, kn_arranger *arrange,
                            const void *settings)
{
    size_t count = reader->steps.count;
    const kn_draft_step *steps = reader->steps.items;
    reader->steps.count = 0;
    reader->file->defines_animations = true;
    if (count && !reader->over_limit) {
        KN_PUSH(&reader->file->drafts,
                (kn_draft){*animation, kn_arena_copy(reader->arena, steps, count, sizeof *steps),
                           count, arrange, settings});
    }
}

bool kn_expect_steps(kn_reader *reader, const kn_value *frames, const char *animation_name)
{
    if (reader->file)
        reader->file->defines_animations = true;
    if (frames && !kn_first(frames))
        kn_report(reader, frames, KN_RULE_EMPTY_ANIMATION,
                  "'%s' has no frames; add some, or remove it", animation_name);
    return kn_first(frames) != NULL;
}

void kn_warn_of_empty_animation(kn_reader *reader, const kn_value *at, const char *name)
{
    kn_make_warning(kn_report(reader, at, KN_RULE_EMPTY_ANIMATION,
                              "'%s' has no frames; add some, or remove it", name));
}

const char *kn_read_notification(kn_reader *reader, const kn_value *dict)
{
    if (!kn_first(dict))
        return NULL;
    kn_text json = {0};
    kn_value_to_json(dict, &json);
    const char *notification = kn_arena_string(reader->arena, json.bytes);
    kn_text_free(&json);
    return notification;
}

int64_t kn_whole_loops(double passes)
{
    return (int64_t)fmax(0, fmin(passes, UINT32_MAX));
}

double kn_read_repeat_count(kn_reader *reader, const kn_value *dict, double fallback, int for_ever)
{
    double count = kn_optional_number(reader, dict, "repeat", fallback);
    if (count < for_ever || count != floor(count)) {
        kn_report(reader, kn_get(dict, "repeat"), KN_RULE_BAD_LOOPS,
                  "'repeat' is %g; use a whole number, or %d for ever", count, for_ever);
    }
    return count;
}

int64_t kn_read_loops(kn_reader *reader, const kn_value *dict)
{
    /* The engine reads a boolean as 1 or 0, though its author meant something else. */
    const kn_value *value = kn_get(dict, "loops");
    if (kn_is(value, KN_BOOL) && reader->document->syntax == KN_PLIST) {
        kn_report(reader, value, KN_RULE_BAD_LOOPS,
                  "'loops' of %s is a count, so this means %s; -1 means for ever",
                  kn_describe(reader, dict), value->truth ? "once" : "never");
        return value->truth;
    }
    double loops = kn_optional_number(reader, dict, "loops", 1);
    if (loops == 0) {
        kn_report(reader, value, KN_RULE_BAD_LOOPS,
                  "%s has 0 loops, so it never plays; -1 means for ever",
                  kn_describe(reader, dict));
    } else if (loops < -1 || loops != floor(loops)) {
        kn_report(reader, value, KN_RULE_BAD_LOOPS,
                  "%s has %g loops; use a whole number, or -1 for ever", kn_describe(reader, dict),
                  loops);
    }
    /* The engine's count is unsigned, so any negative one never ends. */
    return loops <= -1 ? KN_LOOP_FOR_EVER : kn_whole_loops(loops);
}
