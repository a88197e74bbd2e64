#include "cli/ease_plot.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>

enum { SEGMENTS = 480, GALLERY_COLUMNS = 6, QUARTERS = 4 };

static const kn_colour panel = 0xF3F5F8FF;
static const kn_colour rule = 0xDADFE6FF;
static const kn_colour curve_colour = 0xE8590CFF;

typedef struct {
    int width, height;
    int left, right, top, bottom; /* the margins round the axes */
    int font_size;
    double thickness;
    int labelled_steps; /* of each axis */
} plot_style;

static const plot_style large = {640, 520, 64, 32, 56, 64, 17, 3, QUARTERS};
static const plot_style small = {200, 210, 30, 14, 30, 22, 13, 2, 1};

typedef struct {
    const plot_style *style;
    kn_font *font;
    double low, high; /* the values at the bottom and the top */
} axes;

static double x_of(const axes *plot, double t)
{
    const plot_style *style = plot->style;
    return style->left + t * (style->width - style->left - style->right);
}

static double y_of(const axes *plot, double value)
{
    const plot_style *style = plot->style;
    double fraction = (plot->high - value) / (plot->high - plot->low);
    return style->top + fraction * (style->height - style->top - style->bottom);
}

static void draw_centred(const axes *plot, kn_image *picture, double x, int y, const char *text,
                         kn_colour colour)
{
    int width = KN_MIN(kn_font_width(plot->font, text), picture->width);
    kn_font_draw(plot->font, picture, KN_MAX((int)x - width / 2, 0), y, width, text, colour);
}

static void draw_axes(const axes *plot, kn_image *picture)
{
    int left = (int)x_of(plot, 0);
    int top = (int)y_of(plot, 1);
    int width = (int)x_of(plot, 1) - left;
    int height = (int)y_of(plot, 0) - top;
    int line = kn_font_line_height(plot->font);
    int below = (int)y_of(plot, plot->low) + 4;
    kn_sketch_box(picture, left, top, width, height, panel);
    for (int step = 0; step <= plot->style->labelled_steps; step++) {
        double fraction = (double)step / plot->style->labelled_steps;
        int x = (int)x_of(plot, fraction);
        int y = (int)y_of(plot, fraction);
        kn_sketch_box(picture, x, top, 1, height + 1, rule);
        kn_sketch_box(picture, left, y, width + 1, 1, rule);
        char label[16];
        snprintf(label, sizeof label, "%g", fraction);
        kn_font_draw(plot->font, picture, left - 8 - kn_font_width(plot->font, label), y - line / 2,
                     left, label, KN_FAINT_INK);
        if (plot->style == &large)
            draw_centred(plot, picture, x, below, label, KN_FAINT_INK);
    }
    if (plot->style == &large)
        draw_centred(plot, picture, x_of(plot, 0.5), below + line + 4, "time", KN_FAINT_INK);
}

static void draw_plot(const axes *plot, const kn_named_ease *curve, kn_image *picture)
{
    const plot_style *style = plot->style;
    kn_sketch_begin(picture, style->width, style->height, KN_PAPER);
    draw_axes(plot, picture);
    draw_centred(plot, picture, x_of(plot, 0.5), (style->top - kn_font_line_height(plot->font)) / 2,
                 curve->name, KN_INK);

    double points[2 * (SEGMENTS + 1)];
    for (size_t i = 0; i <= SEGMENTS; i++) {
        double t = (double)i / SEGMENTS;
        points[2 * i] = x_of(plot, t) + 0.5;
        points[2 * i + 1] = y_of(plot, kn_ease_at(&curve->ease, t)) + 0.5;
    }
    kn_sketch_path(picture, points, SEGMENTS + 1, style->thickness, curve_colour);
}

/* One scale for all, so that they can be compared. */
static void fit_values(axes *plot, const kn_named_ease *curves, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (int sample = 0; sample <= SEGMENTS; sample++) {
            double value = kn_ease_at(&curves[i].ease, (double)sample / SEGMENTS);
            plot->low = fmin(plot->low, value);
            plot->high = fmax(plot->high, value);
        }
    }
}

const char *kn_plot_eases(const kn_named_ease *curves, size_t count, kn_image *picture)
{
    const char *problem = NULL;
    const plot_style *style = count == 1 ? &large : &small;
    axes plot = {style, kn_font_open(style->font_size, &problem), 0, 1};
    fit_values(&plot, curves, count);

    int columns = (int)KN_MIN(count, GALLERY_COLUMNS);
    int rows = ((int)count + GALLERY_COLUMNS - 1) / GALLERY_COLUMNS;
    kn_sketch_begin(picture, columns * style->width, rows * style->height, KN_PAPER);
    kn_image cell = {0};
    for (int i = 0; i < (int)count; i++) {
        draw_plot(&plot, &curves[i], &cell);
        kn_sketch_image(picture, i % GALLERY_COLUMNS * style->width,
                        i / GALLERY_COLUMNS * style->height, &cell);
    }
    kn_image_free(&cell);
    kn_font_close(plot.font);
    return problem;
}
