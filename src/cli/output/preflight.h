/* A pass over every path that a command will write, before it writes any. It covers all shards, so
 * that they agree on what is refused. */
#ifndef KN_CLI_OUTPUT_PREFLIGHT_H
#define KN_CLI_OUTPUT_PREFLIGHT_H

#include "cli/output/writing.h"
#include "export/source.h"

typedef struct kn_preflight {
    const kn_picture_source *source;
    const kn_inputs *inputs;
    const kn_output *output;
    /* Sees each job's state, in order, before its paths. KN_EXIT_USAGE ends the pass. */
    kn_exit (*measure)(void *state, void *context);
    void *context;
    const char *other_path; /* one more that the command writes; may be NULL */
    bool paths_differ;      /* known beforehand, which saves remembering them */
    const char *advice;     /* for when they do not */
} kn_preflight;

/* KN_EXIT_USAGE if a path is an input's or is written twice; else the worst from `measure`. */
kn_exit kn_run_preflight(const kn_preflight *preflight);

#endif
