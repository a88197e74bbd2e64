/* A clip as a series of pictures: one for each step of an animation, or one for each tick. */
#ifndef KN_PLAYER_SAMPLER_H
#define KN_PLAYER_SAMPLER_H

#include "player/player.h"

/* Which pictures to take. */
typedef struct kn_extent {
    bool by_tick; /* otherwise by step */
    size_t first;
    size_t count; /* fewer come if the scene ends its run */
} kn_extent;

/* Its player is on the last sample, to be drawn, and must be freed. */
typedef struct kn_sampler {
    kn_player player;
    kn_extent extent;
    size_t position; /* the next step or tick */
} kn_sampler;

typedef struct kn_sample {
    size_t index; /* of its step or tick */
    double seconds;
    const kn_step *step; /* NULL for a scene */
} kn_sample;

static inline kn_sampler kn_sampler_of(const kn_clip *clip, kn_extent extent)
{
    return (kn_sampler){.player.clip = clip, .extent = extent};
}

/* Moves on, and returns false after the last picture. A scene that meets a limit reports it to
 * `diags` and ends there. */
bool kn_sampler_next(kn_sampler *sampler, kn_sample *sample, kn_diags *diags);

/* True for the step of a frame that has no pixels. */
static inline bool kn_sample_is_lost(const kn_sample *sample)
{
    return sample->step && sample->step->frame && !kn_frame_has_pixels(sample->step->frame);
}

#endif
