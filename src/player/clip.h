/* Something to play: a named tree of nodes with their actions, and the picture that it fills. A
 * frame animation is the simplest one, a single node that goes through the steps. */
#ifndef KN_PLAYER_CLIP_H
#define KN_PLAYER_CLIP_H

#include "render/canvas.h"
#include "render/draw_list.h"
#include "timeline/animation_scene.h"

enum { KN_ANIMATION_FPS = 60 };

/* By default a scene has its own filter. An animation is crisp at whole-number scales. */
typedef enum kn_filter { KN_FILTER_DEFAULT, KN_FILTER_NEAREST, KN_FILTER_LINEAR } kn_filter;

/* What the user can change about the picture. */
typedef struct kn_appearance {
    double scale;
    kn_filter filter;
    bool has_background;
    uint8_t background[4];
} kn_appearance;

typedef struct kn_clip {
    const char *name; /* NULL for a file's own scene */
    const kn_scene *scene;
    kn_appearance appearance;
    kn_canvas canvas; /* before the scale */

    /* Only a frame animation has these, and can be gone through by step as well as by tick. */
    const kn_animation *animation;
    kn_playback playback;

    const kn_animation *keyframed; /* set instead for an animation of a tree of nodes */
} kn_clip;

/* The animation that it plays, of either kind; NULL for a file's own scene. */
static inline const kn_animation *kn_clip_source(const kn_clip *clip)
{
    return clip->animation ? clip->animation : clip->keyframed;
}

kn_clip kn_clip_of_scene(const kn_scene *scene, const kn_appearance *appearance);
kn_clip kn_clip_of_animation(kn_arena *arena, const kn_animation *animation,
                             const kn_playback *playback, const kn_appearance *appearance);

/* What a message calls it: its name, or its file. */
static inline const char *kn_clip_title(const kn_clip *clip)
{
    return clip->name ? clip->name : clip->scene->place.source->path;
}

/* Of an animation, at the speed that it plays at. */
static inline double kn_clip_pass_seconds(const kn_clip *clip)
{
    return kn_animation_pass_seconds(kn_clip_source(clip)) / clip->playback.speed;
}

static inline double kn_clip_lead_in_seconds(const kn_clip *clip)
{
    return kn_clip_source(clip)->lead_in / clip->playback.speed;
}

/* The size of its pictures. False, with a report if `diags` is given, past the limit. */
bool kn_clip_size(const kn_clip *clip, int *width, int *height, kn_diags *diags);

#endif
