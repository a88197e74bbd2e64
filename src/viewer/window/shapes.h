/* Text, lines and small shapes. */
#ifndef KN_VIEWER_WINDOW_SHAPES_H
#define KN_VIEWER_WINDOW_SHAPES_H

#include "viewer/icons.h"
#include "viewer/window/screen.h"

typedef enum kn_align { KN_ALIGN_LEFT, KN_ALIGN_CENTRE, KN_ALIGN_RIGHT } kn_align;

/* One line, halfway down the box and shortened to fit it. Returns its width. */
int kn_draw_text(kn_screen *screen, kn_box box, kn_align align, const char *text, kn_colour colour);

/* The same at one end of *room, which then gives up that width and a gap. */
void kn_draw_text_in_turn(kn_screen *screen, kn_box *room, kn_align align, int gap,
                          const char *text, kn_colour colour);

void kn_draw_rounded(kn_screen *screen, kn_box box, int radius, kn_colour colour);

/* Just inside the box. */
void kn_draw_outline(kn_screen *screen, kn_box box, int thickness, kn_colour colour);

/* The ends may lie anywhere. */
void kn_draw_line(kn_screen *screen, kn_spot from, kn_spot to, int thickness, kn_colour colour);

void kn_draw_icon(kn_screen *screen, kn_icon icon, kn_spot centre, int size, kn_colour colour);

/* Squares that start from the box's corner. */
void kn_draw_checks(kn_screen *screen, kn_box box, int square);

#endif
