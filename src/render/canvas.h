/* The one picture size that all frames of an animation share, so that nothing jitters. */
#ifndef KN_RENDER_CANVAS_H
#define KN_RENDER_CANVAS_H

#include "model/animation.h"

/* The smallest that holds every untrimmed frame, and whatever sticks out of one, when they are
 * aligned on their anchors. */
typedef struct kn_canvas {
    int width, height;
    double anchor_x, anchor_y; /* from the top left */
} kn_canvas;

kn_canvas kn_canvas_of(const kn_animation *animation);

/* Where the top left of a step's untrimmed frame goes. Halves round left and up. */
void kn_canvas_place(const kn_canvas *canvas, const kn_step *step, int *x, int *y);

/* How far the engine draws the step's picture from where whole pixels put it. */
void kn_canvas_remainder(const kn_canvas *canvas, const kn_step *step, double *across,
                         double *down);

#endif
