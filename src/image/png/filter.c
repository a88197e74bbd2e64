#include "image/png/filter.h"

#include <string.h>

/* So that each caller compiles the loops for its own instruction set. */
#define INLINED static inline __attribute__((always_inline))

enum { PIXEL = 4, BLOCK = 32 };

/* `row` and `above` start one pixel to the left of `out`. */
INLINED void subtract_paeth(const uint8_t *restrict row, const uint8_t *restrict above, size_t size,
                            uint8_t *restrict out)
{
    for (size_t i = 0; i < size; i++)
        out[i] = (uint8_t)(row[i + PIXEL] - kn_png_paeth(row[i], above[i + PIXEL], above[i]));
}

/* A sprite's rows are short, so their ends matter: the last block overlaps the one before it
 * instead of leaving a tail for scalar code. */
INLINED void subtract_paeth_in_blocks(const uint8_t *row, const uint8_t *above, size_t size,
                                      uint8_t *out)
{
    if (size < BLOCK) {
        subtract_paeth(row, above, size, out);
        return;
    }
    size_t last = size - BLOCK;
    subtract_paeth(row, above, size / BLOCK * BLOCK, out);
    subtract_paeth(row + last, above + last, BLOCK, out + last);
}

INLINED void filter_rgba(const kn_image *image, int y, kn_png_filter filter, uint8_t *restrict out)
{
    size_t size = (size_t)image->width * PIXEL;
    const uint8_t *row = kn_image_at(image, 0, y);
    *out++ = (uint8_t)filter;
    if (filter == KN_PNG_NONE) {
        memcpy(out, row, size);
        return;
    }
    if (y == 0) {
        /* Under a row of zeros, Paeth always predicts the pixel to the left. */
        memcpy(out, row, PIXEL);
        for (size_t i = PIXEL; i < size; i++)
            out[i] = (uint8_t)(row[i] - row[i - PIXEL]);
        return;
    }
    const uint8_t *above = row - size;
    for (size_t i = 0; i < PIXEL; i++)
        out[i] = (uint8_t)(row[i] - above[i]);
    subtract_paeth_in_blocks(row, above, size - PIXEL, out + PIXEL);
}

/* Filters treat each channel alone, so RGB's residues are RGBA's without every fourth. */
static void drop_alpha(uint8_t *residues, size_t first, size_t count)
{
    for (size_t x = first; x < count; x++)
        memmove(residues + x * 3, residues + x * PIXEL, PIXEL);
}

void kn_png_filter_row_portable(const kn_image *image, int y, kn_png_filter filter, size_t channels,
                                uint8_t *out)
{
    filter_rgba(image, y, filter, out);
    if (channels == 3)
        drop_alpha(out + 1, 1, (size_t)image->width);
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

enum { BLOCK_PIXELS = BLOCK / PIXEL };

AVX2 INLINED __m256i load_block(const uint8_t *at)
{
    return _mm256_loadu_si256((const void *)at);
}

/* Writes 4 bytes more than the block's colours. */
AVX2 INLINED void store_colours(uint8_t *out, __m256i pixels)
{
    const __m128i order = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
    __m256i colours = _mm256_shuffle_epi8(pixels, _mm256_set_m128i(order, order));
    _mm256_storeu2_m128i((void *)(out + BLOCK_PIXELS * 3 / 2), (void *)out, colours);
}

/* Where a block and the pixel before it repeat the row above, as in flat colour, Paeth is exact. */
AVX2 INLINED __m256i paeth_residues(const uint8_t *row, const uint8_t *above)
{
    __m256i changes = load_block(row + PIXEL) ^ load_block(above + PIXEL);
    if (_mm256_testz_si256(changes, changes) && memcmp(row, above, PIXEL) == 0)
        return changes;
    uint8_t residues[BLOCK];
    subtract_paeth(row, above, BLOCK, residues);
    return load_block(residues);
}

/* In one pass, for a row that has one above it and is longer than a block. */
AVX2 static void paeth_to_rgb_avx2(const uint8_t *row, size_t width, uint8_t *out)
{
    const uint8_t *above = row - width * PIXEL;
    *out++ = KN_PNG_PAETH;
    for (size_t i = 0; i < 3; i++)
        *out++ = (uint8_t)(row[i] - above[i]);
    size_t last = width - 1 - BLOCK_PIXELS;
    for (size_t x = 0; x < last; x += BLOCK_PIXELS)
        store_colours(out + x * 3, paeth_residues(row + x * PIXEL, above + x * PIXEL));
    store_colours(out + last * 3, paeth_residues(row + last * PIXEL, above + last * PIXEL));
}

AVX2 static void drop_alpha_avx2(uint8_t *residues, size_t count)
{
    size_t x = 0;
    for (; x + BLOCK_PIXELS <= count; x += BLOCK_PIXELS)
        store_colours(residues + x * 3, load_block(residues + x * PIXEL));
    drop_alpha(residues, x, count);
}

AVX2 static void filter_row_avx2(const kn_image *image, int y, kn_png_filter filter,
                                 size_t channels, uint8_t *out)
{
    if (channels == 3 && filter == KN_PNG_PAETH && y > 0 && image->width > BLOCK_PIXELS) {
        paeth_to_rgb_avx2(kn_image_at(image, 0, y), (size_t)image->width, out);
        return;
    }
    filter_rgba(image, y, filter, out);
    if (channels == 3)
        drop_alpha_avx2(out + 1, (size_t)image->width);
}
#endif

void kn_png_filter_row(const kn_image *image, int y, kn_png_filter filter, size_t channels,
                       uint8_t *out)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        filter_row_avx2(image, y, filter, channels, out);
        return;
    }
#endif
    kn_png_filter_row_portable(image, y, filter, channels, out);
}
