/* Texture files built in memory, and what to expect of them. */
#ifndef TESTS_IMAGE_SAMPLE_H
#define TESTS_IMAGE_SAMPLE_H

#include "image/decode.h"

/* Zeroed, it is empty. Its memory, and that of any picture here, lasts until the process ends. */
typedef struct sample {
    uint8_t *bytes;
    size_t size;
} sample;

void sample_add(sample *file, const void *bytes, size_t size);
void sample_add_zeros(sample *file, size_t count);
void sample_add_noise(sample *file, uint32_t *seed, size_t count);
void sample_add_be(sample *file, size_t bytes, uint64_t value);
void sample_add_le(sample *file, size_t bytes, uint64_t value);
#define SAMPLE_ADD(file, literal) sample_add(file, literal, sizeof(literal) - 1)

sample sample_zlib(sample plain);
sample sample_gzip(sample plain);

/* Headers, for the pixels to be added to. `format` is 8 bytes. */
sample sample_pvr2(int width, int height, uint32_t flags);
sample sample_pvr3(int width, int height, const char *format, uint32_t flags);

/* Below `limit`, and the same on every machine. */
uint32_t sample_random(uint32_t *seed, uint32_t limit);

/* Transparent black. */
kn_image sample_picture(int width, int height);

kn_image sample_decode(sample file);
kn_image sample_decode_with_key(sample file, const kn_texture_key *key);

/* As 0xRRGGBBAA. */
uint32_t sample_pixel(const kn_image *image, int x, int y);

void sample_expect_same(const kn_image *actual, const kn_image *expected);
void sample_expect_error(const kn_image_error *error, kn_image_fault fault, const char *words);
void sample_expect_refusal(sample file, kn_image_fault fault, const char *words);

/* Cut to any length, the file is corrupt or gives just what it gave whole. */
void sample_expect_cuts_to_be_noticed(sample file, const kn_texture_key *key);

#endif
