/* The boxes, anchors and meshes of the frames that show. */
#include "render/stage.h"
#include "viewer/window/drawing.h"

typedef struct {
    kn_drawing *drawing;
    kn_placement place;
} tracer;

static kn_spot on_screen(const tracer *it, const kn_affine *to, double x, double y)
{
    return kn_to_screen(it->place, kn_transformed(to, (kn_spot){x, y}));
}

static void trace_loop(const tracer *it, const kn_spot *corners, size_t count, kn_colour colour)
{
    for (size_t i = 0; i < count; i++)
        kn_draw_line(&it->drawing->screen, corners[i], corners[(i + 1) % count],
                     kn_pt(it->drawing, 1), colour);
}

static void trace_box(const tracer *it, const kn_affine *to, kn_spot at, kn_spot size,
                      kn_colour colour)
{
    kn_spot corners[] = {on_screen(it, to, at.x, at.y), on_screen(it, to, at.x + size.x, at.y),
                         on_screen(it, to, at.x + size.x, at.y + size.y),
                         on_screen(it, to, at.x, at.y + size.y)};
    trace_loop(it, corners, KN_COUNT(corners), colour);
}

static void trace_mesh(const tracer *it, const kn_affine *to, const kn_mesh *mesh)
{
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        kn_spot corners[3];
        for (size_t i = 0; i < KN_COUNT(corners); i++) {
            const kn_vertex *vertex = &mesh->vertices[mesh->indices[triangle * 3 + i]];
            corners[i] = on_screen(it, to, vertex->x, vertex->y);
        }
        trace_loop(it, corners, KN_COUNT(corners), KN_MESH_COLOUR);
    }
}

static void trace_frame(const tracer *it, const kn_affine *to, const kn_geometry *shape,
                        const kn_mesh *mesh)
{
    const bool *wanted = it->drawing->viewer->overlays;
    if (wanted[KN_OVERLAY_UNTRIMMED])
        trace_box(it, to, (kn_spot){0}, (kn_spot){shape->source_width, shape->source_height},
                  KN_UNTRIMMED_COLOUR);
    if (wanted[KN_OVERLAY_TRIMMED])
        trace_box(it, to, (kn_spot){shape->left, shape->top},
                  (kn_spot){shape->width, shape->height}, KN_TRIMMED_COLOUR);
    if (wanted[KN_OVERLAY_MESH] && mesh)
        trace_mesh(it, to, mesh);
}

static void trace_anchor(const tracer *it, kn_spot anchor)
{
    kn_screen *screen = &it->drawing->screen;
    kn_spot at = kn_to_screen(it->place, anchor);
    if (!it->drawing->viewer->overlays[KN_OVERLAY_ANCHOR] || !kn_box_holds(screen->clip, at))
        return;
    int arm = kn_pt(it->drawing, 8);
    int half = kn_pt(it->drawing, 1);
    kn_box across = {(int)round(at.x) - arm, (int)round(at.y) - half, 2 * arm, 2 * half};
    kn_box down = {(int)round(at.x) - half, (int)round(at.y) - arm, 2 * half, 2 * arm};
    kn_screen_fill(screen, kn_box_inset(across, -half), KN_UNTINTED);
    kn_screen_fill(screen, kn_box_inset(down, -half), KN_UNTINTED);
    kn_screen_fill(screen, across, KN_ANCHOR_COLOUR);
    kn_screen_fill(screen, down, KN_ANCHOR_COLOUR);
}

static void trace_step(const tracer *it, const kn_clip *clip, const kn_step *step)
{
    double scale = clip->appearance.scale;
    if (step->frame && !step->frame->broken) {
        int x = 0;
        int y = 0;
        kn_canvas_place(&clip->canvas, step, &x, &y);
        kn_affine to = {.xx = scale, .x0 = x * scale, .yy = scale, .y0 = y * scale};
        kn_geometry shape = step->frame->exact;
        shape.left = step->frame->whole.left;
        shape.top = step->frame->whole.top;
        trace_frame(it, &to, &shape, step->frame->mesh);
    }
    trace_anchor(it, (kn_spot){clip->canvas.anchor_x * scale, clip->canvas.anchor_y * scale});
}

static void trace_node(void *context, const kn_placed_node *placed)
{
    const kn_node *node = placed->node;
    if (!node->frame || node->frame->broken)
        return;
    trace_frame(context, &placed->frame_to_picture, &node->frame->exact, node->frame->mesh);
    trace_anchor(context, kn_transformed(&placed->parent_to_picture, (kn_spot){node->x, node->y}));
}

void kn_draw_overlays(kn_drawing *drawing, kn_placement place)
{
    const kn_viewer *viewer = drawing->viewer;
    const kn_clip *clip = kn_viewer_clip(viewer);
    tracer it = {drawing, place};
    bool any = false;
    for (int overlay = 0; overlay < KN_OVERLAY_ONION; overlay++)
        any = any || viewer->overlays[overlay];
    if (any && clip->animation)
        trace_step(&it, clip, kn_viewer_step(viewer));
    else if (any)
        kn_stage_visit(viewer->head.player.director, clip->appearance.scale, trace_node, &it);
}
