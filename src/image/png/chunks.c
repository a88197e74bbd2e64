#include "image/png/chunks.h"

#include <libdeflate.h>

static kn_png_chunk chunk_at(uint8_t *head)
{
    kn_png_chunk found = {.data = head + KN_PNG_CHUNK_HEAD_BYTES, .size = kn_load_be32(head)};
    memcpy(found.type, head + 4, 4);
    return found;
}

static bool is_critical(const kn_png_chunk *found)
{
    return found->type[0] <= 'Z';
}

static bool has_good_crc(const kn_png_chunk *found)
{
    return libdeflate_crc32(0, found->data - 4, (size_t)found->size + 4) ==
           kn_load_be32(found->data + found->size);
}

bool kn_png_check_crc(const kn_texture_file *file, const kn_png_chunk *found)
{
    return has_good_crc(found) ||
           KN_FAIL_DAMAGED(file, "bad checksum in its %s chunk", found->type);
}

bool kn_png_next_chunk(const kn_texture_file *file, size_t *offset, kn_png_chunk *found)
{
    size_t left = file->size - *offset;
    if (left < KN_PNG_CHUNK_OVERHEAD)
        return KN_FAIL_CUT_SHORT(file);
    *found = chunk_at(file->data + *offset);
    for (int i = 0; i < 4; i++) {
        int letter = found->type[i] | 0x20;
        if (letter < 'a' || letter > 'z')
            return KN_FAIL_DAMAGED(file, "no chunk starts at byte %zu", *offset);
    }
    if (found->size > left - KN_PNG_CHUNK_OVERHEAD)
        return KN_FAIL_CUT_SHORT(file);
    *offset += (size_t)found->size + KN_PNG_CHUNK_OVERHEAD;
    return true;
}

/* 0 for a pair that PNG does not allow. */
static unsigned count_samples(unsigned colour, unsigned depth)
{
    bool packed = depth == 1 || depth == 2 || depth == 4;
    bool whole = depth == 8 || depth == 16;
    switch (colour) {
    case KN_PNG_GREY:
        return packed || whole;
    case KN_PNG_PALETTE:
        return packed || depth == 8;
    case KN_PNG_GREY_ALPHA:
        return whole ? 2 : 0;
    case KN_PNG_RGB:
        return whole ? 3 : 0;
    case KN_PNG_RGBA:
        return whole ? 4 : 0;
    default:
        return 0;
    }
}

static bool read_ihdr(const kn_texture_file *file, const uint8_t *fields, kn_png *png)
{
    unsigned depth = fields[8];
    unsigned colour = fields[9];
    unsigned samples = count_samples(colour, depth);
    if (!samples)
        return KN_FAIL_DAMAGED(file, "PNG has no colour type %u of %u bits", colour, depth);
    if (fields[10] != 0 || fields[11] != 0 || fields[12] > 1)
        return KN_FAIL_DAMAGED(file, "its compression, filter or interlace method is unknown");

    png->width = kn_load_be32(fields);
    png->height = kn_load_be32(fields + 4);
    png->colour = colour;
    png->depth = depth;
    png->pixel_bits = samples * depth;
    png->interlaced = fields[12];
    return true;
}

static bool read_start(const kn_texture_file *file, size_t *offset, kn_png *png)
{
    if (file->size < KN_PNG_SIGNATURE_BYTES)
        return KN_FAIL_CUT_SHORT(file);
    if (!KN_HAS_MAGIC(file->data, file->size, 0, KN_PNG_SIGNATURE))
        return KN_FAIL_DAMAGED(file, "its signature is altered, as by converting line endings");

    *offset = KN_PNG_SIGNATURE_BYTES;
    *png = (kn_png){.apple = KN_HAS_MAGIC(file->data, file->size, *offset, "\0\0\0\4CgBI")};
    kn_png_chunk found;
    if (png->apple && !kn_png_next_chunk(file, offset, &found))
        return false;
    if (file->size - *offset < KN_PNG_CHUNK_HEAD_BYTES)
        return KN_FAIL_CUT_SHORT(file);
    if (!KN_HAS_MAGIC(file->data, file->size, *offset, "\0\0\0\rIHDR"))
        return KN_FAIL_DAMAGED(file, "it does not start with an IHDR chunk");
    return kn_png_next_chunk(file, offset, &found) && kn_png_check_crc(file, &found) &&
           read_ihdr(file, found.data, png);
}

