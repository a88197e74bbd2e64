/* What the mouse does. */
#ifndef KN_VIEWER_POINTER_H
#define KN_VIEWER_POINTER_H

#include "viewer/viewer.h"

void kn_viewer_point_at(kn_viewer *viewer, kn_spot spot);
void kn_viewer_point_away(kn_viewer *viewer);

/* The main button, where the pointer is. A click on the stage is one that has not become a drag. */
void kn_viewer_button_down(kn_viewer *viewer);
void kn_viewer_button_up(kn_viewer *viewer);

/* Away from the user is positive. */
void kn_viewer_wheel(kn_viewer *viewer, int notches);

/* The step or tick of the timeline that is level with the pointer. */
size_t kn_viewer_pointed_index(const kn_viewer *viewer);

#endif
