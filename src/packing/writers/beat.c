#include "packing/writers/beat.h"

#include <math.h>

enum { MOST_BEATS_A_STEP = 100, MOST_DIVISIONS = 100 };

double kn_shortest_step(const kn_animation *animation)
{
    double shortest = INFINITY;
    for (size_t i = 0; i < animation->step_count; i++)
        shortest = fmin(shortest, kn_step_seconds(animation, i));
    return shortest;
}

size_t kn_beats_of_step(const kn_animation *animation, size_t step, double beat)
{
    return (size_t)fmax(1, round(kn_step_seconds(animation, step) / beat));
}

static bool keeps_time(const kn_animation *animation, double beat, double precision)
{
    if (kn_animation_pass_seconds(animation) / beat >
        (double)animation->step_count * MOST_BEATS_A_STEP)
        return false;
    bool keeps = true;
    for (size_t i = 0; i < animation->step_count && keeps; i++)
        keeps = fabs((double)kn_beats_of_step(animation, i, beat) * beat -
                     kn_step_seconds(animation, i)) <= precision;
    return keeps;
}

double kn_common_beat(const kn_animation *animation, double shortest)
{
    /* One that is exact comes before a longer one that is only close. */
    static const double precisions[] = {1e-6, 0.0005};
    double step = kn_shortest_step(animation);
    for (size_t i = 0; i < KN_COUNT(precisions); i++) {
        for (int parts = 1; parts == 1 || (step / parts >= shortest && parts <= MOST_DIVISIONS);
             parts++) {
            if (keeps_time(animation, step / parts, precisions[i]))
                return step / parts;
        }
    }
    return 0;
}
