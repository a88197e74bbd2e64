/* Font files from fontconfig, opened with SDL2_ttf. */
#ifndef KN_RENDER_SKETCH_TYPEFACES_H
#define KN_RENDER_SKETCH_TYPEFACES_H

#include <stdbool.h>
#include <stdint.h>

/* A glyph as coverage from 0 to 255, placed from the pen's position on the baseline, y down. */
typedef struct kn_glyph {
    uint8_t *coverage; /* the caller frees it */
    int left, top, width, height;
    int advance;
} kn_glyph;

typedef struct kn_typefaces kn_typefaces;

/* The system's sans-serif font and its fallbacks, at one size. */
kn_typefaces *kn_typefaces_open(int pixel_size, const char **problem);
void kn_typefaces_close(kn_typefaces *faces);

void kn_typefaces_metrics(const kn_typefaces *faces, int *ascent, int *line_height);
kn_glyph kn_typefaces_glyph(kn_typefaces *faces, uint32_t code);

#endif
