#include "export/stream.h"

#include "base/file.h"
#include "export/pipeline.h"
#include "render/paint.h"

#include <fcntl.h>

/* What Linux allows anyone. The usual 64 KiB makes the two ends wake each other all the time. */
enum { PIPE_BYTES = 1 << 20 };

typedef struct {
    kn_export *export;
    const kn_picture_source *source;
    kn_file_writer out;
    void *job;
    kn_texture_cache *textures;
    kn_text unused_path;
    kn_diags diags;
} stream;

typedef struct {
    kn_draw_list list;
    kn_painter painter;
} picture;

static bool take(void *context, void *item)
{
    stream *run = context;
    kn_text_truncate(&run->unused_path, 0);
    return !kn_export_is_stopped(run->export) &&
           run->source->next(run->job, &run->unused_path, &((picture *)item)->list, &run->diags);
}

static void paint(void *context, void *item)
{
    picture *own = item;
    kn_paint(&own->painter, ((stream *)context)->textures, &own->list);
}

static void send_pixels(void *context, void *item)
{
    stream *run = context;
    const kn_image *image = &((picture *)item)->painter.picture;
    kn_file_append(&run->out, image->pixels, kn_image_bytes(image));
    kn_export_note_file(run->export, run->out.path, run->out.error);
    kn_export_advance(run->export, 1);
}

static void release(void *item)
{
    picture *own = item;
    kn_draw_list_free(&own->list);
    kn_painter_free(&own->painter);
}

void kn_write_stream(kn_export *export, const kn_picture_source *source, int descriptor,
                     const char *name)
{
    static const kn_pipeline pipeline = {
        sizeof(picture), take, {{paint, false}, {send_pixels, true}}, release};
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, PIPE_BYTES);
#endif
    stream run = {export, source, .out = {.path = name, .descriptor = descriptor}};
    for (size_t i = source->first_job; i < source->end_job && !kn_export_is_stopped(export); i++) {
        size_t texture_count = 0;
        run.job = source->open(source->context, i, &texture_count);
        run.textures = kn_texture_cache_create(texture_count, KN_TEXTURE_BUDGET);
        kn_run_pipeline(&pipeline, export->threads, &run);
        kn_texture_cache_report(run.textures, &run.diags);
        kn_texture_cache_destroy(run.textures);
        source->close(run.job);
    }
    kn_export_take_diags(export, &run.diags);
    kn_text_free(&run.unused_path);
}
