/* A bare animation as a scene of one node, so that it plays by the same clock as any scene. */
#ifndef KN_TIMELINE_ANIMATION_SCENE_H
#define KN_TIMELINE_ANIMATION_SCENE_H

#include "timeline/ease.h"
#include "timeline/scene.h"

typedef struct kn_playback {
    double fps;
    double speed; /* 1 is as written */
    kn_ease ease;
    bool repeat;            /* start again after the last loop */
    bool reverse, pingpong; /* for an animation of a tree; one of frames has its steps changed */
} kn_playback;

/* The node has the animation's name and stands at (0, 0). An animation that loops for ever repeats
 * one pass, whatever `repeat` says. The animation must outlive the scene. */
const kn_scene *kn_scene_of_animation(kn_arena *arena, const kn_animation *animation,
                                      const kn_playback *playback);

#endif
