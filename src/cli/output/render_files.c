#include "cli/output/render_files.h"

#include "base/threads.h"
#include "cli/console.h"

typedef struct {
    kn_export *export;
    const kn_rendering *run;
    kn_share jobs;
    kn_font *font;
} batch;

typedef struct {
    kn_render_item item;
    const char *path;
} file;

typedef struct {
    const batch *all;
    kn_render_job *job;
    kn_texture_cache *textures;
    size_t threads;
    KN_VECTOR(file) files;
} job_files;

static void write_file(void *context, size_t index)
{
    const job_files *own = context;
    const batch *all = own->all;
    const file *wanted = &own->files.items[index];
    if (kn_export_is_stopped(all->export))
        return;
    if (all->run->contact_sheet) {
        kn_contact_sheet sheet = kn_render_contact_sheet(own->job, &wanted->item);
        kn_write_contact_sheet(all->export, &sheet, own->textures, all->font, wanted->path);
        return;
    }
    kn_film film = {
        .format = all->run->film_format,
        .show = kn_render_show(own->job, wanted->item.show),
        .extent = kn_render_extent(own->job, wanted->item.show),
        .plays = kn_render_plays(own->job, wanted->item.show),
        .textures = own->textures,
        .threads = kn_threads_each(own->threads, own->files.count),
    };
    kn_write_film(all->export, &film, wanted->path);
}

static void write_job(void *context, size_t index)
{
    const batch *all = context;
    if (kn_export_is_stopped(all->export))
        return;
    job_files own = {all, kn_render_job_open(all->run, all->jobs.first + index),
                     .threads =
                         kn_threads_each(all->export->threads, all->jobs.end - all->jobs.first)};
    kn_chosen *chosen = &own.job->chosen;
    kn_diags diags = {0};
    kn_text path = {0};
    for (kn_render_item item; kn_render_job_next(own.job, &item, &path, &diags);) {
        KN_PUSH(&own.files, (file){item, kn_arena_string(&chosen->arena, path.bytes)});
        kn_text_truncate(&path, 0);
    }
    own.textures = kn_texture_cache_create(chosen->assets->textures.count, KN_TEXTURE_BUDGET);
    kn_parallel_for(own.threads, own.files.count, write_file, &own);
    kn_texture_cache_report(own.textures, &diags);
    kn_export_take_diags(all->export, &diags);

    kn_texture_cache_destroy(own.textures);
    kn_text_free(&path);
    KN_VECTOR_FREE(&own.files);
    kn_render_job_close(own.job);
}

void kn_render_files(kn_export *export, const kn_rendering *run, kn_share jobs)
{
    const char *problem = NULL;
    batch all = {export, run, jobs,
                 run->contact_sheet ? kn_font_open(KN_CONTACT_FONT_SIZE, &problem) : NULL};
    if (problem)
        kn_warning("the contact sheet has no labels: %s", problem);
    kn_parallel_for(export->threads, jobs.end - jobs.first, write_job, &all);
    kn_font_close(all.font);
}
