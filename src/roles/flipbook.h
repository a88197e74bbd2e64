/* How far a role or an effect has got in its animation. */
#ifndef KN_ROLES_FLIPBOOK_H
#define KN_ROLES_FLIPBOOK_H

#include "timeline/world.h"

typedef struct kn_flipbook {
    const kn_animation *animation; /* NULL plays as a pass that takes no time */
    size_t step;
    double seconds_in_step;
    double passes_left; /* with the one under way: 0 once it holds its last step; may be infinite */
    bool announced;     /* the step's notification, if it has one */
    bool notified;      /* some step has had one */
    bool silent;        /* it reports none */
} kn_flipbook;

/* Shows the first step on the node. Its notification waits for the first advance. */
void kn_flipbook_start(kn_flipbook *book, kn_node *node, const kn_animation *animation,
                       double passes);

/* Moves a flipbook that has just started to the step that another had reached. */
void kn_flipbook_carry_on(kn_flipbook *book, kn_node *node, const kn_flipbook *earlier);

/* Every step that it passes notifies, but for those of whole passes beyond the first. */
void kn_flipbook_advance(kn_flipbook *book, kn_node *node, kn_world *world, double seconds);

static inline bool kn_flipbook_finished(const kn_flipbook *book)
{
    return book->passes_left == 0;
}

#endif
