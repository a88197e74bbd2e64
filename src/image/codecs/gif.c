/* The first picture of a GIF. It is not left to SDL2_image, in which a damaged one can overwrite
 * memory. */
#include "image/codec.h"
#include "image/lzw.h"

#include <stdlib.h>

enum { SCREEN_SIZE_AT = 6, SCREEN_FLAGS_AT = 10, HEADER_BYTES = 13 };
enum { EXTENSION = '!', PICTURE = ',', DESCRIPTOR_BYTES = 10, INTERLACED = 0x40 };
enum { NO_INDEX = -1 };

/* No code stands for more pixels than this, and none that does is shorter than a byte. */
enum { MAX_PIXELS_A_BYTE = 4096 };

typedef struct picture {
    uint32_t left, top, width, height;
    bool interlaced;
    int transparent_index;
    kn_bytes palette;
    size_t data_at; /* the symbols' width in bits comes just before */
} picture;

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "GIF87a") || KN_HAS_MAGIC(start, size, 0, "GIF89a");
}

static size_t palette_bytes(uint8_t flags)
{
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

static bool skip_sub_blocks(const kn_texture_file *file, size_t *at)
{
    while (kn_require_bytes(file, *at + 1)) {
        size_t length = file->data[*at];
        *at += length + 1;
        if (length == 0)
            return true;
    }
    return false;
}

static bool read_extensions(const kn_texture_file *file, size_t *at, picture *first)
{
    while (*at < file->size && file->data[*at] == EXTENSION) {
        const uint8_t *fields = file->data + *at;
        bool is_graphic_control = KN_HAS_MAGIC(file->data, file->size, *at, "!\xF9\4");
        *at += 2;
        if (!skip_sub_blocks(file, at))
            return false;
        if (is_graphic_control)
            first->transparent_index = fields[3] & 1 ? fields[6] : NO_INDEX;
    }
    return true;
}

static bool read_descriptor(const kn_texture_file *file, size_t at, picture *first)
{
    if (!kn_require_bytes(file, at + DESCRIPTOR_BYTES))
        return false;
    uint8_t *fields = file->data + at;
    first->left = kn_load_le16(fields + 1);
    first->top = kn_load_le16(fields + 3);
    first->width = kn_load_le16(fields + 5);
    first->height = kn_load_le16(fields + 7);
    first->interlaced = fields[9] & INTERLACED;
    kn_bytes own_palette = {fields + DESCRIPTOR_BYTES, palette_bytes(fields[9])};
    if (own_palette.size)
        first->palette = own_palette;
    first->data_at = at + DESCRIPTOR_BYTES + own_palette.size + 1;
    return (fields[0] == PICTURE && first->width && first->height) ||
           KN_FAIL_DAMAGED(file, "it holds no picture");
}

static bool find_first_picture(const kn_texture_file *file, picture *first)
{
    if (!kn_require_bytes(file, HEADER_BYTES))
        return false;
    *first = (picture){
        .transparent_index = NO_INDEX,
        .palette = {file->data + HEADER_BYTES, palette_bytes(file->data[SCREEN_FLAGS_AT])}};
    size_t at = HEADER_BYTES + first->palette.size;
    return read_extensions(file, &at, first) && read_descriptor(file, at, first);
}

/* The picture may cover only part of the screen, or stick out of it. */
static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    picture first;
    if (!find_first_picture(file, &first))
        return false;
    uint32_t width = kn_load_le16(file->data + SCREEN_SIZE_AT);
    uint32_t height = kn_load_le16(file->data + SCREEN_SIZE_AT + 2);
    return kn_set_picture_size(file, info, KN_MAX(width, first.left + first.width),
                               KN_MAX(height, first.top + first.height));
}

static bool verify(const kn_texture_file *file)
{
    picture first;
    if (!find_first_picture(file, &first))
        return false;
    size_t end = first.data_at;
    if (!skip_sub_blocks(file, &end))
        return false;
    return first.width * first.height / MAX_PIXELS_A_BYTE <= end - first.data_at ||
           kn_refuse_too_little_data(file);
}

/* Moves their data together, over their lengths. */
static kn_bytes join_sub_blocks(uint8_t *block)
{
    kn_bytes joined = {.data = block};
    for (size_t length = *block; length; length = *block) {
        memmove(joined.data + joined.size, block + 1, length);
        joined.size += length;
        block += length + 1;
    }
    return joined;
}

/* An index past the end of the palette is opaque black. */
static void paint_row(const picture *first, const uint8_t *indices, uint8_t *pixel)
{
    for (size_t x = 0; x < first->width; x++, pixel += 4) {
        if (indices[x] == first->transparent_index)
            continue;
        size_t colour = (size_t)indices[x] * 3;
        if (colour < first->palette.size)
            memcpy(pixel, first->palette.data + colour, 3);
        pixel[3] = 255;
    }
}

static void paint(const picture *first, const uint8_t *indices, kn_image *out)
{
    static const struct pass {
        uint32_t top, step;
    } in_order[] = {{0, 1}, {0}}, interlaced[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0}};
    memset(out->pixels, 0, kn_image_bytes(out));
    for (const struct pass *pass = first->interlaced ? interlaced : in_order; pass->step; pass++) {
        for (uint32_t y = pass->top; y < first->height; y += pass->step, indices += first->width)
            paint_row(first, indices, kn_image_at(out, (int)first->left, (int)(first->top + y)));
    }
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    picture first;
    if (!find_first_picture(file, &first) || !kn_allocate_pixels(file, out))
        return false;
    kn_bytes indices = {calloc(first.width, first.height), (size_t)first.width * first.height};
    if (!indices.data)
        return KN_FAIL_NO_MEMORY(file);
    uint8_t *data = file->data + first.data_at;
    bool sound = kn_lzw_decode(join_sub_blocks(data), data[-1], indices);
    if (sound)
        paint(&first, indices.data, out);
    free(indices.data);
    return sound || KN_FAIL_DAMAGED(file, "its compressed data does not decode");
}

const kn_codec kn_codec_gif = {
    .kind = "GIF",
    .recognise = recognise,
    .measure = measure,
    .verify = verify,
    .decode = decode,
};
