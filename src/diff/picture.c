/* Draws a comparison as one picture. */

#include "base/limits.h"
#include "base/names.h"
#include "diff/cutout.h"
#include "image/byte_order.h"
#include "render/sketch/font.h"

#include <math.h>

enum {
    FONT_SIZE = 13,
    LINE = 22,
    MARGIN = 16,
    GAP = 12,
    CELL_WIDTH = 256,
    SMALLEST_ZOOMED = 128, /* a small frame is enlarged up to this */
    SQUARE = 8,
    PANELS = 3,
    WIDTH = 2 * MARGIN + PANELS * CELL_WIDTH + (PANELS - 1) * GAP,
    GHOST = 70,
};

static const kn_colour squares[] = {0xF0F2F5FF, 0xDDE1E7FF};
static const kn_colour alarm = 0xE6007EFF;

typedef struct {
    const kn_diff *diff;
    kn_image *page;
    kn_font *font;
} drawing;

/* One frame's row. Both versions are aligned on their top left corners. */
typedef struct {
    int x, y;
    int source_width, source_height;
    int width, height; /* on the page */
    double scale;
    kn_cutout cutouts[2];
} row;

static row measure_row(const kn_change *change)
{
    row made = {.source_width = 1, .source_height = 1};
    const kn_item *sides[] = {change->old, change->new};
    for (size_t i = 0; i < KN_COUNT(sides); i++) {
        if (!sides[i] || sides[i]->frame->broken)
            continue;
        made.source_width = KN_MAX(made.source_width, sides[i]->frame->whole.source_width);
        made.source_height = KN_MAX(made.source_height, sides[i]->frame->whole.source_height);
    }
    double side = KN_MAX(made.source_width, made.source_height);
    made.scale = side > CELL_WIDTH ? CELL_WIDTH / side : fmax(1, floor(SMALLEST_ZOOMED / side));
    made.width = (int)ceil(made.source_width * made.scale);
    made.height = (int)ceil(made.source_height * made.scale);
    return made;
}

static int height_of(const kn_change *change)
{
    return LINE + (kn_changed_item(change)->frame ? measure_row(change).height + GAP : 0);
}

static int panel_x(int panel)
{
    return MARGIN + panel * (CELL_WIDTH + GAP);
}

static void draw_squares(const drawing *run, const row *at, int width, int height)
{
    for (int y = 0; y < height; y += SQUARE) {
        for (int x = 0; x < width; x += SQUARE) {
            kn_sketch_box(run->page, at->x + x, at->y + y, KN_MIN(SQUARE, width - x),
                          KN_MIN(SQUARE, height - y), squares[(x + y) / SQUARE % 2]);
        }
    }
}

static void draw_cutout(const drawing *run, const row *at, const kn_cutout *cutout,
                        unsigned coverage)
{
    for (int y = 0; y < at->height; y++) {
        for (int x = 0; x < at->width; x++) {
            const uint8_t *pixel =
                kn_cutout_pixel(cutout, (int)((x + 0.5) / at->scale), (int)((y + 0.5) / at->scale));
            kn_sketch_pixel(run->page, at->x + x, at->y + y, kn_load_be32(pixel), coverage);
        }
    }
}

/* From the frame's side, so that one pixel still shows when a large frame is shrunk. */
static void mark_differences(const drawing *run, const row *at)
{
    int size = (int)ceil(at->scale);
    for (int y = 0; y < at->source_height; y++) {
        for (int x = 0; x < at->source_width; x++) {
            if (kn_pixels_differ(kn_cutout_pixel(&at->cutouts[0], x, y),
                                 kn_cutout_pixel(&at->cutouts[1], x, y), run->diff->tolerance))
                kn_sketch_box(run->page, at->x + (int)(x * at->scale), at->y + (int)(y * at->scale),
                              size, size, alarm);
        }
    }
}

static void draw_frames(const drawing *run, const kn_change *change, int y)
{
    const kn_item *sides[] = {change->old, change->new};

    bool inside = change->old && change->new &&kn_differ_in_format(change->old, change->new);
    row at = measure_row(change);
    at.y = y;
    for (int i = 0; i < 2; i++) {
        at.x = panel_x(i);
        if (!sides[i] || !kn_cut_out(run->diff->textures, sides[i], inside, &at.cutouts[i]))
            continue;
        const kn_cut *cut = &sides[i]->frame->whole;
        draw_squares(run, &at, (int)ceil(cut->source_width * at.scale),
                     (int)ceil(cut->source_height * at.scale));
        draw_cutout(run, &at, &at.cutouts[i], UINT8_MAX);
    }
    at.x = panel_x(2);
    kn_sketch_box(run->page, at.x, at.y, at.width, at.height, squares[0]);
    draw_cutout(run, &at, &at.cutouts[change->new != NULL], GHOST);
    mark_differences(run, &at);
    kn_image_free(&at.cutouts[0].pixels);
    kn_image_free(&at.cutouts[1].pixels);
}

static void write_line(const drawing *run, int y, const char *text)
{
    kn_font_draw(run->font, run->page, MARGIN, y, WIDTH - 2 * MARGIN, text, KN_INK);
}

/* How many changes fit, with a line to spare for saying so. */
static size_t measure_page(const kn_diff *diff, int *height)
{
    size_t count = 0;
    *height = 2 * MARGIN + LINE;
    while (count < diff->changes.count &&
           *height + height_of(&diff->changes.items[count]) + LINE <= KN_MAX_PICTURE_SIDE)
        *height += height_of(&diff->changes.items[count++]);
    *height += count < diff->changes.count || !count ? LINE : 0;
    return count;
}

const char *kn_draw_diff(const kn_diff *diff, kn_image *picture)
{
    static const char *const titles[PANELS] = {"old", "new", "changed pixels"};
    const char *problem = NULL;
    drawing run = {diff, picture, kn_font_open(FONT_SIZE, &problem)};
    int height = 0;
    size_t count = measure_page(diff, &height);
    kn_sketch_begin(picture, WIDTH, height, KN_PAPER);
    for (int i = 0; i < PANELS; i++)
        kn_font_draw(run.font, picture, panel_x(i), MARGIN, CELL_WIDTH, titles[i], KN_FAINT_INK);

    kn_arena scratch = {0};
    int y = MARGIN + LINE;
    for (size_t i = 0; i < count; i++) {
        const kn_change *change = &diff->changes.items[i];
        write_line(&run, y, kn_describe_change(&scratch, diff, change));
        if (kn_changed_item(change)->frame)
            draw_frames(&run, change, y + LINE);
        y += height_of(change);
    }
    size_t left = diff->changes.count - count;
    if (left)
        write_line(&run, y,
                   kn_arena_printf(&scratch, "and %zu more change%s", left, kn_plural(left)));
    else if (!count)
        write_line(&run, y, "no difference");
    kn_arena_free(&scratch);
    problem = run.font ? NULL : problem;
    kn_font_close(run.font);
    return problem;
}
