/* X11 counts in pixels and leaves scaling to each program, and SDL2 does not say by how much. */
#include "viewer/window/screen.h"

#include "base/memory.h"
#include "base/number.h"
#include "platform/library.h"

#include <math.h>

static const double ordinary_dpi = 96;

double kn_x11_scale(void)
{
    /* Declared here, so that building needs no Xlib. */
    struct {
        void *(*open)(const char *name);
        const char *(*setting)(void *display, const char *program, const char *option);
        int (*close)(void *display);
    } xlib;
    static const char *const names[] = {"XOpenDisplay", "XGetDefault", "XCloseDisplay"};
    void *display =
        kn_dynamic_load(KN_LIBRARY_X11, names, KN_COUNT(names), &xlib) ? xlib.open(NULL) : NULL;
    if (!display)
        return 1;
    const char *setting = xlib.setting(display, "Xft", "dpi");
    double dpi = 0;
    bool known = setting && kn_parse_number(setting, &dpi);
    xlib.close(display);
    return known ? fmax(1, fmin(dpi / ordinary_dpi, 4)) : 1;
}
