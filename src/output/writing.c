#include "output/writing.h"

#include "base/names.h"
#include "output/contact_sheet.h"
#include "platform/process.h"

#include <errno.h>

typedef struct kn_open_job {
    kn_chosen_job chosen;
    bool differs; /* from what was planned, because a file has changed */
} open_job;

static const kn_writer *const writers[] = {
    [KN_OUTPUT_PICTURES] = &kn_png_writer,
    [KN_OUTPUT_STREAM] = &kn_stream_writer,
    [KN_OUTPUT_ANIMATED_FILES] = &kn_animated_writer,
    [KN_OUTPUT_CONTACT_SHEETS] = &kn_contact_sheet_writer,
    [KN_OUTPUT_FRAMES] = &kn_png_writer,
};

bool kn_writing_is_stopped(const kn_writing *writing)
{
    return writing->error || kn_interrupted();
}

void kn_writing_advance(kn_writing *writing, size_t pictures)
{
    size_t done = atomic_fetch_add(&writing->pictures_done, pictures) + pictures;
    if (writing->on_progress)
        writing->on_progress(writing->context, done);
}

void kn_writing_note_file(kn_writing *writing, const char *path, int error)
{
    if (!error) {
        writing->files_written++;
        return;
    }
    kn_lock_acquire(&writing->lock);
    if (!writing->error) {
        writing->failed_path = kn_arena_string(&writing->arena, path);
        writing->error = error;
    }
    kn_lock_release(&writing->lock);
}

void kn_writing_note_lost(kn_writing *writing, const char *path)
{
    kn_lock_acquire(&writing->lock);
    kn_map_put(&writing->lost_paths, kn_arena_string(&writing->arena, path), writing);
    kn_lock_release(&writing->lock);
}

static void take_diags(kn_writing *writing, kn_diags *diags)
{
    kn_lock_acquire(&writing->lock);
    kn_diags_append(&writing->diags, diags);
    kn_lock_release(&writing->lock);
    kn_diags_free(diags);
}

static kn_planned_job *planned(const kn_writing *writing, size_t index)
{
    return &writing->plan->jobs[writing->plan->share.first + index];
}

static size_t open_planned_job(void *context, size_t index)
{
    kn_writing *writing = context;
    const kn_output_request *request = writing->plan->request;
    kn_planned_job *job = planned(writing, index);
    open_job *opened = &writing->jobs[index];
    if (kn_writing_is_stopped(writing) || !job->outputs.count)
        return 0;

    opened->chosen.assets = kn_job_open(writing->plan->inputs, job->job);
    opened->differs = kn_assets_fingerprint(opened->chosen.assets) != job->fingerprint;
    if (opened->differs)
        job->outputs.count = 0;
    else if (request->kind != KN_OUTPUT_FRAMES)
        kn_chosen_job_open(&opened->chosen, opened->chosen.assets, &request->selection);
    return job->outputs.count;
}

static void *begin_task(void *context, size_t job, size_t index)
{
    kn_writing *writing = context;
    const kn_writer *writer = writers[writing->plan->request->kind];
    kn_output_task *task = kn_alloc(1, writer->task_size);
    *task = (kn_output_task){writing, planned(writing, job), &writing->jobs[job].chosen,
                             .output = &planned(writing, job)->outputs.items[index]};
    if (writer->begin)
        writer->begin(task);
    return task;
}

static void end_task(void *context, void *state)
{
    kn_writing *writing = context;
    kn_output_task *task = state;
    writers[writing->plan->request->kind]->end(task);
    take_diags(writing, &task->diags);
    free(task);
}

static void close_planned_job(void *context, size_t index)
{
    kn_writing *writing = context;
    const kn_planned_job *job = planned(writing, index);
    kn_chosen_job *chosen = &writing->jobs[index].chosen;
    kn_diags diags = {0};
    if (chosen->assets)
        kn_texture_cache_report(writing->textures, &chosen->assets->textures, &diags);
    /* A texture that has changed is reported with the other changes. */
    if (diags.list.count && kn_assets_are_stale(chosen->assets))
        kn_diags_free(&diags);
    take_diags(writing, &diags);
    for (size_t i = 0; i < job->texture_count; i++)
        kn_texture_finish(writing->textures, job->textures[i]);
    kn_chosen_job_close(chosen);
}

