/* From the cels of one frame to its picture. */
#include "base/limits.h"
#include "base/vector.h"
#include "image/aseprite/blend.h"
#include "image/aseprite/sprite.h"
#include "image/inflate.h"

typedef struct {
    const kn_ase_frame *frame;
    const kn_ase_sprite *sprite;
    kn_image_error *error;
    uint8_t *row; /* room for two rows of the canvas: a tile's, and one widened from grey */

    /* The picture, and then one for each group that is open. With a palette, there is only the
     * first, and it holds an index in the first byte of each pixel. */
    kn_image canvases[KN_MAX_LAYER_DEPTH + 1];
    const kn_ase_layer *groups[KN_MAX_LAYER_DEPTH + 1];
    int depth;
} flattening;

static bool refuse(const kn_ase_frame *frame, const kn_ase_layer *layer, const char *what,
                   kn_image_error *error)
{
    kn_image_error inner = *error;
    kn_set_image_error(error, inner.fault, "%s (the %s of layer '%.40s' in frame %td)", inner.cause,
                       what, layer->name, frame - frame->sprite->frames);
    return false;
}

static bool can_inflate(const kn_ase_block *block, kn_image_error *error)
{
    /* A tileset's sides can be large enough for their product to wrap round. */
    uint64_t bytes = KN_MIN(block->height, (size_t)UINT32_MAX) * block->width * block->unit_bytes;
    return !block->compressed ||
           kn_check_inflated_size(&(kn_texture_file){.error = error}, block->size, bytes);
}

/* The caller frees *owned, also on failure. */
static const uint8_t *unpack(const kn_ase_block *block, uint8_t **owned, kn_image_error *error)
{
    const kn_texture_file file = {.error = error};
    size_t wanted = block->width * block->height * block->unit_bytes;
    if (!block->compressed || !wanted)
        return block->data;
    kn_bytes out = { *owned = malloc(wanted), wanted};
    kn_inflate_result result =
        out.data ? kn_inflate(KN_ZLIB, block->data, block->size, &out) : KN_INFLATE_NO_MEMORY;
    bool sound =
        kn_check_inflate_result(&file, result) &&
        (out.size == wanted || KN_FAIL_DAMAGED(&file, "its data ends before the last row"));
    return sound ? out.data : NULL;
}

/* The pixels or tiles of a cel, and its tileset's pixels. */
typedef struct {
    const uint8_t *units, *tiles;
    uint8_t *owned[2];
} content;

static bool unpack_cel(const kn_ase_frame *frame, const kn_ase_cel *cel, content *out,
                       kn_image_error *error)
{
    const kn_ase_layer *layer = cel->layer;
    out->units = unpack(&cel->block, &out->owned[0], error);
    if (!out->units)
        return refuse(frame, layer, "cel", error);
    out->tiles = layer->is_tilemap ? unpack(&layer->tileset->pixels, &out->owned[1], error) : NULL;
    return !layer->is_tilemap || out->tiles || refuse(frame, layer, "tileset", error);
}

static void free_content(content *spent)
{
    free(spent->owned[0]);
    free(spent->owned[1]);
}

/* Aseprite's export has no modes of colour for grey, and draws its addition as exclusion. */
static kn_ase_mode mode_of(const kn_ase_sprite *sprite, const kn_ase_layer *layer)
{
    bool is_grey = sprite->pixel_bytes == KN_ASE_GREY;
    if (layer->mode >= KN_ASE_MODE_COUNT ||
        (is_grey && layer->mode >= KN_ASE_HUE && layer->mode <= KN_ASE_LUMINOSITY))
        return KN_ASE_NORMAL;
    return is_grey && layer->mode == KN_ASE_ADDITION ? KN_ASE_EXCLUSION : (kn_ase_mode)layer->mode;
}

