/* Each show is a titled block of cells. Blocks flow like words, so that short ones share a row. */
#include "output/contact_sheet.h"

#include "output/writing.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "platform/file.h"
#include "platform/threads.h"
#include "render/paint.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum {
    MARGIN = 16,
    GAP = 8,
    BLOCK_GAP = 24,
    LINE = 16,
    TITLE_HEIGHT = LINE + 6,
    CAPTION_HEIGHT = 2 * LINE + 2,
    LETTER_WIDTH = 7,
    NARROWEST_CELL = 11 * LETTER_WIDTH,
    WIDEST_LABEL = 40 * LETTER_WIDTH,
    NARROWEST_PAGE = 1200,
};

static const kn_colour panel = 0xBFC6D1FF;
static const kn_colour title_ink = 0xB8430AFF;

/* In doubles, because a sheet may be measured and found absurd. */
typedef struct {
    double x, y;
    int picture_width, picture_height, cell_width;
    size_t columns;
} block;

typedef struct {
    int x, y, width;
    const char *text;
    kn_colour colour;
    bool keeps_end; /* a frame's number is there */
} label;

typedef struct {
    kn_output_task task;
    bool taken;
    kn_image page;
    kn_painter painter;
    kn_draw_list list;
    KN_VECTOR(label) labels;
    kn_arena arena;

    bool any_shown;
} drawing;

static int label_width(const char *text)
{
    return (int)KN_MIN(kn_utf8_columns(text, strlen(text)) * LETTER_WIDTH, WIDEST_LABEL);
}

static block measure_cells(const kn_clip *clip)
{
    block made = {0};
    kn_clip_size(clip, &made.picture_width, &made.picture_height, NULL);
    made.cell_width = KN_MAX(made.picture_width, NARROWEST_CELL);
    for (size_t i = 0; clip->animation && i < clip->animation->step_count; i++) {
        const kn_frame *frame = clip->animation->steps[i].frame;
        int wanted = frame ? label_width(frame->name) : 0;
        made.cell_width = KN_MAX(made.cell_width, wanted);
    }
    return made;
}

static double step_across(const block *cells)
{
    return cells->cell_width + GAP;
}

static double step_down(const block *cells)
{
    return cells->picture_height + CAPTION_HEIGHT + GAP;
}

/* Returns a block for each clip, for the caller to free. */
static block *lay_out(const kn_clip *clips, const kn_output *output, double *width, double *height)
{
    block *blocks = kn_alloc(output->clip_count, sizeof *blocks);
    double area = 0;
    for (size_t i = 0; i < output->clip_count; i++) {
        blocks[i] = measure_cells(&clips[i]);
        area += (double)output->extents[i].count * step_across(&blocks[i]) * step_down(&blocks[i]);
    }
    double room = fmin(fmax(sqrt(area * 2), NARROWEST_PAGE), KN_MAX_PICTURE_SIDE - 2 * MARGIN);
    double x = 0, y = 0, right = 0, bottom = 0;
    for (size_t i = 0; i < output->clip_count; i++) {
        block *cells = &blocks[i];
        double count = (double)output->extents[i].count;
        if (count == 0)
            continue;
        double columns = fmax(1, fmin(count, floor(room / step_across(cells))));
        double across = columns * step_across(cells) - GAP;
        if (x > 0 && x + across > room) {
            x = 0;
            y = bottom + GAP;
        }
        cells->x = MARGIN + x;
        cells->y = MARGIN + y;
        cells->columns = (size_t)columns;
        right = fmax(right, x + across);
        bottom = fmax(bottom, y + TITLE_HEIGHT + ceil(count / columns) * step_down(cells));
        x += across + BLOCK_GAP;
    }
    *width = right + 2 * MARGIN;
    *height = bottom + 2 * MARGIN - GAP;
    return blocks;
}

void kn_contact_sheet_size(const kn_clip *clips, const kn_output *output, double *width,
                           double *height)
{
    free(lay_out(clips, output, width, height));
}

static void add_caption(drawing *run, const kn_sampler *sampler, const kn_sample *sample,
                        label place)
{
    const char *name = "(blank)";
    if (!sample->step)
        name = kn_arena_printf(&run->arena, "tick %zu", sample->index);
    else if (sample->step->frame)
        name = sample->step->frame->name;
    const char *time =
        sampler->extent.by_tick
            ? kn_arena_printf(&run->arena, "at %.6g s",
                              round((double)sample->index * sample->seconds * 1e3) / 1e3)
            : kn_arena_printf(&run->arena, "%.6g ms", round(sample->seconds * 1e4) / 10);
    KN_PUSH(&run->labels, (label){place.x, place.y, place.width, name, KN_INK, true});
    KN_PUSH(&run->labels,
            (label){place.x, place.y + LINE, place.width, time, .colour = KN_FAINT_INK});
}

