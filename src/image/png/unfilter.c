#include "image/png/unfilter.h"

#include <string.h>

static void undo_sub(kn_png_row row)
{
    memmove(row.out, row.filtered, row.pixel_bytes);
    for (size_t i = row.pixel_bytes; i < row.size; i++)
        row.out[i] = (uint8_t)(row.filtered[i] + row.out[i - row.pixel_bytes]);
}

static void undo_up(kn_png_row row)
{
    for (size_t i = 0; i < row.size; i++)
        row.out[i] = (uint8_t)(row.filtered[i] + row.above[i]);
}

static void undo_average(kn_png_row row)
{
    for (size_t i = 0; i < row.pixel_bytes; i++)
        row.out[i] = (uint8_t)(row.filtered[i] + row.above[i] / 2);
    for (size_t i = row.pixel_bytes; i < row.size; i++)
        row.out[i] = (uint8_t)(row.filtered[i] + (row.out[i - row.pixel_bytes] + row.above[i]) / 2);
}

static void undo_paeth(kn_png_row row)
{
    for (size_t i = 0; i < row.pixel_bytes; i++)
        row.out[i] = (uint8_t)(row.filtered[i] + row.above[i]);
    for (size_t i = row.pixel_bytes; i < row.size; i++) {
        size_t left = i - row.pixel_bytes;
        uint8_t predicted = kn_png_paeth(row.out[left], row.above[i], row.above[left]);
        row.out[i] = (uint8_t)(row.filtered[i] + predicted);
    }
}

void kn_png_unfilter_portable(kn_png_row row)
{
    switch (row.filter) {
    case KN_PNG_NONE:
        memmove(row.out, row.filtered, row.size);
        break;
    case KN_PNG_SUB:
        undo_sub(row);
        break;
    case KN_PNG_UP:
        undo_up(row);
        break;
    case KN_PNG_AVERAGE:
        undo_average(row);
        break;
    case KN_PNG_PAETH:
        undo_paeth(row);
        break;
    }
}

#ifdef __SSE2__
#include <emmintrin.h>

enum { PIXEL = 4, VECTOR = 16, ROWS = KN_PNG_ROWS_AT_ONCE };

static __m128i load_pixel(const uint8_t *at)
{
    int32_t pixel = 0;
    memcpy(&pixel, at, PIXEL);
    return _mm_cvtsi32_si128(pixel);
}

static void store_pixel(uint8_t *at, __m128i lanes)
{
    int32_t pixel = _mm_cvtsi128_si32(lanes);
    memcpy(at, &pixel, PIXEL);
}

static __m128i load_vector(const void *at)
{
    return _mm_loadu_si128(at);
}

static __m128i where_zero(__m128i bytes)
{
    return _mm_cmpeq_epi8(bytes, _mm_setzero_si128());
}

static __m128i last_pixel_everywhere(__m128i pixels)
{
    return _mm_shuffle_epi32(pixels, 0xFF);
}

static void undo_sub_sse2(kn_png_row row)
{
    __m128i left = _mm_setzero_si128();
    size_t i = 0;
    for (; i + VECTOR <= row.size; i += VECTOR) {
        __m128i sums = load_vector(row.filtered + i);
        sums = _mm_add_epi8(sums, _mm_slli_si128(sums, 4));
        sums = _mm_add_epi8(sums, _mm_slli_si128(sums, 8));
        sums = _mm_add_epi8(sums, left);
        _mm_storeu_si128((void *)(row.out + i), sums);
        left = last_pixel_everywhere(sums);
    }
    for (; i < row.size; i += PIXEL) {
        left = _mm_add_epi8(left, load_pixel(row.filtered + i));
        store_pixel(row.out + i, left);
    }
}

