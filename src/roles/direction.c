#include "roles/direction.h"

#include <math.h>
#include <stdbool.h>

/* tan 22.5°, where one of eight directions gives way to the next. */
static const double octant_slope = M_SQRT2 - 1;

const char *kn_direction_name(size_t direction)
{
    static const char *const names[KN_DIRECTION_COUNT] = {
        "right", "left", "up", "down", "upRight", "upLeft", "downRight", "downLeft",
    };
    return direction < KN_DIRECTION_COUNT ? names[direction] : NULL;
}

kn_direction kn_direction_rightward(kn_direction direction)
{
    bool leftward = direction == KN_LEFT || direction == KN_UP_LEFT || direction == KN_DOWN_LEFT;
    return leftward ? (kn_direction)(direction - 1) : direction;
}

static kn_direction diagonal(double dx, double dy)
{
    if (dy > 0)
        return dx > 0 ? KN_UP_RIGHT : KN_UP_LEFT;
    return dx > 0 ? KN_DOWN_RIGHT : KN_DOWN_LEFT;
}

kn_direction kn_direction_towards(double dx, double dy, size_t count, kn_direction current)
{
    double across = fabs(dx);
    double along = count > 2 ? fabs(dy) : 0;
    if (count == 1 || (across == 0 && along == 0))
        return current;
    if (count == KN_DIRECTION_COUNT && fmin(across, along) > octant_slope * fmax(across, along))
        return diagonal(dx, dy);
    if (along > across)
        return dy > 0 ? KN_UP : KN_DOWN;
    return dx > 0 ? KN_RIGHT : KN_LEFT;
}
