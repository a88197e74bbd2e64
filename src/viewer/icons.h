/* Small pictures, as formulas, so that they are sharp at any size. */
#ifndef KN_VIEWER_ICONS_H
#define KN_VIEWER_ICONS_H

#include <stdbool.h>

typedef enum kn_icon {
    KN_NO_ICON,
    KN_ICON_DISC,
    KN_ICON_DIAMOND,
    KN_ICON_PLAY,
    KN_ICON_LEFT,
    KN_ICON_RIGHT,
    KN_ICON_DOWN,
    KN_ICON_MINUS,
    KN_ICON_PLUS,
    KN_ICON_PANEL,
    KN_ICON_SEARCH,
    KN_ICON_SLIDERS,
    KN_ICON_CHECKS,
    KN_ICON_UNTRIMMED,
    KN_ICON_TRIMMED,
    KN_ICON_ANCHOR,
    KN_ICON_MESH,
    KN_ICON_ONION,
} kn_icon;

/* x and y run from -1 to 1, y down. */
bool kn_icon_covers(kn_icon icon, double x, double y);

#endif
