/* An animation: frames, and how long each is shown. Immutable once loaded. */
#ifndef KN_MODEL_ANIMATION_H
#define KN_MODEL_ANIMATION_H

#include "model/frame.h"

enum { KN_LOOP_FOR_EVER = -1 };

/* The seconds that a frame lasts where no file or setting says. */
#define KN_DEFAULT_DELAY 0.1

/* Far beyond any animation, yet sums and products of such times stay finite. */
#define KN_MAX_PASS_SECONDS 1e12

typedef struct kn_step {
    const kn_frame *frame; /* NULL for a blank step */
    double delay_units;
    const char *notification; /* a JSON object that is not empty, or NULL */

    /* A movie clip's step puts the frame's top left corner at (x, y) from the node's position,
     * y down, whatever the anchor. */
    bool placed;
    double x, y;
} kn_step;

typedef struct kineo_animation {
    const char *name;
    const kn_step *steps;
    size_t step_count; /* at least 1 */
    double delay_per_unit;
    int64_t loops;  /* 0 or more, or KN_LOOP_FOR_EVER */
    double lead_in; /* seconds before the first pass of one that loops for ever */
    bool has_loops; /* its file states them; otherwise `loops` is 1 for want of a count */
    bool restore_original_frame;
    bool has_delay_units; /* its file counts in them, rather than giving each frame a time */
    bool inferred;        /* made from frame names */
    bool implied;         /* all the frames of a file that names no animation */
    bool in_scene;        /* a scene's file defines it */
    kn_place place;

    /* If it moves a tree of nodes, that is what plays, and the steps are those of one sprite. */
    const struct kn_tree_animation *tree;
    bool changes_no_frame; /* then its one blank step only says how long it lasts */
} kn_animation;

/* How many steps a listing shows. */
static inline size_t kn_listed_steps(const kn_animation *animation)
{
    return animation->changes_no_frame ? 0 : animation->step_count;
}

static inline double kn_step_seconds(const kn_animation *animation, size_t step)
{
    return animation->steps[step].delay_units * animation->delay_per_unit;
}

/* The sum of the delay units of one pass. */
double kn_animation_units(const kn_animation *animation);

/* The seconds that one pass lasts. */
double kn_animation_pass_seconds(const kn_animation *animation);

/* Copies with the steps in another order: c b a, and a b c b. */
kn_animation *kn_animation_reversed(kn_arena *arena, const kn_animation *animation);
kn_animation *kn_animation_pingponged(kn_arena *arena, const kn_animation *animation);

/* `delay` seconds for each frame, in the order given. `count` is at least 1. */
kn_animation *kn_animation_from_frames(kn_arena *arena, const char *name,
                                       const kn_frame *const *frames, size_t count, double delay);

#endif
