/* The chunks of a PNG file, read and checked. */
#ifndef KN_IMAGE_PNG_CHUNKS_H
#define KN_IMAGE_PNG_CHUNKS_H

#include "image/codec.h"
#include "image/png/format.h"

typedef struct kn_png {
    uint32_t width;
    uint32_t height;
    kn_png_colour colour;
    unsigned depth; /* bits in a sample */
    unsigned pixel_bits;
    bool interlaced;
    bool apple; /* CgBI: no zlib framing, blue before red, premultiplied */

    /* The rest is set by kn_png_read_chunks. */
    uint8_t palette[256][4]; /* RGBA; it also serves grey of up to 8 bits */
    bool has_palette;
    bool has_colour_key; /* one grey or RGB value is transparent */
    uint16_t colour_key[3];
    uint8_t *stream;    /* the first IDAT's data */
    size_t stream_size; /* of all of them */
} kn_png;

typedef struct kn_png_chunk {
    char type[5];
    uint8_t *data;
    uint32_t size;
} kn_png_chunk;

static inline bool kn_png_is_type(const kn_png_chunk *found, const char *type)
{
    return memcmp(found->type, type, 4) == 0;
}

/* Takes the chunk at *offset, and moves that past it. */
bool kn_png_next_chunk(const kn_texture_file *file, size_t *offset, kn_png_chunk *found);
bool kn_png_check_crc(const kn_texture_file *file, const kn_png_chunk *found);

/* Needs only KN_IMAGE_SIGNATURE_BYTES of the file. */
bool kn_png_read_header(const kn_texture_file *file, kn_png *png);

/* Reads the header and all that follows it, up to IEND. */
bool kn_png_read_chunks(const kn_texture_file *file, bool check_critical_crcs, kn_png *png);

/* Moves the data of every IDAT up to `stream`, over the chunks between them. */
void kn_png_join_stream(const kn_png *png);

#endif
