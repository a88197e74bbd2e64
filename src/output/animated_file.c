/* Writes a clip as one animated file. Its frames are painted and encoded on several threads and
 * written as they come, so memory does not grow with its length. A frame without pixels is blank,
 * and if all are, nothing is written. */
#include "output/writing.h"

#include "base/names.h"

#include <errno.h>

static const kn_animated_format *const formats[] = {&kn_animated_apng, &kn_animated_gif,
                                                    &kn_animated_webp};

typedef struct {
    kn_output_task task;
    const kn_animated_format *format;
    kn_text path;
    kn_animated_file file;
    kn_timing timing;
    bool studying; /* in a first pass over the pictures, if the format wants one */
    bool begun;
    kn_image previous;
    atomic_bool any_shown, any_lost, failed;
} encoding;

typedef struct {
    kn_timed_picture timed;
    bool for_study;
    kn_painter painter;
    kn_animated_frame frame;
    bool encoded;
} item;

const kn_animated_format *kn_animated_format_for(const char *path)
{
    for (size_t i = 0; i < KN_COUNT(formats); i++) {
        if (kn_ends_with_any_case(path, formats[i]->suffix))
            return formats[i];
    }
    return NULL;
}

static void start_pass(encoding *it, bool studying)
{
    kn_timing_free(&it->timing);
    it->timing = (kn_timing){kn_task_sampler(&it->task, 0), .clock = it->format->clock};
    it->studying = studying;
}

static void begin(void *state)
{
    encoding *it = state;
    const kn_output *output = it->task.output;
    const kn_output_request *request = it->task.writing->plan->request;
    it->format = request->format;
    kn_output_path(request, output, 0, &it->path);
    it->file = (kn_animated_file){{.path = it->path.bytes, .descriptor = -1},
                                  output->width,
                                  output->height,
                                  output->plays,
                                  request->compression,
                                  .state = kn_alloc(1, it->format->state_size)};
    start_pass(it, it->format->study != NULL);
}

static bool take(void *state, void *taken)
{
    encoding *it = state;
    item *own = taken;
    size_t samples_before = it->timing.samples;
    bool more = !it->failed && !kn_writing_is_stopped(it->task.writing) &&
                kn_timing_next(&it->timing, &own->timed, &it->task.diags);
    kn_writing_advance(it->task.writing, it->timing.samples - samples_before);
    own->for_study = it->studying;
    if (more || !it->studying)
        return more;
    start_pass(it, false);
    return take(state, taken);
}

static void paint(void *state, void *taken)
{
    encoding *it = state;
    item *own = taken;
    const kn_draw_list *list = &own->timed.list;
    if (!kn_paint(&own->painter, it->task.writing->textures, list) || own->timed.lost)
        it->any_lost = true;
    else if (list->copy.frame || list->sprites.count)
        it->any_shown = true;
    own->frame.picture = &own->painter.picture;
    own->frame.units = own->timed.units;
}

/* It runs in order, so the file begins once every picture has been studied. */
static void prepare(void *state, void *taken)
{
    encoding *it = state;
    item *own = taken;
    if (own->for_study) {
        it->format->study(&it->file, own->frame.picture);
        return;
    }
    if (!it->begun) {
        it->begun = true;
        kn_file_begin(&it->file.out, it->path.bytes);
        if (it->format->begin)
            it->format->begin(&it->file);
    }
    if (it->format->takes_changes) {
        kn_find_change(&it->previous, &own->painter.picture, &own->frame.change);
        kn_image spare = it->previous;
        it->previous = own->painter.picture;
        own->painter.picture = spare;
    }
}

static void encode(void *state, void *taken)
{
    const encoding *it = state;
    item *own = taken;
    own->encoded = !own->for_study && it->format->encode(&it->file, &own->frame);
}

static void write_frame(void *state, void *taken)
{
    encoding *it = state;
    item *own = taken;
    kn_animated_file *file = &it->file;
    if (own->for_study)
        return;
    if (!own->encoded && !file->out.error)
        file->out.error = ENOMEM;
    if (!file->out.error)
        it->format->write(file, &own->frame);
    file->frame_count++;
    it->failed = file->out.error != 0;
}

static void free_item(void *taken)
{
    item *own = taken;
    kn_draw_list_free(&own->timed.list);
    kn_painter_free(&own->painter);
    kn_image_free(&own->frame.change.pixels);
    KN_VECTOR_FREE(&own->frame.encoded);
    kn_png_encoder_destroy(own->frame.png);
}

static void end(void *state)
{
    encoding *it = state;
    kn_writing *writing = it->task.writing;
    it->format->end(&it->file);
    bool empty = !it->file.frame_count || (it->any_lost && !it->any_shown);
    if (kn_writing_is_stopped(writing) || (empty && !it->file.out.error)) {
        kn_file_abandon(&it->file.out);
        kn_writing_note_lost(writing, it->path.bytes);
    } else {
        kn_writing_note_file(writing, it->path.bytes, kn_file_finish(&it->file.out));
    }
    it->task.output->seconds = it->timing.seconds;
    it->task.output->dropped = empty ? 0 : it->timing.dropped;
    kn_timing_free(&it->timing);
    kn_image_free(&it->previous);
    kn_text_free(&it->path);
    free(it->file.state);
}

const kn_writer kn_animated_writer = {
    sizeof(encoding),
    begin,
    {sizeof(item),
     take,
     {{paint, false}, {prepare, true}, {encode, false}, {write_frame, true}},
     .free_item = free_item},
    end,
};
