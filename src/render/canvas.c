#include "render/canvas.h"

#include <math.h>

/* An anchor can be anywhere. This is far past any picture, and its sums still fit an int. */
static const double farthest = 1e8;

typedef struct {
    double x, y;
} point;

static double within_reach(double value)
{
    return fmax(-farthest, fmin(value, farthest));
}

/* The top left of the untrimmed frame, from the anchor. */
static point corner_of(const kn_step *step)
{
    const kn_frame *frame = step->frame;
    double usual = frame->lines_up_on_corner ? 0 : 0.5;
    double across = frame->has_anchor ? frame->anchor_x : usual;
    double down = frame->has_anchor ? 1 - frame->anchor_y : usual;
    if (step->placed)
        return (point){within_reach(step->x), within_reach(step->y)};
    return (point){within_reach(-across * frame->whole.source_width),
                   within_reach(-down * frame->whole.source_height)};
}

static int round_half_down(double value)
{
    const double rounding_noise = 1e-6;
    return (int)ceil(value - 0.5 - rounding_noise);
}

void kn_canvas_place(const kn_canvas *canvas, const kn_step *step, int *x, int *y)
{
    point corner = corner_of(step);
    *x = round_half_down(canvas->anchor_x + corner.x);
    *y = round_half_down(canvas->anchor_y + corner.y);
}

/* The picture stays on the canvas. */
static double remainder_along(double wanted, int start, int size, int room)
{
    return fmax(-start, fmin(wanted, room - start - size));
}

void kn_canvas_remainder(const kn_canvas *canvas, const kn_step *step, double *across, double *down)
{
    const kn_frame *frame = step->frame;
    const kn_cut *cut = &frame->whole;
    point corner = corner_of(step);
    int x = 0;
    int y = 0;
    kn_canvas_place(canvas, step, &x, &y);
    double left =
        canvas->anchor_x + corner.x - x + (frame->mesh ? 0 : frame->exact.left - cut->left);
    double top = canvas->anchor_y + corner.y - y + (frame->mesh ? 0 : frame->exact.top - cut->top);
    bool shows = cut->width && cut->height;
    *across = shows ? remainder_along(left, x + cut->left, cut->width, canvas->width) : 0;
    *down = shows ? remainder_along(top, y + cut->top, cut->height, canvas->height) : 0;
}

static bool takes_room(const kn_step *step)
{
    return step->frame && !step->frame->broken;
}

kn_canvas kn_canvas_of(const kn_animation *animation)
{
    const kn_step *end = animation->steps + animation->step_count;
    kn_canvas canvas = {.anchor_x = -INFINITY, .anchor_y = -INFINITY};
    for (const kn_step *step = animation->steps; step < end; step++) {
        if (takes_room(step)) {
            canvas.anchor_x = fmax(canvas.anchor_x, -corner_of(step).x);
            canvas.anchor_y = fmax(canvas.anchor_y, -corner_of(step).y);
        }
    }
    if (!isfinite(canvas.anchor_x))
        return (kn_canvas){.width = 1, .height = 1};

    int left = 0, top = 0, right = 0, bottom = 0;
    for (const kn_step *step = animation->steps; step < end; step++) {
        if (!takes_room(step))
            continue;
        const kn_cut *cut = &step->frame->whole;
        int x = 0;
        int y = 0;
        kn_canvas_place(&canvas, step, &x, &y);
        right = KN_MAX(right, x + cut->source_width);
        bottom = KN_MAX(bottom, y + cut->source_height);
        if (cut->width && cut->height) {
            left = KN_MIN(left, x + cut->left);
            top = KN_MIN(top, y + cut->top);
            right = KN_MAX(right, x + cut->left + cut->width);
            bottom = KN_MAX(bottom, y + cut->top + cut->height);
        }
    }
    return (kn_canvas){KN_MAX(right - left, 1), KN_MAX(bottom - top, 1), canvas.anchor_x - left,
                       canvas.anchor_y - top};
}
