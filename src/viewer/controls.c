#include "viewer/controls.h"

#include "viewer/keys.h"

enum { TOOL = 28, GAP = 8, EDGE = 12, ROW = 32, FIELD = 26, LABEL = 68, STILLS = 96 };
enum { QUESTION_WIDTH = 420, QUESTION_HEIGHT = 132, LEAST_TITLE = 150 };

static const kn_control tools[] = {
    {.key = 'e', "Tune the timing", "e", KN_ICON_SLIDERS},
    {.key = 'b', "Background", "b", KN_ICON_CHECKS},
    {.key = 'o', "Onion skin", "o", KN_ICON_ONION},
    {.key = 'm', "Polygon mesh", "m", KN_ICON_MESH},
    {.key = 'x', "Anchor", "x", KN_ICON_ANCHOR},
    {.key = 't', "Trimmed box", "t", KN_ICON_TRIMMED},
    {.key = 'u', "Untrimmed box", "u", KN_ICON_UNTRIMMED},
};

/* The tools go from right to left, so their overlays come last first. */
enum { FIRST_OVERLAY_TOOL = 2 };

static void add(kn_controls *controls, kn_control control)
{
    controls->items[controls->count++] = control;
}

static kn_box tool_box(const kn_layout *layout, size_t index)
{
    int side = kn_points(layout, TOOL);
    int gaps = kn_points(layout, GAP) * (index < FIRST_OVERLAY_TOOL ? 1 : 2);
    return (kn_box){layout->tabs[0].x - gaps - (int)(index + 1) * (side + 1),
                    (layout->header.height - side) / 2, side, side};
}

/* Overlays are drawn in one view only, and a narrow window keeps room for its title. */
static size_t tool_count(const kn_viewer *viewer)
{
    const kn_layout *layout = &viewer->layout;
    size_t count = viewer->view == KN_VIEW_SINGLE ? KN_COUNT(tools) : FIRST_OVERLAY_TOOL;
    while (count > 1 && tool_box(layout, count - 1).x < kn_points(layout, LEAST_TITLE))
        count--;
    return count;
}

kn_box kn_title_box(const kn_viewer *viewer)
{
    const kn_layout *layout = &viewer->layout;
    int left = kn_points(layout, TOOL + 2 * GAP);
    int right = tool_box(layout, tool_count(viewer) - 1).x - kn_points(layout, GAP);
    return (kn_box){left, 0, right - left, layout->header.height};
}

static void add_header(const kn_viewer *viewer, kn_controls *controls)
{
    static const kn_control views[KN_VIEW_COUNT] = {
        {.key = KN_KEY_ENTER, "One animation", "Enter"},
        {.key = KN_KEY_GRID, "Everything that matches, playing", "g"},
        {.key = KN_KEY_ATLAS, "The texture and its frames", "a"},
    };
    const kn_layout *layout = &viewer->layout;
    kn_box panel = tool_box(layout, 0);
    panel.x = kn_points(layout, GAP);
    add(controls, (kn_control){panel, 'p', "Files and search", "p", KN_ICON_PANEL,
                               .on = layout->panel.width > 0});
    for (size_t i = 0; i < tool_count(viewer); i++) {
        kn_control tool = tools[i];
        tool.box = tool_box(layout, i);
        tool.on = i < FIRST_OVERLAY_TOOL ? tool.key == 'e' && layout->inspector.width
                                         : viewer->overlays[KN_COUNT(tools) - 1 - i];
        add(controls, tool);
    }
    for (size_t i = 0; i < KN_VIEW_COUNT; i++)
        add(controls, (kn_control){layout->tabs[i], views[i].key, views[i].tip, views[i].keys,
                                   .look = KN_UNSEEN});
    add(controls, (kn_control){layout->play_button, ' ', viewer->paused ? "Play" : "Pause", "Space",
                               .look = KN_UNSEEN});
}

static void add_panel(const kn_viewer *viewer, kn_controls *controls)
{
    const kn_layout *layout = &viewer->layout;
    add(controls, (kn_control){layout->search, '/', .look = KN_UNSEEN});
    kn_box stills = kn_box_inset(layout->tally, kn_points(layout, 5));
    stills.x += stills.width - kn_points(layout, STILLS);
    stills.width = kn_points(layout, STILLS);
    bool shown = viewer->browser.shows_stills;
    if (viewer->browser.matches.stills)
        add(controls, (kn_control){stills, 'i', shown ? "Hide the stills" : "Show the stills", "i",
                                   .label = "", .on = shown});
}

kn_box kn_setting_label(const kn_layout *layout, kn_setting setting)
{
    kn_box inner = kn_box_inset(layout->inspector, kn_points(layout, EDGE));
    int row = KN_MIN(kn_points(layout, ROW), inner.height / (KN_SETTINGS + 1));
    return (kn_box){inner.x, inner.y + (int)setting * row, kn_points(layout, LABEL),
                    KN_MIN(kn_points(layout, FIELD), row - 1)};
}

kn_box kn_setting_field(const kn_layout *layout, kn_setting setting)
{
    kn_box field = kn_setting_label(layout, setting);
    field.x += field.width;
    field.width = layout->inspector.width - 2 * kn_points(layout, EDGE) - field.width;
    return field;
}

