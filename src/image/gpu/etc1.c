#include "image/gpu/etc1.h"

#include "base/memory.h"
#include "image/byte_order.h"

enum { SIDE = 4, BLOCK_BYTES = 8, FLIPPED = 1, DIFFERENTIAL = 2 };

size_t kn_etc1_bytes(size_t width, size_t height)
{
    return (width + SIDE - 1) / SIDE * ((height + SIDE - 1) / SIDE) * BLOCK_BYTES;
}

static int base_level(uint8_t byte, bool differential, int half)
{
    if (!differential)
        return (half ? byte & 15 : byte >> 4) * 17;
    int step = (byte & 3) - (byte & 4);
    int level = ((byte >> 3) + half * step) & 31;
    return level << 3 | level >> 2;
}

static void read_colours(const uint8_t *block, int half, uint8_t colours[4][4])
{
    static const int tables[8][2] = {{2, 8},   {5, 17},  {9, 29},   {13, 42},
                                     {18, 60}, {24, 80}, {33, 106}, {47, 183}};
    const int *table = tables[block[3] >> (half ? 2 : 5) & 7];
    for (int channel = 0; channel < 3; channel++) {
        int base = base_level(block[channel], block[3] & DIFFERENTIAL, half);
        for (int larger = 0; larger < 2; larger++) {
            colours[larger][channel] = (uint8_t)KN_MIN(base + table[larger], 255);
            colours[larger + 2][channel] = (uint8_t)KN_MAX(base - table[larger], 0);
        }
    }
    for (int i = 0; i < 4; i++)
        colours[i][3] = 255;
}

static void decode_block(const uint8_t *block, int left, int top, kn_image *out)
{
    uint8_t colours[2][4][4];
    read_colours(block, 0, colours[0]);
    read_colours(block, 1, colours[1]);
    bool flipped = block[3] & FLIPPED;
    uint32_t choices = kn_load_be32(block + 4);
    for (int y = 0; y < KN_MIN(SIDE, out->height - top); y++) {
        for (int x = 0; x < KN_MIN(SIDE, out->width - left); x++) {
            uint32_t bits = choices >> (x * SIDE + y);
            uint32_t choice = (bits & 1) | (bits >> 15 & 2);
            memcpy(kn_image_at(out, left + x, top + y), colours[(flipped ? y : x) / 2][choice], 4);
        }
    }
}

void kn_etc1_decode(const uint8_t *blocks, kn_image *out)
{
    for (int top = 0; top < out->height; top += SIDE) {
        for (int left = 0; left < out->width; left += SIDE, blocks += BLOCK_BYTES)
            decode_block(blocks, left, top, out);
    }
}
