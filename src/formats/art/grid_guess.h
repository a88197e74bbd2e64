/* The cells of a strip, from its name and its transparent gutters. A refusal costs the user one
 * flag, and a wrong guess their trust, so it refuses what is unclear. */
#ifndef KN_FORMATS_ART_GRID_GUESS_H
#define KN_FORMATS_ART_GRID_GUESS_H

#include "image/image.h"

typedef struct kn_grid_guess {
    int columns, rows;  /* they divide the picture; 0 for a refusal */
    const char *reason; /* static: "by its name", or why it is unclear */
} kn_grid_guess;

kn_grid_guess kn_guess_grid(const kn_image *picture, const char *file_name);

#endif
