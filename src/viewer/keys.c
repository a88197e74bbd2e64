#include "viewer/keys.h"

#include "viewer/atlas.h"
#include "viewer/files.h"
#include "viewer/role_control.h"
#include "viewer/snapshot.h"

void kn_viewer_toggle_pause(kn_viewer *viewer)
{
    viewer->paused = !viewer->paused;
    viewer->dirty = true;
    /* A scene that is slower than real time owes ticks, and must stop where it is seen. */
    kn_playhead *head = &viewer->head;
    if (viewer->paused && !head->finding_held)
        head->goal = fmin(head->goal, (double)head->tick + 0.5);
}

static void pause_or_play(kn_viewer *viewer, int unused)
{
    (void)unused;
    kn_viewer_toggle_pause(viewer);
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
        kn_viewer_choose(viewer, round_from(viewer->clip, direction, viewer->grid.count));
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
        kn_grid_stop(&viewer->grid);
        kn_viewer_choose(viewer, direction > 0 ? viewer->grid.count - 1 : viewer->clip);
        return;
    }
    viewer->paused |= direction > 0;
    kn_viewer_go_to(viewer, direction > 0 ? kn_timebar_count(&viewer->head) - 1 : 0);
}

static void choose(kn_viewer *viewer, int direction)
{
    size_t count = viewer->loaded->clips.count;
    size_t pages = viewer->loaded->assets->textures.count;
    size_t columns = (size_t)viewer->grid.columns;
    if (viewer->view == KN_VIEW_ATLAS && pages > 1)
        viewer->page = round_from(viewer->page, direction, pages);
    else if (viewer->view != KN_VIEW_GRID || columns >= count)
        kn_viewer_choose(viewer, round_from(viewer->clip, direction, count));
    else if (direction > 0)
        kn_viewer_choose(viewer, KN_MIN(viewer->clip + columns, count - 1));
    else
        kn_viewer_choose(viewer, viewer->clip - KN_MIN(viewer->clip, columns));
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

/* The keys that take no argument. */
static void act(kn_viewer *viewer, int key)
{
    if (key == 's')
        kn_viewer_save(viewer, "");
    else if (key == 'r')
        kn_viewer_reload(viewer);
    else if (key == 'f')
        viewer->fullscreen = !viewer->fullscreen;
    else if (key == '?' || (key == KN_KEY_ESCAPE && viewer->shows_help))
        viewer->shows_help = !viewer->shows_help;
    else
        viewer->quit = true;
}

static const struct {
    int key;
    void (*run)(kn_viewer *viewer, int argument);
    int argument;
    bool window_only;
} bindings[] = {
    {' ', pause_or_play, 0, false},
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

void kn_viewer_press(kn_viewer *viewer, int key, kn_front front)
{
    int plain = key & ~KN_KEY_SHIFT;
    if (plain >= '1' && plain <= '9')
        kn_command_state(viewer, (size_t)(plain - '0'), key != plain);
    for (size_t i = 0; i < KN_COUNT(bindings); i++) {
        if (bindings[i].key == key && (front == KN_WINDOW || !bindings[i].window_only)) {
            bindings[i].run(viewer, bindings[i].argument);
            viewer->dirty = true;
        }
    }
}

const kn_key_help kn_key_list[] = {
    {NULL, "Play", false},
    {"Space", "pause", false},
    {"← →", "step a frame or a tick", false},
    {"Home End", "restart, last frame", false},
    {"[ ]", "slower, faster", false},
    {"Backspace", "normal speed", false},
    {"↑ ↓", "animation", false},
    {"PgUp PgDn", "file", false},
    {NULL, "Program", false},
    {"s", "save a PNG", false},
    {"r", "reload now", false},
    {"f", "full screen", true},
    {"q Esc", "quit", false},
    {NULL, "Look", false},
    {"g a Tab", "grid, atlas, next view", true},
    {"+ - 0", "zoom in, out, fit", false},
    {"b", "background", false},
    {"u t", "untrimmed, trimmed box", true},
    {"x m", "anchor, polygon mesh", true},
    {"o", "onion skin", true},
    {NULL, "Roles", false},
    {"Click", "move there, attack a role", true},
    {"1 … 9", "play that state", false},
    {"Shift", "queue either", true},
    {"n", "command the next role", false},
    {"c z", "stop, reset", false},
    {0},
};
