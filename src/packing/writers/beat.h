/* Uneven delays for a format with one rate: a frame that lasts longer is listed several times. */
#ifndef KN_PACKING_WRITERS_BEAT_H
#define KN_PACKING_WRITERS_BEAT_H

#include "packing/sheet.h"

double kn_shortest_step(const kn_animation *animation);

/* The longest time, of at least `shortest` seconds, that each step is a multiple of, to within half
 * a millisecond. It is 0 if there is none, or if the list would grow past reason. */
double kn_common_beat(const kn_animation *animation, double shortest);

/* At least 1. */
size_t kn_beats_of_step(const kn_animation *animation, size_t step, double beat);

#endif
