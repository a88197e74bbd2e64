/* The ways that a role can face. */
#ifndef KN_ROLES_DIRECTION_H
#define KN_ROLES_DIRECTION_H

#include <stddef.h>

/* A role with 2, 4 or 8 directions has the first so many. */
typedef enum __attribute__((packed)) kn_direction {
    KN_RIGHT,
    KN_LEFT,
    KN_UP,
    KN_DOWN,
    KN_UP_RIGHT,
    KN_UP_LEFT,
    KN_DOWN_RIGHT,
    KN_DOWN_LEFT,
    KN_DIRECTION_COUNT
} kn_direction;

/* Each in turn, then NULL. */
const char *kn_direction_name(size_t direction);

/* The mirror image of a leftward direction; any other stays. */
kn_direction kn_direction_rightward(kn_direction direction);

/* The nearest of `count` directions to a way (y up), or `current` if the way does not decide. */
kn_direction kn_direction_towards(double dx, double dy, size_t count, kn_direction current);

#endif
