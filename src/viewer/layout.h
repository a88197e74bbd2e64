/* Where the parts of the window are. */
#ifndef KN_VIEWER_LAYOUT_H
#define KN_VIEWER_LAYOUT_H

#include "viewer/box.h"

#include <math.h>

typedef enum kn_view { KN_VIEW_SINGLE, KN_VIEW_GRID, KN_VIEW_ATLAS, KN_VIEW_COUNT } kn_view;

typedef struct kn_layout {
    double density; /* pixels to a point, which is a pixel of an ordinary screen */
    kn_box whole;
    kn_box header;
    kn_box tabs[KN_VIEW_COUNT];
    kn_box stage;
    kn_box fit;   /* the part of the stage that a fitted picture may fill */
    kn_box roles; /* the top of the stage, in a scene that has some */
    kn_box footer;
    kn_box play_button;
    kn_box timeline;
    kn_box status;

    /* The sides have no width while they are hidden. The panel holds the three that follow it. */
    kn_box inspector;
    kn_box panel;
    kn_box search, list, tally;
} kn_layout;

kn_layout kn_layout_of_window(int width, int height, double density);

/* The same window with these sides. A narrow one has room for only one, the inspector unless
 * `panel_first`. A bare stage stays as it is. */
kn_layout kn_layout_with_sides(const kn_layout *layout, bool panel, bool inspector,
                               bool panel_first);

/* Nothing but a stage. */
kn_layout kn_layout_of_stage(int width, int height);

/* In points, what a window needs besides its `fit`. */
enum { KN_LAYOUT_EXTRA_WIDTH = 32, KN_LAYOUT_EXTRA_HEIGHT = 144, KN_LAYOUT_ROLES_HEIGHT = 54 };

enum { KN_LAYOUT_PANEL_WIDTH = 272, KN_LAYOUT_ROW_HEIGHT = 24 };

static inline int kn_points(const kn_layout *layout, double points)
{
    return (int)round(points * layout->density);
}

#endif