static void undo_average_sse2(kn_png_row row)
{
    __m128i left = _mm_setzero_si128();
    for (size_t i = 0; i < row.size; i += PIXEL) {
        __m128i above = load_pixel(row.above + i);
        /* The instruction rounds up, and PNG down. */
        __m128i odd = _mm_and_si128(_mm_xor_si128(left, above), _mm_set1_epi8(1));
        __m128i mean = _mm_sub_epi8(_mm_avg_epu8(left, above), odd);
        left = _mm_add_epi8(mean, load_pixel(row.filtered + i));
        store_pixel(row.out + i, left);
    }
}

/* kn_png_paeth, as offsets from the corner. */
static __m128i paeth_sse2(__m128i left, __m128i above, __m128i corner)
{
    __m128i low = _mm_min_epu8(left, above);
    __m128i high = _mm_max_epu8(left, above);
    __m128i over_low = _mm_subs_epu8(corner, low);
    __m128i under_high = _mm_subs_epu8(high, corner);
    __m128i takes_high = where_zero(_mm_subs_epu8(over_low, _mm_subs_epu8(under_high, over_low)));
    __m128i takes_low = where_zero(_mm_subs_epu8(under_high, _mm_subs_epu8(over_low, under_high)));
    __m128i raised = _mm_add_epi8(corner, _mm_and_si128(takes_high, under_high));
    return _mm_sub_epi8(raised, _mm_and_si128(takes_low, over_low));
}

/* Each pixel waits for the one before it. But where that one equals the corner, Paeth predicts the
 * pixel above, so zero residues copy the row above: most of a sheet's empty space. */
static void undo_paeth_sse2(kn_png_row row)
{
    __m128i left = _mm_setzero_si128();
    __m128i corner = left;
    for (size_t i = 0; i < row.size;) {
        if (i + VECTOR <= row.size &&
            _mm_movemask_epi8(where_zero(load_vector(row.filtered + i))) == 0xFFFF &&
            _mm_cvtsi128_si32(left) == _mm_cvtsi128_si32(corner)) {
            __m128i above = load_vector(row.above + i);
            _mm_storeu_si128((void *)(row.out + i), above);
            left = corner = last_pixel_everywhere(above);
            i += VECTOR;
            continue;
        }
        for (size_t end = i + VECTOR; i < end && i < row.size; i += PIXEL) {
            __m128i above = load_pixel(row.above + i);
            left = _mm_add_epi8(paeth_sse2(left, above, corner), load_pixel(row.filtered + i));
            store_pixel(row.out + i, left);
            corner = above;
        }
    }
}

/* A pixel waits only for those to its left and above. So four rows go at once, a lane each, with
 * every row one pixel behind the last. Sub, Up and None are Paeth with neighbours masked out. */
typedef struct {
    uint32_t left[ROWS], above[ROWS], corner[ROWS];
} masks;

static void undo_masked(uint8_t *row, const uint8_t *above, const masks *keep, size_t lane,
                        size_t from, size_t to)
{
    for (size_t i = from; i < to; i += PIXEL) {
        __m128i zero = _mm_setzero_si128();
        __m128i predicted =
            paeth_sse2(i && keep->left[lane] ? load_pixel(row + i - PIXEL) : zero,
                       keep->above[lane] ? load_pixel(above + i) : zero,
                       i && keep->corner[lane] ? load_pixel(above + i - PIXEL) : zero);
        store_pixel(row + i, _mm_add_epi8(predicted, load_pixel(row + i)));
    }
}

static void transpose(__m128i pixels[ROWS])
{
    __m128i upper_left = _mm_unpacklo_epi32(pixels[0], pixels[1]);
    __m128i upper_right = _mm_unpackhi_epi32(pixels[0], pixels[1]);
    __m128i lower_left = _mm_unpacklo_epi32(pixels[2], pixels[3]);
    __m128i lower_right = _mm_unpackhi_epi32(pixels[2], pixels[3]);
    pixels[0] = _mm_unpacklo_epi64(upper_left, lower_left);
    pixels[1] = _mm_unpackhi_epi64(upper_left, lower_left);
    pixels[2] = _mm_unpacklo_epi64(upper_right, lower_right);
    pixels[3] = _mm_unpackhi_epi64(upper_right, lower_right);
}

