#include "page/gallery.h"

#include "base/path.h"
#include "output/scheduler.h"
#include "page/page.h"
#include "page/preview.h"
#include "platform/file_writer.h"
#include "platform/process.h"

/* Walks skip a folder of this name. */
#define PICTURES "kineo-pictures"

typedef struct {
    kn_strings textures; /* their identities */
    kn_arena arena;
    kn_chosen_job chosen;
    kn_text *cards; /* JSON for each clip; empty for one that shows nothing */
    size_t card_count;
} gallery_job;

typedef struct {
    const kn_gallery *gallery;
    gallery_job *jobs;
    kn_texture_cache *textures;
    atomic_bool failed;
    kn_lock lock; /* for the messages */
    kn_messages *messages;
} making;

typedef struct {
    making *run;
    size_t job, clip;
    bool taken;
} card_task;

static const kn_job *job_at(const making *run, size_t index)
{
    return run->gallery->plan->jobs.items[index];
}

static bool is_stopped(const making *run)
{
    return run->failed || kn_interrupted();
}

static void note_write(making *run, const char *path, int error)
{
    if (!error || atomic_exchange(&run->failed, true))
        return;
    kn_lock_acquire(&run->lock);
    kn_say(run->messages, KN_REFUSAL, "cannot write '%s': %s", path, kn_error_text(error));
    kn_lock_release(&run->lock);
}

static void take_diags(making *run, kn_diags *diags)
{
    kn_lock_acquire(&run->lock);
    kn_diags_append(&run->messages->diags, diags);
    kn_lock_release(&run->lock);
    kn_diags_free(diags);
}

/* So that a texture is decoded once, and freed after its last job. */
static void expect_textures(void *context, size_t index)
{
    making *run = context;
    gallery_job *job = &run->jobs[index];
    kn_assets *assets = kn_job_open(run->gallery->plan, job_at(run, index));
    for (size_t i = 0; i < assets->textures.count; i++) {
        const kn_texture *texture = assets->textures.items[i];
        if (!texture->readable)
            continue;
        KN_PUSH(&job->textures, kn_arena_string(&job->arena, texture->identity));
        kn_texture_expect(run->textures, texture->identity);
    }
    kn_assets_release(assets);
}

static size_t open_job(void *context, size_t index)
{
    making *run = context;
    gallery_job *job = &run->jobs[index];
    if (is_stopped(run))
        return 0;
    kn_chosen_job_open(&job->chosen, kn_job_open(run->gallery->plan, job_at(run, index)),
                       run->gallery->selection);
    job->card_count = job->chosen.clips.count;
    job->cards = KN_NEW_ARRAY(&job->arena, kn_text, job->card_count);
    return job->card_count;
}

static void close_job(void *context, size_t index)
{
    making *run = context;
    gallery_job *job = &run->jobs[index];
    kn_diags diags = {0};
    if (job->chosen.assets)
        kn_texture_cache_report(run->textures, &job->chosen.assets->textures, &diags);
    take_diags(run, &diags);
    for (size_t i = 0; i < job->textures.count; i++)
        kn_texture_finish(run->textures, job->textures.items[i]);
    KN_VECTOR_FREE(&job->textures);
    kn_chosen_job_close(&job->chosen);
}

static void *begin_task(void *context, size_t job, size_t clip)
{
    card_task *task = kn_alloc(1, sizeof *task);
    *task = (card_task){context, job, .clip = clip};
    return task;
}

static void end_task(void *context, void *task)
{
    (void)context;
    free(task);
}

static bool take_once(void *state, void *maker)
{
    (void)maker;
    card_task *task = state;
    bool is_first = !task->taken;
    task->taken = true;
    return is_first && !is_stopped(task->run);
}

