/* A PNG's pixels in few bytes, for those who can wait. */
#ifndef KN_IMAGE_PNG_SMALL_OUTPUT_H
#define KN_IMAGE_PNG_SMALL_OUTPUT_H

#include "image/image.h"
#include "image/png/chunk_writer.h"

/* Memory that is reused from picture to picture. Zeroed, it is ready. */
typedef struct kn_png_compressor {
    struct libdeflate_compressor *trial, *final, *best;
    uint8_t *scratch;
    size_t capacity;
} kn_png_compressor;

/* Adds the IDAT chunk, with 3 or 4 channels. False if memory ran out. */
bool kn_png_compress_small(kn_png_compressor *compressor, const kn_image *image, size_t channels,
                           kn_chunk_writer *file);

void kn_png_compressor_free(kn_png_compressor *compressor);

#endif