bool kn_png_read_header(const kn_texture_file *file, kn_png *png)
{
    size_t offset = 0;
    return read_start(file, &offset, png);
}

/* As in libpng, an index past the end of a short palette is opaque black. */
static void set_default_palette(kn_png *png)
{
    bool is_grey = png->colour == KN_PNG_GREY && png->depth <= 8;
    unsigned step = is_grey ? 255 / ((1U << png->depth) - 1) : 0;
    for (unsigned i = 0; i < 256; i++) {
        memset(png->palette[i], (uint8_t)(i * step), 3);
        png->palette[i][3] = 255;
    }
}

static bool read_palette(const kn_texture_file *file, const kn_png_chunk *found, kn_png *png)
{
    if (png->colour != KN_PNG_PALETTE)
        return true;
    if (found->size == 0 || found->size % 3 != 0 || found->size / 3 > 256)
        return KN_FAIL_DAMAGED(file, "its palette has an impossible length");
    for (size_t i = 0; i < found->size / 3; i++)
        memcpy(png->palette[i], found->data + i * 3, 3);
    png->has_palette = true;
    return true;
}

static void read_transparency(const kn_png_chunk *found, kn_png *png)
{
    if (png->colour == KN_PNG_PALETTE) {
        for (size_t i = 0; i < KN_MIN(found->size, 256); i++)
            png->palette[i][3] = found->data[i];
        return;
    }
    size_t samples = png->colour == KN_PNG_GREY ? 1 : 3;
    if ((png->colour != KN_PNG_GREY && png->colour != KN_PNG_RGB) || found->size != samples * 2)
        return;
    png->has_colour_key = true;
    for (size_t i = 0; i < samples; i++)
        png->colour_key[i] = kn_load_be16(found->data + i * 2) & ((1U << png->depth) - 1);
    if (png->colour == KN_PNG_GREY && png->depth <= 8)
        png->palette[png->colour_key[0]][3] = 0;
}

static bool read_chunk(const kn_texture_file *file, const kn_png_chunk *found, kn_png *png)
{
    if (kn_png_is_type(found, "IDAT")) {
        if (!png->stream)
            png->stream = found->data;
        png->stream_size += found->size;
    } else if (kn_png_is_type(found, "PLTE")) {
        return read_palette(file, found, png);
    } else if (kn_png_is_type(found, "tRNS")) {
        /* libpng drops one that is damaged or comes too late, so the engine never sees it. */
        if (!png->stream && has_good_crc(found))
            read_transparency(found, png);
    } else if (is_critical(found) && !kn_png_is_type(found, "IEND")) {
        return KN_FAIL_DAMAGED(file, "it has an unexpected %s chunk", found->type);
    }
    return true;
}

bool kn_png_read_chunks(const kn_texture_file *file, bool check_critical_crcs, kn_png *png)
{
    size_t offset = 0;
    if (!read_start(file, &offset, png))
        return false;
    set_default_palette(png);

    kn_png_chunk found;
    do {
        if (!kn_png_next_chunk(file, &offset, &found))
            return false;
        if (check_critical_crcs && is_critical(&found) && !kn_png_check_crc(file, &found))
            return false;
        if (!read_chunk(file, &found, png))
            return false;
    } while (!kn_png_is_type(&found, "IEND"));

    if (png->colour == KN_PNG_PALETTE && !png->has_palette)
        return KN_FAIL_DAMAGED(file, "its palette is missing");
    return png->stream_size > 0 || KN_FAIL_DAMAGED(file, "it has no image data");
}

void kn_png_join_stream(const kn_png *png)
{
    uint8_t *head = png->stream - KN_PNG_CHUNK_HEAD_BYTES;
    for (size_t joined = 0; joined < png->stream_size;) {
        kn_png_chunk found = chunk_at(head);
        head += (size_t)found.size + KN_PNG_CHUNK_OVERHEAD;
        if (kn_png_is_type(&found, "IDAT")) {
            memmove(png->stream + joined, found.data, found.size);
            joined += found.size;
        }
    }
}