/* Pictures go by number, so that no name from a file becomes a path or an address. */
static void keep_strip(void *context, size_t strip, const uint8_t *png, size_t size,
                       kn_text *address)
{
    const card_task *task = context;
    kn_arena scratch = {0};
    kn_text_printf(address, PICTURES "/%zu-%zu-%zu.png", task->job, task->clip, strip);
    const char *path = kn_path_join(&scratch, task->run->gallery->folder, address->bytes);
    note_write(task->run, path, kn_file_write(path, png, size));
    kn_arena_free(&scratch);
}

/* Below the folder that was walked, since the rest says more of the machine than of the game. */
static const char *file_of(const kn_job *job)
{
    const char *path = job->request.path;
    const char *below = path;
    for (const char *at = path; *job->label && (at = strstr(at, job->label)); at++) {
        if (at == path || at[-1] == '/')
            below = at;
    }
    return below;
}

static void make_card(void *state, void *item)
{
    card_task *task = state;
    kn_preview_maker *maker = item;
    gallery_job *job = &task->run->jobs[task->job];
    const kn_clip *clip = &job->chosen.clips.items[task->clip];
    maker->textures = task->run->textures;
    maker->keep = keep_strip;
    maker->context = task;

    kn_diags diags = {0};
    kn_json *preview = kn_preview_make(maker, clip, &diags);
    take_diags(task->run, &diags);
    if (!preview)
        return;
    const kn_job *input = job_at(task->run, task->job);
    kn_json *card = kn_json_create();
    kn_json_add_string(card, "name", clip->name ? clip->name : kn_path_name(input->label));
    kn_json_add_string(card, "file", file_of(input));
    kn_json_add_record(card, "preview", preview);
    kn_json_print(card, &job->cards[task->clip]);
}

static void free_maker(void *maker)
{
    kn_preview_maker_free(maker);
}

static size_t write_page(making *run, const char *path)
{
    kn_diags faults = {0};
    kn_diags_append(&faults, run->gallery->faults);
    kn_diags_append(&faults, &run->messages->diags);
    kn_diags_sort(&faults);
    kn_json *data = kn_page_data(run->gallery->title, &faults);
    kn_json *items = kn_json_add_list(data, "items");
    size_t count = 0;
    for (size_t i = 0; i < run->gallery->plan->jobs.count; i++) {
        for (size_t clip = 0; clip < run->jobs[i].card_count; clip++) {
            const kn_text *card = &run->jobs[i].cards[clip];
            if (card->length)
                kn_json_add_raw(items, NULL, card->bytes);
            count += card->length > 0;
        }
    }
    note_write(run, path, kn_page_write(path, kn_gallery_js, data));
    kn_diags_free(&faults);
    return count;
}

size_t kn_write_gallery(const kn_gallery *gallery, kn_messages *messages)
{
    static const kn_pipeline pipeline = {
        sizeof(kn_preview_maker), take_once, {{make_card, false}}, .free_item = free_maker};
    const kn_job_plan *plan = gallery->plan;
    size_t threads = plan->project->threads;
    making run = {gallery, kn_alloc(plan->jobs.count, sizeof *run.jobs),
                  kn_texture_cache_create(KN_TEXTURE_BUDGET), .lock = KN_LOCK_INITIALIZER,
                  .messages = messages};
    kn_parallel_for(threads, plan->jobs.count, expect_textures, &run);
    kn_run_schedule(&(kn_schedule){&pipeline, plan->jobs.count, threads, &run, open_job, begin_task,
                                   end_task, close_job});
    kn_job_plan_report_changes(plan, &messages->diags);
    kn_diags_sort(&messages->diags);

    kn_arena scratch = {0};
    const char *page = kn_path_join(&scratch, gallery->folder, KN_GALLERY_PAGE);
    size_t count = is_stopped(&run) ? 0 : write_page(&run, page);
    for (gallery_job *job = run.jobs; job < run.jobs + plan->jobs.count; job++) {
        for (size_t clip = 0; clip < job->card_count; clip++)
            kn_text_free(&job->cards[clip]);
        kn_arena_free(&job->arena);
    }
    free(run.jobs);
    kn_texture_cache_destroy(run.textures);
    kn_arena_free(&scratch);
    return count;
}
