/* Each block gives one pixel each of two small pictures, A and B, and a weight for each of its own
 * pixels. The texture is the two enlarged and mixed by those weights, wrapping round at the edges.
 * The arithmetic is that of the Khronos Data Format Specification. */
#include "image/gpu/pvrtc.h"

#include "base/memory.h"
#include "image/byte_order.h"

#include <stdlib.h>

enum { BLOCK_BYTES = 8, BLOCK_HEIGHT = 4, CHANNELS = 4 };

/* A weight is B's share in eighths, or one of these. */
enum { FULL_WEIGHT = 8, PUNCHED_THROUGH, MEAN_OF_FOUR, MEAN_ACROSS, MEAN_DOWN };

typedef struct texture {
    const uint8_t *blocks;
    size_t block_width;
    size_t width; /* padded */
    size_t height;
    uint8_t *weights; /* one for each pixel */
} texture;

/* A, then B. Red, green and blue have 5 bits, and alpha 4. */
typedef struct colour_pair {
    uint16_t channels[2 * CHANNELS];
} colour_pair;

/* Files pad a small texture to two blocks each way. */
static texture lay_out(size_t width, size_t height, unsigned pixel_bits)
{
    size_t block_width = pixel_bits == 2 ? 8 : 4;
    return (texture){.block_width = block_width,
                     .width = KN_MAX(width, block_width * 2),
                     .height = KN_MAX(height, (size_t)BLOCK_HEIGHT * 2)};
}

size_t kn_pvrtc_bytes(size_t width, size_t height, unsigned pixel_bits)
{
    texture padded = lay_out(width, height, pixel_bits);
    return padded.width * padded.height * pixel_bits / 8;
}

/* The block that holds a pixel. Blocks lie in Morton order, as far as the shorter side goes. */
static const uint8_t *block_at(const texture *source, size_t x, size_t y)
{
    size_t column = (x & (source->width - 1)) / source->block_width;
    size_t row = (y & (source->height - 1)) / BLOCK_HEIGHT;
    size_t square = KN_MIN(source->width / source->block_width, source->height / BLOCK_HEIGHT);
    size_t index = ((column | row) & ~(square - 1)) * square;
    for (size_t bit = 1; bit < square; bit *= 2)
        index |= ((column & bit) * 2 | (row & bit)) * bit;
    return source->blocks + index * BLOCK_BYTES;
}

static const uint8_t even_weights[4] = {0, 3, 5, FULL_WEIGHT};

static void read_weights_4bpp(uint32_t bits, bool mode, uint8_t *weights, size_t stride)
{
    static const uint8_t punching_weights[4] = {0, 4, PUNCHED_THROUGH, FULL_WEIGHT};
    for (size_t i = 0; i < 16; i++, bits >>= 2)
        weights[i / 4 * stride + i % 4] = (mode ? punching_weights : even_weights)[bits & 3];
}

/* A weight whose low bit serves as a flag is all A or all B, by its high bit. */
static uint32_t without_flag(uint32_t bits, uint32_t flag)
{
    return (bits & ~flag) | (bits >> 1 & flag);
}

static void read_weights_2bpp(uint32_t bits, bool mode, uint8_t *weights, size_t stride)
{
    enum { ONE_DIRECTION = 1, DOWNWARDS = 1 << 20 };
    if (!mode) {
        for (size_t i = 0; i < 32; i++, bits >>= 1)
            weights[i / 8 * stride + i % 8] = bits & 1 ? FULL_WEIGHT : 0;
        return;
    }
    uint8_t unstored = MEAN_OF_FOUR;
    if (bits & ONE_DIRECTION) {
        unstored = bits & DOWNWARDS ? MEAN_DOWN : MEAN_ACROSS;
        bits = without_flag(bits, DOWNWARDS);
    }
    bits = without_flag(bits, ONE_DIRECTION);
    for (size_t i = 0; i < 32; i++) {
        bool is_stored = (i / 8 + i) % 2 == 0;
        weights[i / 8 * stride + i % 8] =
            is_stored ? even_weights[bits >> i / 2 * 2 & 3] : unstored;
    }
}

static void read_weights(const texture *source)
{
    for (size_t y = 0; y < source->height; y += BLOCK_HEIGHT) {
        for (size_t x = 0; x < source->width; x += source->block_width) {
            const uint8_t *block = block_at(source, x, y);
            uint8_t *weights = source->weights + y * source->width + x;
            if (source->block_width == 8)
                read_weights_2bpp(kn_load_le32(block), block[4] & 1, weights, source->width);
            else
                read_weights_4bpp(kn_load_le32(block), block[4] & 1, weights, source->width);
        }
    }
}

static unsigned stored_weight(const texture *source, size_t x, size_t y)
{
    return source->weights[(y & (source->height - 1)) * source->width + (x & (source->width - 1))];
}

