/* Loads each input of a roster as a job, on all cores, and learns which are only sheets in the job
 * of another. Which jobs are left in the end does not depend on the threads, though a job may be
 * visited before it is found to be absorbed. */
#ifndef KN_LOAD_SURVEY_H
#define KN_LOAD_SURVEY_H

#include "load/assets.h"
#include "load/roster.h"

typedef struct kn_survey {
    kn_roster *roster;
    kn_catalog *catalog;
    size_t threads;
    size_t first, end; /* outside these inputs, only those that refer to others are loaded */

    /* Both run on any thread. `visit` takes over the assets, and what it wants of the diagnostics.
     * It never sees a foreign file that a walk found. `options_for` may be NULL. */
    void (*visit)(void *context, size_t position, kn_assets *assets, kn_diags *diags);
    const kn_load_options *(*options_for)(void *context, const char *path);
    void *context;
} kn_survey;

void kn_survey_run(const kn_survey *survey);

#endif
