/* What `render` has written, as JSON. */
#ifndef KN_CLI_OUTPUT_MANIFEST_H
#define KN_CLI_OUTPUT_MANIFEST_H

#include "cli/output/render_job.h"

/* Goes through the jobs again, so that the order is fixed and nothing had to be remembered. */
void kn_write_manifest(kn_export *export, const kn_rendering *run, kn_share jobs);

#endif
