#include "viewer/first_file.h"

#include "base/path.h"
#include "folders/walk.h"
#include "platform/process.h"

/* How long the first picture waits for something that moves, and for anything at all. */
static const double patience_for_motion = 0.03;
static const double patience = 0.25;

typedef struct {
    kn_project *project;
    const kn_selection *selection;
    double start;
    kn_arena arena;
    const char *best;
    bool moves;
} first_search;

static bool has_ended(void *context, const char *path)
{
    (void)path;
    const first_search *it = context;
    return it->moves || kn_now() - it->start > (it->best ? patience_for_motion : patience);
}

static void try_file(void *context, const char *folder, const kn_folder_entry *entry)
{
    first_search *it = context;
    const char *path = kn_path_join(&it->arena, folder, entry->name);
    kn_assets *assets = kn_link(it->project, (kn_file_request){path, .found_by_walk = true});
    if (!assets)
        return;
    kn_chosen_job job;
    kn_diags diags = {0};
    kn_chosen_job_open(&job, assets, it->selection);
    kn_assets_report(assets, &diags);
    for (size_t i = 0; i < job.clips.count && !kn_diags_drop_data(&diags); i++) {
        const kn_animation *animation = job.clips.items[i].animation;
        it->moves |= !animation || animation->step_count > 1;
        it->best = it->moves || !it->best ? path : it->best;
    }
    kn_diags_free(&diags);
    kn_chosen_job_close(&job);
}

bool kn_plan_first_file(kn_job_plan *plan, const kn_plan_request *request,
                        const kn_selection *selection)
{
    const char *folder = request->inputs.paths[0];
    if (!*folder || !kn_is_folder(folder))
        return false;
    first_search it = {kn_project_create(request->options, 1, false), selection, .start = kn_now()};
    kn_walk(it.project->folders, &it.arena, kn_usual_path(&it.arena, folder),
            &(kn_walker){.visit = try_file, .excludes = has_ended, .context = &it});
    kn_project_release(it.project);

    kn_diags diags = {0};
    kn_plan_request first = kn_request_for_path(*request, &it.best);
    if (it.best)
        kn_job_plan_make(plan, &first, &diags);
    bool sound = plan->jobs.count && !kn_diags_drop_data(&diags);
    if (!sound) {
        kn_job_plan_free(plan);
        *plan = (kn_job_plan){0};
    }
    kn_diags_free(&diags);
    kn_arena_free(&it.arena);
    return sound;
}
