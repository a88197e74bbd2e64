/* Something to play: a scene, or a bare animation as a scene of one node. The window, the files
 * and the library all draw through here, so they show the same pixels. */
#ifndef KN_RENDER_SHOW_H
#define KN_RENDER_SHOW_H

#include "render/canvas.h"
#include "render/draw_list.h"
#include "timeline/director.h"
#include "timeline/solo.h"

enum { KN_ANIMATION_FPS = 60 };

/* By default a scene has its own filter. An animation is crisp at whole-number scales. */
typedef enum kn_filter { KN_FILTER_DEFAULT, KN_FILTER_NEAREST, KN_FILTER_LINEAR } kn_filter;

/* What the user can change about the picture. */
typedef struct kn_look {
    double scale;
    kn_filter filter;
    bool has_background;
    uint8_t background[4];
} kn_look;

typedef struct kn_show {
    const char *name; /* NULL for a scene */
    const kn_scene *scene;
    kn_look look;

    const kn_animation *animation; /* NULL for a scene */
    kn_playback playback;
    kn_canvas canvas;
} kn_show;

kn_show kn_show_of_scene(const kn_scene *scene, const kn_look *look);
kn_show kn_show_of_animation(kn_arena *arena, const kn_animation *animation,
                             const kn_playback *playback, const kn_look *look);

/* The size of its pictures. False, with a report if `diags` is given, past the limit. */
bool kn_show_size(const kn_show *show, int *width, int *height, kn_diags *diags);

/* The step that a bare animation's director is on. */
const kn_step *kn_show_step(const kn_show *show, const kn_director *director);

/* The picture of the director's last tick, and that of one step of a bare animation. */
void kn_show_draw(const kn_show *show, const kn_director *director, kn_draw_list *list);
void kn_show_draw_step(const kn_show *show, const kn_step *step, kn_draw_list *list);

#endif
