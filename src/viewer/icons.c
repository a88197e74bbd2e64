#include "viewer/icons.h"

#include <math.h>

/* Half of a line's width: one pixel of an icon of 14. */
static const double stroke = 1. / 14;

static bool is_near(double distance)
{
    return fabs(distance) <= stroke * 1.3;
}

static bool on_square(double x, double y, double half_side)
{
    return fabs(fmax(fabs(x), fabs(y)) - half_side + stroke) <= stroke;
}

static bool on_chevron(double along, double across)
{
    return fabs(across) <= 0.62 && fabs(along - 0.3 + fabs(across)) <= stroke * 2.2;
}

static bool on_bar(double along, double across)
{
    return fabs(along) <= 10 * stroke && is_near(across);
}

static bool on_slider(double x, double y, double knob)
{
    return fabs(y) <= stroke || hypot(x - knob, y) <= 0.28;
}

bool kn_icon_covers(kn_icon icon, double x, double y)
{
    switch (icon) {
    case KN_ICON_DISC:
        return x * x + y * y <= 1;
    case KN_ICON_DIAMOND:
        return fabs(x) + fabs(y) <= 1;
    case KN_ICON_PLAY:
        return x >= -0.72 && fabs(y) <= (1 - x) / 1.72;
    case KN_ICON_LEFT:
        return on_chevron(-x, y);
    case KN_ICON_RIGHT:
        return on_chevron(x, y);
    case KN_ICON_DOWN:
        return on_chevron(y, x);
    case KN_ICON_MINUS:
        return on_bar(x, y + stroke);
    case KN_ICON_PLUS:
        return on_bar(x + stroke, y + stroke) || on_bar(y + stroke, x + stroke);
    case KN_ICON_PANEL:
        return on_square(x, y, 1) || x < -4 * stroke;
    case KN_ICON_SEARCH:
        return is_near(hypot(x + 0.2, y + 0.2) - 0.6) ||
               (x > 0.25 && x + y < 1.8 && is_near((x - y) * 0.6));
    case KN_ICON_SLIDERS:
        return on_slider(x, y + 9 * stroke, 0.45) || on_slider(x, y - stroke, -0.45) ||
               on_slider(x, y - 11 * stroke, 0.2);
    case KN_ICON_CHECKS:
        return on_square(x, y, 1) || (x < 0) == (y < 0);
    case KN_ICON_UNTRIMMED:
        return on_square(x, y, 1) || hypot(x, y) <= 0.3;
    case KN_ICON_TRIMMED:
        return on_square(x, y, 8 * stroke) || hypot(x, y) <= 0.3 ||
               (on_square(x, y, 1) && fmin(fabs(x), fabs(y)) > 8 * stroke);
    case KN_ICON_ANCHOR:
        return is_near(hypot(x, y) - 0.55) || is_near(x) || is_near(y);
    case KN_ICON_MESH:
        return fabs(fabs(x) + fabs(y) - 0.88) <= 0.12 || (is_near(y) && fabs(x) < 0.9);
    case KN_ICON_ONION:
        return hypot(x - 0.35, y) <= 0.65 || is_near(hypot(x + 0.35, y) - 0.56);
    default:
        return false;
    }
}
