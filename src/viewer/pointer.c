#include "viewer/pointer.h"

#include "viewer/atlas.h"
#include "viewer/browser/browser.h"
#include "viewer/controls.h"
#include "viewer/keys.h"
#include "viewer/role_control.h"
#include "viewer/tuning/tuner.h"

enum { STEADY_HAND = 4, WHEEL_SCROLL = 72 };

size_t kn_viewer_pointed_index(const kn_viewer *viewer)
{
    kn_box bar = viewer->layout.timeline;
    double place = (viewer->pointer.at.x + 0.5 - bar.x) / bar.width;
    return kn_timebar_index_at(&viewer->bar, &viewer->head, place);
}

static void pan(kn_viewer *viewer, kn_spot by)
{
    if (viewer->view == KN_VIEW_GRID) {
        viewer->grid.scroll -= by.y;
        kn_viewer_lay_out(viewer, viewer->layout);
    } else {
        kn_camera_pan(&viewer->cameras[viewer->view], kn_viewer_framing(viewer), by);
    }
}

void kn_viewer_point_at(kn_viewer *viewer, kn_spot spot)
{
    kn_pointer *pointer = &viewer->pointer;
    kn_spot from = pointer->drag == KN_DRAG_UNDECIDED ? pointer->pressed_at : pointer->at;
    kn_spot by = {spot.x - from.x, spot.y - from.y};
    pointer->has_pressed &= by.x == 0 && by.y == 0;
    pointer->at = spot;
    pointer->inside = true;
    viewer->dirty = true;
    if (pointer->drag == KN_DRAG_UNDECIDED &&
        hypot(by.x, by.y) > kn_points(&viewer->layout, STEADY_HAND))
        pointer->drag = KN_DRAG_PAN;
    if (pointer->drag == KN_DRAG_PAN)
        pan(viewer, by);
    else if (pointer->drag == KN_DRAG_SCRUB)
        kn_viewer_go_to(viewer, kn_viewer_pointed_index(viewer));
    else if (pointer->drag == KN_DRAG_EDGE)
        kn_drag_edge(viewer);
    else if (pointer->drag == KN_DRAG_LIST)
        kn_browser_scroll_to_pointer(viewer);
}

void kn_viewer_point_away(kn_viewer *viewer)
{
    viewer->pointer.inside = false;
    viewer->dirty = true;
}

static void press_beside_controls(kn_viewer *viewer)
{
    const kn_layout *layout = &viewer->layout;
    kn_pointer *pointer = &viewer->pointer;
    size_t step = 0;
    if (kn_browser_points_at_bar(viewer)) {
        pointer->drag = KN_DRAG_LIST;
        kn_browser_scroll_to_pointer(viewer);
    } else if (kn_box_holds(layout->list, pointer->at)) {
        kn_browser_click(viewer);
    } else if (viewer->browser.reading) {
        kn_browser_read_reports(viewer, NULL);
    } else if (kn_box_holds(layout->stage, pointer->at)) {
        pointer->drag = KN_DRAG_UNDECIDED;
    } else if (kn_pointed_edge(viewer, &step)) {
        kn_begin_edge_drag(viewer, step);
    } else if (kn_box_holds(layout->timeline, pointer->at)) {
        pointer->drag = KN_DRAG_SCRUB;
        kn_viewer_go_to(viewer, kn_viewer_pointed_index(viewer));
    }
}

void kn_viewer_button_down(kn_viewer *viewer)
{
    kn_pointer *pointer = &viewer->pointer;
    kn_control control;
    pointer->pressed_at = pointer->at;
    viewer->browser.typing = false;
    viewer->dirty = true;
    if (viewer->shows_help && !viewer->tuner.question) {
        viewer->shows_help = false;
    } else if (kn_pointed_control(viewer, &control)) {
        pointer->has_pressed = true;
        if (!control.disabled)
            kn_viewer_press(viewer, control.key, KN_WINDOW);
    } else if (!viewer->tuner.question) {
        press_beside_controls(viewer);
    }
}

static void click(kn_viewer *viewer, kn_spot spot)
{
    size_t cell = 0;
    if (viewer->view == KN_VIEW_GRID && kn_grid_cell_at(&viewer->grid, spot, &cell)) {
        kn_browser_open(viewer, cell);
        kn_viewer_set_view(viewer, KN_VIEW_SINGLE);
    } else if (viewer->view == KN_VIEW_ATLAS) {
        const kn_frame *frame = kn_atlas_pointed(viewer);
        if (frame)
            kn_atlas_pick(viewer, frame);
    } else {
        kn_command_by_click(viewer, spot, viewer->pointer.shift);
    }
}

void kn_viewer_button_up(kn_viewer *viewer)
{
    if (viewer->pointer.drag == KN_DRAG_UNDECIDED)
        click(viewer, viewer->pointer.pressed_at);
    if (viewer->pointer.drag == KN_DRAG_EDGE)
        viewer->tuner.shows_inspector |=
            viewer->tuner.history.done != viewer->tuner.drag.done_before;
    viewer->pointer.drag = KN_DRAG_NONE;
    kn_viewer_lay_out(viewer, viewer->layout);
}

void kn_viewer_wheel(kn_viewer *viewer, int notches)
{
    viewer->dirty = true;
    if (kn_box_holds(viewer->layout.panel, viewer->pointer.at)) {
        kn_browser_scroll(viewer, -(double)notches * kn_points(&viewer->layout, WHEEL_SCROLL));
    } else if (viewer->browser.reading) {
        kn_browser_scroll_reports(viewer, (notches < 0) - (notches > 0));
    } else if (viewer->view == KN_VIEW_GRID) {
        pan(viewer, (kn_spot){0, (double)notches * kn_points(&viewer->layout, WHEEL_SCROLL)});
    } else if (notches) {
        kn_framing framing = kn_viewer_framing(viewer);
        bool on_stage = kn_box_holds(viewer->layout.stage, viewer->pointer.at);
        kn_camera_zoom(&viewer->cameras[viewer->view], framing, notches,
                       on_stage ? viewer->pointer.at : kn_box_centre(framing.area));
    }
}
