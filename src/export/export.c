#include "export/export.h"

#include "base/threads.h"

typedef struct {
    kn_export *export;
    const char *path;
    int error;
    const kn_diags *diags;
} news;

void kn_export_init(kn_export *export)
{
    *export = (kn_export){.threads = 1};
    pthread_mutex_init(&export->lock, NULL);
}

void kn_export_free(kn_export *export)
{
    kn_diags_free(&export->diags);
    kn_map_free(&export->lost_paths);
    kn_arena_free(&export->arena);
    pthread_mutex_destroy(&export->lock);
}

bool kn_export_is_stopped(const kn_export *export)
{
    return export->error || (export->interrupted && *export->interrupted);
}

void kn_export_advance(kn_export *export, size_t pictures)
{
    size_t done = atomic_fetch_add(&export->pictures_done, pictures) + pictures;
    if (export->on_progress)
        export->on_progress(export->context, done);
}

static void record(void *context)
{
    const news *told = context;
    kn_export *export = told->export;
    if (told->diags) {
        kn_diags_append(&export->diags, told->diags);
    } else if (!told->error) {
        kn_map_put(&export->lost_paths, kn_arena_string(&export->arena, told->path), export);
    } else if (!export->error) {
        export->failed_path = kn_arena_string(&export->arena, told->path);
        export->error = told->error;
    }
}

void kn_export_note_file(kn_export *export, const char *path, int error)
{
    if (error)
        kn_with_lock(&export->lock, record, &(news){export, .path = path, .error = error});
    else
        export->files_written++;
}

void kn_export_note_lost(kn_export *export, const char *path)
{
    kn_with_lock(&export->lock, record, &(news){export, .path = path});
}

void kn_export_take_diags(kn_export *export, kn_diags *diags)
{
    if (diags->list.count)
        kn_with_lock(&export->lock, record, &(news){export, .diags = diags});
    kn_diags_free(diags);
}
