#include "output/frame_delays.h"

#include <math.h>

/* Past any time that a file can hold, and far from overflow. */
static const double most_units = 1e18;

static int64_t units_until(const kn_timing *timing, double seconds)
{
    double units = round(seconds * timing->clock.units_per_second);
    return (int64_t)fmin(units, most_units) - timing->units;
}

static int64_t units_owed(const kn_timing *timing)
{
    return units_until(timing, timing->seconds);
}

/* 0 if the last sample cannot be shown. One that borrows must leave nothing, or a whole frame. */
static int64_t units_to_show(const kn_timing *timing)
{
    const kn_sampler *sampler = &timing->sampler;
    const kn_clip *clip = sampler->player.clip;
    int64_t owed = units_owed(timing);
    int64_t shortest = timing->clock.shortest;
    if (owed <= 0 || owed >= shortest)
        return KN_MAX(owed, 0);
    double total = sampler->extent.by_tick ? (double)sampler->extent.count / clip->scene->stage.fps
                                           : timing->pass_seconds;
    int64_t left = units_until(timing, total) - shortest;
    return left == 0 || left >= shortest ? shortest : 0;
}

static void draw(const kn_timing *timing, const kn_sample *sample, kn_timed_picture *picture)
{
    kn_player_draw(&timing->sampler.player, &picture->list);
    picture->lost = kn_sample_is_lost(sample);
}

static void swap(kn_timed_picture *a, kn_timed_picture *b)
{
    kn_timed_picture spare = *a;
    *a = *b;
    *b = spare;
}

/* What is left over goes to the last frame. If none was long enough, the first picture is shown. */
static void settle_last(kn_timing *timing)
{
    timing->drained = true;
    timing->dropped -= !timing->held.units && timing->dropped;
    if (timing->samples)
        timing->held.units =
            KN_MAX(timing->held.units + units_owed(timing), timing->clock.shortest);
}

static bool same_picture(const kn_timed_picture *a, const kn_timed_picture *b)
{
    return a->lost == b->lost && kn_draw_list_equal(&a->list, &b->list);
}

/* `ahead` has the sample's picture. */
static void place_sample(kn_timing *timing)
{
    kn_timed_picture *held = &timing->held;
    kn_timed_picture *ahead = &timing->ahead;
    bool repeats_passed = timing->has_passed && same_picture(&timing->passed, ahead);
    bool joins = held->units && same_picture(held, ahead) &&
                 (timing->sampler.extent.by_tick || units_owed(timing) < timing->clock.shortest);
    int64_t units = joins ? KN_MAX(units_owed(timing), 0) : units_to_show(timing);
    timing->units += units;
    timing->has_passed = !joins && !units;
    if (timing->has_passed) {
        timing->dropped += !repeats_passed;
        swap(&timing->passed, ahead);
    } else if (joins) {
        held->units += units;
    } else {
        timing->dropped -= repeats_passed;
        ahead->units = units;
        if (!held->units)
            swap(held, ahead);
    }
}

/* Reads on until `held` has its whole time: `ahead` then has the next frame, if there is one. */
static void read_ahead(kn_timing *timing, kn_diags *diags)
{
    while (!timing->ahead.units && !timing->drained) {
        kn_sample sample;
        if (!kn_sampler_next(&timing->sampler, &sample, diags)) {
            settle_last(timing);
            return;
        }
        if (!timing->samples++) {
            draw(timing, &sample, &timing->held);
            if (!timing->sampler.extent.by_tick)
                timing->pass_seconds = kn_clip_pass_seconds(timing->sampler.player.clip);
        }
        timing->seconds += sample.seconds;
        if (sample.seconds > 0) {
            draw(timing, &sample, &timing->ahead);
            place_sample(timing);
        }
    }
}

bool kn_timing_next(kn_timing *timing, kn_timed_picture *frame, kn_diags *diags)
{
    kn_timed_picture *held = &timing->held;
    if (!held->units)
        swap(held, &timing->ahead);
    read_ahead(timing, diags);
    if (!held->units)
        return false;

    const kn_delay_clock *clock = &timing->clock;
    kn_draw_list_copy(&frame->list, &held->list);
    frame->lost = held->lost;
    frame->units = held->units <= clock->longest
                       ? held->units
                       : KN_MIN(clock->longest, held->units - clock->shortest);
    held->units -= frame->units;
    return true;
}

void kn_timing_free(kn_timing *timing)
{
    kn_player_free(&timing->sampler.player);
    kn_draw_list_free(&timing->held.list);
    kn_draw_list_free(&timing->ahead.list);
    kn_draw_list_free(&timing->passed.list);
}
