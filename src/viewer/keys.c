#include "viewer/keys.h"

#include "viewer/atlas.h"
#include "viewer/browser/browser.h"
#include "viewer/files.h"
#include "viewer/role_control.h"
#include "viewer/snapshot.h"
#include "viewer/tuning/saving.h"
#include "viewer/tuning/tuner.h"

static void toggle_pause(kn_viewer *viewer, int unused)
{
    (void)unused;
    viewer->paused = !viewer->paused;
    viewer->dirty = true;
    /* A scene that is slower than real time owes ticks, and must stop where it is seen. */
    kn_playhead *head = &viewer->head;
    if (viewer->paused && !head->finding_held)
        head->goal = fmin(head->goal, (double)head->tick + 0.5);
}

static size_t round_from(size_t index, int direction, size_t count)
{
    return (index + (direction > 0 ? 1 : count - 1)) % count;
}

static void step(kn_viewer *viewer, int direction)
{
    const kn_playhead *head = &viewer->head;
    size_t index = kn_timebar_current(head);
    if (viewer->view == KN_VIEW_GRID) {
        kn_browser_move(viewer, direction);
        return;
    }
    viewer->paused = true;
    if (head->player.clip->animation || head->length)
        kn_viewer_go_to(viewer, round_from(index, direction, kn_timebar_count(head)));
    else
        kn_viewer_go_to(viewer, direction > 0 ? index + 1 : index - (index > 0));
}

static void go_to_end(kn_viewer *viewer, int direction)
{
    if (viewer->view == KN_VIEW_GRID) {
        kn_cells_drop_all(&viewer->cells);
        if (viewer->grid.count)
            kn_browser_open(viewer, direction > 0 ? viewer->grid.count - 1 : 0);
        return;
    }
    viewer->paused |= direction > 0;
    kn_viewer_go_to(viewer, direction > 0 ? kn_timebar_count(&viewer->head) - 1 : 0);
}

static void choose(kn_viewer *viewer, int direction)
{
    size_t pages = viewer->loaded->assets->textures.count;
    const kn_grid_view *grid = &viewer->grid;
    if (viewer->view == KN_VIEW_ATLAS && pages > 1)
        viewer->page = round_from(viewer->page, direction, pages);
    else if (viewer->view == KN_VIEW_GRID)
        kn_browser_move(viewer,
                        direction * ((size_t)grid->columns < grid->count ? grid->columns : 1));
    else if (viewer->layout.panel.width || viewer->browser.query.length)
        kn_browser_move(viewer, direction);
    else
        kn_viewer_choose(viewer, round_from(viewer->clip, direction, viewer->loaded->clips.count));
}

static void change_speed(kn_viewer *viewer, int direction)
{
    static const double speeds[] = {0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 4, 8};
    size_t index = 0;
    while (speeds[index] < viewer->speed)
        index++;
    index = direction > 0 ? KN_MIN(index + 1, KN_COUNT(speeds) - 1) : index - (index > 0);
    viewer->speed = direction ? speeds[index] : 1;
    kn_viewer_notify(viewer, "Speed %g×", viewer->speed);
}

static void zoom(kn_viewer *viewer, int direction)
{
    kn_camera *camera = &viewer->cameras[viewer->view];
    if (viewer->view == KN_VIEW_GRID) {
        viewer->grid.wanted_columns = direction ? KN_MAX(viewer->grid.columns - direction, 1) : 0;
        kn_viewer_set_view(viewer, KN_VIEW_GRID);
    } else if (direction) {
        kn_framing framing = kn_viewer_framing(viewer);
        kn_camera_zoom(camera, framing, direction, kn_box_centre(framing.area));
    } else {
        *camera = (kn_camera){0};
    }
}

static void toggle_view(kn_viewer *viewer, int view)
{
    kn_viewer_set_view(viewer, viewer->view == (kn_view)view ? KN_VIEW_SINGLE : (kn_view)view);
}

static void next_view(kn_viewer *viewer, int direction)
{
    kn_viewer_set_view(viewer, (kn_view)round_from(viewer->view, direction, KN_VIEW_COUNT));
}

