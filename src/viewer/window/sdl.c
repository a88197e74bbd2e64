#include "viewer/window/sdl.h"

#include "base/memory.h"

bool kn_sdl_load(kn_sdl *sdl)
{
    static const char *const names[] = {KN_SDL_FUNCTIONS(KN_DYNAMIC_NAME)};
    return kn_dynamic_load(KN_LIBRARY_SDL, names, KN_COUNT(names), sdl);
}
