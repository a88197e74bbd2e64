/* Windows bitmaps. We read the header, and SDL2_image decodes them. */
#include "image/sdl_image.h"

enum { PIXELS_OFFSET_AT = 10, HEADER_AT = 14, WIDTH_AT = 18, COMPRESSION_AT = 30 };
enum { OLD_HEADER_BYTES = 12, HEADER_BYTES = 40, LONGEST_HEADER_BYTES = 124 };
enum { RLE_8 = 1, RLE_4 = 2 };

typedef struct bitmap {
    uint32_t width;
    uint32_t height;
    unsigned pixel_bits;
    uint32_t compression;
} bitmap;

static bool recognise(const uint8_t *start, size_t size)
{
    if (!KN_HAS_MAGIC(start, size, 0, "BM") || size < WIDTH_AT)
        return false;
    uint32_t header_bytes = kn_load_le32(start + HEADER_AT);
    return header_bytes == OLD_HEADER_BYTES ||
           (header_bytes >= HEADER_BYTES && header_bytes <= LONGEST_HEADER_BYTES);
}

static bool read_header(const kn_texture_file *file, bitmap *header)
{
    bool is_old = file->data[HEADER_AT] == OLD_HEADER_BYTES;
    if (!kn_require_bytes(file, HEADER_AT + (is_old ? OLD_HEADER_BYTES : HEADER_BYTES)))
        return false;
    const uint8_t *fields = file->data + WIDTH_AT;
    if (is_old) {
        *header = (bitmap){.width = kn_load_le16(fields),
                           .height = kn_load_le16(fields + 2),
                           .pixel_bits = kn_load_le16(fields + 6)};
        return true;
    }
    /* A negative height means that the top row comes first. */
    uint32_t height = kn_load_le32(fields + 4);
    *header = (bitmap){.width = kn_load_le32(fields),
                       .height = height > INT32_MAX ? -height : height,
                       .pixel_bits = kn_load_le16(fields + 10),
                       .compression = kn_load_le32(file->data + COMPRESSION_AT)};
    return true;
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    bitmap header;
    return read_header(file, &header) &&
           kn_set_picture_size(file, info, header.width, header.height);
}

static bool verify(const kn_texture_file *file)
{
    bitmap header;
    if (!read_header(file, &header))
        return false;
    uint64_t start = kn_load_le32(file->data + PIXELS_OFFSET_AT);
    if (header.compression == RLE_8 || header.compression == RLE_4) {
        /* A run takes two bytes and covers at most 255 pixels. */
        return kn_require_bytes(file, start + (uint64_t)header.width * header.height / 255);
    }
    uint64_t row_bytes = ((uint64_t)header.width * header.pixel_bits + 31) / 32 * 4;
    if (row_bytes == 0)
        return kn_refuse_undecodable(file, "a BMP that wraps another kind of picture");
    return kn_require_bytes(file, start + row_bytes * header.height);
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    return kn_sdl_image_decode(file, KN_SDL_BMP, out);
}

const kn_codec kn_codec_bmp = {
    .kind = "BMP",
    .recognise = recognise,
    .measure = measure,
    .measures_from_signature = true,
    .verify = verify,
    .decode = decode,
};
