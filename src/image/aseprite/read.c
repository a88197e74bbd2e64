/* The frames and chunks of an Aseprite file. */
#include "base/limits.h"
#include "base/vector.h"
#include "image/aseprite/sprite.h"

enum { HEADER_BYTES = 128, FRAME_HEAD_BYTES = 16, CHUNK_HEAD_BYTES = 6, FRAME_MAGIC = 0xF1FA };
enum { OPACITY_COUNTS = 1, GROUPS_APART = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { PICTURE_LAYER, GROUP_LAYER, TILEMAP_LAYER };
enum { RAW_CEL, LINKED_CEL, COMPRESSED_CEL, TILEMAP_CEL };
enum { TILES_ELSEWHERE = 1, TILES_HERE = 2, TILE_0_IS_EMPTY = 4 };
enum { SLICE_CENTRE = 1, SLICE_PIVOT = 2 };
enum { COLOUR_HAS_NAME = 1 };

/* Each is compared with every frame or layer, and a real file has a few. */
enum { MOST_PIVOT_SLICES = 256, MOST_TILESETS = 1024 };

/* Past its end it gives zeros and remembers that, so a chunk is checked once, after its fields. */
typedef struct {
    const uint8_t *at;
    size_t left;
    bool ran_out;
} fields;

typedef struct {
    const kn_texture_file *file;
    kn_arena *arena;
    kn_ase_sprite *sprite;
    bool opacity_counts;
    unsigned usual_milliseconds;
    size_t frame; /* the one under way */
    KN_VECTOR(kn_ase_layer *) layers;
    KN_VECTOR(kn_ase_cel) cels; /* of that frame */
    size_t cels_in_file;
    KN_VECTOR(kn_ase_tag) tags;
    KN_VECTOR(kn_ase_tileset *) tilesets;
    kn_ase_palette palette;
    bool palette_changed, has_new_palette;
    size_t pivot_slices;
} reading;

static const uint8_t *take(fields *in, size_t count)
{
    static const uint8_t zeros[4];
    if (count > in->left) {
        *in = (fields){in->at, 0, true};
        return zeros;
    }
    in->at += count;
    in->left -= count;
    return in->at - count;
}

static uint8_t u8(fields *in)
{
    return *take(in, 1);
}

static uint16_t u16(fields *in)
{
    return kn_load_le16(take(in, 2));
}

static uint32_t u32(fields *in)
{
    return kn_load_le32(take(in, 4));
}

static const char *string(fields *in, kn_arena *arena)
{
    size_t length = u16(in);
    const char *text = (const char *)take(in, length);
    return in->ran_out ? "" : kn_arena_substring(arena, text, length);
}

static bool read_layer(reading *it, fields *in)
{
    kn_ase_layer *layer = KN_NEW(it->arena, kn_ase_layer);
    unsigned flags = u16(in);
    unsigned kind = u16(in);
    layer->level = u16(in);
    take(in, 4);
    layer->mode = u16(in);
    layer->opacity = u8(in);
    take(in, 3);
    layer->name = string(in, it->arena);
    layer->is_group = kind == GROUP_LAYER;
    layer->is_tilemap = kind == TILEMAP_LAYER;
    layer->tileset_id = layer->is_tilemap ? u32(in) : 0;
    layer->is_visible = flags & LAYER_VISIBLE;
    layer->is_background = flags & LAYER_BACKGROUND;
    layer->is_reference = flags & LAYER_REFERENCE;
    if (layer->is_background || !it->opacity_counts)
        layer->opacity = KN_OPAQUE;
    if (layer->is_background || (layer->is_group && !it->sprite->groups_apart))
        layer->mode = 0;

    layer->number = (int)it->layers.count;
    layer->parent = layer->number ? it->layers.items[layer->number - 1] : NULL;
    for (; layer->parent && layer->parent->level >= layer->level;
         layer->parent = layer->parent->parent)
        layer->place = layer->parent->place + 1;
    layer->depth = layer->parent ? layer->parent->depth + 1 : 0;
    KN_PUSH(&it->layers, layer);
    return (layer->depth <= KN_MAX_LAYER_DEPTH && layer->number <= UINT16_MAX) ||
           KN_FAIL(it->file, KN_IMAGE_OVER_LIMIT,
                   "it is past the limit of %d layers, in groups %d deep", UINT16_MAX + 1,
                   KN_MAX_LAYER_DEPTH);
}

static int compare_layers(const void *first, const void *second)
{
    return ((const kn_ase_cel *)first)->layer->number - ((const kn_ase_cel *)second)->layer->number;
}

/* A link to no cel shows nothing. */
static void follow_link(const reading *it, size_t frame, kn_ase_cel *cel)
{
    const kn_ase_frame *earlier = frame < it->frame ? &it->sprite->frames[frame] : NULL;
    const kn_ase_cel *target =
        earlier && earlier->cel_count
            ? bsearch(cel, earlier->cels, earlier->cel_count, sizeof *cel, compare_layers)
            : NULL;
    if (!target)
        return;
    kn_ase_cel own = *cel;
    *cel = *target;
    cel->x = own.x;
    cel->y = own.y;
    cel->z = own.z;
    cel->opacity = own.opacity;
    cel->is_linked = true;
}

static bool read_cel_content(const reading *it, fields *in, unsigned kind, kn_ase_cel *cel)
{
    kn_ase_block *block = &cel->block;
    block->width = u16(in);
    block->height = u16(in);
    block->unit_bytes = it->sprite->pixel_bytes;
    block->compressed = kind != RAW_CEL;
    if (kind == TILEMAP_CEL) {
        unsigned bits = u16(in);
        block->unit_bytes = 4;
        cel->id_mask = u32(in);
        cel->x_mask = u32(in);
        cel->y_mask = u32(in);
        cel->diagonal_mask = u32(in);
        take(in, 10);
        if (bits != 32 && !in->ran_out)
            return KN_FAIL_DAMAGED(it->file, "a cel of frame %zu has tiles of %u bits, not 32",
                                   it->frame, bits);
    }
    block->size = block->compressed ? in->left : block->width * block->height * block->unit_bytes;
    block->data = take(in, block->size);
    return true;
}

static bool read_cel(reading *it, fields *in)
{
    kn_ase_cel cel = {0};
    size_t layer = u16(in);
    cel.x = (int16_t)u16(in);
    cel.y = (int16_t)u16(in);
    cel.opacity = u8(in);
    unsigned kind = u16(in);
    cel.z = (int16_t)u16(in);
    take(in, 5);
    if (in->ran_out)
        return true;
    if (layer >= it->layers.count)
        return KN_FAIL_DAMAGED(it->file, "frame %zu has a cel for layer %zu, but there are %zu",
                               it->frame, layer, it->layers.count);
    cel.layer = it->layers.items[layer];
    if (kind > TILEMAP_CEL)
        return KN_FAIL_DAMAGED(it->file, "a cel of frame %zu is of the unknown kind %u", it->frame,
                               kind);
    if (kind == LINKED_CEL)
        follow_link(it, u16(in), &cel);
    else if (!read_cel_content(it, in, kind, &cel))
        return false;

    /* Aseprite, too, passes over a cel that does not suit its layer. */
    bool suits = kind == LINKED_CEL || (kind == TILEMAP_CEL) == cel.layer->is_tilemap;
    if (suits && !cel.layer->is_group && cel.block.width && cel.block.height)
        KN_PUSH(&it->cels, cel);
    return ++it->cels_in_file <= KN_MAX_CELS ||
           KN_FAIL(it->file, KN_IMAGE_OVER_LIMIT, "it has more than the limit of %d cels",
                   KN_MAX_CELS);
}

static void set_colour(reading *it, size_t index, const uint8_t *colour)
{
    if (index < KN_COUNT(it->palette.colours))
        memcpy(it->palette.colours[index], colour, KN_PIXEL_BYTES);
    it->palette_changed = true;
}

static bool read_palette(reading *it, fields *in)
{
    size_t size = u32(in);
    uint64_t first = u32(in);
    uint64_t last = u32(in);
    take(in, 8);
    it->has_new_palette = it->palette_changed = true;
    it->palette.size = size ? size : it->palette.size;
    for (uint64_t index = first; index <= last && !in->ran_out; index++) {
        unsigned flags = u16(in);
        set_colour(it, index, take(in, KN_PIXEL_BYTES));
        if (flags & COLOUR_HAS_NAME)
            take(in, u16(in));
    }
    return true;
}

static void read_runs_of_colours(reading *it, fields *in, bool six_bits)
{
    size_t start = 0;
    for (unsigned runs = it->has_new_palette ? 0 : u16(in); runs && !in->ran_out; runs--) {
        start += u8(in);
        size_t count = (uint8_t)(u8(in) - 1) + 1U;
        for (size_t i = 0; i < count; i++) {
            uint8_t colour[KN_PIXEL_BYTES] = {[KN_ALPHA] = KN_OPAQUE};
            for (int channel = 0; channel < KN_ALPHA; channel++) {
                uint8_t level = u8(in);
                colour[channel] = six_bits ? (uint8_t)(level << 2 | level >> 4) : level;
            }
            set_colour(it, start + i, colour);
        }
        it->palette.size = KN_MAX(it->palette.size, start + count);
    }
}

static bool read_old_palette(reading *it, fields *in)
{
    read_runs_of_colours(it, in, false);
    return true;
}

static bool read_vga_palette(reading *it, fields *in)
{
    read_runs_of_colours(it, in, true);
    return true;
}

static bool read_tags(reading *it, fields *in)
{
    unsigned count = u16(in);
    take(in, 8);
    for (; count && !in->ran_out; count--) {
        kn_ase_tag tag;
        tag.from = u16(in);
        tag.to = u16(in);
        tag.direction = u8(in);
        tag.repeat = u16(in);
        take(in, 10);
        tag.name = string(in, it->arena);
        KN_PUSH(&it->tags, tag);
    }
    return it->tags.count <= UINT16_MAX ||
           KN_FAIL(it->file, KN_IMAGE_OVER_LIMIT, "it has more than the limit of %d tags",
                   UINT16_MAX);
}

/* A key holds until the next. Of several slices with a pivot in one frame, the first counts. */
static bool read_slice(reading *it, fields *in)
{
    uint32_t keys = u32(in);
    uint32_t flags = u32(in);
    take(in, 4);
    take(in, u16(in));
    it->sprite->has_nine_slices |= (flags & SLICE_CENTRE) != 0;
    if (!(flags & SLICE_PIVOT) || ++it->pivot_slices > MOST_PIVOT_SLICES)
        return true;
    for (size_t frame = 0; keys && !in->ran_out; keys--) {
        size_t start = u32(in);
        double x = (int32_t)u32(in);
        double y = (int32_t)u32(in);
        uint32_t width = u32(in);
        uint32_t height = u32(in);
        take(in, flags & SLICE_CENTRE ? 16 : 0);
        x += (int32_t)u32(in);
        y += (int32_t)u32(in);
        size_t end = keys > 1 && in->left >= 4 ? kn_load_le32(in->at) : SIZE_MAX;
        for (frame = KN_MAX(frame, start); frame < KN_MIN(end, it->sprite->frame_count); frame++) {
            kn_ase_frame *held = &it->sprite->frames[frame];
            if (width && height && !held->has_pivot) {
                held->has_pivot = true;
                held->pivot_x = x;
                held->pivot_y = y;
            }
        }
    }
    return true;
}

static bool read_tileset(reading *it, fields *in)
{
    kn_ase_tileset *tileset = KN_NEW(it->arena, kn_ase_tileset);
    tileset->id = u32(in);
    uint32_t flags = u32(in);
    tileset->tile_count = u32(in);
    tileset->tile_width = u16(in);
    tileset->tile_height = u16(in);
    tileset->empty_word = flags & TILE_0_IS_EMPTY ? 0 : UINT32_MAX;
    take(in, 16);
    take(in, u16(in));
    take(in, flags & TILES_ELSEWHERE ? 8 : 0);
    if (flags & TILES_HERE) {
        size_t size = u32(in);
        tileset->pixels = (kn_ase_block){take(in, size),
                                         size,
                                         (size_t)tileset->tile_width,
                                         (size_t)tileset->tile_height * tileset->tile_count,
                                         it->sprite->pixel_bytes,
                                         true};
    }
    KN_PUSH(&it->tilesets, tileset);
    return it->tilesets.count <= MOST_TILESETS ||
           KN_FAIL(it->file, KN_IMAGE_OVER_LIMIT, "it has more than the limit of %d tilesets",
                   MOST_TILESETS);
}

static bool read_chunk(reading *it, unsigned type, fields in)
{
    static const struct {
        unsigned type;
        const char *name;
        bool (*read)(reading *it, fields *in);
    } kinds[] = {
        {0x2005, "cel", read_cel},
        {0x2004, "layer", read_layer},
        {0x2019, "palette", read_palette},
        {0x0004, "palette", read_old_palette},
        {0x0011, "palette", read_vga_palette},
        {0x2018, "tags", read_tags},
        {0x2022, "slice", read_slice},
        {0x2023, "tileset", read_tileset},
    };
    for (size_t i = 0; i < KN_COUNT(kinds); i++) {
        if (kinds[i].type == type)
            return kinds[i].read(it, &in) &&
                   (!in.ran_out ||
                    KN_FAIL_DAMAGED(it->file,
                                    "a %s chunk of frame %zu is too short for its content",
                                    kinds[i].name, it->frame));
    }
    return true;
}

static void finish_frame(reading *it, unsigned milliseconds)
{
    kn_ase_frame *frame = &it->sprite->frames[it->frame];
    KN_SORT(&it->cels, compare_layers);
    frame->sprite = it->sprite;
    frame->milliseconds = milliseconds ? milliseconds : it->usual_milliseconds;
    frame->cels = kn_arena_copy(it->arena, it->cels.items, it->cels.count, sizeof *frame->cels);
    frame->cel_count = it->cels.count;
    frame->palette = it->frame && !it->palette_changed
                         ? frame[-1].palette
                         : kn_arena_copy(it->arena, &it->palette, 1, sizeof it->palette);
    it->cels.count = 0;
    it->palette_changed = false;
}

static bool read_frame(reading *it, fields *rest)
{
    fields in = *rest;
    size_t size = u32(&in);
    unsigned magic = u16(&in);
    uint32_t chunks = u16(&in);
    unsigned milliseconds = u16(&in);
    take(&in, 2);
    uint32_t long_count = u32(&in);
    chunks = chunks == UINT16_MAX ? KN_MAX(chunks, long_count) : chunks;
    if (!in.ran_out && (magic != FRAME_MAGIC || size < FRAME_HEAD_BYTES))
        return KN_FAIL_DAMAGED(it->file, "frame %zu does not start at byte %zu", it->frame,
                               it->file->size - rest->left);
    take(rest, size);
    if (in.ran_out || rest->ran_out)
        return KN_FAIL(it->file, KN_IMAGE_CORRUPT, "it is cut short in frame %zu of %zu", it->frame,
                       it->sprite->frame_count);

    in.left = size - FRAME_HEAD_BYTES;
    for (uint32_t chunk = 0; chunk < chunks; chunk++) {
        size_t chunk_size = u32(&in);
        unsigned type = u16(&in);
        if (in.ran_out || chunk_size < CHUNK_HEAD_BYTES || chunk_size - CHUNK_HEAD_BYTES > in.left)
            return KN_FAIL_DAMAGED(it->file, "chunk %u of frame %zu does not fit in that frame",
                                   chunk, it->frame);
        chunk_size -= CHUNK_HEAD_BYTES;
        if (!read_chunk(it, type, (fields){take(&in, chunk_size), chunk_size, false}))
            return false;
    }
    finish_frame(it, milliseconds);
    return true;
}

static bool read_header(reading *it)
{
    const kn_texture_file *file = it->file;
    const uint8_t *header = file->data;
    if (!kn_ase_recognised(header, file->size))
        return kn_refuse_unknown(file, "an Aseprite file");
    if (file->size < HEADER_BYTES)
        return KN_FAIL(file, KN_IMAGE_CORRUPT, "it is cut short in its header");
    unsigned depth = kn_load_le16(header + 12);
    uint32_t flags = kn_load_le32(header + 14);
    unsigned colours = kn_load_le16(header + 32);
    *it->sprite = (kn_ase_sprite){
        .frame_count = kn_load_le16(header + 6),
        .width = kn_load_le16(header + 8),
        .height = kn_load_le16(header + 10),
        .pixel_bytes = depth / 8,
        .transparent_index = header[28],
        .groups_apart = flags & GROUPS_APART,
    };
    it->opacity_counts = flags & OPACITY_COUNTS;
    it->usual_milliseconds = KN_MAX(kn_load_le16(header + 18), 1);
    it->palette.size = colours ? colours : KN_COUNT(it->palette.colours);
    for (size_t i = 0; i < KN_COUNT(it->palette.colours); i++)
        it->palette.colours[i][KN_ALPHA] = KN_OPAQUE;

    const kn_ase_sprite *sprite = it->sprite;
    if (depth != 8 && depth != 16 && depth != 32)
        return KN_FAIL_DAMAGED(file, "its header gives %u bits a pixel, not 8, 16 or 32", depth);
    if (!sprite->frame_count)
        return KN_FAIL_DAMAGED(file, "its header gives no frames");
    return kn_set_picture_size(file, &(kn_image_info){0}, (uint32_t)sprite->width,
                               (uint32_t)sprite->height) &&
           kn_check_frame_pixels(file, sprite->frame_count, sprite->width, sprite->height);
}

static void finish_sprite(reading *it)
{
    for (size_t i = 0; i < it->layers.count; i++) {
        kn_ase_layer *layer = it->layers.items[i];
        for (size_t j = 0; j < it->tilesets.count && layer->is_tilemap; j++) {
            if (it->tilesets.items[j]->id == layer->tileset_id)
                layer->tileset = it->tilesets.items[j];
        }
    }
    kn_ase_sprite *sprite = it->sprite;
    sprite->layers = kn_arena_copy(it->arena, (const void *)it->layers.items, it->layers.count,
                                   sizeof(kn_ase_layer *));
    sprite->layer_count = it->layers.count;
    sprite->tags = kn_arena_copy(it->arena, it->tags.items, it->tags.count, sizeof *sprite->tags);
    sprite->tag_count = it->tags.count;
}

bool kn_ase_recognised(const uint8_t *start, size_t size)
{
    /* Those two bytes alone can be part of a character of text. */
    return KN_HAS_MAGIC(start, size, 4, "\xE0\xA5") && (size < 14 || !start[13]);
}

kn_ase_sprite *kn_ase_read(const kn_texture_file *file, kn_arena *arena)
{
    reading it = {file, arena, .sprite = KN_NEW(arena, kn_ase_sprite)};
    if (!read_header(&it))
        return NULL;
    it.sprite->frames = KN_NEW_ARRAY(arena, kn_ase_frame, it.sprite->frame_count);
    fields rest = {file->data + HEADER_BYTES, file->size - HEADER_BYTES, false};
    while (it.frame < it.sprite->frame_count && read_frame(&it, &rest))
        it.frame++;
    finish_sprite(&it);
    KN_VECTOR_FREE(&it.layers);
    KN_VECTOR_FREE(&it.cels);
    KN_VECTOR_FREE(&it.tags);
    KN_VECTOR_FREE(&it.tilesets);
    return it.frame == it.sprite->frame_count ? it.sprite : NULL;
}
