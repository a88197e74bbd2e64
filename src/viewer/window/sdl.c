#include "viewer/window/sdl.h"

#include "base/memory.h"

const char *const kn_sdl_files[] = {"libSDL2-2.0.so.0", "libSDL2-2.0.0.dylib", NULL};

bool kn_sdl_load(kn_sdl *sdl)
{

    static const char *const names[] = {KN_SDL_FUNCTIONS(KN_DYNAMIC_NAME)};
    return kn_dynamic_load(kn_sdl_files, names, KN_COUNT(names), sdl);
}
