/* Drawing in the window. SDL's textures are only ever copies, so all can be dropped at any time. */
#ifndef KN_VIEWER_WINDOW_SCREEN_H
#define KN_VIEWER_WINDOW_SCREEN_H

#include "base/arena.h"
#include "base/map.h"
#include "base/vector.h"
#include "render/sketch/font.h"
#include "viewer/camera.h"
#include "viewer/theme.h"
#include "viewer/window/sdl.h"

/* A picture that SDL has. */
typedef struct kn_stamp {
    SDL_Texture *texture; /* NULL if SDL could not make it */
    int width, height;
} kn_stamp;

typedef enum kn_layer_id { KN_LAYER_MAIN, KN_LAYER_EARLIER, KN_LAYER_LATER, KN_LAYERS } kn_layer_id;

/* The part in sight of a picture that may be large, and may change often. */
typedef struct kn_layer {
    kn_stamp stamp;
    uint64_t version;
    int shrunk_width;
    kn_box part;
} kn_layer;

/* Set the first three, and leave the rest zeroed. */
typedef struct kn_screen {
    const kn_sdl *sdl;
    SDL_Renderer *renderer;
    kn_font *font; /* may be NULL */

    kn_box clip;
    kn_layer layers[KN_LAYERS];
    kn_arena arena; /* holds the stamps and their keys */
    kn_map stamps_by_key;
    KN_VECTOR(kn_stamp *) stamps;
    size_t stamp_bytes;
    kn_image scratch;
    kn_arena words; /* for one picture */
} kn_screen;

/* Starts a picture. Stamps from earlier ones may be gone. */
void kn_screen_begin(kn_screen *screen, kn_box whole);

/* Drops every texture, and all else but the first three members. */
void kn_screen_forget(kn_screen *screen);

void kn_screen_clip(kn_screen *screen, kn_box box);
void kn_screen_set_colour(kn_screen *screen, kn_colour colour);
void kn_screen_fill(kn_screen *screen, kn_box box, kn_colour colour);

/* The stamp of that key, or NULL until a picture is kept under it. */
const kn_stamp *kn_screen_find(const kn_screen *screen, const char *key);
const kn_stamp *kn_screen_keep(kn_screen *screen, const char *key, const kn_image *picture);

/* Stretches a part of the stamp, or with NULL all of it, over the box. */
void kn_screen_stamp(kn_screen *screen, const kn_stamp *stamp, const kn_box *part, kn_box box,
                     kn_colour tint);

typedef struct kn_zoomed {
    const kn_image *picture;
    uint64_t version; /* differs whenever the pixels do */
    kn_placement place;
    bool smooth;
    kn_colour tint;
} kn_zoomed;

void kn_screen_zoomed(kn_screen *screen, kn_layer_id id, const kn_zoomed *zoomed);

/* The desktop's pixels to a point, from its Xft.dpi: 1 to 4. */
double kn_x11_scale(void);

#endif