static void next_backdrop(kn_viewer *viewer, int direction)
{
    viewer->backdrop = (kn_backdrop)round_from(viewer->backdrop, direction, KN_BACKDROP_COUNT);
}

/* Why an overlay that is on shows nothing, or "". */
static const char *excuse_for(const kn_viewer *viewer, kn_overlay overlay)
{
    const kn_step *current = kn_viewer_step(viewer);
    if (overlay == KN_OVERLAY_ONION && !current)
        return "; it shows in animations";
    if (overlay == KN_OVERLAY_MESH && current && current->frame && !current->frame->mesh)
        return "; this frame is a plain rectangle";
    return "";
}

static void toggle_overlay(kn_viewer *viewer, int overlay)
{
    static const char *const names[] = {"Untrimmed box", "Trimmed box", "Anchor", "Polygon mesh",
                                        "Onion skin"};
    bool on = viewer->overlays[overlay] = !viewer->overlays[overlay];
    kn_viewer_notify(viewer, "%s %s%s", names[overlay], on ? "on" : "off",
                     on ? excuse_for(viewer, (kn_overlay)overlay) : "");
}

static void set_view(kn_viewer *viewer, int view)
{
    kn_viewer_set_view(viewer, (kn_view)view);
}

/* In a narrow window, one side makes way for the other. */
static void toggle_side(kn_viewer *viewer, int key)
{
    kn_browser *browser = &viewer->browser;
    if (key == 'e') {
        viewer->tuner.shows_inspector = !viewer->layout.inspector.width;
    } else if (viewer->layout.panel.width) {
        browser->shows_panel = false;
        kn_browser_clear_search(viewer);
    } else {
        browser->shows_panel = true;
        kn_viewer_lay_out(viewer, viewer->layout);
        viewer->tuner.shows_inspector &= viewer->layout.panel.width > 0;
    }
    kn_viewer_reveal_cursor(viewer);
}

/* Puts away what came last, and in the end the viewer. */
static void go_back(kn_viewer *viewer)
{
    if (viewer->shows_help)
        viewer->shows_help = false;
    else if (viewer->browser.reading)
        kn_browser_read_reports(viewer, NULL);
    else if (viewer->browser.query.length)
        kn_browser_clear_search(viewer);
    else
        kn_viewer_quit(viewer);
}

/* The keys that take no argument. */
static void act(kn_viewer *viewer, int key)
{
    if (key == 's')
        kn_viewer_save(viewer, "");
    else if (key == 'r')
        kn_viewer_reload(viewer);
    else if (key == 'f')
        viewer->fullscreen = !viewer->fullscreen;
    else if (key == '?')
        viewer->shows_help = !viewer->shows_help;
    else if (key == '/')
        kn_browser_search(viewer);
    else if (key == 'i')
        kn_browser_toggle_stills(viewer);
    else if (key == '!')
        kn_browser_read_reports(viewer, viewer->browser.reading ? NULL : viewer->browser.current);
    else if (key == KN_KEY_SAVE)
        kn_save_tunings(viewer);
    else if (key == KN_KEY_ESCAPE)
        go_back(viewer);
    else
        kn_viewer_quit(viewer);
}

