/* Text in pictures, in a system font. SDL2_ttf and fontconfig are opened on first use. Use all
 * fonts from one thread at a time. */
#ifndef KN_RENDER_SKETCH_FONT_H
#define KN_RENDER_SKETCH_FONT_H

#include "render/sketch/sketch.h"

typedef struct kn_font kn_font;

/* NULL if a library or every font is missing; *problem then says what to install. The other
 * functions accept NULL, and draw nothing. */
kn_font *kn_font_open(int pixel_size, const char **problem);
void kn_font_close(kn_font *font);

int kn_font_line_height(const kn_font *font);
int kn_font_width(kn_font *font, const char *text);

/* One line, with its top left at (x, y), shortened with an ellipsis to `max_width`. A character
 * that the font lacks comes from another, and controls are spelt out. Returns the width drawn. */
int kn_font_draw(kn_font *font, kn_image *picture, int x, int y, int max_width, const char *text,
                 kn_colour colour);

#endif
