#include "packing/scale.h"

#include <math.h>
#include <string.h>

/* One direction. All places count from the untrimmed frame's corner. */
typedef struct {
    double factor;
    bool nearest;
    int low, high;          /* the untrimmed frame, with whatever sticks out of it */
    int start, length;      /* the pixels that there are */
    int new_start, new_end; /* those that they can reach */
} axis;

int kn_scaled_length(int length, double scale)
{
    return (int)fmax(1, fmin(round(length * scale), INT32_MAX / 4));
}

static axis axis_of(int start, int length, int source_length, double scale, bool nearest)
{
    int new_length = kn_scaled_length(source_length, scale);
    axis it = {.factor = (double)new_length / source_length, nearest, .start = start, length};
    it.low = KN_MIN(start, 0);
    it.high = KN_MAX(start + length, source_length);
    int new_high = it.high > source_length ? (int)ceil(it.high * it.factor) : new_length;
    it.new_start = (int)floor(KN_MAX(start - 1, it.low) * it.factor);
    it.new_end = KN_MIN((int)ceil((start + length + 1) * it.factor), new_high);
    it.new_start = KN_MIN(it.new_start, it.new_end - 1);
    return it;
}

/* The span of old pixels that a new one averages. One that is a pixel wide interpolates. */
static void span_of(const axis *it, int place, double *from, double *to)
{
    double middle = (place + 0.5) / it->factor;
    double half = fmax(0.5 / it->factor, 0.5);
    if (it->nearest) {
        middle = floor(middle) + 0.5;
        half = 0.5;
    }
    *from = fmax(it->low, fmin(middle - half, it->high - 1));
    *to = fmin(it->high, fmax(middle + half, it->low + 1));
}

/* How much of the new pixel the old pixel i makes. */
static float share_of(int i, double from, double to)
{
    return (float)((fmin(i + 1, to) - fmax(i, from)) / (to - from));
}

/* Sums the old rows of a new one, with colours weighted by their alpha. */
static void mix_rows(const kn_image *pixels, const axis *down, int place, float *row)
{
    double from = 0;
    double to = 0;
    span_of(down, place, &from, &to);
    memset(row, 0, (size_t)pixels->width * KN_PIXEL_BYTES * sizeof *row);
    int end = KN_MIN((int)ceil(to), down->start + down->length);
    for (int y = KN_MAX((int)floor(from), down->start); y < end; y++) {
        float share = share_of(y, from, to);
        const uint8_t *pixel = kn_image_at(pixels, 0, y - down->start);
        for (size_t at = 0; at < (size_t)pixels->width * KN_PIXEL_BYTES; at += KN_PIXEL_BYTES) {
            float alpha = share * (float)pixel[at + KN_ALPHA];
            for (size_t channel = 0; channel < KN_ALPHA; channel++)
                row[at + channel] += alpha * (float)pixel[at + channel];
            row[at + KN_ALPHA] += alpha;
        }
    }
}

static void mix_columns(const float *row, const axis *across, int place, uint8_t *pixel)
{
    double from = 0;
    double to = 0;
    span_of(across, place, &from, &to);
    float sum[KN_PIXEL_BYTES] = {0};
    int end = KN_MIN((int)ceil(to), across->start + across->length);
    for (int x = KN_MAX((int)floor(from), across->start); x < end; x++) {
        float share = share_of(x, from, to);
        for (size_t channel = 0; channel < KN_PIXEL_BYTES; channel++)
            sum[channel] += share * row[(size_t)(x - across->start) * KN_PIXEL_BYTES + channel];
    }
    pixel[KN_ALPHA] = (uint8_t)fminf(roundf(sum[KN_ALPHA]), KN_OPAQUE);
    for (size_t channel = 0; channel < KN_ALPHA; channel++)
        pixel[channel] =
            pixel[KN_ALPHA] ? (uint8_t)fminf(roundf(sum[channel] / sum[KN_ALPHA]), UINT8_MAX) : 0;
}

void kn_scale_frame(kn_image *pixels, kn_cut *cut, double scale, kn_filter filter)
{
    bool nearest =
        filter == KN_FILTER_DEFAULT ? scale == floor(scale) : filter == KN_FILTER_NEAREST;
    axis across = axis_of(cut->left, cut->width, cut->source_width, scale, nearest);
    axis down = axis_of(cut->top, cut->height, cut->source_height, scale, nearest);
    kn_image scaled = {0};
    if (!kn_image_resize(&scaled, across.new_end - across.new_start, down.new_end - down.new_start))
        kn_out_of_memory();
    float *row = kn_alloc((size_t)pixels->width * KN_PIXEL_BYTES, sizeof *row);
    for (int y = 0; y < scaled.height; y++) {
        mix_rows(pixels, &down, down.new_start + y, row);
        for (int x = 0; x < scaled.width; x++)
            mix_columns(row, &across, across.new_start + x, kn_image_at(&scaled, x, y));
    }
    free(row);
    kn_image_free(pixels);
    *pixels = scaled;
    *cut = (kn_cut){
        .width = scaled.width,
        .height = scaled.height,
        .left = across.new_start,
        .top = down.new_start,
        .source_width = kn_scaled_length(cut->source_width, scale),
        .source_height = kn_scaled_length(cut->source_height, scale),
    };
}

/* Opposite sides may meet, but do not cross. */
static void scale_sides(double *first, double *second, int length, double scale)
{
    double new_length = kn_scaled_length(length, scale);
    *first = *first < 0 ? -1 : fmin(round(*first * scale), new_length);
    *second = *second < 0 ? -1 : fmin(round(*second * scale), new_length - fmax(*first, 0));
}

const kn_nine_slice *kn_scaled_nine_slice(kn_arena *arena, const kn_frame *frame, double scale)
{
    kn_nine_slice *slice = kn_arena_copy(arena, frame->nine_slice, 1, sizeof *slice);
    kn_insets *both[] = {&slice->borders, &slice->padding};
    for (size_t i = 0; i < KN_COUNT(both) && scale != 1; i++) {
        scale_sides(&both[i]->left, &both[i]->right, frame->whole.source_width, scale);
        scale_sides(&both[i]->top, &both[i]->bottom, frame->whole.source_height, scale);
    }
    return slice;
}
