#include "image/gpu/packed.h"

#include "image/byte_order.h"

/* A field of the packed pixel, and what each of its values adds to a little-endian RGBA word. */
typedef struct field {
    unsigned shift;
    unsigned mask;
    uint32_t rgba[256];
} field;

size_t kn_packed_pixel_bytes(const kn_packing *packing)
{
    return (size_t)(packing->bits[0] + packing->bits[1] + packing->bits[2] + packing->bits[3]) / 8;
}

static uint32_t unit_of_channel(char channel)
{
    switch (channel) {
    case 'r':
        return 0x1;
    case 'g':
        return 0x100;
    case 'b':
        return 0x10000;
    case 'a':
        return 0x1000000;
    default:
        return 0x10101;
    }
}

static void describe_fields(const kn_packing *packing, field fields[4])
{
    unsigned used = 0;
    for (size_t i = 0; packing->channels[i]; i++) {
        unsigned bits = packing->bits[i];
        unsigned highest = (1U << bits) - 1;
        fields[i].shift = bits == 8 ? used : 16 - used - bits;
        fields[i].mask = highest;
        for (unsigned value = 1; value <= highest; value++) {
            unsigned level = (value * 255 + highest / 2) / highest;
            fields[i].rgba[value] = level * unit_of_channel(packing->channels[i]);
        }
        used += bits;
    }
}

static inline void unpack_run(const field fields[4], uint32_t constant, const uint8_t *packed,
                              size_t pixel_bytes, size_t count, uint8_t *restrict out)
{
    for (size_t i = 0; i < count; i++, packed += pixel_bytes) {
        uint32_t word = 0;
        for (size_t byte = 0; byte < pixel_bytes; byte++)
            word |= (uint32_t)packed[byte] << byte * 8;
        uint32_t rgba = constant;
        for (size_t channel = 0; channel < 4; channel++)
            rgba |= fields[channel].rgba[word >> fields[channel].shift & fields[channel].mask];
        kn_store_le32(out + i * 4, rgba);
    }
}

void kn_unpack_pixels(const kn_packing *packing, const uint8_t *packed, kn_image *out)
{
    size_t pixel_bytes = kn_packed_pixel_bytes(packing);
    size_t count = kn_image_bytes(out) / 4;
    if (pixel_bytes == 4 && strcmp(packing->channels, "rgba") == 0) {
        memcpy(out->pixels, packed, count * 4);
        return;
    }
    field fields[4] = {0};
    describe_fields(packing, fields);
    uint32_t constant = strchr(packing->channels, 'a') ? 0 : 255 * unit_of_channel('a');
    /* Most textures have two bytes a pixel, and a constant unrolls the loop over them. */
    if (pixel_bytes == 2)
        unpack_run(fields, constant, packed, 2, count, out->pixels);
    else
        unpack_run(fields, constant, packed, pixel_bytes, count, out->pixels);
}
