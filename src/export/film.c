#include "export/film.h"

#include "base/names.h"
#include "export/pipeline.h"
#include "render/paint.h"

#include <errno.h>

static const kn_film_format *const formats[] = {&kn_film_apng, &kn_film_gif, &kn_film_webp};

typedef struct {
    kn_export *export;
    const kn_film *film;
    kn_film_file file;
    kn_timing timing;
    kn_diags diags;
    kn_image previous;
    atomic_bool any_shown, any_lost, failed;
} filming;

typedef struct {
    kn_timed_picture timed;
    kn_painter painter;
    kn_film_frame frame;
    bool encoded;
} item;

const kn_film_format *kn_film_format_for(const char *path)
{
    for (size_t i = 0; i < KN_COUNT(formats); i++) {
        if (kn_ends_with_any_case(path, formats[i]->suffix))
            return formats[i];
    }
    return NULL;
}

static bool take(void *context, void *taken)
{
    filming *run = context;
    size_t shots_before = run->timing.shots;
    bool more = !run->failed && !kn_export_is_stopped(run->export) &&
                kn_timing_next(&run->timing, &((item *)taken)->timed, &run->diags);
    kn_export_advance(run->export, run->timing.shots - shots_before);
    return more;
}

static void paint(void *context, void *taken)
{
    filming *run = context;
    item *own = taken;
    const kn_draw_list *list = &own->timed.list;
    if (!kn_paint(&own->painter, run->film->textures, list) || own->timed.lost)
        run->any_lost = true;
    else if (list->copy.frame || list->sprites.count)
        run->any_shown = true;
    own->frame.picture = &own->painter.picture;
    own->frame.units = own->timed.units;
}

static void study(void *context, void *taken)
{
    filming *run = context;
    run->film->format->study(&run->file, ((item *)taken)->frame.picture);
}

static void cut_out_change(void *context, void *taken)
{
    filming *run = context;
    item *own = taken;
    if (!run->film->format->takes_changes)
        return;
    kn_find_change(&run->previous, &own->painter.picture, &own->frame.change);
    kn_image spare = run->previous;
    run->previous = own->painter.picture;
    own->painter.picture = spare;
}

static void encode(void *context, void *taken)
{
    const filming *run = context;
    item *own = taken;
    own->encoded = run->film->format->encode(&run->file, &own->frame);
}

static void write_frame(void *context, void *taken)
{
    filming *run = context;
    item *own = taken;
    kn_film_file *file = &run->file;
    if (!own->encoded && !file->out.error)
        file->out.error = ENOMEM;
    if (!file->out.error)
        run->film->format->write(file, &own->frame);
    file->frame_count++;
    run->failed = file->out.error != 0;
}

static void release(void *taken)
{
    item *own = taken;
    kn_draw_list_free(&own->timed.list);
    kn_painter_free(&own->painter);
    kn_image_free(&own->frame.change.pixels);
    KN_VECTOR_FREE(&own->frame.encoded);
    kn_png_encoder_destroy(own->frame.png);
}

static void run_pass(filming *run, const kn_pipeline *pass)
{
    const kn_film *film = run->film;
    run->timing =
        (kn_timing){{.show = film->show, .extent = film->extent}, .clock = film->format->clock};
    kn_run_pipeline(pass, KN_MIN(film->threads, KN_MAX(film->extent.count, 1)), run);
    kn_timing_free(&run->timing);
}

static void shoot(void *context)
{
    static const kn_pipeline studying = {
        sizeof(item), take, {{paint, false}, {study, true}}, release};
    static const kn_pipeline writing = {
        sizeof(item),
        take,
        {{paint, false}, {cut_out_change, true}, {encode, false}, {write_frame, true}},
        release,
    };
    filming *run = context;
    const kn_film_format *format = run->film->format;
    if (format->study)
        run_pass(run, &studying);
    if (kn_export_is_stopped(run->export) || (format->study && !run->timing.shots))
        return;
    kn_file_begin(&run->file.out, run->file.out.path);
    if (format->begin)
        format->begin(&run->file);
    run_pass(run, &writing);
}

void kn_write_film(kn_export *export, const kn_film *film, const char *path)
{
    filming run = {export, film,
                   .file = {.out = {.path = path, .descriptor = -1},
                            .plays = film->plays,
                            .compression = export->compression,
                            .state = kn_alloc(1, film->format->state_size)}};
    kn_show_size(film->show, &run.file.width, &run.file.height, NULL);
    if (!kn_guard(shoot, &run))
        run.file.out.error = ENOMEM;
    film->format->end(&run.file);

    bool empty = !run.file.frame_count || (run.any_lost && !run.any_shown);
    if (kn_export_is_stopped(export) || (empty && !run.file.out.error)) {
        kn_file_abandon(&run.file.out);
        kn_export_note_lost(export, path);
    } else {
        kn_export_note_file(export, path, kn_file_finish(&run.file.out));
    }
    kn_export_take_diags(export, &run.diags);
    kn_image_free(&run.previous);
    free(run.file.state);
}