/* The pixels must lie on the canvas. */
static void draw_span(flattening *it, const kn_ase_cel *cel, int64_t x, int64_t y,
                      const uint8_t *source, size_t count)
{
    const kn_ase_sprite *sprite = it->sprite;
    uint8_t *target = kn_image_at(&it->canvases[it->depth], (int)x, (int)y);
    if (sprite->pixel_bytes == KN_ASE_INDEXED) {
        for (size_t i = 0; i < count; i++) {
            if (source[i] != sprite->transparent_index && source[i] < it->frame->palette->size)
                target[i * KN_PIXEL_BYTES] = source[i];
        }
        return;
    }
    if (sprite->pixel_bytes == KN_ASE_GREY) {
        uint8_t *wide = it->row + (size_t)sprite->width * KN_PIXEL_BYTES;
        for (size_t i = 0; i < count; i++) {
            memset(wide + i * KN_PIXEL_BYTES, source[2 * i], KN_ALPHA);
            wide[i * KN_PIXEL_BYTES + KN_ALPHA] = source[2 * i + 1];
        }
        source = wide;
    }
    kn_ase_blend(target, source, count, mode_of(sprite, cel->layer),
                 kn_ase_multiply(cel->opacity, cel->layer->opacity));
}

/* The part of a side that lies on the canvas, counted from the side's own start. */
typedef struct {
    int64_t first, end;
} interval;

static interval clipped(int64_t start, int64_t length, int canvas)
{
    return (interval){KN_MAX(-start, 0), KN_MIN(length, canvas - start)};
}

static void draw_pixels(flattening *it, const kn_ase_cel *cel, const uint8_t *pixels)
{
    const kn_ase_block *block = &cel->block;
    interval across = clipped(cel->x, (int64_t)block->width, it->sprite->width);
    interval down = clipped(cel->y, (int64_t)block->height, it->sprite->height);
    for (int64_t row = down.first; row < down.end && across.first < across.end; row++) {
        size_t offset = (size_t)row * block->width + (size_t)across.first;
        draw_span(it, cel, cel->x + across.first, cel->y + row, pixels + offset * block->unit_bytes,
                  (size_t)(across.end - across.first));
    }
}

static void draw_tile(flattening *it, const kn_ase_cel *cel, const uint8_t *tile, uint32_t word,
                      int64_t left, int64_t top)
{
    int64_t width = cel->layer->tileset->tile_width;
    int64_t height = cel->layer->tileset->tile_height;
    size_t bytes = it->sprite->pixel_bytes;
    bool diagonal = word & cel->diagonal_mask;
    interval across = clipped(left, width, it->sprite->width);
    interval down = clipped(top, height, it->sprite->height);
    int nothing = bytes == KN_ASE_INDEXED ? it->sprite->transparent_index : 0;
    for (int64_t y = down.first; y < down.end && across.first < across.end; y++) {
        uint8_t *next = it->row;
        for (int64_t x = across.first; x < across.end; x++, next += bytes) {
            int64_t i = word & cel->x_mask ? width - 1 - x : x;
            int64_t j = word & cel->y_mask ? height - 1 - y : y;
            int64_t column = diagonal ? j : i;
            int64_t row = diagonal ? i : j;
            if (column < width && row < height)
                memcpy(next, tile + (size_t)(row * width + column) * bytes, bytes);
            else
                memset(next, nothing, bytes);
        }
        draw_span(it, cel, left + across.first, top + y, it->row,
                  (size_t)(across.end - across.first));
    }
}

static void draw_tiles(flattening *it, const kn_ase_cel *cel, const content *unpacked)
{
    const kn_ase_tileset *tileset = cel->layer->tileset;
    size_t tile_bytes =
        (size_t)tileset->tile_width * (size_t)tileset->tile_height * it->sprite->pixel_bytes;
    for (size_t i = 0; i < cel->block.width * cel->block.height; i++) {
        uint32_t word = kn_load_le32(unpacked->units + i * 4);
        uint32_t id = word & cel->id_mask;
        if (word != tileset->empty_word && id < tileset->tile_count)
            draw_tile(it, cel, unpacked->tiles + id * tile_bytes, word,
                      cel->x + (int64_t)(i % cel->block.width) * tileset->tile_width,
                      cel->y + (int64_t)(i / cel->block.width) * tileset->tile_height);
    }
}

