/* From SDL's events to the viewer. */
#ifndef KN_VIEWER_WINDOW_EVENTS_H
#define KN_VIEWER_WINDOW_EVENTS_H

#include "viewer/window/drawing.h"

/* `pointer_scale` is the screen's pixels to one unit of SDL's pointer positions. */
void kn_handle_event(kn_drawing *drawing, const SDL_Event *event, double pointer_scale);

#endif
