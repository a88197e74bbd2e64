#include "output/plan.h"

#include "base/path.h"
#include "output/unpack_layout.h"

#include <string.h>

typedef struct {
    kn_output_plan *plan;
    const kn_file_name *folders; /* for each sheet that is unpacked */
    atomic_size_t refused;       /* a job that is; those after it need no plan */
} planning;

static void warn_of_cut_frames(kn_planned_job *job, const kn_sheet_layout *layout)
{
    enum { MOST_NAMED = 5 };
    kn_text names = {0};
    size_t count = 0;
    for (size_t i = 0; i < layout->count; i++) {
        const kn_frame *frame = layout->frames[i];
        const kn_cut *cut = &frame->whole;
        bool is_cut = cut->width && cut->height &&
                      (cut->width > KN_MAX(cut->source_width, 1) ||
                       cut->height > KN_MAX(cut->source_height, 1));
        if (is_cut && kn_frame_has_pixels(frame) && count++ < MOST_NAMED)
            kn_text_printf(&names, "%s'%s'", names.length ? ", " : "", frame->name);
    }
    if (count > MOST_NAMED)
        kn_text_printf(&names, " and %zu more", count - MOST_NAMED);
    if (count) {
        kn_say(&job->messages, KN_REMARK,
               "in '%s', the untrimmed size is too small for %s, so pixels are cut off; --trimmed "
               "keeps them all",
               job->job->request.path, names.bytes);
    }
    kn_text_free(&names);
}

static void plan_frames(const planning *it, size_t index, const kn_assets *assets)
{
    kn_planned_job *job = &it->plan->jobs[index];
    kn_arena scratch = {0};
    kn_sheet_layout layout = kn_lay_out_sheet(&scratch, assets, kn_assets_file(assets));
    kn_planned_picture *pictures = KN_NEW_ARRAY(&job->arena, kn_planned_picture, layout.count);
    kn_output output = {
        .parts.file = kn_path_join(&job->arena, it->plan->request->out, it->folders[index].path),
        .pictures = pictures,
    };
    output.parts.file = kn_path_join(&job->arena, output.parts.file, "");
    for (size_t i = 0; i < layout.count; i++) {
        const kn_frame *frame = layout.frames[i];
        if (!kn_frame_has_pixels(frame))
            continue;
        pictures[output.file_count++] =
            (kn_planned_picture){i, .part = kn_arena_string(&job->arena, layout.files[i].path)};
        if (layout.files[i].changed) {
            kn_diags_add(&job->renamings, frame->place, KN_RULE_OUTPUT_RENAMED,
                         "frame '%s' is written as '%s', since its own name is unsafe or taken",
                         frame->name, layout.files[i].path);
        }
    }
    KN_PUSH(&job->outputs, output);
    if (!it->plan->request->trimmed)
        warn_of_cut_frames(job, &layout);
    if (it->folders[index].changed) {
        kn_say(&job->messages, KN_REMARK,
               "'%s' is unpacked into '%s', since its own name is unsafe or taken",
               job->job->request.path, it->folders[index].path);
    }
    kn_arena_free(&scratch);
}

static void plan_job(void *context, size_t index)
{
    planning *it = context;
    const kn_output_plan *plan = it->plan;
    kn_planned_job *job = &plan->jobs[index];
    if (index > it->refused)
        return;

    kn_chosen_job chosen = {.assets = kn_job_open(plan->inputs, job->job)};
    const kn_textures *textures = &chosen.assets->textures;
    job->fingerprint = kn_assets_fingerprint(chosen.assets);
    job->textures = KN_NEW_ARRAY(&job->arena, const char *, textures->count);
    for (size_t i = 0; i < textures->count; i++) {
        if (textures->items[i]->readable)
            job->textures[job->texture_count++] =
                kn_arena_string(&job->arena, textures->items[i]->identity);
    }
    if (it->folders) {
        plan_frames(it, index, chosen.assets);
    } else {
        kn_chosen_job_open(&chosen, chosen.assets, &plan->request->selection);
        kn_plan_rendering(plan, job, &chosen);
    }
    kn_chosen_job_close(&chosen);
    if (kn_is_refused(&job->messages))
        it->refused = index;
}

