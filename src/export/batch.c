#include "export/batch.h"

#include "base/file.h"
#include "base/threads.h"
#include "image/png_write.h"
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
    job *jobs;
    atomic_size_t next_job;
    atomic_size_t written;
    atomic_int error;
    char *failed_path;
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
    work->drained = run->error || !run->source->next(work->state, &work->ahead.paths,
                                                     &work->ahead.list, &work->diags);
}

static void free_picture(picture *spent)
{
    kn_draw_list_free(&spent->list);
    kn_text_free(&spent->paths);
}

static void open_job(const batch *run, job *work, size_t index)
{
    size_t texture_count = 0;
    work->state = run->source->open(run->source->context, index, &texture_count);
    work->textures = kn_texture_cache_create(texture_count, KN_TEXTURE_BUDGET);
    draw_ahead(run, work);
}

static void close_job(const batch *run, job *work)
{
    kn_texture_cache_report(work->textures, &work->diags);
    kn_texture_cache_destroy(work->textures);
    free_picture(&work->ahead);
    run->source->close(work->state);
    work->state = NULL;
}

static void take_equal_pictures(const batch *run, job *work, picture *taken)
{
    kn_draw_list spare = taken->list;
    taken->list = work->ahead.list;
    work->ahead.list = spare;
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
    batch *run = self->run;
    if (!kn_paint(&self->painter, textures, &self->taken.list))
        return;
    size_t size = 0;
    const uint8_t *png = kn_png_encode(self->encoder, &self->painter.picture, &size);
    const char *path = self->taken.paths.bytes;
    for (size_t i = 0; i < self->taken.count && !run->error; i++, path += strlen(path) + 1) {
        int error = png ? kn_file_write(path, png, size) : ENOMEM;
        if (!error)
            run->written++;
        else if (atomic_compare_exchange_strong(&run->error, &(int){0}, error))
            run->failed_path = kn_copy_string(path);
    }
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
    size_t count = run->source->job_count;
    for (size_t index; !run->error && (index = run->next_job++) < count;)
        work_on(&self, index);
    for (size_t index = count; index-- > 0 && !run->error;)
        work_on(&self, index);
    kn_png_encoder_destroy(self.encoder);
    kn_painter_free(&self.painter);
    free_picture(&self.taken);
}

kn_batch_result kn_write_batch(const kn_picture_source *source, size_t threads, kn_diags *diags)
{
    batch run = {.source = source, .jobs = kn_alloc(source->job_count, sizeof(job))};
    for (size_t i = 0; i < source->job_count; i++)
        pthread_mutex_init(&run.jobs[i].lock, NULL);
    kn_run_workers(threads, run_worker, &run);

    for (size_t i = 0; i < source->job_count; i++) {
        kn_diags_append(diags, &run.jobs[i].diags);
        kn_diags_free(&run.jobs[i].diags);
        pthread_mutex_destroy(&run.jobs[i].lock);
    }
    free(run.jobs);
    kn_diags_sort(diags);
    return (kn_batch_result){run.written, run.error, run.failed_path};
}
