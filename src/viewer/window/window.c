#include "viewer/window/window.h"

#include "platform/library.h"
#include "platform/process.h"
#include "viewer/window/drawing.h"
#include "viewer/window/screen.h"

#include <string.h>

enum { FONT_SIZE = 13, LEAST_WIDTH = 360, LEAST_HEIGHT = 280 };
enum { USUAL_WIDTH = 800, USUAL_HEIGHT = 600, BROWSING_WIDTH = 1200, BROWSING_HEIGHT = 780 };

typedef struct {
    kn_sdl sdl;
    kn_viewer *viewer;
    kn_text *problem;
    SDL_Window *window;
    kn_drawing drawing;
    double desktop_scale; /* where SDL counts in pixels, and leaves scaling to us */
    double pointer_scale;
    bool fullscreen;
    kn_text title, next_title;
} window_state;

static const char other_ways[] = "use --terminal to play here, or 'kineo render' to write pictures";

static bool start_sdl(window_state *it)
{
    if (!kn_sdl_load(&it->sdl)) {
        kn_text_printf(it->problem, "a window needs SDL2; %s, or %s",
                       kn_library_advice(KN_LIBRARY_SDL), other_ways);
        return false;
    }
    it->sdl.SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    it->sdl.SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    it->sdl.SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    it->sdl.SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    it->sdl.SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (kn_video_drivers())
        it->sdl.SDL_SetHint("SDL_VIDEODRIVER", kn_video_drivers());
    const char *driver =
        it->sdl.SDL_Init(SDL_INIT_VIDEO) == 0 ? it->sdl.SDL_GetCurrentVideoDriver() : NULL;
    /* SDL falls back to these two by itself, but a script may ask for the dummy on purpose. */
    if (driver && strcmp(driver, "offscreen") != 0 &&
        (strcmp(driver, "dummy") != 0 || getenv("SDL_VIDEODRIVER")))
        return true;
    kn_text_printf(it->problem, "there is no display; %s", other_ways);
    it->sdl.SDL_Quit();
    return false;
}

/* Large enough for the picture at its own size, where the desktop is. */
static void open_window(window_state *it)
{
    SDL_Rect desktop = {.w = INT16_MAX, .h = INT16_MAX};
    it->sdl.SDL_GetDisplayUsableBounds(0, &desktop);
    bool on_x11 = strcmp(it->sdl.SDL_GetCurrentVideoDriver(), "x11") == 0;
    double scale = it->desktop_scale = on_x11 ? kn_x11_scale() : 1;
    kn_framing picture = kn_viewer_framing(it->viewer);
    double width = fmax(USUAL_WIDTH * scale, picture.width + KN_LAYOUT_EXTRA_WIDTH * scale);
    bool has_roles = kn_scene_has_roles(kn_viewer_clip(it->viewer)->scene);
    int bars = KN_LAYOUT_EXTRA_HEIGHT + (has_roles ? KN_LAYOUT_ROLES_HEIGHT : 0);
    double height = fmax(USUAL_HEIGHT * scale, picture.height + bars * scale);
    if (it->viewer->setup.browses) {
        width = BROWSING_WIDTH * scale;
        height = BROWSING_HEIGHT * scale;
    }
    kn_status_title(it->viewer, &it->title);
    it->window = it->sdl.SDL_CreateWindow(it->title.bytes, SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, (int)fmin(width, desktop.w * 0.9),
                                          (int)fmin(height, desktop.h * 0.9),
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!it->window)
        return;
    it->sdl.SDL_SetWindowMinimumSize(it->window, (int)(LEAST_WIDTH * scale),
                                     (int)(LEAST_HEIGHT * scale));
    it->drawing.screen.renderer = it->sdl.SDL_CreateRenderer(it->window, -1, 0);
}

static void open_font(window_state *it, double density)
{
    kn_screen *screen = &it->drawing.screen;
    const char *problem = NULL;
    kn_screen_forget(screen);
    kn_font_close(screen->font);
    screen->font = kn_font_open((int)round(FONT_SIZE * density), &problem);
    if (!screen->font && !it->problem->length)
        kn_text_add(it->problem, problem);
}

static void follow_size(window_state *it)
{
    int width = 0, height = 0, points = 0;
    it->sdl.SDL_GetRendererOutputSize(it->drawing.screen.renderer, &width, &height);
    it->sdl.SDL_GetWindowSize(it->window, &points, NULL);
    double scale = fmax(round(4.0 * width / KN_MAX(points, 1)) / 4, 1);
    const kn_layout *layout = &it->viewer->layout;
    if (scale != it->pointer_scale)
        open_font(it, scale * it->desktop_scale);
    if (scale != it->pointer_scale || width != layout->whole.width ||
        height != layout->whole.height)
        kn_viewer_lay_out(it->viewer,
                          kn_layout_of_window(width, height, scale * it->desktop_scale));
    it->pointer_scale = scale;
}

static void follow_title(window_state *it)
{
    kn_status_title(it->viewer, &it->next_title);
    if (strcmp(it->next_title.bytes, it->title.bytes) == 0)
        return;
    kn_status_title(it->viewer, &it->title);
    it->sdl.SDL_SetWindowTitle(it->window, it->title.bytes);
}

static void redraw(window_state *it)
{
    if (it->fullscreen != it->viewer->fullscreen) {
        it->fullscreen = it->viewer->fullscreen;
        it->sdl.SDL_SetWindowFullscreen(it->window,
                                        it->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    follow_size(it);
    if (!(it->sdl.SDL_GetWindowFlags(it->window) & SDL_WINDOW_MINIMIZED))
        kn_draw_window(&it->drawing);
    follow_title(it);
    it->viewer->dirty = false;
}

static void handle_events(window_state *it, double until)
{
    SDL_Event event;
    int milliseconds = (int)ceil(fmax(until - kn_now(), 0) * 1000);
    bool more = it->sdl.SDL_WaitEventTimeout(&event, milliseconds);
    for (; more; more = it->sdl.SDL_PollEvent(&event))
        kn_handle_event(&it->drawing, &event, it->pointer_scale);
}

static void run(window_state *it)
{
    /* The first picture comes before the clock starts, so that none of the clip is missed. */
    redraw(it);
    while (!it->viewer->quit && !kn_interrupted()) {
        double now = kn_now();
        double until = now + kn_viewer_update(it->viewer, now);
        if (it->viewer->dirty)
            redraw(it);
        handle_events(it, until);
    }
}

bool kn_window_play(kn_viewer *viewer, kn_text *problem)
{
    window_state it = {.viewer = viewer, .problem = problem, .drawing.viewer = viewer};
    it.drawing.screen.sdl = &it.sdl;
    if (!start_sdl(&it))
        return false;

    open_window(&it);
    SDL_Renderer *renderer = it.drawing.screen.renderer;
    if (renderer)
        run(&it);
    else
        kn_text_printf(problem, "cannot open a window: %s; %s", it.sdl.SDL_GetError(), other_ways);

    kn_drawing_free(&it.drawing);
    kn_font_close(it.drawing.screen.font);
    kn_text_free(&it.title);
    kn_text_free(&it.next_title);
    if (renderer)
        it.sdl.SDL_DestroyRenderer(renderer);
    /* The program's end destroys the window. On X11, SDL_WaitEventTimeout sends it a message over a
     * second connection, and does not wait for the server. If the window goes before that arrives,
     * SDL_Quit reads a BadWindow error there, on which Xlib exits with 1. */
    if (it.window)
        it.sdl.SDL_HideWindow(it.window);
    return renderer;
}
