/* Targa. We read the header, and SDL2_image decodes it. */
#include "image/sdl_image.h"

enum {
    ID_LENGTH_AT = 0,
    HAS_PALETTE_AT = 1,
    TYPE_AT = 2,
    PALETTE_LENGTH_AT = 5,
    PALETTE_BITS_AT = 7,
    WIDTH_AT = 12,
    HEIGHT_AT = 14,
    PIXEL_BITS_AT = 16,
    FLAGS_AT = 17,
    HEADER_BYTES = 18,
};
enum { INDEXED = 1, TRUE_COLOUR = 2, GREY = 3, RUN_LENGTH = 8 };
enum { INTERLEAVED = 0xC0, IS_RUN = 0x80 };

static bool is_colour_depth(unsigned bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

/* There is no magic, so every field must make sense. */
static bool recognise(const uint8_t *start, size_t size)
{
    if (size < HEADER_BYTES || start[HAS_PALETTE_AT] > 1 || start[FLAGS_AT] & INTERLEAVED ||
        !kn_load_le16(start + WIDTH_AT) || !kn_load_le16(start + HEIGHT_AT))
        return false;
    switch (start[TYPE_AT] & ~RUN_LENGTH) {
    case INDEXED:
        return start[HAS_PALETTE_AT] && is_colour_depth(start[PALETTE_BITS_AT]) &&
               (start[PIXEL_BITS_AT] == 8 || start[PIXEL_BITS_AT] == 16);
    case TRUE_COLOUR:
        return is_colour_depth(start[PIXEL_BITS_AT]);
    case GREY:
        return start[PIXEL_BITS_AT] == 8 || start[PIXEL_BITS_AT] == 16;
    default:
        return false;
    }
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    if (!kn_set_picture_size(file, info, kn_load_le16(file->data + WIDTH_AT),
                             kn_load_le16(file->data + HEIGHT_AT)))
        return false;
    int type = file->data[TYPE_AT] & ~RUN_LENGTH;
    if (type == TRUE_COLOUR || file->data[PIXEL_BITS_AT] == 8)
        return true;
    return kn_refuse_undecodable(file, type == GREY ? "a grey TGA of 16 bits a pixel"
                                                    : "a TGA with indices of 16 bits");
}

static size_t whole_bytes(size_t bits)
{
    return (bits + 7) / 8;
}

static bool verify(const kn_texture_file *file)
{
    const uint8_t *header = file->data;
    size_t pixel_bytes = whole_bytes(header[PIXEL_BITS_AT]);
    size_t pixels = (size_t)kn_load_le16(header + WIDTH_AT) * kn_load_le16(header + HEIGHT_AT);
    size_t at = HEADER_BYTES + (size_t)header[ID_LENGTH_AT];
    if (header[HAS_PALETTE_AT])
        at += kn_load_le16(header + PALETTE_LENGTH_AT) * whole_bytes(header[PALETTE_BITS_AT]);
    if (!(header[TYPE_AT] & RUN_LENGTH))
        return kn_require_bytes(file, at + pixels * pixel_bytes);

    while (pixels > 0) {
        if (!kn_require_bytes(file, at + 1))
            return false;
        uint8_t packet = file->data[at];
        size_t count = KN_MIN((size_t)packet % IS_RUN + 1, pixels);
        at += 1 + (packet & IS_RUN ? 1 : count) * pixel_bytes;
        pixels -= count;
    }
    return kn_require_bytes(file, at);
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    return kn_sdl_image_decode(file, KN_SDL_TGA, out);
}

const kn_codec kn_codec_tga = {
    .kind = "TGA",
    .recognise = recognise,
    .measure = measure,
    .measures_from_signature = true,
    .verify = verify,
    .decode = decode,
};
