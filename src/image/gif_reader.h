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
    bool has_ended;   /* kn_gif_next failed at the mark that ends a GIF */
    bool is_in_frame; /* or it failed after the start of another frame */
    bool has_repeats;
    uint32_t repeats; /* after the first pass; 0 is for ever */

    /* These describe the picture that kn_gif_next found. It may stick out of the screen. */
    int left, top, width, height;
    int transparent_index; /* negative if there is none */
    int centiseconds, disposal;
} kn_gif_reader;

/* Each sets the file's error if it fails. Close the reader either way. */
bool kn_gif_open(kn_gif_reader *reader, const kn_texture_file *file, int *width, int *height);
bool kn_gif_next(kn_gif_reader *reader);

/* After kn_gif_next, call one of these. What lies outside the canvas is left out. */
bool kn_gif_skip(kn_gif_reader *reader);
bool kn_gif_draw(kn_gif_reader *reader, kn_image *canvas);

void kn_gif_close(kn_gif_reader *reader);

#endif
