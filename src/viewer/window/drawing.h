/* The window's picture of a viewer, part by part. */
#ifndef KN_VIEWER_WINDOW_DRAWING_H
#define KN_VIEWER_WINDOW_DRAWING_H

#include "viewer/controls.h"
#include "viewer/status.h"
#include "viewer/window/shapes.h"

/* Set `viewer` and the screen, and leave the rest zeroed. */
typedef struct kn_drawing {
    kn_viewer *viewer;
    kn_screen screen;
    size_t load; /* the one that the screen's textures are of */

    /* For pictures other than the current one. */
    kn_painter painter;
    kn_draw_list list;

    /* The status line's columns only ever widen during a clip, so that it does not jitter. */
    const void *columns_subject;
    int columns[1 + KN_MOST_FACTS];
} kn_drawing;

void kn_draw_window(kn_drawing *drawing);
void kn_drawing_free(kn_drawing *drawing);

/* The parts. */
void kn_draw_single(kn_drawing *drawing);
void kn_draw_overlays(kn_drawing *drawing, kn_placement place);
void kn_draw_roles(kn_drawing *drawing);
void kn_draw_grid(kn_drawing *drawing);
void kn_draw_atlas(kn_drawing *drawing);
void kn_draw_header(kn_drawing *drawing);
void kn_draw_footer(kn_drawing *drawing);
void kn_draw_timeline(kn_drawing *drawing);
void kn_draw_file_list(kn_drawing *drawing);
void kn_draw_row_tip(kn_drawing *drawing);
void kn_draw_inspector(kn_drawing *drawing);
void kn_draw_controls(kn_drawing *drawing);
void kn_draw_control_tip(kn_drawing *drawing);
void kn_draw_question(kn_drawing *drawing);
void kn_draw_panels(kn_drawing *drawing);

/* A box over a window that is dimmed. */
void kn_draw_dialog(kn_drawing *drawing, kn_box box);

/* To the right of an area, if what it shows is higher than it is. */
void kn_draw_scroll_bar(kn_drawing *drawing, kn_box area, double height, double scroll);

/* That of the worst of them. */
kn_colour kn_colour_of_reports(const kn_diags *reports);

/* What lies behind a picture in that box. */
void kn_draw_backdrop(kn_drawing *drawing, kn_box box);

/* A label above a spot, kept inside the window. */
void kn_draw_tip(kn_drawing *drawing, kn_spot spot, const char *name, const char *detail);

static inline int kn_pt(const kn_drawing *drawing, double points)
{
    return KN_MAX(kn_points(&drawing->viewer->layout, points), 1);
}

/* `pointer_scale` is the screen's pixels to one unit of SDL's pointer positions. */
void kn_handle_event(kn_drawing *drawing, const SDL_Event *event, double pointer_scale);

#endif
