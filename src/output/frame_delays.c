#include "output/frame_delays.h"

#include <math.h>

/* Past any time that a file can hold, and far from overflow. */
static const double most_units = 1e18;

static int64_t units_owed(const kn_timing *timing)
{
    double units = round(timing->seconds * timing->clock.units_per_second);
    return (int64_t)fmin(units, most_units) - timing->units;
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
    if (timing->samples)
        timing->held.units =
            KN_MAX(timing->held.units + units_owed(timing), timing->clock.shortest);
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
        timing->seconds += sample.seconds;
        int64_t units = units_owed(timing);
        bool shown = units >= timing->clock.shortest;
        if (!timing->samples++ || (shown && !timing->held.units))
            draw(timing, &sample, &timing->held);
        if (!shown)
            continue;
        timing->units += units;
        if (timing->held.units)
            draw(timing, &sample, &timing->ahead);
        bool joins = !timing->held.units ||
                     (timing->sampler.extent.by_tick && timing->held.lost == timing->ahead.lost &&
                      kn_draw_list_equal(&timing->held.list, &timing->ahead.list));
        (joins ? &timing->held : &timing->ahead)->units += units;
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
}
