/* A show as a series of pictures: one for each step of an animation, or one for each tick. */
#ifndef KN_RENDER_REEL_H
#define KN_RENDER_REEL_H

#include "render/show.h"

/* Which pictures to take. */
typedef struct kn_extent {
    bool by_tick; /* otherwise by step */
    size_t first;
    size_t count; /* fewer come if the scene ends its run */
} kn_extent;

typedef struct kn_reel {
    const kn_show *show;
    kn_extent extent;
    bool only_numbers;     /* a scene is not played, so it cannot be drawn and never ends early */
    size_t position;       /* the next step or tick */
    kn_director *director; /* NULL until the first tick */
} kn_reel;

/* One picture of a reel. */
typedef struct kn_shot {
    size_t index; /* of its step or tick */
    double seconds;
    const kn_step *step; /* NULL for a scene */
} kn_shot;

/* Moves on, and returns false after the last picture. A scene that meets a limit reports it to
 * `diags` and ends there. Start from (kn_reel){show, extent}. */
bool kn_reel_next(kn_reel *reel, kn_shot *shot, kn_diags *diags);

/* Draws the shot that the reel is on. */
void kn_reel_draw(const kn_reel *reel, const kn_shot *shot, kn_draw_list *list);

/* True for the step of a frame that has no pixels. */
static inline bool kn_shot_is_lost(const kn_shot *shot)
{
    return shot->step && shot->step->frame && !kn_frame_has_pixels(shot->step->frame);
}

void kn_reel_free(kn_reel *reel);

#endif
