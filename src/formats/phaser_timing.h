/* How Phaser 3.60 and later play an animation, once its frames are known. */
#ifndef KN_FORMATS_PHASER_TIMING_H
#define KN_FORMATS_PHASER_TIMING_H

#include "model/animation.h"

/* Times are in seconds, before the file's time scale. */
typedef struct kn_phaser_timing {
    double frame_seconds; /* 0 if the frames share `duration` */
    double duration;
    double delay, repeat_delay;
    bool yoyo;
    bool sorts; /* the steps are a whole sheet's frames, to be ordered by their digits */
} kn_phaser_timing;

/* A draft's `arrange`. A step comes with its own seconds as its units, or with 0. */
void kn_phaser_arrange(kn_arena *arena, const void *settings, kn_animation *animation);

#endif
