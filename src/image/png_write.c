/* A picture goes out in bands of rows. Each is filtered, matched and written as one deflate block
 * in one IDAT chunk while it is still in the cache, so scratch memory does not grow with it. */
#include "image/png_write.h"

#include "base/memory.h"
#include "image/deflate/block.h"
#include "image/png/chunk_writer.h"
#include "image/png/filter.h"
#include "image/png/small_output.h"

#include <assert.h>
#include <libdeflate.h>
#include <stdlib.h>

enum { BAND_BYTES = 256 << 10 };

/* Deflate with a 32 KiB window, by the fastest method. */
enum { ZLIB_HEADER = 0x0178 };

struct kn_png_encoder {
    kn_chunk_writer file;
    uint8_t *window; /* the end of the bands before, then this one */
    kn_sequence *sequences;
    size_t band_capacity;

    kn_png_compressor compressor;

    kn_matcher matcher;
    kn_bit_writer bits;
    size_t history;
    uint32_t adler;
};

kn_png_encoder *kn_png_encoder_create(void)
{
    return kn_alloc(1, sizeof(kn_png_encoder));
}

void kn_png_encoder_destroy(kn_png_encoder *encoder)
{
    if (!encoder)
        return;
    free(encoder->file.bytes);
    free(encoder->window);
    free(encoder->sequences);
    kn_png_compressor_free(&encoder->compressor);
    free(encoder);
}

static bool reserve_band(kn_png_encoder *encoder, size_t bytes)
{
    if (bytes <= encoder->band_capacity)
        return true;
    free(encoder->window);
    free(encoder->sequences);
    encoder->window = malloc(KN_DEFLATE_WINDOW + bytes + KN_MATCH_OVERREAD);
    encoder->sequences = malloc(kn_max_sequences(bytes) * sizeof(kn_sequence));
    encoder->band_capacity = encoder->window && encoder->sequences ? bytes : 0;
    return encoder->band_capacity > 0;
}

size_t kn_png_channels(const kn_image *image)
{
    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = kn_image_at(image, 0, y);
        uint32_t common = UINT32_MAX;
        for (size_t x = 0; x < (size_t)image->width; x++) {
            uint32_t pixel = 0;
            memcpy(&pixel, row + x * 4, 4);
            common &= pixel;
        }
        uint8_t channels[4];
        memcpy(channels, &common, 4);
        if (channels[3] != 255)
            return 4;
    }
    return 3;
}

static bool write_header(kn_chunk_writer *file, const kn_image *image, size_t channels)
{
    if (!kn_chunks_start_file(file))
        return false;
    uint8_t *fields = kn_chunk_begin(file, "IHDR", KN_PNG_IHDR_BYTES);
    if (!fields)
        return false;
    memset(fields, 0, KN_PNG_IHDR_BYTES);
    kn_store_be32(fields, (uint32_t)image->width);
    kn_store_be32(fields + 4, (uint32_t)image->height);
    fields[8] = 8;
    fields[9] = channels == 3 ? KN_PNG_RGB : KN_PNG_RGBA;
    kn_chunk_end(file, fields + KN_PNG_IHDR_BYTES);
    return true;
}

static bool write_band(kn_png_encoder *encoder, uint8_t *band, size_t size, bool is_last)
{
    kn_bit_writer *bits = &encoder->bits;
    bits->next = kn_chunk_begin(&encoder->file, "IDAT", kn_max_block_bytes(size));
    if (!bits->next)
        return false;
    kn_bits_flush(bits);
    encoder->adler = libdeflate_adler32(encoder->adler, band, size);
    memset(band + size, 0, KN_MATCH_OVERREAD);
    kn_find_matches(&encoder->matcher, band, size, encoder->history, encoder->sequences);
    kn_write_block(bits, band, encoder->sequences, is_last);
    if (is_last) {
        kn_bits_put(bits, __builtin_bswap32(encoder->adler), 32);
    } else {
        encoder->history = KN_MIN(encoder->history + size, KN_DEFLATE_WINDOW);
        memmove(band - encoder->history, band + size - encoder->history, encoder->history);
    }
    kn_chunk_end(&encoder->file, bits->next);
    return true;
}

static void start_stream(kn_png_encoder *encoder)
{
    memset(&encoder->matcher, 0, sizeof encoder->matcher);
    encoder->bits = (kn_bit_writer){.pending = ZLIB_HEADER, .count = 16};
    encoder->history = 0;
    encoder->adler = 1;
}

static bool write_pixels(kn_png_encoder *encoder, const kn_image *image, size_t channels)
{
    /* The filter needs room for an RGBA row even where it leaves an RGB one. */
    if (!reserve_band(encoder, BAND_BYTES + (size_t)image->width * 4 + 1))
        return false;
    start_stream(encoder);

    uint8_t *band = encoder->window + KN_DEFLATE_WINDOW;
    kn_png_filter filter = kn_png_choose_filter(image, band);
    size_t row_bytes = (size_t)image->width * channels + 1;
    for (int y = 0; y < image->height;) {
        size_t size = 0;
        for (; size < BAND_BYTES && y < image->height; size += row_bytes)
            kn_png_filter_row(image, y++, filter, channels, band + size);
        if (!write_band(encoder, band, size, y == image->height))
            return false;
    }
    return true;
}

static bool write_end(kn_chunk_writer *file)
{
    uint8_t *end = kn_chunk_begin(file, "IEND", 0);
    if (end)
        kn_chunk_end(file, end);
    return end != NULL;
}

const uint8_t *kn_png_encode_as(kn_png_encoder *encoder, const kn_image *image, size_t channels,
                                kn_compression compression, size_t *size)
{
    assert(image->width > 0 && image->height > 0);
    if (!write_header(&encoder->file, image, channels))
        return NULL;
    bool written =
        compression == KN_COMPRESS_SMALL
            ? kn_png_compress_small(&encoder->compressor, image, channels, &encoder->file)
            : write_pixels(encoder, image, channels);
    if (!written || !write_end(&encoder->file))
        return NULL;
    *size = encoder->file.size;
    return encoder->file.bytes;
}

const uint8_t *kn_png_encode(kn_png_encoder *encoder, const kn_image *image, size_t *size)
{
    return kn_png_encode_as(encoder, image, kn_png_channels(image), KN_COMPRESS_FAST, size);
}
