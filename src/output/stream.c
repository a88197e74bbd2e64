/* Writes pictures to standard output as raw RGBA in straight alpha, for a video encoder. */
#include "output/writing.h"

typedef struct {
    kn_output_task task;
    kn_sampler sampler;
    size_t taken;
    kn_file_writer out;
} stream;

typedef struct {
    kn_draw_list list;
    kn_painter painter;
} picture;

static void begin(void *state)
{
    stream *it = state;
    it->sampler = kn_task_sampler(&it->task, 0);
    kn_file_use_standard_output(&it->out);
}

static bool take(void *state, void *item)
{
    stream *it = state;
    if (kn_writing_is_stopped(it->task.writing) ||
        !kn_sampler_next(&it->sampler, &(kn_sample){0}, &it->task.diags))
        return false;
    kn_player_draw(&it->sampler.player, &((picture *)item)->list);
    it->taken++;
    return true;
}

static void paint(void *state, void *item)
{
    picture *own = item;
    kn_paint(&own->painter, ((stream *)state)->task.writing->textures, &own->list);
}

static void send_pixels(void *state, void *item)
{
    stream *it = state;
    const kn_image *image = &((picture *)item)->painter.picture;
    kn_file_append(&it->out, image->pixels, kn_image_bytes(image));
    kn_writing_note_file(it->task.writing, it->out.path, it->out.error);
    kn_writing_advance(it->task.writing, 1);
}

static void free_picture(void *item)
{
    picture *own = item;
    kn_draw_list_free(&own->list);
    kn_painter_free(&own->painter);
}

static void end(void *state)
{
    stream *it = state;
    it->task.output->file_count = it->taken;
    kn_player_free(&it->sampler.player);
}

const kn_writer kn_stream_writer = {
    sizeof(stream),
    begin,
    {sizeof(picture), take, {{paint, false}, {send_pixels, true}}, free_picture, true},
    end,
};