static void draw_block(drawing *run, kn_sampler *sampler, const block *cells)
{
    kn_writing *writing = run->task.writing;
    kn_sample sample;
    for (size_t i = 0;
         !kn_writing_is_stopped(writing) && kn_sampler_next(sampler, &sample, &run->task.diags);
         i++) {
        run->task.output->seconds += sample.seconds;
        size_t row = i / cells->columns;
        int x = (int)(cells->x + (double)(i % cells->columns) * step_across(cells));
        int y = (int)(cells->y + TITLE_HEIGHT + (double)row * step_down(cells));
        kn_player_draw(&sampler->player, &run->list);
        if (kn_paint(&run->painter, writing->textures, &run->list) && !kn_sample_is_lost(&sample))
            run->any_shown = true;
        kn_sketch_box(&run->page, x, y, cells->picture_width, cells->picture_height, panel);
        kn_sketch_image(&run->page, x, y, &run->painter.picture);
        add_caption(
            run, sampler, &sample,
            (label){x, y + cells->picture_height + 2, .width = cells->cell_width + GAP / 2});
        kn_writing_advance(writing, 1);
    }
}

static const char *end_that_fits(drawing *run, const label *own)
{
    static const char ellipsis[] = "\xE2\x80\xA6";
    kn_font *font = run->task.writing->font;
    size_t length = strlen(own->text);
    /* No letter is narrower than a pixel, or longer than four bytes. */
    const char *end = own->text + length - KN_MIN(length, (size_t)own->width * 4);
    if (end == own->text && kn_font_width(font, end) <= own->width)
        return end;
    int room = own->width - kn_font_width(font, ellipsis);
    while (*end && (kn_utf8_is_continuation(*end) || kn_font_width(font, end) > room))
        end++;
    return kn_arena_printf(&run->arena, "%s%s", ellipsis, end);
}

static void draw_labels(drawing *run)
{
    kn_writing *writing = run->task.writing;
    kn_lock_acquire(&writing->lock);
    for (size_t i = 0; i < run->labels.count; i++) {
        const label *own = &run->labels.items[i];
        kn_font_draw(writing->font, &run->page, own->x, own->y, own->width,
                     own->keeps_end ? end_that_fits(run, own) : own->text, own->colour);
    }
    kn_lock_release(&writing->lock);
}

static void draw_page(void *state, void *item)
{
    (void)item;
    drawing *run = state;
    const kn_output *output = run->task.output;
    const kn_clip *clips = run->task.chosen->clips.items + output->clip;
    block *blocks = lay_out(clips, output, &(double){0}, &(double){0});
    kn_sketch_begin(&run->page, output->width, output->height, KN_PAPER);
    for (size_t i = 0; i < output->clip_count; i++) {
        const block *cells = &blocks[i];
        if (!cells->columns)
            continue;
        KN_PUSH(&run->labels, (label){(int)cells->x, (int)cells->y,
                                      (int)((double)cells->columns * step_across(cells)),
                                      clips[i].name ? clips[i].name : run->task.job->job->label,
                                      .colour = title_ink});
        kn_sampler sampler = kn_task_sampler(&run->task, i);
        draw_block(run, &sampler, cells);
        kn_player_free(&sampler.player);
    }
    free(blocks);
    draw_labels(run);
}

static int write_page(const kn_image *page, kn_compression compression, const char *path)
{
    kn_png_encoder *encoder = kn_png_encoder_create();
    size_t size = 0;
    const uint8_t *png = kn_png_encode_as(encoder, page, 3, compression, &size);
    int error = png ? kn_file_write(path, png, size) : ENOMEM;
    kn_png_encoder_destroy(encoder);
    return error;
}

/* The whole page is one item. */
static bool take(void *state, void *item)
{
    (void)item;
    drawing *run = state;
    bool first = !run->taken;
    run->taken = true;
    return first && !kn_writing_is_stopped(run->task.writing);
}

/* If no picture has pixels, nothing is written. */
static void end(void *state)
{
    drawing *run = state;
    kn_writing *writing = run->task.writing;
    const kn_output_request *request = writing->plan->request;
    kn_text path = {0};
    kn_output_path(request, run->task.output, 0, &path);
    if (run->any_shown && !kn_writing_is_stopped(writing))
        kn_writing_note_file(writing, path.bytes,
                             write_page(&run->page, request->compression, path.bytes));
    else
        kn_writing_note_lost(writing, path.bytes);
    kn_text_free(&path);
    kn_image_free(&run->page);
    kn_painter_free(&run->painter);
    kn_draw_list_free(&run->list);
    KN_VECTOR_FREE(&run->labels);
    kn_arena_free(&run->arena);
}

const kn_writer kn_contact_sheet_writer = {
    sizeof(drawing),
    .pipeline = {.take = take, .stages = {{draw_page, false}}},
    .end = end,
};
