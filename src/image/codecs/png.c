/* PNG of every colour type and depth, and Apple's variant of it. Gamma and colour profiles are
 * ignored, as the engine ignores them. */
#include "base/limits.h"
#include "image/inflate.h"
#include "image/png/rows.h"

#include <stdlib.h>

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "\x89PNG");
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    kn_png png;
    return kn_png_read_header(file, &png) && kn_set_picture_size(file, info, png.width, png.height);
}

static bool verify(const kn_texture_file *file)
{
    kn_png png;
    return kn_png_read_chunks(file, true, &png) &&
           kn_check_inflated_size(file, png.stream_size, kn_png_filtered_size(&png));
}

static kn_inflate_result inflate_stream(const kn_png *png, kn_bytes *out)
{
    return kn_inflate(png->apple ? KN_RAW_DEFLATE : KN_ZLIB, png->stream, png->stream_size, out);
}

/* Some writers leave data after the last row, which libpng ignores. libdeflate cannot stop early,
 * so such a stream needs a second try with room to spare. */
static kn_inflate_result inflate_without_surplus(const kn_png *png, kn_bytes *out)
{
    kn_bytes roomy = {.size = KN_MIN(out->size * 2 + (1 << 20), KN_MAX_TEXTURE_FILE_BYTES)};
    roomy.data = malloc(roomy.size);
    if (!roomy.data)
        return KN_INFLATE_NO_MEMORY;
    kn_inflate_result result = inflate_stream(png, &roomy);
    if (result == KN_INFLATED) {
        out->size = KN_MIN(out->size, roomy.size);
        memcpy(out->data, roomy.data, out->size);
    }
    free(roomy.data);
    return result;
}

static bool inflate_rows(const kn_texture_file *file, const kn_png *png, kn_bytes rows)
{
    size_t needed = rows.size;
    kn_png_join_stream(png);
    kn_inflate_result result = inflate_stream(png, &rows);
    if (result == KN_INFLATE_NO_ROOM)
        result = inflate_without_surplus(png, &rows);
    if (!kn_check_inflate_result(file, result))
        return false;
    return rows.size == needed || KN_FAIL_DAMAGED(file, "its image data ends before the last row");
}

static void release_spare_memory(kn_image *image)
{
    size_t bytes = kn_image_bytes(image);
    uint8_t *smaller = image->capacity > bytes + bytes / 4 ? realloc(image->pixels, bytes) : NULL;
    if (smaller) {
        image->pixels = smaller;
        image->capacity = bytes;
    }
}

/* The rows inflate into the far end of the picture's memory, and the pixels catch up with them
 * from the near end. Only interlacing, which scatters pixels, needs room for both. */
static bool decode(const kn_texture_file *file, kn_image *out)
{
    kn_png png;
    if (!kn_png_read_chunks(file, false, &png))
        return false;

    size_t pixel_bytes = kn_image_bytes(out);
    size_t row_bytes = (size_t)kn_png_filtered_size(&png);
    out->premultiplied = png.apple;
    out->capacity = png.interlaced ? pixel_bytes + row_bytes : KN_MAX(pixel_bytes, row_bytes);
    out->pixels = malloc(out->capacity);
    if (!out->pixels)
        return KN_FAIL_NO_MEMORY(file);

    kn_bytes rows = {out->pixels + out->capacity - row_bytes, row_bytes};
    if (!inflate_rows(file, &png, rows) || !kn_png_read_rows(file, &png, rows.data, out))
        return false;
    release_spare_memory(out);
    return true;
}

const kn_codec kn_codec_png = {
    .kind = "PNG",
    .recognise = recognise,
    .measure = measure,
    .measures_from_signature = true,
    .verify = verify,
    .decode = decode,
};
