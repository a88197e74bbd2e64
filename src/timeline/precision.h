/* Arithmetic in which rounding never decides on which side of a boundary a tick falls. */
#ifndef KN_TIMELINE_PRECISION_H
#define KN_TIMELINE_PRECISION_H

#include <math.h>
#include <stdbool.h>

/* The seconds that an action's first step takes, and the least that any but an instant lasts. */
#define KN_EPSILON 1e-6

/* Numbers this close, relative to their size, are equal. */
#define KN_TOLERANCE 1e-9

/* No value of a node is larger, so products of a few of them are still finite. */
#define KN_LARGEST 1e15

static inline bool kn_nearly_equal(double a, double b)
{
    return fabs(a - b) <= KN_TOLERANCE * fabs(b);
}

static inline bool kn_clearly_less(double a, double b)
{
    return a < b && !kn_nearly_equal(a, b);
}

/* a - b, but never a residue of rounding. */
static inline double kn_difference(double a, double b)
{
    return kn_nearly_equal(a, b) ? 0 : a - b;
}

/* Rounds towards zero. */
static inline double kn_whole_part(double number)
{
    double nearest = rint(number);
    return kn_nearly_equal(number, nearest) ? nearest : trunc(number);
}

/* Has the sign of the number. */
static inline double kn_fraction_part(double number)
{
    return kn_difference(number, kn_whole_part(number));
}

/* Has the sign of the number. */
static inline double kn_remainder(double number, double divisor)
{
    return kn_difference(number, kn_whole_part(number / divisor) * divisor);
}

/* Within KN_LARGEST of zero. NaN gives 0. */
static inline double kn_bounded(double number)
{
    if (fabs(number) <= KN_LARGEST)
        return number;
    return isnan(number) ? 0 : copysign(KN_LARGEST, number);
}

/* The one-dimensional cubic Bézier curve. */
static inline double kn_bezier(double a, double b, double c, double d, double t)
{
    double rest = 1 - t;
    return rest * rest * (rest * a + 3 * t * b) + t * t * (3 * rest * c + t * d);
}

#endif
