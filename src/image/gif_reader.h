/* A GIF's pictures one after another, through giflib. It is not left to SDL2_image, in which a
 * damaged one can overwrite memory. */
#ifndef KN_IMAGE_GIF_READER_H
#define KN_IMAGE_GIF_READER_H

#include "image/codec.h"

typedef struct kn_gif_reader {
    const kn_texture_file *file;
    struct GifFileType *gif;
    size_t position;
    bool cut_short;

    /* These describe the picture that kn_gif_next found. It may stick out of the screen. */
    int left, top, width, height;
    int transparent_index; /* negative if there is none */
} kn_gif_reader;

/* Each sets the file's error if it fails. Close the reader either way. */
bool kn_gif_open(kn_gif_reader *reader, const kn_texture_file *file, int *width, int *height);
bool kn_gif_next(kn_gif_reader *reader);

/* After kn_gif_next, call one of these. The canvas holds the picture's rectangle. */
bool kn_gif_skip(kn_gif_reader *reader);
bool kn_gif_draw(kn_gif_reader *reader, kn_image *canvas);

void kn_gif_close(kn_gif_reader *reader);

#endif