/* Means lie on a chequerboard, so their neighbours are never means themselves. */
static unsigned weight_at(const texture *source, size_t x, size_t y)
{
    unsigned weight = stored_weight(source, x, y);
    if (weight < MEAN_OF_FOUR)
        return weight;
    unsigned across = stored_weight(source, x - 1, y) + stored_weight(source, x + 1, y);
    unsigned down = stored_weight(source, x, y - 1) + stored_weight(source, x, y + 1);
    if (weight == MEAN_OF_FOUR)
        return (across + down + 2) / 4;
    return ((weight == MEAN_ACROSS ? across : down) + 1) / 2;
}

static uint16_t widen_to_5_bits(unsigned value, unsigned bits)
{
    value = (value & ((1U << bits) - 1)) << (5 - bits);
    return (uint16_t)(value | value >> bits);
}

/* Colour A gives up the lowest bit of its blue to the block's mode. */
static void read_colour(unsigned word, unsigned missing_bits, uint16_t *channels)
{
    bool is_opaque = word >> 15;
    unsigned bits = is_opaque ? 5 : 4;
    channels[0] = widen_to_5_bits(word >> bits * 2, bits);
    channels[1] = widen_to_5_bits(word >> bits, bits);
    channels[2] = widen_to_5_bits(word >> missing_bits, bits - missing_bits);
    channels[3] = is_opaque ? 15 : (uint16_t)(word >> 12 << 1);
}

static colour_pair read_colours(const texture *source, size_t x, size_t y)
{
    const uint8_t *block = block_at(source, x, y);
    colour_pair pair;
    read_colour(kn_load_le16(block + 4), 1, pair.channels);
    read_colour(kn_load_le16(block + 6), 0, pair.channels + CHANNELS);
    return pair;
}

static colour_pair weigh(const colour_pair *from, size_t from_share, const colour_pair *to,
                         size_t to_share)
{
    colour_pair sum;
    for (size_t i = 0; i < KN_COUNT(sum.channels); i++)
        sum.channels[i] = (uint16_t)(from->channels[i] * from_share + to->channels[i] * to_share);
    return sum;
}

/* A level in 32nds, to 8 bits. */
static unsigned to_byte(unsigned level, size_t channel)
{
    return channel == 3 ? level / 2 + level / 32 : level / 4 + level / 128;
}

static void mix_pixel(const colour_pair *pair, unsigned weight, uint8_t *pixel)
{
    unsigned share = weight == PUNCHED_THROUGH ? FULL_WEIGHT / 2 : weight;
    for (size_t i = 0; i < CHANNELS; i++) {
        unsigned a = to_byte(pair->channels[i], i);
        unsigned b = to_byte(pair->channels[CHANNELS + i], i);
        pixel[i] = (uint8_t)((a * (FULL_WEIGHT - share) + b * share) / FULL_WEIGHT);
    }
    if (weight == PUNCHED_THROUGH)
        pixel[3] = 0;
}

/* Fills the space between the centres of four blocks, of which (left, top) is the first. */
static void decode_cell(const texture *source, size_t left, size_t top, kn_image *out)
{
    colour_pair corners[4];
    for (size_t i = 0; i < 4; i++)
        corners[i] = read_colours(source, left + i % 2 * source->block_width, top + i / 2 * 4);

    size_t eighths_a_pixel = 8 / source->block_width;
    for (size_t down = 0; down < BLOCK_HEIGHT; down++) {
        size_t y = (top + down) & (source->height - 1);
        colour_pair start = weigh(&corners[0], BLOCK_HEIGHT - down, &corners[2], down);
        colour_pair end = weigh(&corners[1], BLOCK_HEIGHT - down, &corners[3], down);
        for (size_t across = 0; across < source->block_width; across++) {
            size_t x = (left + across) & (source->width - 1);
            if (x >= (size_t)out->width || y >= (size_t)out->height)
                continue;
            size_t eighths = across * eighths_a_pixel;
            colour_pair pair = weigh(&start, 8 - eighths, &end, eighths);
            mix_pixel(&pair, weight_at(source, x, y), kn_image_at(out, (int)x, (int)y));
        }
    }
}

bool kn_pvrtc_decode(const uint8_t *blocks, unsigned pixel_bits, kn_image *out)
{
    texture source = lay_out((size_t)out->width, (size_t)out->height, pixel_bits);
    source.blocks = blocks;
    source.weights = calloc(source.width, source.height);
    if (!source.weights)
        return false;
    read_weights(&source);
    for (size_t y = BLOCK_HEIGHT / 2; y < source.height; y += BLOCK_HEIGHT) {
        for (size_t x = source.block_width / 2; x < source.width; x += source.block_width)
            decode_cell(&source, x, y, out);
    }
    free(source.weights);
    return true;
}