/* A shard takes some of the jobs, but of a lone scene's pictures it takes some ticks. */
static void take_share(kn_output_plan *plan)
{
    const kn_output_request *request = plan->request;
    plan->share = kn_shard_share(request->shard, plan->job_count);
    if (plan->job_count != 1 || plan->jobs[0].outputs.count != 1 ||
        kn_writes_whole_clips(request) || plan->jobs[0].outputs.items[0].pictures)
        return;
    kn_output *scene = &plan->jobs[0].outputs.items[0];
    kn_share ticks = kn_shard_share(request->shard, scene->file_count);
    scene->extents->first += ticks.first;
    scene->extents->count = scene->file_count = ticks.end - ticks.first;
    plan->share = (kn_share){0, 1};
}

bool kn_output_plan_make(kn_output_plan *plan, const kn_output_request *request,
                         const kn_job_plan *inputs, kn_messages *messages)
{
    bool unpacks = request->kind == KN_OUTPUT_FRAMES;
    const kn_jobs *jobs = unpacks ? &inputs->sheets : &inputs->jobs;
    *plan = (kn_output_plan){request, inputs, kn_alloc(jobs->count, sizeof *plan->jobs),
                             .job_count = jobs->count};
    for (size_t i = 0; i < jobs->count; i++)
        plan->jobs[i].job = jobs->items[i];

    kn_arena scratch = {0};
    planning it = {plan, unpacks ? kn_sheet_folders(&scratch, inputs) : NULL, SIZE_MAX};
    kn_parallel_for(inputs->project->threads, jobs->count, plan_job, &it);
    kn_arena_free(&scratch);
    for (size_t i = 0; i < jobs->count && !kn_is_refused(messages); i++)
        kn_messages_move(messages, &plan->jobs[i].messages);
    if (kn_is_refused(messages) || !kn_preflight(plan, messages))
        return false;

    kn_warn_of_stale_pictures(plan, messages);
    take_share(plan);
    for (size_t i = plan->share.first; i < plan->share.end; i++)
        kn_diags_append(&messages->diags, &plan->jobs[i].renamings);
    kn_diags_sort(&messages->diags);
    return true;
}

void kn_output_plan_free(kn_output_plan *plan)
{
    for (kn_planned_job *job = plan->jobs; job < plan->jobs + plan->job_count; job++) {
        KN_VECTOR_FREE(&job->outputs);
        kn_messages_free(&job->messages);
        kn_diags_free(&job->renamings);
        kn_arena_free(&job->arena);
    }
    free(plan->jobs);
}

kn_planned_picture kn_output_picture(const kn_output *output, size_t file)
{
    if (output->pictures)
        return output->pictures[file];
    return (kn_planned_picture){output->extents->first + file, .seconds = output->seconds};
}

void kn_output_path(const kn_output_request *request, const kn_output *output, size_t file,
                    kn_text *path)
{
    kn_planned_picture picture = kn_output_picture(output, file);
    kn_path_parts parts = output->parts;
    parts.frame = picture.part;
    parts.index = picture.index;
    if (request->kind == KN_OUTPUT_FRAMES) {
        kn_text_add(path, parts.file);
        kn_text_add(path, parts.frame);
    } else if (request->kind == KN_OUTPUT_PICTURES) {
        kn_pattern_picture_path(request->out, &parts, path);
    } else {
        kn_pattern_file_path(request->out, &parts, path);
    }
}

const char *kn_output_target(const kn_output_request *request)
{
    bool is_pattern = request->kind != KN_OUTPUT_FRAMES && strchr(request->out, '{');
    return is_pattern || request->kind == KN_OUTPUT_STREAM ? NULL : request->out;
}
