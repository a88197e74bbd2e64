/* The viewer in a window. */
#ifndef KN_VIEWER_WINDOW_WINDOW_H
#define KN_VIEWER_WINDOW_WINDOW_H

#include "viewer/viewer.h"

/* Returns when the viewer quits or is interrupted. False if no window could be opened. `problem`
 * then says why, and otherwise may tell of something that the window lacked. */
bool kn_window_play(kn_viewer *viewer, kn_text *problem);

#endif
