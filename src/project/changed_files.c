/* Files that change under a run. What was made of them may be a mixture of two versions, and a
 * build tool would call it up to date, so the run must fail. */
#include "project/job_plan.h"

#include "base/path.h"

#include <string.h>

typedef struct {
    const char *path;
    const char *sheet; /* where a fault of it is reported */
    bool vanished;
} change;

typedef KN_VECTOR(change) changes;

static void compare(changes *found, const char *path, const kn_file_status *then, const char *sheet)
{
    if (then->kind != KN_REGULAR_FILE)
        return;
    kn_file_status now = kn_file_status_of(path);
    if (now.stamp != then->stamp)
        KN_PUSH(found, (change){path, sheet, now.kind == KN_NO_FILE});
}

/* Loads it as a run that began now would. False if that finds no fault of this file. */
static bool report_new_faults(kn_project *fresh, const change *changed, kn_diags *diags)
{
    kn_assets *assets = kn_link(fresh, (kn_file_request){.path = changed->sheet});
    const kn_file *file = kn_assets_file(assets);
    bool is_texture = changed->path != changed->sheet;
    size_t before = diags->list.count;
    for (size_t i = 0; i < file->diags.list.count && !file->is_picture; i++) {
        const kn_diag *diag = &file->diags.list.items[i];
        if (diag->drops_data && (!is_texture || strstr(diag->message, kn_path_name(changed->path))))
            kn_diags_add_copy(diags, diag);
    }
    kn_assets_release(assets);
    return diags->list.count > before;
}

void kn_job_plan_report_changes(const kn_job_plan *plan, kn_diags *diags)
{
    changes found = {0};
    for (size_t i = 0; i < plan->files.count; i++) {
        const kn_file_record *record = plan->files.items[i];
        compare(&found, record->path, &record->status, record->path);
        for (size_t j = 0; j < record->picture_count; j++)
            compare(&found, record->pictures[j].path, &record->pictures[j].status, record->path);
    }

    kn_load_options options = plan->project->options;
    options.verify_textures = true;
    kn_project *fresh = found.count ? kn_project_renew(plan->project, &options) : NULL;
    for (size_t i = 0; i < found.count; i++) {
        const change *changed = &found.items[i];
        if (!report_new_faults(fresh, changed, diags))
            kn_report_change(diags, changed->path, changed->vanished);
    }
    kn_project_release(fresh);
    KN_VECTOR_FREE(&found);
    kn_diags_sort(diags);
}

void kn_report_change(kn_diags *diags, const char *path, bool vanished)
{
    kn_diags_add_for_file(diags, path, KN_RULE_FILE_CHANGED,
                          "it %s during this run, so the result may be out of date; run again",
                          vanished ? "vanished" : "changed");
}