size_t kn_pictures_to_paint(const kn_output_plan *plan)
{
    size_t count = 0;
    for (size_t i = plan->share.first; i < plan->share.end; i++) {
        for (size_t j = 0; j < plan->jobs[i].outputs.count; j++) {
            const kn_output *output = &plan->jobs[i].outputs.items[j];
            if (!kn_writes_whole_clips(plan->request))
                count += output->file_count;
            for (size_t k = 0; k < output->clip_count && kn_writes_whole_clips(plan->request); k++)
                count += output->extents[k].count;
        }
    }
    return count * (plan->request->format && plan->request->format->study ? 2 : 1);
}

/* A job may also differ because a file that was missing has come, which changes no other. */
static void report_changes(const kn_writing *writing, size_t job_count, kn_diags *diags)
{
    size_t before = diags->list.count;
    kn_job_plan_report_changes(writing->plan->inputs, diags);
    for (size_t i = 0; i < job_count && diags->list.count == before; i++) {
        if (writing->jobs[i].differs)
            kn_report_change(diags, planned(writing, i)->job->request.path, false);
    }
}

static void report_dropped_pictures(const kn_writing *writing, size_t job_count,
                                    kn_messages *messages)
{
    const kn_output_request *request = writing->plan->request;
    const kn_output *first = NULL;
    size_t files = 0;
    for (size_t i = 0; i < job_count; i++) {
        const kn_planned_job *job = planned(writing, i);
        for (size_t j = 0; j < job->outputs.count; j++) {
            if (job->outputs.items[j].dropped && !files++)
                first = &job->outputs.items[j];
        }
    }
    if (!first)
        return;
    kn_text path = {0};
    kn_output_path(request, first, 0, &path);
    const kn_delay_clock *clock = &request->format->clock;
    kn_say(messages, KN_REMARK,
           "'%s' leaves out %zu picture%s%s, since browsers slow down a frame of under %g ms; %s",
           path.bytes, first->dropped, kn_plural(first->dropped),
           files > 1 ? kn_arena_printf(&messages->arena, " (and %zu more file%s likewise)",
                                       files - 1, kn_plural(files - 1))
                     : "",
           1000 * (double)clock->shortest / clock->units_per_second,
           request->format == &kn_animated_gif
               ? "APNG and WebP keep 90 a second, and --fps 50 suits a GIF"
               : "PNG files keep them all");
    kn_text_free(&path);
}

void kn_write_outputs(kn_writing *writing, kn_messages *messages)
{
    const kn_output_plan *plan = writing->plan;
    const kn_output_request *request = plan->request;
    size_t count = plan->share.end - plan->share.first;
    const char *problem = NULL;
    if (request->kind == KN_OUTPUT_CONTACT_SHEETS)
        writing->font = kn_font_open(KN_CONTACT_FONT_SIZE, &problem);
    if (problem)
        kn_say(messages, KN_REMARK, "the contact sheet has no labels: %s", problem);
    writing->textures = kn_texture_cache_create(KN_TEXTURE_BUDGET);
    writing->jobs = kn_alloc(count, sizeof *writing->jobs);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < planned(writing, i)->texture_count; j++)
            kn_texture_expect(writing->textures, planned(writing, i)->textures[j]);
    }

    kn_run_schedule(&(kn_schedule){&writers[request->kind]->pipeline, count,
                                   plan->inputs->project->threads, writing, open_planned_job,
                                   begin_task, end_task, close_planned_job});
    int error =
        request->manifest && !kn_writing_is_stopped(writing) ? kn_write_manifest(writing) : 0;
    if (error)
        kn_writing_note_file(writing, request->manifest, error);

    if (!kn_writing_is_stopped(writing))
        report_dropped_pictures(writing, count, messages);
    report_changes(writing, count, &messages->diags);
    kn_diags_append(&messages->diags, &writing->diags);
    kn_diags_sort(&messages->diags);
    /* A reader that has had enough needs no telling. */
    if (writing->error && writing->error != EPIPE)
        kn_say(messages, KN_REFUSAL, "cannot write '%s': %s", writing->failed_path,
               kn_error_text(writing->error));

    free(writing->jobs);
    kn_texture_cache_destroy(writing->textures);
    kn_font_close(writing->font);
    kn_diags_free(&writing->diags);
    kn_map_free(&writing->lost_paths);
    kn_arena_free(&writing->arena);
}
