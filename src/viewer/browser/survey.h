/* Getting to know a whole project while its first file plays: listing it, and then checking it,
 * each on a thread of its own. */
#ifndef KN_VIEWER_BROWSER_SURVEY_H
#define KN_VIEWER_BROWSER_SURVEY_H

#include "viewer/browser/catalog.h"

typedef enum kn_survey_stage {
    KN_SURVEY_WAITING,
    KN_SURVEY_LISTING,
    KN_SURVEY_CHECKING,
    KN_SURVEY_OVER,
} kn_survey_stage;

/* Set the first three members, and zero the rest. It must stay where it is. */
typedef struct kn_survey {
    kn_plan_request request;
    const kn_selection *selection;
    const kn_job_plan *plan; /* if NULL, listing makes one */

    kn_survey_stage stage;
    kn_thread thread;
    atomic_bool done; /* with its stage */
    atomic_bool cancelled;

    /* The thread's until kn_survey_wait. The caller then takes the catalog and the reports. */
    kn_job_plan own_plan;
    kn_catalog catalog;
    kn_diags reports; /* the faults of its own plan, and later what `check` says */
} kn_survey;

void kn_survey_begin(kn_survey *survey, kn_survey_stage stage);
void kn_survey_wait(kn_survey *survey);

/* Stops it short, and frees all that it made. Accepts one that is zeroed. */
void kn_survey_free(kn_survey *survey);

/* What `check` says of one file, now. */
void kn_survey_check_file(const kn_survey *survey, const char *path, kn_diags *reports);

/* Plans only one early file of a folder, one that moves if it can, in a time that does not grow
 * with the project. False, with the plan zeroed, if it has found none that is sound. */
bool kn_plan_first_file(kn_job_plan *plan, const kn_plan_request *request,
                        const kn_selection *selection);

#endif