static bool clear_canvas(flattening *it)
{
    const kn_ase_sprite *sprite = it->sprite;
    kn_image *canvas = &it->canvases[it->depth];
    if (!kn_image_resize(canvas, sprite->width, sprite->height))
        return KN_FAIL_NO_MEMORY(it);
    memset(canvas->pixels, sprite->pixel_bytes == KN_ASE_INDEXED ? sprite->transparent_index : 0,
           kn_image_bytes(canvas));
    return true;
}

static bool blends_groups(const kn_ase_sprite *sprite)
{
    return sprite->groups_apart && sprite->pixel_bytes != KN_ASE_INDEXED;
}

static void close_group(flattening *it)
{
    const kn_ase_layer *group = it->groups[it->depth];
    const kn_image *inner = &it->canvases[it->depth--];
    kn_ase_blend(it->canvases[it->depth].pixels, inner->pixels,
                 kn_image_bytes(inner) / KN_PIXEL_BYTES, mode_of(it->sprite, group),
                 group->opacity);
}

/* Leaves just this group and those round it open. NULL is the picture itself. */
static bool enter_group(flattening *it, const kn_ase_layer *group)
{
    int depth = group ? group->depth + 1 : 0;
    if (depth <= it->depth && it->groups[depth] == group) {
        while (it->depth > depth)
            close_group(it);
        return true;
    }
    if (!group || !enter_group(it, group->parent))
        return false;
    it->groups[++it->depth] = group;
    return clear_canvas(it);
}

static bool draw_cel(flattening *it, const kn_ase_cel *cel)
{
    content unpacked = {0};
    bool sound = (!blends_groups(it->sprite) || enter_group(it, cel->layer->parent)) &&
                 unpack_cel(it->frame, cel, &unpacked, it->error);
    if (sound && unpacked.tiles)
        draw_tiles(it, cel, &unpacked);
    else if (sound)
        draw_pixels(it, cel, unpacked.units);
    free_content(&unpacked);
    return sound;
}

/* Backgrounds come first, whatever their z. */
static int compare_ranks(const kn_ase_layer *a, int a_rank, int a_z, const kn_ase_layer *b,
                         int b_rank, int b_z)
{
    if (a->is_background != b->is_background)
        return b->is_background - a->is_background;
    int order = (a_rank + a_z) - (b_rank + b_z);
    return order ? order : a_z - b_z;
}

static int compare_in_one_stack(const void *first, const void *second)
{
    const kn_ase_cel *a = first;
    const kn_ase_cel *b = second;
    return compare_ranks(a->layer, a->layer->number, a->z, b->layer, b->layer->number, b->z);
}

/* By the layers or groups that hold them and are siblings. */
static int compare_in_groups(const void *first, const void *second)
{
    const kn_ase_cel *cels[] = {first, second};
    const kn_ase_layer *a = cels[0]->layer;
    const kn_ase_layer *b = cels[1]->layer;
    while (a->parent != b->parent) {
        if (a->depth > b->depth)
            a = a->parent;
        else
            b = b->parent;
    }
    return compare_ranks(a, a->place, a == cels[0]->layer ? cels[0]->z : 0, b, b->place,
                         b == cels[1]->layer ? cels[1]->z : 0);
}

static void look_up_colours(const flattening *it)
{
    const kn_ase_sprite *sprite = it->sprite;
    kn_ase_palette palette = *it->frame->palette;
    bool has_background = false;
    for (size_t i = 0; i < sprite->layer_count && !has_background; i++)
        has_background = sprite->layers[i]->is_background && sprite->layers[i]->is_drawn;
    if (!has_background)
        memset(palette.colours[sprite->transparent_index], 0, KN_PIXEL_BYTES);
    const kn_image *canvas = &it->canvases[0];
    uint8_t *end = canvas->pixels + kn_image_bytes(canvas);
    for (uint8_t *pixel = canvas->pixels; pixel < end; pixel += KN_PIXEL_BYTES)
        memcpy(pixel, palette.colours[*pixel], KN_PIXEL_BYTES);
}

