/* Aseprite's own file: its layers, cels and tags, and its frames as Aseprite exports them. */
#ifndef KN_IMAGE_ASEPRITE_SPRITE_H
#define KN_IMAGE_ASEPRITE_SPRITE_H

#include "base/arena.h"
#include "image/codec.h"

enum { KN_ASE_INDEXED = 1, KN_ASE_GREY = 2, KN_ASE_RGBA = 4 }; /* bytes a pixel */

/* Rows of pixels or tiles where they lie in the file. */
typedef struct kn_ase_block {
    const uint8_t *data;
    size_t size;
    size_t width, height, unit_bytes;
    bool compressed;
} kn_ase_block;

typedef struct kn_ase_tileset {
    uint32_t id;
    uint32_t tile_count;
    int tile_width, tile_height;
    uint32_t empty_word;
    kn_ase_block pixels; /* without data if they are in another file */
} kn_ase_tileset;

typedef struct kn_ase_layer {
    const char *name;
    const struct kn_ase_layer *parent;
    int number; /* from the back, in the whole file */
    int place;  /* among its siblings */
    int level;  /* as the file has it */
    int depth;  /* the groups that it is in */
    bool is_group, is_background, is_reference, is_visible;
    bool is_drawn; /* the caller sets this */
    unsigned mode;
    uint8_t opacity;
    bool is_tilemap;
    uint32_t tileset_id;
    const kn_ase_tileset *tileset; /* NULL if the file lacks it */
} kn_ase_layer;

typedef struct kn_ase_cel {
    const kn_ase_layer *layer;
    int x, y, z;
    uint8_t opacity;
    bool is_linked;
    kn_ase_block block;
    uint32_t id_mask, x_mask, y_mask, diagonal_mask; /* of a tile's word */
} kn_ase_cel;

typedef struct kn_ase_palette {
    size_t size;
    uint8_t colours[256][KN_PIXEL_BYTES];
} kn_ase_palette;

typedef struct kn_ase_frame {
    const struct kn_ase_sprite *sprite;
    unsigned milliseconds;
    const kn_ase_cel *cels; /* by layer */
    size_t cel_count;
    const kn_ase_palette *palette;
    bool has_pivot;
    double pivot_x, pivot_y; /* on the canvas, y down */
} kn_ase_frame;

typedef struct kn_ase_tag {
    const char *name;
    unsigned from, to, direction, repeat;
} kn_ase_tag;

typedef struct kn_ase_sprite {
    int width, height;
    size_t pixel_bytes;
    uint8_t transparent_index;
    bool groups_apart; /* a group is flattened by itself, and then blended as one */
    bool has_nine_slices;
    kn_ase_frame *frames;
    size_t frame_count;
    kn_ase_layer *const *layers;
    size_t layer_count;
    const kn_ase_tag *tags;
    size_t tag_count;
} kn_ase_sprite;

bool kn_ase_recognised(const uint8_t *start, size_t size);

/* Inflates nothing. The sprite lives in the arena, and borrows the file's bytes. NULL on failure.
 */
kn_ase_sprite *kn_ase_read(const kn_texture_file *file, kn_arena *arena);

/* Once the layers are chosen: refuses a sprite that cannot be drawn, or not within the limits.
 * With `verify`, it inflates all that is drawn. */
bool kn_ase_check(const kn_ase_sprite *sprite, bool verify, kn_image_error *error);

/* Safe on any thread. `out` must be empty, and stays so on failure. */
bool kn_ase_flatten(const kn_ase_frame *frame, kn_image *out, kn_image_error *error);

#endif
