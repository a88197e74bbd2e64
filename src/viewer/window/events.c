/* From SDL's events to the viewer. */
#include "viewer/window/drawing.h"

#include "viewer/files.h"
#include "viewer/keys.h"
#include "viewer/pointer.h"
#include "viewer/role_control.h"

#include <string.h>

/* Where these are on a keyboard depends on its layout, so they come as text. */
static const char typed_keys[] = "?+=-[],.0";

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

static void press(kn_viewer *viewer, const SDL_KeyboardEvent *event)
{
    int key = key_of(event->keysym);
    bool toggles = key < KN_KEY_LEFT;
    if (is_state_key(key) && viewer->pointer.shift)
        key |= KN_KEY_SHIFT;
    if (event->keysym.mod & (KMOD_CTRL | KMOD_GUI))
        viewer->quit |= key == 'c' || key == 'q' || key == 'w';
    else if (!(event->keysym.mod & KMOD_LALT) && !(event->repeat && toggles))
        kn_viewer_press(viewer, key, KN_WINDOW);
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
        viewer->quit = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        /* SDL's own state is that of the newest event, which may come after a click. */
        viewer->pointer.shift = event->key.keysym.mod & KMOD_SHIFT;
        if (event->type == SDL_KEYDOWN)
            press(viewer, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (*event->text.text && strchr(typed_keys, *event->text.text))
            kn_viewer_press(viewer, *event->text.text, KN_WINDOW);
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
