#include "platform/library.h"

#include "platform/compiler.h"

#include <dlfcn.h>
#include <string.h>

/* The first of a row that opens is taken. */
static const char *const files[][3] = {
    [KN_LIBRARY_SDL] = {"libSDL2-2.0.so.0", "libSDL2-2.0.0.dylib"},
    [KN_LIBRARY_SDL_IMAGE] = {"libSDL2_image-2.0.so.0", "libSDL2_image-2.0.0.dylib",
                              "/opt/homebrew/lib/libSDL2_image-2.0.0.dylib"},
    [KN_LIBRARY_SDL_TTF] = {"libSDL2_ttf-2.0.so.0", "libSDL2_ttf-2.0.0.dylib"},
    [KN_LIBRARY_FONTCONFIG] = {"libfontconfig.so.1", "libfontconfig.1.dylib"},
    [KN_LIBRARY_CHAFA] = {"libchafa.so.0", "libchafa.0.dylib"},
    [KN_LIBRARY_X11] = {"libX11.so.6"},
};

bool kn_dynamic_load(kn_library library, const char *const *names, size_t count, void *table)
{
    void *handle = NULL;
    for (size_t i = 0; i < KN_COUNT(files[library]) && files[library][i] && !handle; i++)
        handle = dlopen(files[library][i], RTLD_LAZY | RTLD_LOCAL);
    if (!handle)
        return false;

    for (size_t i = 0; i < count; i++) {
        void *function = dlsym(handle, names[i]);
        if (!function)
            return false;
        memcpy((char *)table + i * sizeof function, &function, sizeof function);
    }
    return true;
}
