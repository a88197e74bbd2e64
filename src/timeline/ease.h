/* Easing curves: from the fraction of an action's time to the fraction of its way. */
#ifndef KN_TIMELINE_EASE_H
#define KN_TIMELINE_EASE_H

#include <stdbool.h>
#include <stddef.h>

enum { KN_MAX_EASE_VALUES = 4 };

/* A curve with its parameter. Zeroed, it is linear. */
typedef struct kn_ease {
    size_t curve; /* as for kn_ease_name */
    double values[KN_MAX_EASE_VALUES];
} kn_ease;

/* Each curve's name in turn, then NULL. */
const char *kn_ease_name(size_t index);

/* Gives the curve its default parameter. That of `bezier` is 0, 0, 1, 1, the smooth step; that of
 * `cubicBezier` is 0.25, 0.1, 0.25, 1, which CSS calls `ease`. */
bool kn_ease_find(const char *name, kn_ease *out);

/* "rate", "overshoot", "period", "values" or "points"; NULL for a curve without a parameter. */
const char *kn_ease_parameter(const kn_ease *ease);

/* How many numbers the parameter has: 0, 1 or 4. */
size_t kn_ease_value_count(const kn_ease *ease);

/* Sets the parameter and returns NULL, or changes nothing and returns what is wrong, in words that
 * can follow the curve's name: "needs a rate above 0". */
const char *kn_ease_set(kn_ease *ease, const double *values, size_t count);

/* Always finite. Neither t nor the result need lie between 0 and 1. */
double kn_ease_at(const kn_ease *ease, double t);

/* What the engine's reverse() makes of the curve, which is not always its mirror image. */
kn_ease kn_ease_reversed(const kn_ease *ease);

/* True for the back, elastic and bounce curves, under which time turns round. */
bool kn_ease_swings(const kn_ease *ease);

static inline bool kn_ease_is_linear(const kn_ease *ease)
{
    return ease->curve == 0;
}

#endif
