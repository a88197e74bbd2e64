/* Something to show at once, while the rest of a folder is still unread. */
#ifndef KN_VIEWER_FIRST_FILE_H
#define KN_VIEWER_FIRST_FILE_H

#include "player/selection.h"

/* Plans only one early file of a folder, one that moves if it can, in a time that does not grow
 * with the project. False, with the plan zeroed, if it has found none that is sound. */
bool kn_plan_first_file(kn_job_plan *plan, const kn_plan_request *request,
                        const kn_selection *selection);

static inline kn_plan_request kn_request_for_path(kn_plan_request request, const char *const *path)
{
    request.inputs.paths = path;
    request.inputs.path_count = 1;
    request.threads = 1;
    return request;
}

#endif
