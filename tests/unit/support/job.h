/* One file as a job, in a project of its own. */
#ifndef TESTS_SUPPORT_JOB_H
#define TESTS_SUPPORT_JOB_H

#include "project/link.h"

static inline kn_assets *link_alone(const char *path, const kn_load_options *options,
                                    kn_diags *diags)
{
    kn_project *project = kn_project_create(options, 1, false);
    kn_assets *assets = kn_link(project, (kn_file_request){.path = path});
    kn_project_release(project);
    kn_assets_report(assets, diags);
    return assets;
}

#endif