static const struct {
    int key;
    void (*run)(kn_viewer *viewer, int argument);
    int argument;
    bool window_only;
} bindings[] = {
    {' ', toggle_pause, 0, false},
    {KN_KEY_LEFT, step, -1, false},
    {KN_KEY_RIGHT, step, 1, false},
    {',', step, -1, false},
    {'.', step, 1, false},
    {KN_KEY_HOME, go_to_end, -1, false},
    {KN_KEY_END, go_to_end, 1, false},
    {KN_KEY_UP, choose, -1, false},
    {KN_KEY_DOWN, choose, 1, false},
    {KN_KEY_PAGE_UP, kn_viewer_turn_file, -1, false},
    {KN_KEY_PAGE_DOWN, kn_viewer_turn_file, 1, false},
    {'[', change_speed, -1, false},
    {']', change_speed, 1, false},
    {KN_KEY_BACKSPACE, change_speed, 0, false},
    {'+', zoom, 1, false},
    {'=', zoom, 1, false},
    {'-', zoom, -1, false},
    {'0', zoom, 0, false},
    {'b', next_backdrop, 1, false},
    {KN_KEY_TAB, next_view, 1, true},
    {KN_KEY_ENTER, toggle_view, KN_VIEW_SINGLE, true},
    {'g', toggle_view, KN_VIEW_GRID, true},
    {'a', toggle_view, KN_VIEW_ATLAS, true},
    {KN_KEY_GRID, set_view, KN_VIEW_GRID, true},
    {KN_KEY_ATLAS, set_view, KN_VIEW_ATLAS, true},
    {'p', toggle_side, 'p', true},
    {'e', toggle_side, 'e', true},
    {'/', act, '/', false},
    {'i', act, 'i', false},
    {'!', act, '!', true},
    {'<', kn_tune_frame, -1, true},
    {'>', kn_tune_frame, 1, true},
    {'{', kn_tune_rate, -1, true},
    {'}', kn_tune_rate, 1, true},
    {KN_KEY_LAST_DIRECTION, kn_tune_direction, -1, true},
    {'d', kn_tune_direction, 1, true},
    {'(', kn_tune_loops, -1, true},
    {')', kn_tune_loops, 1, true},
    {'k', kn_tune_ease, -1, true},
    {'j', kn_tune_ease, 1, true},
    {KN_KEY_UNDO, kn_tune_again, -1, true},
    {KN_KEY_REDO, kn_tune_again, 1, true},
    {KN_KEY_SAVE, act, KN_KEY_SAVE, true},
    {'u', toggle_overlay, KN_OVERLAY_UNTRIMMED, true},
    {'t', toggle_overlay, KN_OVERLAY_TRIMMED, true},
    {'x', toggle_overlay, KN_OVERLAY_ANCHOR, true},
    {'m', toggle_overlay, KN_OVERLAY_MESH, true},
    {'o', toggle_overlay, KN_OVERLAY_ONION, true},
    {'n', kn_command_next_role, 1, false},
    {'c', kn_command_verb, KN_STOP, false},
    {'z', kn_command_verb, KN_RESET, false},
    {'f', act, 'f', true},
    {'s', act, 's', false},
    {'r', act, 'r', false},
    {'?', act, '?', false},
    {'q', act, 'q', false},
    {KN_KEY_ESCAPE, act, KN_KEY_ESCAPE, false},
};

static void answer(kn_viewer *viewer, int key)
{
    kn_question question = viewer->tuner.question;
    bool saves = key == 's' || key == KN_KEY_SAVE || key == KN_KEY_ENTER;
    if (!saves && key != 'd' && key != KN_KEY_ESCAPE)
        return;
    viewer->tuner.question = KN_NO_QUESTION;
    if (key == KN_KEY_ESCAPE || (saves && !kn_save_tunings(viewer)))
        return;
    if (question == KN_ASK_TO_QUIT)
        viewer->quit = true;
    else
        kn_viewer_reload_anyway(viewer);
}

void kn_viewer_press(kn_viewer *viewer, int key, kn_front front)
{
    int plain = key & ~KN_KEY_SHIFT;
    if (key == KN_KEY_NONE || viewer->pointer.drag == KN_DRAG_EDGE)
        return;
    viewer->dirty = true;
    if (viewer->tuner.question) {
        answer(viewer, key);
    } else if (viewer->browser.typing && key < KN_KEY_UNDO && key != KN_KEY_TAB) {
        kn_browser_type(viewer, key);
    } else if (viewer->browser.reading && (key == KN_KEY_UP || key == KN_KEY_DOWN)) {
        kn_browser_scroll_reports(viewer, key == KN_KEY_DOWN ? 1 : -1);
    } else if (plain >= '1' && plain <= '9') {
        kn_command_state(viewer, (size_t)(plain - '0'), key != plain);
    } else {
        for (size_t i = 0; i < KN_COUNT(bindings); i++) {
            if (bindings[i].key == key && (front == KN_WINDOW || !bindings[i].window_only))
                bindings[i].run(viewer, bindings[i].argument);
        }
    }
}
