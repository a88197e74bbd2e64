/* A comparison as one page, with its pictures inside it, to attach to a pull request. */
#ifndef KN_PAGE_CHANGES_H
#define KN_PAGE_CHANGES_H

#include "diff/diff.h"

/* `faults` are those met in loading and comparing. Returns 0 or an errno value. */
int kn_write_changes_page(const char *path, const kn_diff *diff, const char *title,
                          const kn_diags *faults);

#endif
