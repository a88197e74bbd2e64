#include "viewer/browser/survey.h"

#include "base/path.h"
#include "check/check.h"
#include "folders/walk.h"
#include "platform/process.h"
#include "viewer/loaded_job.h"

/* How long the first picture waits for something that moves, and for anything at all. */
static const double patience_for_motion = 0.03;
static const double patience = 0.25;

static void describe_job(void *context, size_t index)
{
    kn_survey *survey = context;
    if (survey->cancelled)
        return;
    kn_chosen_job job = {.assets = kn_job_open(survey->plan, survey->plan->jobs.items[index])};
    kn_viewer_clips(&job.arena, job.assets, survey->selection, &job.clips, NULL);
    kn_describe_file(survey->catalog.files.items[index], job.assets, &job.clips,
                     !kn_selection_names_some(survey->selection));
    kn_chosen_job_close(&job);
}

static void list_files(void *context)
{
    kn_survey *survey = context;
    if (!survey->plan) {
        kn_job_plan_make(&survey->own_plan, &survey->request, &survey->reports);
        survey->plan = &survey->own_plan;
    }
    const kn_job_plan *plan = survey->plan;
    if (survey->request.inputs.path_count == 1 && plan->inputs.folders.count)
        survey->catalog.root = plan->inputs.folders.items[0];
    for (size_t i = 0; i < plan->jobs.count; i++)
        kn_catalog_add(&survey->catalog, plan->jobs.items[i]->request.path, i);
    kn_parallel_for(survey->request.threads, plan->jobs.count, describe_job, survey);
    kn_catalog_sort(&survey->catalog);
    survey->done = true;
}

static void run_check(kn_plan_request request, kn_diags *reports)
{
    kn_check_result result;
    request.inputs.takes_art = false;
    kn_check(request, (kn_rule_choice){0}, &(kn_strings){0}, &result);
    kn_diags_append(reports, &result.diags);
    kn_check_result_free(&result);
}

static void check_files(void *context)
{
    kn_survey *survey = context;
    run_check(survey->request, &survey->reports);
    survey->done = true;
}

void kn_survey_begin(kn_survey *survey, kn_survey_stage stage)
{
    /* One core is left for drawing. */
    survey->request.threads =
        KN_MIN(survey->request.threads, KN_MAX(kn_core_count() - 1, (size_t)1));
    survey->request.cancelled = &survey->cancelled;
    survey->stage = stage;
    survey->done = false;
    kn_thread_start(&survey->thread, stage == KN_SURVEY_LISTING ? list_files : check_files, survey);
}

void kn_survey_wait(kn_survey *survey)
{
    kn_thread_join(&survey->thread);
}

void kn_survey_free(kn_survey *survey)
{
    survey->cancelled = true;
    kn_survey_wait(survey);
    kn_diags_free(&survey->reports);
    kn_catalog_free(&survey->catalog);
    kn_job_plan_free(&survey->own_plan);
}

static kn_plan_request request_for(kn_plan_request request, const char *const *path)
{
    request.inputs.paths = path;
    request.inputs.path_count = 1;
    request.threads = 1;
    return request;
}

void kn_survey_check_file(const kn_survey *survey, const char *path, kn_diags *reports)
{
    run_check(request_for(survey->request, &path), reports);
}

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
    kn_plan_request first = request_for(*request, &it.best);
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
