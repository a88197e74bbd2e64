/* PNG's colour types and depths to 8-bit RGBA. */
#include "image/png/rows.h"

static void expand_indices(const kn_png *png, const uint8_t *row, size_t count, uint8_t *out,
                           size_t step)
{
    size_t depth = png->depth;
    if (depth == 8) {
        for (size_t x = 0; x < count; x++)
            memcpy(out + x * step, png->palette[row[x]], 4);
        return;
    }
    unsigned mask = (1U << depth) - 1;
    for (size_t x = 0, bit = 0; x < count; x++, bit += depth)
        memcpy(out + x * step, png->palette[row[bit / 8] >> (8 - depth - bit % 8) & mask], 4);
}

/* A sample of 16 bits has its high byte first, which is the one that we keep. */
static void expand_samples(const kn_png *png, const uint8_t *row, size_t count, uint8_t *out,
                           size_t step)
{
    size_t sample_bytes = png->depth / 8;
    size_t pixel_bytes = png->pixel_bits / 8;
    bool is_grey = png->colour == KN_PNG_GREY || png->colour == KN_PNG_GREY_ALPHA;
    bool has_alpha = png->colour == KN_PNG_RGBA || png->colour == KN_PNG_GREY_ALPHA;
    size_t green = is_grey ? 0 : sample_bytes;
    size_t red = png->apple ? green * 2 : 0;
    size_t blue = png->apple ? 0 : green * 2;
    for (size_t x = 0; x < count; x++) {
        const uint8_t *pixel = row + x * pixel_bytes;
        uint8_t alpha = has_alpha ? pixel[pixel_bytes - sample_bytes] : 255;
        const uint8_t rgba[4] = {pixel[red], pixel[green], pixel[blue], alpha};
        memcpy(out + x * step, rgba, 4);
    }
}

static void apply_colour_key(const kn_png *png, const uint8_t *row, size_t count, uint8_t *out,
                             size_t step)
{
    size_t pixel_bytes = png->pixel_bits / 8;
    uint8_t key[6];
    uint8_t *end = key;
    for (size_t i = 0; i < 3; i++) {
        if (png->depth == 16)
            *end++ = (uint8_t)(png->colour_key[i] >> 8);
        *end++ = (uint8_t)png->colour_key[i];
    }
    for (size_t x = 0; x < count; x++) {
        if (memcmp(row + x * pixel_bytes, key, pixel_bytes) == 0)
            out[x * step + 3] = 0;
    }
}

void kn_png_expand_row(const kn_png *png, const uint8_t *row, size_t count, uint8_t *out,
                       size_t step)
{
    if (png->pixel_bits <= 8) {
        expand_indices(png, row, count, out, step);
        return;
    }
    expand_samples(png, row, count, out, step);
    if (png->has_colour_key)
        apply_colour_key(png, row, count, out, step);
}
