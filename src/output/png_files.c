/* Writes a clip's pictures, or a sheet's frames, as PNG files. */
#include "output/writing.h"

#include "output/unpack_layout.h"
#include "render/copy.h"

#include <errno.h>

/* Equal pictures in a row are encoded once, up to this many, so that a long pause is shared out. */
enum { MOST_REPEATS = 64 };

typedef struct {
    kn_output_task task;
    kn_sampler sampler;
    kn_frames frames;   /* of a sheet that is unpacked */
    size_t next;        /* the file whose picture is `ahead` */
    kn_draw_list ahead; /* drawn early, to compare it with the last */
    bool drained;
} series;

typedef struct {
    kn_draw_list list;
    size_t first, count; /* the files that show it */
    kn_painter painter;
    kn_png_encoder *encoder;
    kn_text path;
} picture;

static bool draw_ahead(series *it)
{
    kn_output_task *task = &it->task;
    const kn_output_request *request = task->writing->plan->request;
    if (it->next == task->output->file_count || kn_writing_is_stopped(task->writing))
        return false;
    size_t index = kn_output_picture(task->output, it->next).index;
    if (request->kind == KN_OUTPUT_FRAMES) {
        kn_draw_unpacked(it->frames.items[index], request->trimmed, &it->ahead);
        return true;
    }
    for (kn_sample sample; kn_sampler_next(&it->sampler, &sample, &task->diags);) {
        if (sample.index == index) {
            kn_player_draw(&it->sampler.player, &it->ahead);
            return true;
        }
    }
    return false;
}

static void begin(void *state)
{
    series *it = state;
    const kn_assets *assets = it->task.chosen->assets;
    if (it->task.writing->plan->request->kind == KN_OUTPUT_FRAMES)
        kn_frames_of_sheet(assets, kn_assets_file(assets), &it->frames);
    else
        it->sampler = kn_task_sampler(&it->task, 0);
    it->drained = !draw_ahead(it);
}

static bool take(void *state, void *item)
{
    series *it = state;
    picture *taken = item;
    if (it->drained)
        return false;
    kn_draw_list_copy(&taken->list, &it->ahead);
    taken->first = it->next;
    do {
        taken->count = ++it->next - taken->first;
        it->drained = !draw_ahead(it);
    } while (taken->count < MOST_REPEATS && !it->drained &&
             kn_draw_list_equal(&taken->list, &it->ahead));
    return true;
}

static void write_picture(void *state, void *item)
{
    const kn_output_task *task = state;
    picture *taken = item;
    kn_writing *writing = task->writing;
    const kn_output_request *request = writing->plan->request;
    const kn_image *image = &taken->painter.picture;
    if (!taken->encoder)
        taken->encoder = kn_png_encoder_create();
    bool shows = kn_paint(&taken->painter, writing->textures, &taken->list);
    size_t channels = taken->list.background[3] == UINT8_MAX ? 3 : kn_png_channels(image);
    size_t size = 0;
    const uint8_t *png =
        shows ? kn_png_encode_as(taken->encoder, image, channels, request->compression, &size)
              : NULL;

    for (size_t i = 0; i < taken->count && !kn_writing_is_stopped(writing); i++) {
        kn_text_truncate(&taken->path, 0);
        kn_output_path(request, task->output, taken->first + i, &taken->path);
        const char *path = taken->path.bytes;
        int (*save)(const char *, const void *, size_t) =
            strcmp(path, request->out) == 0 ? kn_file_write : kn_file_replace;
        if (shows)
            kn_writing_note_file(writing, path, png ? save(path, png, size) : ENOMEM);
        else
            kn_writing_note_lost(writing, path);
    }
    kn_writing_advance(writing, taken->count);
}

static void free_picture(void *item)
{
    picture *spent = item;
    kn_draw_list_free(&spent->list);
    kn_painter_free(&spent->painter);
    kn_png_encoder_destroy(spent->encoder);
    kn_text_free(&spent->path);
}

static void end(void *state)
{
    series *it = state;
    it->task.output->file_count = it->next;
    kn_player_free(&it->sampler.player);
    KN_VECTOR_FREE(&it->frames);
    kn_draw_list_free(&it->ahead);
}

const kn_writer kn_png_writer = {
    sizeof(series),
    begin,
    {sizeof(picture), take, {{write_picture, false}}, .free_item = free_picture},
    end,
};
