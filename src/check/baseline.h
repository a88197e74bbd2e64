/* The reports that a project has accepted, so that `check` fails only on new ones. An entry goes by
 * rule, file and key path. Its file is relative to the baseline, so any current folder will do. */
#ifndef KN_CHECK_BASELINE_H
#define KN_CHECK_BASELINE_H

#include "base/diags.h"

typedef struct kn_baseline_tally {
    size_t known; /* reports that were left out */
    size_t gone;  /* entries that no report has */
} kn_baseline_tally;

/* Each entry removes one report. The baseline's own faults are added. */
kn_baseline_tally kn_baseline_apply(const char *path, kn_diags *diags);

/* Whether the file starts as kn_baseline_write begins one. */
bool kn_is_baseline(const char *path);

/* Sorted, and an entry a line. Returns 0 or an errno value. */
int kn_baseline_write(const char *path, const kn_diags *diags);

#endif