static kn_box buttons_box(const kn_layout *layout)
{
    kn_box box = kn_box_inset(layout->inspector, kn_points(layout, EDGE));
    int height = kn_setting_label(layout, 0).height;
    return (kn_box){box.x, box.y + box.height - height, box.width, height};
}

kn_box kn_curve_box(const kn_layout *layout)
{
    kn_box buttons = buttons_box(layout);
    int top = kn_setting_label(layout, KN_SETTINGS).y + kn_points(layout, GAP) / 2;
    int room = buttons.y - kn_points(layout, EDGE) - top;
    return (kn_box){buttons.x, top, buttons.width, KN_MIN(room, buttons.width * 3 / 4)};
}

/* One of three that share a row. */
static kn_box third_of(const kn_layout *layout, kn_box row, int index)
{
    int gap = kn_points(layout, GAP);
    int width = (row.width - 2 * gap) / 3;
    return (kn_box){row.x + index * (width + gap), row.y, width, row.height};
}

static void add_inspector(const kn_viewer *viewer, kn_controls *controls)
{
    static const kn_control pairs[KN_SETTINGS][2] = {
        {{.key = '<', "Shorten this frame", "<", KN_ICON_MINUS},
         {.key = '>', "Lengthen this frame", ">", KN_ICON_PLUS}},
        {{.key = '{', "Slower", "{", KN_ICON_MINUS}, {.key = '}', "Faster", "}", KN_ICON_PLUS}},
        {{.key = KN_KEY_LAST_DIRECTION, "Direction", "d", KN_ICON_LEFT},
         {.key = 'd', "Direction", "d", KN_ICON_RIGHT}},
        {{.key = '(', "Fewer loops", "(", KN_ICON_MINUS},
         {.key = ')', "More loops", ")", KN_ICON_PLUS}},
        {{.key = 'k', "The ease before", "k", KN_ICON_LEFT},
         {.key = 'j', "The next ease", "j", KN_ICON_RIGHT}},
    };
    const kn_layout *layout = &viewer->layout;
    for (size_t i = 0; kn_viewer_clip(viewer)->animation && i / 2 < KN_SETTINGS; i++) {
        kn_control control = pairs[i / 2][i % 2];
        kn_box field = kn_setting_field(layout, (kn_setting)(i / 2));
        int width = kn_points(layout, FIELD);
        control.box =
            (kn_box){field.x + (int)(i % 2) * (field.width - width), field.y, width, field.height};
        add(controls, control);
    }
    const kn_history *history = &viewer->tuner.history;
    kn_box row = buttons_box(layout);
    add(controls, (kn_control){third_of(layout, row, 0), KN_KEY_UNDO, "Undo", "Ctrl-Z",
                               .label = "Undo", KN_RAISED, .disabled = !history->done});
    add(controls,
        (kn_control){third_of(layout, row, 1), KN_KEY_REDO, "Redo", "Ctrl-Y", .label = "Redo",
                     KN_RAISED, .disabled = history->done == history->tunings.count});
    add(controls,
        (kn_control){third_of(layout, row, 2), KN_KEY_SAVE, "Write an animation file", "Ctrl-S",
                     .label = "Save", KN_PRIMARY, .disabled = !kn_history_unsaved(history)});
}

kn_controls kn_controls_of(const kn_viewer *viewer)
{
    kn_controls controls = {0};
    add_header(viewer, &controls);
    if (viewer->layout.panel.width)
        add_panel(viewer, &controls);
    if (viewer->layout.inspector.width)
        add_inspector(viewer, &controls);
    return controls;
}

kn_box kn_question_box(const kn_layout *layout)
{
    kn_box whole = layout->whole;
    int width = KN_MIN(kn_points(layout, QUESTION_WIDTH), whole.width - kn_points(layout, 2 * GAP));
    int height = kn_points(layout, QUESTION_HEIGHT);
    return (kn_box){(whole.width - width) / 2, (whole.height - height) / 2, width, height};
}

kn_controls kn_answers_of(const kn_viewer *viewer)
{
    const kn_layout *layout = &viewer->layout;
    kn_box row = kn_box_inset(kn_question_box(layout), kn_points(layout, 2 * GAP));
    row.y += row.height - kn_points(layout, ROW);
    row.height = kn_points(layout, ROW);
    return (kn_controls){
        {{third_of(layout, row, 0), KN_KEY_ESCAPE, .label = "Cancel (Esc)", KN_RAISED},
         {third_of(layout, row, 1), 'd', .label = "Discard (d)", KN_RAISED},
         {third_of(layout, row, 2), 's', .label = "Save (s)", KN_PRIMARY}},
        3};
}

bool kn_pointed_control(const kn_viewer *viewer, kn_control *control)
{
    kn_controls controls = viewer->tuner.question ? kn_answers_of(viewer) : kn_controls_of(viewer);
    for (size_t i = 0; viewer->pointer.inside && i < controls.count; i++) {
        *control = controls.items[i];
        if (kn_box_holds(control->box, viewer->pointer.at))
            return true;
    }
    return false;
}
