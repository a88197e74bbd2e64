/* The files of `render` that hold whole shows: animated ones and contact sheets. */
#ifndef KN_CLI_OUTPUT_RENDER_FILES_H
#define KN_CLI_OUTPUT_RENDER_FILES_H

#include "cli/output/render_job.h"

/* The threads go to jobs first, then to a job's files, then to a film's frames. */
void kn_render_files(kn_export *export, const kn_rendering *run, kn_share jobs);

#endif
