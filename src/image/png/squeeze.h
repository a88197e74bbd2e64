/* A PNG's pixels in few bytes, for those who can wait. */
#ifndef KN_IMAGE_PNG_SQUEEZE_H
#define KN_IMAGE_PNG_SQUEEZE_H

#include "image/image.h"
#include "image/png/chunk_writer.h"

/* Memory that is reused from picture to picture. Zeroed, it is ready. */
typedef struct kn_png_squeezer {
    struct libdeflate_compressor *trial, *final, *best;
    uint8_t *scratch;
    size_t capacity;
} kn_png_squeezer;

/* Adds the IDAT chunk, with 3 or 4 channels. False if memory ran out. */
bool kn_png_squeeze(kn_png_squeezer *squeezer, const kn_image *image, size_t channels,
                    kn_chunk_writer *file);

void kn_png_squeezer_free(kn_png_squeezer *squeezer);

#endif
