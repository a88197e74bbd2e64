/* How long a scene lasts when nobody says. */
#ifndef KN_TIMELINE_LENGTH_H
#define KN_TIMELINE_LENGTH_H

#include "base/diags.h"
#include "timeline/scene.h"

typedef enum kn_length {
    KN_LENGTH_FOUND,
    KN_LENGTH_ENDLESS,  /* it has no duration, and repeats or stands still for ever */
    KN_LENGTH_OVER_CAP, /* its duration, or its actions, outlast the cap */
    KN_LENGTH_FAILED,   /* playing it met a limit, and `diags` says which */
} kn_length;

/* Sets *ticks, to at least 1, if the length is found: the stage's duration, or else through the
 * tick on which the last action or the run ends. That costs one playing of the scene at most, and
 * far less if it is endless. */
kn_length kn_scene_length(const kn_scene *scene, size_t cap, kn_diags *diags, size_t *ticks);

#endif
