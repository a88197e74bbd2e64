/* From SDL's events to the viewer. */
#include "viewer/window/drawing.h"

#include "platform/paths.h"
#include "viewer/browser/browser.h"
#include "viewer/files.h"
#include "viewer/keys.h"
#include "viewer/pointer.h"
#include "viewer/role_control.h"

#include <string.h>

/* Where these are on a keyboard depends on its layout, so they come as text. */
static const char typed_keys[] = "?+=-[],.0/!<>{}()";

static bool is_state_key(int key)
{
    return key >= '1' && key <= '9';
}

static int key_of(SDL_Keysym key)
{
    SDL_Keycode code = key.sym;
    /* On a keyboard of another alphabet, letters are where a Latin one has them. */
    if (code > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return 'a' + (int)(key.scancode - SDL_SCANCODE_A);
    static const int named[][2] = {
        {SDLK_LEFT, KN_KEY_LEFT}, {SDLK_RIGHT, KN_KEY_RIGHT},    {SDLK_UP, KN_KEY_UP},
        {SDLK_DOWN, KN_KEY_DOWN}, {SDLK_PAGEUP, KN_KEY_PAGE_UP}, {SDLK_PAGEDOWN, KN_KEY_PAGE_DOWN},
        {SDLK_HOME, KN_KEY_HOME}, {SDLK_END, KN_KEY_END},        {SDLK_KP_ENTER, KN_KEY_ENTER},
        {SDLK_F11, 'f'},
    };
    for (size_t i = 0; i < KN_COUNT(named); i++) {
        if (code == named[i][0])
            return named[i][1];
    }
    return code <= ' ' || (code >= 'a' && code <= 'z') || is_state_key(code) ? code : KN_KEY_NONE;
}

static void press_with_control(kn_viewer *viewer, int key)
{
    static const int keys[][2] = {
        {'s', KN_KEY_SAVE}, {'y', KN_KEY_REDO}, {'z', KN_KEY_UNDO}, {'u', KN_KEY_ERASE_LINE}};
    if (key == 'z' && viewer->pointer.shift)
        key = 'y';
    if (key == 'c' || key == 'q' || key == 'w')
        kn_viewer_quit(viewer);
    else if (key == 'f')
        kn_browser_search(viewer);
    for (size_t i = 0; i < KN_COUNT(keys); i++) {
        if (key == keys[i][0])
            kn_viewer_press(viewer, keys[i][1], KN_WINDOW);
    }
}

static void press(kn_viewer *viewer, const SDL_KeyboardEvent *event)
{
    int key = key_of(event->keysym);
    bool toggles = key < KN_KEY_LEFT;
    bool is_typed = viewer->browser.typing && !viewer->tuner.question;
    if (is_typed && key >= ' ' && key < KN_KEY_LEFT &&
        !(event->keysym.mod & (KMOD_CTRL | KMOD_GUI)))
        return;
    if (is_state_key(key) && viewer->pointer.shift)
        key |= KN_KEY_SHIFT;
    if (event->keysym.mod & (KMOD_CTRL | KMOD_GUI))
        press_with_control(viewer, key);
    else if (!(event->keysym.mod & KMOD_LALT) && !(event->repeat && toggles && !is_typed))
        kn_viewer_press(viewer, key, KN_WINDOW);
}

static void type(kn_viewer *viewer, const char *text)
{
    /* With Shift a digit queues a role's state, and must not also act as the sign that it types. */
    bool queues = viewer->pointer.shift && kn_commanded_role(viewer) && strchr("!()/", *text);
    if (viewer->browser.typing && !viewer->tuner.question) {
        for (; *text; text++)
            kn_viewer_press(viewer, (unsigned char)*text, KN_WINDOW);
    } else if (*text && strchr(typed_keys, *text) && !queues) {
        kn_viewer_press(viewer, *text, KN_WINDOW);
    }
}

static void handle_button(kn_viewer *viewer, const SDL_MouseButtonEvent *event, double scale)
{
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    kn_viewer_point_at(viewer, (kn_spot){event->x * scale, event->y * scale});
    if (event->button == SDL_BUTTON_LEFT && down)
        kn_viewer_button_down(viewer);
    else if (event->button == SDL_BUTTON_LEFT)
        kn_viewer_button_up(viewer);
    else if (event->button == SDL_BUTTON_RIGHT && down)
        kn_command_role(viewer, kn_role_at(viewer, viewer->pointer.at, NULL));
}

void kn_handle_event(kn_drawing *drawing, const SDL_Event *event, double pointer_scale)
{
    kn_viewer *viewer = drawing->viewer;
    switch (event->type) {
    case SDL_QUIT:
        kn_viewer_quit(viewer);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* SDL's own state is that of the newest event, which may come after a click. */
        viewer->pointer.shift = event->key.keysym.mod & KMOD_SHIFT;
        if (event->type == SDL_KEYDOWN)
            press(viewer, &event->key);
        break;
    case SDL_TEXTINPUT:
        type(viewer, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        kn_viewer_point_at(
            viewer, (kn_spot){event->motion.x * pointer_scale, event->motion.y * pointer_scale});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(viewer, &event->button, pointer_scale);
        break;
    case SDL_MOUSEWHEEL:
        kn_viewer_wheel(viewer, event->wheel.y);
        break;
    case SDL_DROPFILE:
        kn_accept_path(event->drop.file);
        kn_viewer_drop(viewer, event->drop.file);
        /* fall through */
    case SDL_DROPTEXT:
        drawing->screen.sdl->SDL_free(event->drop.file);
        break;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        kn_screen_forget(&drawing->screen);
        viewer->dirty = true;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            kn_viewer_point_away(viewer);
        viewer->dirty = true;
        break;
    default:
        break;
    }
}
