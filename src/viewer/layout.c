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
    int inner = layout->whole.width - 2 * edge;
    layout->footer = (kn_box){0, layout->whole.height - height, layout->whole.width, height};
    int top = layout->footer.y + kn_points(layout, TIMELINE_TOP);
    int bar = kn_points(layout, TIMELINE_HEIGHT);
    layout->play_button = (kn_box){edge, top, button, bar};
    layout->timeline = (kn_box){edge + button, top, KN_MAX(inner - button, 1), bar};
    layout->status = (kn_box){edge, top + bar, inner, layout->whole.height - top - bar};
}

kn_layout kn_layout_of_window(int width, int height, double density)
{
    kn_layout layout = {.density = density, .whole = {0, 0, width, height}};
    lay_out_header(&layout);
    lay_out_footer(&layout);
    int top = layout.header.height;
    layout.stage = (kn_box){0, top, KN_MAX(width, 1), KN_MAX(layout.footer.y - top, 1)};
    layout.roles = (kn_box){0, top, width, kn_points(&layout, KN_LAYOUT_ROLES_HEIGHT)};
    layout.fit = kn_box_inset(layout.stage, kn_points(&layout, MARGIN));
    return layout;
}

kn_layout kn_layout_of_stage(int width, int height)
{
    kn_box whole = {0, 0, KN_MAX(width, 1), KN_MAX(height, 1)};
    return (kn_layout){.density = 1, .whole = whole, .stage = whole, .fit = whole};
}
