/* X11 counts in pixels and leaves scaling to each program, and SDL2 does not say by how much. */
#ifndef KN_VIEWER_WINDOW_X11_SCALE_H
#define KN_VIEWER_WINDOW_X11_SCALE_H

/* The desktop's pixels to a point, from its Xft.dpi: 1 to 4. */
double kn_x11_scale(void);

#endif
