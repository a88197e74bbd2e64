/* Each show is a titled block of cells. Blocks flow like words, so that short ones share a row. */
#include "export/contact_sheet.h"

#include "base/file.h"
#include "base/limits.h"
#include "base/threads.h"
#include "base/utf8.h"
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

static const kn_colour paper = 0xFFFFFFFF;
static const kn_colour panel = 0xBFC6D1FF;
static const kn_colour title_ink = 0xB8430AFF;
static const kn_colour ink = 0x20262EFF;
static const kn_colour faint_ink = 0x6B7480FF;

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
} label;

typedef struct {
    kn_export *export;
    kn_texture_cache *textures;
    kn_font *font;
    kn_image page;
    kn_painter painter;
    kn_draw_list list;
    KN_VECTOR(label) labels;
    kn_arena arena;
    kn_diags diags;
    bool any_shown;
} drawing;

static int label_width(const char *text)
{
    return (int)KN_MIN(kn_utf8_columns(text, strlen(text)) * LETTER_WIDTH, WIDEST_LABEL);
}

static block measure_cells(const kn_show *show)
{
    block made = {0};
    kn_show_size(show, &made.picture_width, &made.picture_height, NULL);
    made.cell_width = KN_MAX(made.picture_width, NARROWEST_CELL);
    for (size_t i = 0; show->animation && i < show->animation->step_count; i++) {
        const kn_frame *frame = show->animation->steps[i].frame;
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

/* Returns a block for each show, for the caller to free. */
static block *lay_out(const kn_contact_sheet *sheet, double *width, double *height)
{
    block *blocks = kn_alloc(sheet->count, sizeof *blocks);
    double area = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        blocks[i] = measure_cells(&sheet->shows[i]);
        area += (double)sheet->extents[i].count * step_across(&blocks[i]) * step_down(&blocks[i]);
    }
    double room = fmin(fmax(sqrt(area * 2), NARROWEST_PAGE), KN_MAX_PICTURE_SIDE - 2 * MARGIN);
    double x = 0, y = 0, right = 0, bottom = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        block *cells = &blocks[i];
        double count = (double)sheet->extents[i].count;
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

void kn_contact_sheet_size(const kn_contact_sheet *sheet, double *width, double *height)
{
    free(lay_out(sheet, width, height));
}

static void add_caption(drawing *run, const kn_reel *reel, const kn_shot *shot, label place)
{
    const char *name = "(blank)";
    if (!shot->step)
        name = kn_arena_printf(&run->arena, "tick %zu", shot->index);
    else if (shot->step->frame)
        name = shot->step->frame->name;
    const char *time =
        reel->extent.by_tick
            ? kn_arena_printf(&run->arena, "at %.6g s",
                              round((double)shot->index * shot->seconds * 1e3) / 1e3)
            : kn_arena_printf(&run->arena, "%.6g ms", round(shot->seconds * 1e4) / 10);
    KN_PUSH(&run->labels, (label){place.x, place.y, place.width, name, ink});
    KN_PUSH(&run->labels, (label){place.x, place.y + LINE, place.width, time, faint_ink});
}

static void draw_block(drawing *run, kn_reel *reel, const block *cells)
{
    kn_shot shot;
    for (size_t i = 0; !kn_export_is_stopped(run->export) && kn_reel_next(reel, &shot, &run->diags);
         i++) {
        size_t row = i / cells->columns;
        int x = (int)(cells->x + (double)(i % cells->columns) * step_across(cells));
        int y = (int)(cells->y + TITLE_HEIGHT + (double)row * step_down(cells));
        kn_reel_draw(reel, &shot, &run->list);
        if (kn_paint(&run->painter, run->textures, &run->list) && !kn_shot_is_lost(&shot))
            run->any_shown = true;
        kn_sketch_box(&run->page, x, y, cells->picture_width, cells->picture_height, panel);
        kn_sketch_image(&run->page, x, y, &run->painter.picture);
        add_caption(
            run, reel, &shot,
            (label){x, y + cells->picture_height + 2, .width = cells->cell_width + GAP / 2});
        kn_export_advance(run->export, 1);
    }
}

static void draw_labels(void *context)
{
    drawing *run = context;
    for (size_t i = 0; i < run->labels.count; i++) {
        const label *own = &run->labels.items[i];
        kn_font_draw(run->font, &run->page, own->x, own->y, own->width, own->text, own->colour);
    }
}

static void draw_page(drawing *run, const kn_contact_sheet *sheet)
{
    double width = 0;
    double height = 0;
    block *blocks = lay_out(sheet, &width, &height);
    kn_sketch_begin(&run->page, (int)width, (int)height, paper);
    for (size_t i = 0; i < sheet->count; i++) {
        const block *cells = &blocks[i];
        kn_reel reel = {.show = &sheet->shows[i], .extent = sheet->extents[i]};
        if (!cells->columns)
            continue;
        KN_PUSH(&run->labels,
                (label){(int)cells->x, (int)cells->y,
                        (int)((double)cells->columns * step_across(cells)),
                        reel.show->name ? reel.show->name : sheet->scene_title, title_ink});
        draw_block(run, &reel, cells);
        kn_reel_free(&reel);
    }
    free(blocks);
    kn_with_lock(&run->export->lock, draw_labels, run);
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

void kn_write_contact_sheet(kn_export *export, const kn_contact_sheet *sheet,
                            kn_texture_cache *textures, kn_font *font, const char *path)
{
    drawing run = {export, textures, .font = font};
    draw_page(&run, sheet);
    if (run.any_shown && !kn_export_is_stopped(export))
        kn_export_note_file(export, path, write_page(&run.page, export->compression, path));
    else
        kn_export_note_lost(export, path);
    kn_export_take_diags(export, &run.diags);
    kn_image_free(&run.page);
    kn_painter_free(&run.painter);
    kn_draw_list_free(&run.list);
    KN_VECTOR_FREE(&run.labels);
    kn_arena_free(&run.arena);
}
