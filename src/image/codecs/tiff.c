/* The first picture of a TIFF. We read its directory, and SDL2_image decodes it. */
#include "image/sdl_image.h"

enum { HEADER_BYTES = 8, ENTRY_BYTES = 12, SHORT = 3, LONG = 4 };
enum {
    WIDTH = 256,
    HEIGHT = 257,
    STRIP_OFFSETS = 273,
    STRIP_SIZES = 279,
    TILE_OFFSETS = 324,
    TILE_SIZES = 325,
};

/* At one bit a pixel, and beyond the best that LZW or deflate can do. */
enum { MAX_PIXELS_A_BYTE = 8 * 4096 };

/* A tag's numbers. There are none if it is absent or of another type. */
typedef struct numbers {
    size_t count;
    size_t at;
    size_t bytes_each;
} numbers;

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "II*\0") || KN_HAS_MAGIC(start, size, 0, "MM\0*");
}

static uint32_t read_number(const kn_texture_file *file, size_t at, size_t bytes)
{
    const uint8_t *number = file->data + at;
    if (file->data[0] == 'M')
        return bytes == 2 ? kn_load_be16(number) : kn_load_be32(number);
    return bytes == 2 ? kn_load_le16(number) : kn_load_le32(number);
}

static uint32_t number_at(const kn_texture_file *file, numbers list, size_t index)
{
    return index < list.count
               ? read_number(file, list.at + index * list.bytes_each, list.bytes_each)
               : 0;
}

static bool read_entry(const kn_texture_file *file, size_t entry, numbers *list)
{
    uint32_t type = read_number(file, entry + 2, 2);
    if (type != SHORT && type != LONG)
        return true;
    list->count = read_number(file, entry + 4, 4);
    list->bytes_each = type == SHORT ? 2 : 4;
    uint64_t bytes = (uint64_t)list->count * list->bytes_each;
    list->at = bytes <= 4 ? entry + 8 : read_number(file, entry + 8, 4);
    return kn_require_bytes(file, list->at + bytes);
}

static bool read_tag(const kn_texture_file *file, uint32_t tag, numbers *list)
{
    *list = (numbers){0};
    if (!kn_require_bytes(file, HEADER_BYTES))
        return false;
    uint64_t entry = (uint64_t)read_number(file, 4, 4) + 2;
    if (!kn_require_bytes(file, entry))
        return false;
    uint64_t end = entry + (uint64_t)read_number(file, entry - 2, 2) * ENTRY_BYTES;
    if (!kn_require_bytes(file, end))
        return false;
    for (; entry < end; entry += ENTRY_BYTES) {
        if (read_number(file, entry, 2) == tag)
            return read_entry(file, entry, list);
    }
    return true;
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    numbers width;
    numbers height;
    return read_tag(file, WIDTH, &width) && read_tag(file, HEIGHT, &height) &&
           kn_set_picture_size(file, info, number_at(file, width, 0), number_at(file, height, 0));
}

/* Adds the size of the strips or tiles to `total`. */
static bool verify_pieces(const kn_texture_file *file, uint32_t offsets_tag, uint32_t sizes_tag,
                          uint64_t *total)
{
    numbers offsets;
    numbers sizes;
    if (!read_tag(file, offsets_tag, &offsets) || !read_tag(file, sizes_tag, &sizes))
        return false;
    for (size_t i = 0; i < offsets.count; i++) {
        uint64_t size = number_at(file, sizes, i);
        if (!kn_require_bytes(file, number_at(file, offsets, i) + size))
            return false;
        *total += size;
    }
    return true;
}

static bool verify(const kn_texture_file *file)
{
    kn_image_info info;
    uint64_t total = 0;
    if (!measure(file, &info) || !verify_pieces(file, STRIP_OFFSETS, STRIP_SIZES, &total) ||
        !verify_pieces(file, TILE_OFFSETS, TILE_SIZES, &total))
        return false;
    return total * MAX_PIXELS_A_BYTE >= (uint64_t)info.width * (uint64_t)info.height ||
           kn_refuse_too_little_data(file);
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    /* libtiff multiplies by alpha, if the file has not done so already. */
    out->premultiplied = true;
    return kn_sdl_image_decode(file, KN_SDL_TIFF, out);
}

const kn_codec kn_codec_tiff = {
    .kind = "TIFF",
    .recognise = recognise,
    .measure = measure,
    .verify = verify,
    .decode = decode,
};
