/* Filters the picture in three ways, ranks them by a quick compression, and compresses the best
 * one hard. */
#include "image/png/small_output.h"

#include "base/memory.h"
#include "image/png/format.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

enum { TRIAL_LEVEL = 4, FINAL_LEVEL = 10, BEST_LEVEL = 12, ANY_FILTER = -1 };

/* On pictures as small as this zlib can beat FINAL_LEVEL, and BEST_LEVEL is quick enough. */
enum { MOST_BYTES_AT_BEST_LEVEL = 32 << 10 };

static const int strategies[] = {ANY_FILTER, KN_PNG_NONE, KN_PNG_PAETH};

/* Both rows have one pixel of zeros before their first. */
typedef struct {
    uint8_t *row, *above;
    size_t size, channels;
} row_pair;

static void filter_row(const row_pair *rows, int filter, uint8_t *restrict out)
{
    const uint8_t *row = rows->row;
    const uint8_t *above = rows->above;
    const uint8_t *left = row - rows->channels;
    const uint8_t *corner = above - rows->channels;
    size_t size = rows->size;
    *out++ = (uint8_t)filter;
    if (filter == KN_PNG_NONE) {
        memcpy(out, row, size);
    } else if (filter == KN_PNG_PAETH) {
        for (size_t i = 0; i < size; i++)
            out[i] = (uint8_t)(row[i] - kn_png_paeth(left[i], above[i], corner[i]));
    } else {
        const uint8_t *guess = filter == KN_PNG_SUB ? left : above;
        for (size_t i = 0; i < size; i++)
            out[i] = (uint8_t)(row[i] - guess[i]);
    }
}

/* The rule of thumb in the PNG specification: the residues that are nearest to zero. */
static int best_filter(const row_pair *rows, uint8_t *scratch)
{
    static const int filters[] = {KN_PNG_NONE, KN_PNG_UP, KN_PNG_SUB, KN_PNG_PAETH};
    int best = KN_PNG_NONE;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < KN_COUNT(filters) && least; i++) {
        filter_row(rows, filters[i], scratch);
        uint32_t sum = 0;
        for (size_t at = 1; at <= rows->size; at++)
            sum += KN_MIN(scratch[at], (uint8_t)-scratch[at]);
        best = sum < least ? filters[i] : best;
        least = KN_MIN(sum, least);
    }
    return best;
}

static void filter_image(const kn_image *image, row_pair rows, int strategy, uint8_t *out)
{
    memset(rows.row - rows.channels, 0, rows.channels + rows.size);
    memset(rows.above - rows.channels, 0, rows.channels);
    for (int y = 0; y < image->height; y++, out += rows.size + 1) {
        rows = (row_pair){rows.above, rows.row, rows.size, rows.channels};
        const uint8_t *pixels = kn_image_at(image, 0, y);
        if (rows.channels == 4)
            memcpy(rows.row, pixels, rows.size);
        for (size_t x = 0; rows.channels == 3 && x < (size_t)image->width; x++)
            memcpy(rows.row + x * 3, pixels + x * 4, 3);
        filter_row(&rows, strategy == ANY_FILTER ? best_filter(&rows, out) : strategy, out);
    }
}

static bool prepare(kn_png_compressor *compressor, size_t bytes)
{
    if (!compressor->trial)
        compressor->trial = libdeflate_alloc_compressor(TRIAL_LEVEL);
    if (!compressor->final)
        compressor->final = libdeflate_alloc_compressor(FINAL_LEVEL);
    if (!compressor->best)
        compressor->best = libdeflate_alloc_compressor(BEST_LEVEL);
    if (bytes > compressor->capacity) {
        free(compressor->scratch);
        compressor->scratch = malloc(bytes);
        compressor->capacity = compressor->scratch ? bytes : 0;
    }
    return compressor->trial && compressor->final && compressor->best && compressor->scratch;
}

bool kn_png_compress_small(kn_png_compressor *compressor, const kn_image *image, size_t channels,
                           kn_chunk_writer *file)
{
    size_t row_size = (size_t)image->width * channels;
    size_t size = (row_size + 1) * (size_t)image->height;
    if (!prepare(compressor, size + 2 * (channels + row_size)))
        return false;
    struct libdeflate_compressor *final =
        size <= MOST_BYTES_AT_BEST_LEVEL ? compressor->best : compressor->final;
    size_t room = libdeflate_zlib_compress_bound(final, size);
    uint8_t *data = kn_chunk_begin(file, "IDAT", room);
    if (!data)
        return false;

    uint8_t *filtered = compressor->scratch;
    uint8_t *row = filtered + size + channels;
    row_pair rows = {row, row + row_size + channels, row_size, channels};
    int best = ANY_FILTER;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < KN_COUNT(strategies); i++) {
        filter_image(image, rows, strategies[i], filtered);
        size_t trial = libdeflate_zlib_compress(compressor->trial, filtered, size, data, room);
        best = trial && trial < least ? strategies[i] : best;
        least = trial ? KN_MIN(trial, least) : least;
    }
    filter_image(image, rows, best, filtered);
    kn_chunk_end(file, data + libdeflate_zlib_compress(final, filtered, size, data, room));
    return true;
}

void kn_png_compressor_free(kn_png_compressor *compressor)
{
    libdeflate_free_compressor(compressor->trial);
    libdeflate_free_compressor(compressor->final);
    libdeflate_free_compressor(compressor->best);
    free(compressor->scratch);
    *compressor = (kn_png_compressor){0};
}
