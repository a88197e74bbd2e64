/* What the user can tell the loader. Zeroed, it is the default. */
#ifndef KN_LOAD_OPTIONS_H
#define KN_LOAD_OPTIONS_H

#include "image/decode.h"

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
    bool verify_textures;  /* read each to its end, not only its header */
    bool defer_textures;   /* the caller will run kn_settle_pages on the sheets that it cares for */
    bool spares_inference; /* infer no animations where the job's own file defines some */
} kn_load_options;

#endif
