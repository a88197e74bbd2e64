/* Pixels to PNG, tuned for speed. The bytes depend on the pixels alone, not on the CPU or on what
 * the encoder wrote before. */
#ifndef KN_IMAGE_PNG_WRITE_H
#define KN_IMAGE_PNG_WRITE_H

#include "image/image.h"

typedef enum kn_compression { KN_COMPRESS_FAST, KN_COMPRESS_SMALL } kn_compression;

/* Scratch memory that is reused from picture to picture. One for each thread. */
typedef struct kn_png_encoder kn_png_encoder;

kn_png_encoder *kn_png_encoder_create(void);

/* Accepts NULL. */
void kn_png_encoder_destroy(kn_png_encoder *encoder);

/* The image is not empty and has straight alpha; an opaque one is written as RGB. The result is
 * valid until the next call, and NULL if there is not enough memory. */
const uint8_t *kn_png_encode(kn_png_encoder *encoder, const kn_image *image, size_t *size);

/* The same with 3 or 4 channels as given, and a choice of effort. */
const uint8_t *kn_png_encode_as(kn_png_encoder *encoder, const kn_image *image, size_t channels,
                                kn_compression compression, size_t *size);

/* 3 for an opaque image, else 4. */
size_t kn_png_channels(const kn_image *image);

#endif