/* From the second vector of the first row to its last whole one. */
static void undo_staggered(uint8_t *out, const uint8_t *first_above, const masks *keep, size_t size)
{
    size_t stride = size - PIXEL;
    uint32_t lefts[ROWS], corners[ROWS];
    for (size_t lane = 0; lane < ROWS; lane++) {
        const uint8_t *before = out + lane * stride + VECTOR - PIXEL;
        memcpy(&lefts[lane], before, PIXEL);
        memcpy(&corners[lane], lane ? before - size : first_above + VECTOR - PIXEL, PIXEL);
    }
    __m128i left = load_vector(lefts), corner = load_vector(corners);
    __m128i keep_left = load_vector(keep->left), keep_above = load_vector(keep->above);
    __m128i keep_corner = load_vector(keep->corner);
    for (size_t i = VECTOR; i + VECTOR <= size; i += VECTOR) {
        __m128i pixels[ROWS];
        for (size_t lane = 0; lane < ROWS; lane++)
            pixels[lane] = load_vector(out + lane * stride + i);
        transpose(pixels);
        for (size_t step = 0; step < ROWS; step++) {
            __m128i above =
                _mm_slli_si128(left, PIXEL) | load_pixel(first_above + i + step * PIXEL);
            left =
                _mm_add_epi8(paeth_sse2(left & keep_left, above & keep_above, corner & keep_corner),
                             pixels[step]);
            pixels[step] = left;
            corner = above;
        }
        transpose(pixels);
        for (size_t lane = 0; lane < ROWS; lane++)
            _mm_storeu_si128((void *)(out + lane * stride + i), pixels[lane]);
    }
}

bool kn_png_unfilter_together(const uint8_t *filtered, const uint8_t *above, uint8_t *out,
                              size_t size)
{
    masks keep;
    size_t paeth_rows = 0;
    for (size_t lane = 0; lane < ROWS; lane++) {
        uint8_t filter = filtered[lane * (size + 1)];
        if (filter == KN_PNG_AVERAGE || filter > KN_PNG_PAETH)
            return false;
        keep.corner[lane] = filter == KN_PNG_PAETH ? UINT32_MAX : 0;
        keep.left[lane] = filter == KN_PNG_SUB ? UINT32_MAX : keep.corner[lane];
        keep.above[lane] = filter == KN_PNG_UP ? UINT32_MAX : keep.corner[lane];
        paeth_rows += filter == KN_PNG_PAETH;
    }
    if (!keep.corner[0] || paeth_rows < 2 || size < (size_t)ROWS * VECTOR)
        return false;

    for (size_t lane = 0; lane < ROWS; lane++) {
        uint8_t *row = memmove(out + lane * size, filtered + lane * (size + 1) + 1, size);
        undo_masked(row, lane ? row - size : above, &keep, lane, 0, VECTOR - lane * PIXEL);
    }
    undo_staggered(out, above, &keep, size);
    for (size_t lane = 0; lane < ROWS; lane++) {
        uint8_t *row = out + lane * size;
        size_t done = size - size % VECTOR - lane * PIXEL;
        undo_masked(row, lane ? row - size : above, &keep, lane, done, size);
    }
    return true;
}
#else
bool kn_png_unfilter_together(const uint8_t *filtered, const uint8_t *above, uint8_t *out,
                              size_t size)
{
    (void)filtered, (void)above, (void)out, (void)size;
    return false;
}
#endif

void kn_png_unfilter(kn_png_row row)
{
    void (*undo)(kn_png_row) = kn_png_unfilter_portable;
#ifdef __SSE2__
    if (row.pixel_bytes == PIXEL && row.filter == KN_PNG_SUB)
        undo = undo_sub_sse2;
    else if (row.pixel_bytes == PIXEL && row.filter == KN_PNG_AVERAGE)
        undo = undo_average_sse2;
    else if (row.pixel_bytes == PIXEL && row.filter == KN_PNG_PAETH)
        undo = undo_paeth_sse2;
#endif
    undo(row);
}
