/* The viewer in a terminal. */
#ifndef KN_VIEWER_TERMINAL_TERMINAL_H
#define KN_VIEWER_TERMINAL_TERMINAL_H

#include "viewer/viewer.h"

typedef enum kn_graphics {
    KN_GRAPHICS_DETECT,
    KN_GRAPHICS_KITTY,
    KN_GRAPHICS_SIXEL,
    KN_GRAPHICS_ITERM2,
    KN_GRAPHICS_BLOCKS,
} kn_graphics;

/* Returns when the viewer quits or is interrupted. False, with the reason in `problem`, if it
 * cannot play here. The picture has colour even if the text has none. */
bool kn_terminal_play(kn_viewer *viewer, kn_graphics graphics, bool coloured_text,
                      kn_text *problem);

#endif
