#include "image/png/filter.h"

#include "platform/compiler.h"

#include <string.h>

enum { PIXEL = 4, BLOCK = 32 };

/* `row` and `above` start one pixel to the left of `out`. */
KN_INLINED void subtract_paeth(const uint8_t *restrict row, const uint8_t *restrict above,
                               size_t size, uint8_t *restrict out)
{
    for (size_t i = 0; i < size; i++)
        out[i] = (uint8_t)(row[i + PIXEL] - kn_png_paeth(row[i], above[i + PIXEL], above[i]));
}

/* A sprite's rows are short, so their ends matter: the last block overlaps the one before it
 * instead of leaving a tail for scalar code. */
KN_INLINED void subtract_paeth_in_blocks(const uint8_t *row, const uint8_t *above, size_t size,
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

KN_INLINED void filter_rgba(const kn_image *image, int y, kn_png_filter filter,
                            uint8_t *restrict out)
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

enum { BLOCK_PIXELS = BLOCK / PIXEL, PAIR = 2 * BLOCK, PAIR_PIXELS = PAIR / PIXEL };

KN_AVX2 KN_INLINED __m256i load_block(const uint8_t *at)
{
    return _mm256_loadu_si256((const void *)at);
}

/* Writes 8 bytes more than the block's colours. */
KN_AVX2 KN_INLINED void store_colours(uint8_t *out, __m256i pixels)
{
    const __m128i order = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
    __m256i halves = _mm256_shuffle_epi8(pixels, _mm256_set_m128i(order, order));
    __m256i colours =
        _mm256_permutevar8x32_epi32(halves, _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 3, 7));
    _mm256_storeu_si256((void *)out, colours);
}

/* `row` and `above` start one pixel to the left of `out`. */
KN_AVX2 KN_INLINED void paeth_block_to_rgb(const uint8_t *row, const uint8_t *above, uint8_t *out)
{
    uint8_t residues[BLOCK];
    subtract_paeth(row, above, BLOCK, residues);
    store_colours(out, load_block(residues));
}

KN_AVX2 KN_INLINED __m256i changes(const uint8_t *row, const uint8_t *above)
{
    return load_block(row) ^ load_block(above);
}

/* In one pass, for a row that has one above it and is longer than a block. Where two blocks and the
 * pixel before them repeat the row above, as in flat colour, Paeth is exact. A test for each block
 * would be mispredicted more than it saves. */
KN_AVX2 static void paeth_to_rgb_avx2(const uint8_t *row, size_t width, uint8_t *out)
{
    const uint8_t *above = row - width * PIXEL;
    *out++ = KN_PNG_PAETH;
    for (size_t i = 0; i < 3; i++)
        *out++ = (uint8_t)(row[i] - above[i]);
    size_t last = width - 1 - BLOCK_PIXELS;
    size_t x = 0;
    for (; x + BLOCK_PIXELS <= last; x += PAIR_PIXELS) {
        const uint8_t *here = row + x * PIXEL, *over = above + x * PIXEL;
        __m256i changed = changes(here, over) | changes(here + BLOCK, over + BLOCK);
        if (_mm256_testz_si256(changed, changed) && memcmp(here + PAIR, over + PAIR, PIXEL) == 0) {
            memset(out + x * 3, 0, (size_t)PAIR_PIXELS * 3);
        } else {
            paeth_block_to_rgb(here, over, out + x * 3);
            paeth_block_to_rgb(here + BLOCK, over + BLOCK, out + (x + BLOCK_PIXELS) * 3);
        }
    }
    if (x < last)
        paeth_block_to_rgb(row + x * PIXEL, above + x * PIXEL, out + x * 3);
    paeth_block_to_rgb(row + last * PIXEL, above + last * PIXEL, out + last * 3);
}

KN_AVX2 static void drop_alpha_avx2(uint8_t *residues, size_t count)
{
    size_t x = 0;
    for (; x + BLOCK_PIXELS <= count; x += BLOCK_PIXELS)
        store_colours(residues + x * 3, load_block(residues + x * PIXEL));
    drop_alpha(residues, x, count);
}

KN_AVX2 static void filter_row_avx2(const kn_image *image, int y, kn_png_filter filter,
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
