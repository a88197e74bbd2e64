/* Getting to know a whole project while its first file plays: listing it, and then checking it,
 * each on a thread of its own. */
#ifndef KN_VIEWER_BROWSER_SCANNER_H
#define KN_VIEWER_BROWSER_SCANNER_H

#include "viewer/browser/listing.h"

typedef enum kn_scanner_stage {
    KN_SCANNER_WAITING,
    KN_SCANNER_LISTING,
    KN_SCANNER_CHECKING,
    KN_SCANNER_OVER,
} kn_scanner_stage;

/* Set the first three members, and zero the rest. It must stay where it is. */
typedef struct kn_scanner {
    kn_plan_request request;
    const kn_selection *selection;
    const kn_job_plan *plan; /* if NULL, listing makes one */

    kn_scanner_stage stage;
    kn_thread thread;
    atomic_bool done; /* with its stage */
    atomic_bool cancelled;

    /* The thread's until kn_scanner_wait. The caller then takes the listing and the reports. */
    kn_job_plan own_plan;
    kn_listing listing;
    kn_diags reports; /* the faults of its own plan, and later what `check` says */
} kn_scanner;

void kn_scanner_begin(kn_scanner *scanner, kn_scanner_stage stage);
void kn_scanner_wait(kn_scanner *scanner);

/* Stops it short, and frees all that it made. Accepts one that is zeroed. */
void kn_scanner_free(kn_scanner *scanner);

/* What `check` says of one file, now. */
void kn_scanner_check_file(const kn_scanner *scanner, const char *path, kn_diags *reports);

#endif
