#include "export/batch.h"

#include "base/file.h"
#include "base/threads.h"
#include "render/paint.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

/* Equal pictures in a row are encoded once, up to this many, so that a long pause is shared out. */
enum { MOST_REPEATS = 64 };

typedef struct {
    kn_draw_list list;
    kn_text paths; /* each ends in a NUL */
    size_t count;
} picture;

typedef struct {
    pthread_mutex_t lock;
    void *state; /* NULL until a thread opens the job, and once it is closed */
    kn_texture_cache *textures;
    picture ahead; /* the next one, already drawn to compare it with the last */
    bool drained;
    size_t pictures_out; /* with the threads */
    kn_diags diags;
} job;

typedef struct {
    const kn_picture_source *source;
    kn_export *export;
    job *jobs;
    size_t job_count;
    atomic_size_t next_job;
} batch;

typedef struct {
    batch *run;
    size_t job_index;
    picture taken;
    kn_painter painter;
    kn_png_encoder *encoder;
} worker;

static void draw_ahead(const batch *run, job *work)
{
    kn_text_truncate(&work->ahead.paths, 0);
    work->drained =
        kn_export_is_stopped(run->export) ||
        !run->source->next(work->state, &work->ahead.paths, &work->ahead.list, &work->diags);
}

static void free_picture(picture *spent)
{
    kn_draw_list_free(&spent->list);
    kn_text_free(&spent->paths);
}

static void open_job(const batch *run, job *work, size_t index)
{
    size_t texture_count = 0;
    work->state =
        run->source->open(run->source->context, run->source->first_job + index, &texture_count);
    work->textures = kn_texture_cache_create(texture_count, KN_TEXTURE_BUDGET);
    draw_ahead(run, work);
}

static void close_job(const batch *run, job *work)
{
    kn_texture_cache_report(work->textures, &work->diags);
    kn_export_take_diags(run->export, &work->diags);
    kn_texture_cache_destroy(work->textures);
    free_picture(&work->ahead);
    run->source->close(work->state);
    work->state = NULL;
}

static void take_equal_pictures(const batch *run, job *work, picture *taken)
{
    kn_draw_list_copy(&taken->list, &work->ahead.list);
    kn_text_truncate(&taken->paths, 0);
    do {
        kn_text_append(&taken->paths, work->ahead.paths.bytes, work->ahead.paths.length + 1);
        draw_ahead(run, work);
    } while (++taken->count < MOST_REPEATS && !work->drained &&
             kn_draw_list_equal(&taken->list, &work->ahead.list));
    work->pictures_out++;
}

/* Under the job's lock: hands back the last picture and takes the next, if there is one. */
static void exchange_picture(void *context)
{
    worker *self = context;
    job *work = &self->run->jobs[self->job_index];
    work->pictures_out -= self->taken.count > 0;
    self->taken.count = 0;
    if (!work->state && !work->drained)
        open_job(self->run, work, self->job_index);
    if (!work->drained)
        take_equal_pictures(self->run, work, &self->taken);
    else if (work->state && !work->pictures_out)
        close_job(self->run, work);
}

static void write_taken(worker *self, kn_texture_cache *textures)
{
    kn_export *export = self->run->export;
    const kn_image *image = &self->painter.picture;
    bool shows = kn_paint(&self->painter, textures, &self->taken.list);
    size_t channels = self->taken.list.background[3] == UINT8_MAX ? 3 : kn_png_channels(image);
    size_t size = 0;
    const uint8_t *png =
        shows ? kn_png_encode_as(self->encoder, image, channels, export->compression, &size) : NULL;
    const char *path = self->taken.paths.bytes;
    for (size_t i = 0; i < self->taken.count && !kn_export_is_stopped(export); i++) {
        if (shows)
            kn_export_note_file(export, path, png ? kn_file_write(path, png, size) : ENOMEM);
        else
            kn_export_note_lost(export, path);
        path += strlen(path) + 1;
    }
    kn_export_advance(export, self->taken.count);
}

static void work_on(worker *self, size_t job_index)
{
    job *work = &self->run->jobs[job_index];
    self->job_index = job_index;
    for (;;) {
        kn_with_lock(&work->lock, exchange_picture, self);
        if (!self->taken.count)
            return;
        write_taken(self, work->textures);
    }
}

static void run_worker(void *context)
{
    batch *run = context;
    worker self = {.run = run, .encoder = kn_png_encoder_create()};
    size_t count = run->job_count;
    for (size_t index; !kn_export_is_stopped(run->export) && (index = run->next_job++) < count;)
        work_on(&self, index);
    for (size_t index = count; index-- > 0 && !kn_export_is_stopped(run->export);)
        work_on(&self, index);
    kn_png_encoder_destroy(self.encoder);
    kn_painter_free(&self.painter);
    free_picture(&self.taken);
}

void kn_write_batch(kn_export *export, const kn_picture_source *source)
{
    size_t count = source->end_job - source->first_job;
    batch run = {source, export, kn_alloc(count, sizeof(job)), .job_count = count};
    for (size_t i = 0; i < count; i++)
        pthread_mutex_init(&run.jobs[i].lock, NULL);
    kn_run_workers(export->threads, run_worker, &run);
    for (size_t i = 0; i < count; i++)
        pthread_mutex_destroy(&run.jobs[i].lock);
    free(run.jobs);
}