bool kn_ase_flatten(const kn_ase_frame *frame, kn_image *out, kn_image_error *error)
{
    const kn_ase_sprite *sprite = frame->sprite;
    KN_VECTOR(kn_ase_cel) cels = {0};
    for (size_t i = 0; i < frame->cel_count; i++) {
        if (frame->cels[i].layer->is_drawn)
            KN_PUSH(&cels, frame->cels[i]);
    }
    KN_SORT(&cels, sprite->groups_apart ? compare_in_groups : compare_in_one_stack);

    flattening it = {frame, sprite, error,
                     .row = kn_alloc(2 * (size_t)sprite->width, KN_PIXEL_BYTES)};
    bool sound = clear_canvas(&it);
    for (size_t i = 0; i < cels.count && sound; i++)
        sound = draw_cel(&it, &cels.items[i]);
    sound = sound && enter_group(&it, NULL);
    if (sound && sprite->pixel_bytes == KN_ASE_INDEXED)
        look_up_colours(&it);
    if (sound)
        *out = it.canvases[0];
    for (size_t i = sound; i < KN_COUNT(it.canvases); i++)
        kn_image_free(&it.canvases[i]);
    KN_VECTOR_FREE(&cels);
    free(it.row);
    return sound;
}

/* In pixels. Deflate can hide a few in any amount of data, and then that counts instead. */
static double work_of(const kn_ase_block *block)
{
    return KN_MAX((double)block->width * (double)block->height,
                  (double)block->size / KN_PIXEL_BYTES);
}

/* Adds the pixels that drawing it takes to *work. */
static bool check_cel(const kn_ase_frame *frame, const kn_ase_cel *cel, double *work,
                      kn_image_error *error)
{
    const kn_ase_layer *layer = cel->layer;
    const kn_ase_tileset *tileset = layer->tileset;
    double canvas = (double)frame->sprite->width * frame->sprite->height;
    *work += work_of(&cel->block);
    *work += blends_groups(frame->sprite) ? canvas * layer->depth : 0;
    if (!can_inflate(&cel->block, error))
        return refuse(frame, layer, "cel", error);
    if (!layer->is_tilemap)
        return true;
    if (!tileset || !tileset->pixels.data) {
        kn_set_image_error(error, tileset ? KN_IMAGE_UNSUPPORTED : KN_IMAGE_CORRUPT,
                           "the tileset of layer '%.40s' is %s; leave it out with --ignore-layer",
                           layer->name, tileset ? "in another file" : "missing");
        return false;
    }
    *work += canvas + work_of(&tileset->pixels);
    return can_inflate(&tileset->pixels, error) || refuse(frame, layer, "tileset", error);
}

static bool verify_cel(const kn_ase_frame *frame, const kn_ase_cel *cel, kn_image_error *error)
{
    content unpacked = {0};
    bool sound = cel->is_linked || unpack_cel(frame, cel, &unpacked, error);
    free_content(&unpacked);
    return sound;
}

bool kn_ase_check(const kn_ase_sprite *sprite, bool verify, kn_image_error *error)
{
    const kn_ase_frame *end = sprite->frames + sprite->frame_count;
    double work = 0;
    for (const kn_ase_frame *frame = sprite->frames; frame < end; frame++) {
        for (const kn_ase_cel *cel = frame->cels; cel < frame->cels + frame->cel_count; cel++) {
            if (cel->layer->is_drawn && !check_cel(frame, cel, &work, error))
                return false;
        }
    }
    if (work > KN_MAX_CEL_GIGAPIXELS * 1e9) {
        kn_set_image_error(error, KN_IMAGE_OVER_LIMIT,
                           "its cels have %.1f gigapixels to draw, past the limit of %d",
                           work / 1e9, KN_MAX_CEL_GIGAPIXELS);
        return false;
    }
    for (const kn_ase_frame *frame = sprite->frames; frame < end && verify; frame++) {
        for (const kn_ase_cel *cel = frame->cels; cel < frame->cels + frame->cel_count; cel++) {
            if (cel->layer->is_drawn && !verify_cel(frame, cel, error))
                return false;
        }
    }
    return true;
}
