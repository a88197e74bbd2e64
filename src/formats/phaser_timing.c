#include "formats/phaser_timing.h"

#include "base/number.h"
#include "reader/animation_reader.h"

#include <assert.h>

typedef struct {
    double digits;
    size_t position;
} sort_key;

/* All the digits of a name make one number. */
static double digits_of(const char *name)
{
    double number = 0;
    for (; *name; name++)
        number = kn_is_digit(*name) ? number * 10 + (*name - '0') : number;
    return number;
}

static int compare_keys(const void *first, const void *second)
{
    const sort_key *a = first;
    const sort_key *b = second;
    int order = (a->digits > b->digits) - (a->digits < b->digits);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* The steps in their order, each with its time. */
static kn_step *timed_steps(kn_arena *arena, const kn_phaser_timing *timing,
                            const kn_animation *animation)
{
    size_t count = animation->step_count;
    sort_key *keys = KN_NEW_ARRAY(arena, sort_key, count);
    for (size_t i = 0; i < count; i++)
        keys[i] = (sort_key){timing->sorts ? digits_of(animation->steps[i].frame->name) : 0, i};
    if (timing->sorts)
        kn_sort(keys, count, sizeof *keys, compare_keys);

    double usual = timing->frame_seconds ? timing->frame_seconds : timing->duration / (double)count;
    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, count);
    for (size_t i = 0; i < count; i++) {
        steps[i] = animation->steps[keys[i].position];
        steps[i].delay_units = steps[i].delay_units ? steps[i].delay_units : usual;
    }
    return steps;
}

void kn_phaser_arrange(kn_arena *arena, const void *settings, kn_animation *animation)
{
    const kn_phaser_timing *timing = settings;
    const kn_step *frames = timed_steps(arena, timing, animation);
    size_t count = animation->step_count;
    assert(count > 0);
    /* A yoyo turns on its first frame, which so belongs to two passes. A lone frame shows twice. */
    bool turns = timing->yoyo && count > 1;
    size_t pass = turns ? 2 * count - 2 : count + (timing->yoyo ? 1 : 0);
    bool pauses = timing->repeat_delay > 0 && animation->loops != 1;
    bool written_out =
        animation->loops == 1 || (animation->loops > 1 && (turns || pauses || timing->delay > 0) &&
                                  animation->loops * (int64_t)pass <= KN_MOST_STEPS_WRITTEN_OUT);
    size_t passes = written_out ? (size_t)animation->loops : 1;
    size_t total = pass * passes + (turns && (written_out || pauses));

    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, total);
    for (size_t i = 0; i < total; i++)
        steps[i] = frames[i % pass < count ? i % pass : pass - i % pass - !turns];
    /* Phaser waits out the frame's own time once more, and then the pause. */
    for (size_t end = pass; pauses && end < pass * passes + !written_out; end += pass) {
        kn_step *last = &steps[end - !turns];
        last->delay_units += timing->repeat_delay + (turns && !written_out ? 0 : last->delay_units);
    }
    if (written_out)
        steps[0].delay_units += timing->delay;
    else if (animation->loops == KN_LOOP_FOR_EVER)
        animation->lead_in = timing->delay * animation->delay_per_unit;
    animation->loops = written_out ? 1 : animation->loops;
    animation->steps = steps;
    animation->step_count = total;
}
