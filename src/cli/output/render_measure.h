/* Which pictures `render` takes of each show, and whether they can be written. */
#ifndef KN_CLI_OUTPUT_RENDER_MEASURE_H
#define KN_CLI_OUTPUT_RENDER_MEASURE_H

#include "cli/output/render_job.h"

typedef struct kn_measuring {
    kn_rendering *run;
    int stream_width, stream_height; /* 0 until a show sets them */
} kn_measuring;

/* Fills the extents of a kn_render_job, given a kn_measuring, and prints what is wrong. */
kn_exit kn_measure_job(void *state, void *context);

#endif
