/* From a sampler's pictures to the frames of an animated file, whose delays are whole units.
 * A picture too short to show borrows time from those after it, and one whose time is all gone is
 * dropped, so the total is kept. */
#ifndef KN_OUTPUT_FRAME_DELAYS_H
#define KN_OUTPUT_FRAME_DELAYS_H

#include "player/sampler.h"

/* What a format can say about time. */
typedef struct kn_delay_clock {
    double units_per_second;
    int64_t shortest; /* at least 1 */
    int64_t longest;  /* a picture that lasts longer is repeated */
} kn_delay_clock;

typedef struct kn_timed_picture {
    kn_draw_list list;
    int64_t units;
    bool lost; /* its frame has no pixels */
} kn_timed_picture;

/* Start from (kn_timing){sampler, clock}. */
typedef struct kn_timing {
    kn_sampler sampler;
    kn_delay_clock clock;
    size_t samples;      /* taken from the sampler so far */
    double seconds;      /* that they last */
    int64_t units;       /* of those, given to frames */
    double pass_seconds; /* that all will last, where they are steps */
    size_t dropped;      /* pictures that have time but no frame */
    kn_timed_picture held, ahead;
    kn_timed_picture passed; /* the last sample, if it was dropped */
    bool has_passed;
    bool drained;
} kn_timing;

/* Equal pictures on successive ticks make one frame. False after the last. */
bool kn_timing_next(kn_timing *timing, kn_timed_picture *frame, kn_diags *diags);

void kn_timing_free(kn_timing *timing);

#endif
