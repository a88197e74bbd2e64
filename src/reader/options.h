/* What the user can tell the loader. Zeroed, it is the default. */
#ifndef KN_READER_OPTIONS_H
#define KN_READER_OPTIONS_H

#include "image/decode.h"
#include "model/animation.h"

typedef struct kn_gap {
    int x, y;
} kn_gap;

/* Cuts a plain picture into cells: by their size, by their count, or by a guess. */
typedef struct kn_grid {
    int width, height;
    int columns, rows;
    bool is_guessed;
    kn_gap margin;  /* before the first cell */
    kn_gap spacing; /* between cells */
    bool by_rows;   /* each row is an animation */
} kn_grid;

/* The positions of the frames of art to keep. An end of 0 keeps them all. */
typedef struct kn_range {
    size_t first, end;
} kn_range;

typedef struct kn_load_options {
    const char *const *search; /* folders to try after a file's own */
    size_t search_count;
    const char *texture; /* replaces the one that a sheet names */
    kn_texture_key texture_key;
    kn_grid grid;
    kn_range range;
    kn_strings layers, ignored_layers; /* globs, for Aseprite's own files */
    const char *encoding;              /* of text that is not UTF-8 and declares none */
    double delay;                      /* the seconds of a frame where no file gives them */
    bool verify_textures;              /* read each to its end, not only its header */
} kn_load_options;

/* From "32x32" or "auto"; "8x2" or "8"; "2" or "2,0"; and "6-11" or "6". */
bool kn_parse_cell_size(const char *text, kn_grid *grid);
bool kn_parse_cell_count(const char *text, kn_grid *grid);
bool kn_parse_gap(const char *text, kn_gap *gap);
bool kn_parse_range(const char *text, kn_range *range);

static inline bool kn_grid_cuts(const kn_grid *grid)
{
    return grid->width || grid->columns || grid->is_guessed;
}

static inline bool kn_grid_has_gaps(const kn_grid *grid)
{
    return grid->margin.x || grid->margin.y || grid->spacing.x || grid->spacing.y;
}

static inline bool kn_is_in_range(kn_range range, size_t position)
{
    return position >= range.first && (!range.end || position < range.end);
}

static inline double kn_usual_delay(const kn_load_options *options)
{
    return options->delay > 0 ? options->delay : KN_DEFAULT_DELAY;
}

#endif
