/* Tracks that share a clock, the action that plays them, and an animation of a whole tree. */
#ifndef KN_TIMELINE_KEYFRAMES_H
#define KN_TIMELINE_KEYFRAMES_H

#include "timeline/animation_scene.h"
#include "timeline/track.h"

typedef struct kn_keyframes {
    const kn_track *tracks; /* of two that set one value, the later wins */
    size_t track_count;
    double length; /* the seconds of one pass, on the keys' clock */
    kn_looping looping;
} kn_keyframes;

/* Plays the tracks once. It borrows them. */
kn_action *kn_action_keyframes(kn_arena *arena, const kn_keyframes *keyframes);

/* What an animation has instead of steps if it moves a tree of nodes. */
typedef struct kn_tree_animation {
    const kn_scene *scene; /* layered, and with the actions that run meanwhile */
    kn_keyframes keyframes;
    double speed;        /* of the keys' clock; above 0 */
    double idle_seconds; /* the longest pass of those actions */
} kn_tree_animation;

/* The seconds after which it starts again: a ping-pong takes two passes. */
double kn_tree_cycle_seconds(const kn_animation *animation, const kn_playback *playback);

/* `animation` has a tree. The stage lasts for its loops, or for one pass of an endless one. It has
 * no size yet. */
kn_scene *kn_scene_of_tree(kn_arena *arena, const kn_animation *animation,
                           const kn_playback *playback);

#endif
