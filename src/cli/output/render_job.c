#include "cli/output/render_job.h"

#include "base/path.h"
#include "cli/output/pattern.h"

#include <string.h>

static kn_file_name *name_shows(kn_chosen *chosen)
{
    kn_file_name *names = KN_NEW_ARRAY(&chosen->arena, kn_file_name, chosen->shows.count);
    for (size_t i = 0; i < chosen->shows.count; i++)
        names[i].name = chosen->shows.items[i].name ? chosen->shows.items[i].name : "scene";
    kn_name_files(&chosen->arena, names, chosen->shows.count, "");
    return names;
}

kn_render_job *kn_render_job_open(const kn_rendering *run, size_t index)
{
    kn_render_job *job = kn_alloc(1, sizeof *job);
    job->run = run;
    job->index = index;
    kn_chosen_open(&job->chosen, &run->inputs.plan, index, &run->selection);
    job->file = kn_safe_path(&job->chosen.arena, job->chosen.job->label, NULL);
    job->show_names = name_shows(&job->chosen);
    return job;
}

void kn_render_job_close(kn_render_job *job)
{
    kn_reel_free(&job->reel);
    kn_chosen_close(&job->chosen);
    free(job);
}

/* A file that changes during the run may have other shows by now. */
static size_t show_count(const kn_render_job *job)
{
    return KN_MIN(job->chosen.shows.count, job->run->extents[job->index].count);
}

static const char *frame_part(kn_arena *arena, const kn_frame *frame, kn_diags *diags)
{
    size_t length = strlen(frame->name) - kn_picture_suffix_length(frame->name);
    bool changed = false;
    const char *part =
        kn_safe_path(arena, kn_arena_substring(arena, frame->name, length), &changed);
    if (changed) {
        kn_diags_add(diags, frame->place, KN_RULE_OUTPUT_RENAMED,
                     "frame '%s' is written as '%s', since its own name is unsafe", frame->name,
                     part);
    }
    return part;
}

static void add_path(const kn_render_job *job, const kn_render_item *item, kn_text *path,
                     kn_diags *diags)
{
    const kn_rendering *run = job->run;
    const kn_step *step = item->shot.step;
    kn_arena scratch = {0};
    kn_path_parts parts = {
        .file = job->file,
        .animation =
            kn_render_show(job, item->show)->name ? job->show_names[item->show].path : NULL,
        .index = item->shot.index,
        .several_jobs = run->inputs.plan.jobs.count > 1,
    };
    if (step && step->frame && kn_pattern_has(run->output.out, KN_FRAME_PART))
        parts.frame = frame_part(&scratch, step->frame, diags);
    if (run->kind == KN_RENDER_PICTURES)
        kn_pattern_picture_path(run->output.out, &parts, path);
    else
        kn_pattern_file_path(run->output.out, &parts, path);
    kn_arena_free(&scratch);
}

static void report_renaming(const kn_render_job *job, size_t show, kn_diags *diags)
{
    const char *out = job->run->output.out;
    const kn_file_name *name = &job->show_names[show];
    bool in_path = kn_pattern_has(out, KN_ANIMATION_PART) ||
                   (job->run->kind == KN_RENDER_PICTURES && kn_pattern_is_folder(out));
    if (name->changed && in_path) {
        kn_diags_add(diags, kn_render_show(job, show)->animation->place, KN_RULE_OUTPUT_RENAMED,
                     "animation '%s' is written as '%s', since its own name is unsafe or taken",
                     name->name, name->path);
    }
}

/* A frame without pixels has no file, but keeps its time in a stream. */
static bool next_picture(kn_render_job *job, kn_render_item *item, kn_diags *diags)
{
    while (job->next_show < show_count(job)) {
        *item = (kn_render_item){job->next_show, .show_count = 1};
        if (!job->reel.show) {
            job->reel = (kn_reel){.show = kn_render_show(job, item->show),
                                  .extent = kn_render_extent(job, item->show),
                                  .only_numbers = job->only_paths};
            report_renaming(job, item->show, diags);
        }
        if (!kn_reel_next(&job->reel, &item->shot, diags)) {
            kn_reel_free(&job->reel);
            job->reel.show = NULL;
            job->next_show++;
        } else if (!kn_shot_is_lost(&item->shot) || job->run->kind == KN_RENDER_STREAM) {
            return true;
        }
    }
    return false;
}

static bool next_whole_shows(kn_render_job *job, kn_render_item *item, kn_diags *diags)
{
    while (job->next_show < show_count(job) && !kn_render_extent(job, job->next_show).count)
        job->next_show++;
    if (job->next_show == show_count(job))
        return false;
    bool together = job->run->kind == KN_RENDER_CONTACT_SHEETS &&
                    !kn_pattern_has(job->run->output.out, KN_ANIMATION_PART);
    *item = (kn_render_item){job->next_show,
                             .show_count = together ? show_count(job) - job->next_show : 1};
    job->next_show += item->show_count;
    report_renaming(job, item->show, diags);
    return true;
}

bool kn_render_job_next(kn_render_job *job, kn_render_item *item, kn_text *path, kn_diags *diags)
{
    bool by_picture = job->run->kind == KN_RENDER_PICTURES || job->run->kind == KN_RENDER_STREAM;
    if (!(by_picture ? next_picture : next_whole_shows)(job, item, diags))
        return false;
    add_path(job, item, path, diags);
    return true;
}

/* Where nobody has given a count, a film repeats, as `play` does. */
uint32_t kn_render_plays(const kn_render_job *job, size_t show)
{
    const kn_animation *animation = kn_render_show(job, show)->animation;
    double asked = job->run->selection.loops;
    if (!animation)
        return (uint32_t)KN_MAX(asked, 0);
    bool counted = asked >= 0 || animation->loops > 1 || animation->has_loops;
    if (!counted || animation->loops == KN_LOOP_FOR_EVER)
        return 0;
    /* Sampled in time, the loops are in the pictures. */
    if (kn_render_extent(job, show).by_tick)
        return 1;
    return (uint32_t)KN_MIN(KN_MAX(animation->loops, 1), INT32_MAX);
}

kn_contact_sheet kn_render_contact_sheet(const kn_render_job *job, const kn_render_item *item)
{
    return (kn_contact_sheet){
        .shows = kn_render_show(job, item->show),
        .extents = &job->run->extents[job->index].items[item->show],
        .count = item->show_count,
        .scene_title = job->chosen.job->label,
    };
}

static void *open_state(const void *context, size_t index, size_t *texture_count)
{
    kn_render_job *job = kn_render_job_open(context, index);
    *texture_count = job->chosen.assets->textures.count;
    return job;
}

static bool next_of_state(void *state, kn_text *path, kn_draw_list *list, kn_diags *diags)
{
    kn_render_job *job = state;
    job->only_paths = !list;
    kn_render_item item;
    if (!kn_render_job_next(job, &item, path, diags))
        return false;
    if (list)
        kn_reel_draw(&job->reel, &item.shot, list);
    return true;
}

static void close_state(void *state)
{
    kn_render_job_close(state);
}

kn_picture_source kn_render_source(const kn_rendering *run, kn_share jobs)
{
    return (kn_picture_source){jobs.first, jobs.end, run, open_state, next_of_state, close_state};
}
