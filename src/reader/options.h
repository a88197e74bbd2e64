/* What the user can tell the loader. Zeroed, it is the default. */
#ifndef KN_READER_OPTIONS_H
#define KN_READER_OPTIONS_H

#include "image/decode.h"
#include "model/animation.h"

/* Cuts a plain picture into cells. A width of 0 means no grid. */
typedef struct kn_grid {
    int width, height;
    int margin;  /* before the first cell, both ways */
    int spacing; /* between cells */
} kn_grid;

typedef struct kn_load_options {
    const char *const *search; /* folders to try after a file's own */
    size_t search_count;
    const char *texture; /* replaces the one that a sheet names */
    kn_texture_key texture_key;
    kn_grid grid;
    const char *encoding; /* of text that is not UTF-8 and declares none */
    double delay;         /* the seconds of a frame where no file gives them */
    bool verify_textures; /* read each to its end, not only its header */
} kn_load_options;

static inline double kn_usual_delay(const kn_load_options *options)
{
    return options->delay > 0 ? options->delay : KN_DEFAULT_DELAY;
}

#endif
