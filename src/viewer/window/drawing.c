#include "viewer/window/drawing.h"

void kn_draw_backdrop(kn_drawing *drawing, kn_box box)
{
    kn_backdrop backdrop = drawing->viewer->backdrop;
    if (backdrop == KN_CHECKERBOARD)
        kn_draw_checks(&drawing->screen, box, kn_pt(drawing, 8));
    else
        kn_screen_fill(&drawing->screen, box,
                       backdrop == KN_DARK ? KN_DARK_COLOUR : KN_LIGHT_COLOUR);
}

void kn_draw_scroll_bar(kn_drawing *drawing, kn_box area, double height, double scroll)
{
    if (height <= area.height)
        return;
    double length = fmax(area.height * (area.height / height), kn_pt(drawing, 24));
    double top = (area.height - length) * scroll / (height - area.height);
    kn_box thumb = {area.x + area.width + kn_pt(drawing, 1), area.y + (int)top, kn_pt(drawing, 4),
                    (int)length};
    kn_draw_rounded(&drawing->screen, thumb, thumb.width / 2, KN_PASSED_COLOUR);
}

void kn_draw_window(kn_drawing *drawing)
{
    static void (*const views[KN_VIEW_COUNT])(kn_drawing *) = {kn_draw_single, kn_draw_grid,
                                                               kn_draw_atlas};
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    if (drawing->load != viewer->loads)
        kn_screen_forget(screen);
    drawing->load = viewer->loads;

    kn_screen_begin(screen, viewer->layout.stage);
    kn_screen_fill(screen, viewer->layout.stage, KN_STAGE_COLOUR);
    views[viewer->view](drawing);
    kn_screen_clip(screen, viewer->layout.whole);
    kn_draw_header(drawing);
    if (viewer->layout.panel.width)
        kn_draw_file_list(drawing);
    if (viewer->layout.inspector.width)
        kn_draw_inspector(drawing);
    kn_draw_controls(drawing);
    kn_draw_footer(drawing);
    kn_draw_panels(drawing);
    screen->sdl->SDL_RenderPresent(screen->renderer);
}

void kn_drawing_free(kn_drawing *drawing)
{
    kn_screen_forget(&drawing->screen);
    kn_painter_free(&drawing->painter);
    kn_draw_list_free(&drawing->list);
}
