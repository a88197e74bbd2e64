#include "viewer/layout.h"

enum {
    HEADER = 40,
    MARGIN = KN_LAYOUT_EXTRA_WIDTH / 2,
    FOOTER = KN_LAYOUT_EXTRA_HEIGHT - HEADER - 2 * MARGIN,
    EDGE = 14,
    TAB_WIDTH = 58,
    TAB_HEIGHT = 24,
    TIMELINE_TOP = 8,
    TIMELINE_HEIGHT = 32,
    BUTTON_WIDTH = 30,
    INSPECTOR_WIDTH = 256,
    LEAST_STAGE_WIDTH = 240,
    SEARCH_MARGIN = 10,
    SEARCH_HEIGHT = 30,
    TALLY_HEIGHT = 34,
};

static void lay_out_header(kn_layout *layout)
{
    layout->header = (kn_box){0, 0, layout->whole.width, kn_points(layout, HEADER)};
    int width = kn_points(layout, TAB_WIDTH);
    int height = kn_points(layout, TAB_HEIGHT);
    int left = layout->whole.width - kn_points(layout, EDGE) - KN_VIEW_COUNT * width;
    for (int i = 0; i < KN_VIEW_COUNT; i++)
        layout->tabs[i] =
            (kn_box){left + i * width, (layout->header.height - height) / 2, width, height};
}

static void lay_out_footer(kn_layout *layout)
{
    int height = kn_points(layout, FOOTER);
    int edge = kn_points(layout, EDGE);
    int button = kn_points(layout, BUTTON_WIDTH);
    int left = layout->panel.width;
    layout->footer =
        (kn_box){left, layout->whole.height - height, layout->whole.width - left, height};
    int inner = layout->footer.width - 2 * edge;
    left += edge;
    int top = layout->footer.y + kn_points(layout, TIMELINE_TOP);
    int bar = kn_points(layout, TIMELINE_HEIGHT);
    layout->play_button = (kn_box){left, top, button, bar};
    layout->timeline = (kn_box){left + button, top, KN_MAX(inner - button, 1), bar};
    layout->status = (kn_box){left, top + bar, inner, layout->whole.height - top - bar};
}

static void lay_out_panel(kn_layout *layout)
{
    int width = KN_MIN(kn_points(layout, KN_LAYOUT_PANEL_WIDTH), layout->whole.width / 2);
    int top = layout->header.height;
    int margin = kn_points(layout, SEARCH_MARGIN);
    int tally = kn_points(layout, TALLY_HEIGHT);
    layout->panel = (kn_box){0, top, width, layout->whole.height - top};
    layout->search =
        (kn_box){margin, top + margin, width - 2 * margin, kn_points(layout, SEARCH_HEIGHT)};
    layout->tally = (kn_box){0, layout->whole.height - tally, width, tally};
    top += layout->search.height + 2 * margin;
    layout->list = (kn_box){0, top, width, KN_MAX(layout->tally.y - top, 1)};
}

static kn_layout lay_out(kn_box whole, double density, bool panel, bool inspector)
{
    kn_layout layout = {.density = density, .whole = whole};
    lay_out_header(&layout);
    if (panel)
        lay_out_panel(&layout);
    lay_out_footer(&layout);
    int top = layout.header.height;
    int height = KN_MAX(layout.footer.y - top, 1);
    int side = inspector ? kn_points(&layout, INSPECTOR_WIDTH) : 0;
    layout.inspector = (kn_box){whole.width - side, top, side, height};
    layout.stage = (kn_box){layout.panel.width, top, KN_MAX(layout.footer.width - side, 1), height};
    layout.roles = layout.stage;
    layout.roles.height = kn_points(&layout, KN_LAYOUT_ROLES_HEIGHT);
    layout.fit = kn_box_inset(layout.stage, kn_points(&layout, MARGIN));
    return layout;
}

kn_layout kn_layout_of_window(int width, int height, double density)
{
    return lay_out((kn_box){0, 0, width, height}, density, false, false);
}

kn_layout kn_layout_with_sides(const kn_layout *layout, bool panel, bool inspector,
                               bool panel_first)
{
    if (!layout->header.height)
        return *layout;
    int needed = kn_points(layout, KN_LAYOUT_PANEL_WIDTH + LEAST_STAGE_WIDTH + INSPECTOR_WIDTH);
    if (panel && inspector && layout->whole.width < needed)
        *(panel_first ? &inspector : &panel) = false;
    return lay_out(layout->whole, layout->density, panel, inspector);
}

kn_layout kn_layout_of_stage(int width, int height)
{
    kn_box whole = {0, 0, KN_MAX(width, 1), KN_MAX(height, 1)};
    return (kn_layout){.density = 1, .whole = whole, .stage = whole, .fit = whole};
}
