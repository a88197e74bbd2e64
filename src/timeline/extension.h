/* What plays beside a scene's actions, on the same clock. Roles do. */
#ifndef KN_TIMELINE_EXTENSION_H
#define KN_TIMELINE_EXTENSION_H

#include <stdbool.h>
#include <stddef.h>

struct kn_world;

/* What is in store, unless an action interferes. */
typedef struct kn_prospect {
    bool busy;
    bool endless;
    size_t ticks;   /* it stays busy for at least so many more ticks, */
    double seconds; /* and for at least so much of the scheduler's time */
} kn_prospect;

typedef struct kn_extension {
    /* Makes the state of the scene that has just taken the stage, in its manager's arena. */
    void *(*open)(struct kn_world *world);

    void (*before_actions)(void *state);
    void (*after_actions)(void *state, double seconds);
    kn_prospect (*foresee)(const void *state);
} kn_extension;

#endif
