#include "timeline/track.h"

#include <math.h>

/* The keys before and after a moment, and their neighbours. */
enum { P, A, B, Q, NEIGHBOURS };

kn_moment kn_moment_at(kn_looping looping, double length, double seconds)
{
    seconds = fmax(seconds, 0);
    if (looping == KN_ONCE)
        return (kn_moment){looping, length, 0, fmin(seconds, length)};
    double passes = floor((seconds + KN_KEY_TOLERANCE) / length);
    int pass = passes == 0 ? 0 : looping == KN_PINGPONG && fmod(passes, 2) == 0 ? 2 : 1;
    return (kn_moment){looping, length, pass, fmax(seconds - passes * length, 0)};
}

static size_t keys_up_to(const kn_track *track, double time)
{
    size_t low = 0;
    for (size_t high = track->key_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (track->keys[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static double transition_at(double x, double curve)
{
    if (curve >= 1)
        return pow(x, curve);
    if (curve > 0)
        return 1 - pow(1 - x, 1 / curve);
    if (curve == 0)
        return 0;
    return x < 0.5 ? pow(2 * x, -curve) / 2 : 1 - pow(2 - 2 * x, -curve) / 2;
}

static double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

static double share_of(double part, double whole, double fallback)
{
    return whole == 0 ? fallback : part / whole;
}

static double catmull_rom(const double v[NEIGHBOURS], double c)
{
    return v[A] + ((v[B] - v[P]) * c + (2 * v[P] - 5 * v[A] + 4 * v[B] - v[Q]) * c * c +
                   (3 * v[A] - v[P] - 3 * v[B] + v[Q]) * c * c * c) /
                      2;
}

/* Barry and Goldman's pyramid. */
static double cubic(const double v[NEIGHBOURS], const double times[NEIGHBOURS], double c)
{
    double p = times[P] - times[A];
    double b = times[B] - times[A];
    double q = times[Q] - times[A];
    double s = c * b;
    double before = mix(v[P], v[A], share_of(s - p, -p, 0));
    double between = mix(v[A], v[B], share_of(s, b, 0.5));
    double after = mix(v[B], v[Q], share_of(s - b, q - b, 1));
    return mix(mix(before, between, share_of(s - p, b - p, 0)),
               mix(between, after, share_of(s, q, 1)), share_of(s, b, 0.5));
}

static double angle_near(double angle, double other)
{
    double turned = fmod(angle - other, 2 * M_PI);
    return other + fmod(2 * turned, 2 * M_PI) - turned;
}

static double blend(const kn_track *track, double v[NEIGHBOURS], const double times[NEIGHBOURS],
                    double c)
{
    if (track->by_angle) {
        v[P] = angle_near(v[P], v[A]);
        v[B] = angle_near(v[B], v[A]);
        v[Q] = angle_near(v[Q], v[B]);
    }
    return track->interpolation == KN_CUBIC         ? cubic(v, times, c)
           : track->interpolation == KN_CATMULL_ROM ? catmull_rom(v, c)
                                                    : mix(v[A], v[B], c);
}

static double rounded(const kn_track *track, double value)
{
    /* A whole number must not fall to the one below for a rounding error. */
    const double noise = 1e-9;
    if (track->rounding == KN_EXACT)
        return value;
    return (track->rounding == KN_ROUNDED ? round : trunc)(value + copysign(noise, value));
}

/* `before` is the index of A, which is -1 where the last key of the pass before leads in. */
static void interpolate(const kn_track *track, ptrdiff_t before, double time, double period,
                        kn_keyframe *value)
{
    ptrdiff_t count = (ptrdiff_t)track->key_count;
    const kn_keyframe *keys[NEIGHBOURS];
    double times[NEIGHBOURS];
    for (ptrdiff_t i = P; i < NEIGHBOURS; i++) {
        ptrdiff_t index = before + i - A;
        index = period ? index : KN_MAX(KN_MIN(index, count - 1), 0);
        ptrdiff_t passes = (index + count) / count - 1;
        keys[i] = &track->keys[index - passes * count];
        times[i] = keys[i]->time + (double)passes * period;
    }
    if (track->interpolation == KN_CATMULL_ROM) {
        keys[P] = keys[A] == track->keys ? keys[A] : keys[P];
        keys[Q] = keys[B] == track->keys + count - 1 ? keys[B] : keys[Q];
    }
    *value = *keys[A];
    if (track->interpolation == KN_NEAREST)
        return;

    double x = fmin(fmax(share_of(time - times[A], times[B] - times[A], 0), 0), 1);
    double c = keys[A]->ease ? kn_ease_at(keys[A]->ease, x) : transition_at(x, keys[A]->transition);
    for (size_t i = 0; i < track->width; i++) {
        double v[] = {keys[P]->value[i], keys[A]->value[i], keys[B]->value[i], keys[Q]->value[i]};
        value->value[i] = rounded(track, blend(track, v, times, c));
    }
}

static void capture(const kn_track *track, double time, kn_keyframe *value)
{
    *value = track->saved;
    for (size_t i = 0; i < track->width; i++) {
        value->value[i] = rounded(
            track, mix(track->saved.value[i], track->keys->value[i], time / track->keys->time));
    }
}

/* NULL before any. */
static const kn_keyframe *key_passed_last(const kn_track *track, kn_moment moment, double time,
                                          size_t reached)
{
    const kn_keyframe *last = &track->keys[track->key_count - 1];
    if (moment.looping == KN_PINGPONG && moment.pass == 1)
        return KN_MIN(&track->keys[keys_up_to(track, time - KN_KEY_TOLERANCE)], last);
    if (reached)
        return &track->keys[reached - 1];
    return moment.pass == 0 ? NULL : moment.looping == KN_LOOPED ? last : track->keys;
}

bool kn_track_value(const kn_track *track, kn_moment moment, kn_keyframe *value)
{
    bool backwards = moment.looping == KN_PINGPONG && moment.pass == 1;
    double time = backwards ? moment.length - moment.elapsed : moment.elapsed;
    if (track->interpolation == KN_UNROLLED) {
        time = kn_unrolled_time(moment);
        moment = (kn_moment){.looping = KN_ONCE};
    }
    size_t reached = keys_up_to(track, time + KN_KEY_TOLERANCE);
    if (track->interpolation == KN_DISCRETE || track->interpolation == KN_UNROLLED) {
        const kn_keyframe *key = key_passed_last(track, moment, time, reached);
        if (key)
            *value = *key;
        return key != NULL;
    }

    bool wraps = track->wraps && moment.looping == KN_LOOPED;
    if (!reached && track->captures && moment.pass == 0)
        capture(track, time, value);
    else if (track->key_count == 1)
        *value = track->keys[0];
    else if (!reached && track->waits && moment.looping == KN_ONCE)
        return false;
    else if (!wraps && (!reached || reached == track->key_count))
        *value = track->keys[reached ? reached - 1 : 0];
    else
        interpolate(track, (ptrdiff_t)reached - 1, time, wraps ? moment.length : 0, value);
    return true;
}
