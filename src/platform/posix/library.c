#include "platform/compiler.h"
#include "platform/system.h"

#include <dlfcn.h>
#include <stdio.h>

#ifdef __APPLE__
/* The loader does not look in the folders of Homebrew or MacPorts by itself. */
static const char *const folders[] = {"", "/opt/homebrew/lib/", "/usr/local/lib/",
                                      "/opt/local/lib/"};
#define LIBRARY(so, dylib, debian, fedora, homebrew) \
    {                                                \
        dylib, "run 'brew install " homebrew "'"     \
    }
#else
static const char *const folders[] = {""};
#define LIBRARY(so, dylib, debian, fedora, homebrew)                     \
    {                                                                    \
        so, "install " debian " (Debian, Ubuntu) or " fedora " (Fedora)" \
    }
#endif

static const struct {
    const char *file, *advice;
} libraries[] = {
    [KN_LIBRARY_SDL] =
        LIBRARY("libSDL2-2.0.so.0", "libSDL2-2.0.0.dylib", "libsdl2-2.0-0", "SDL2", "sdl2"),
    [KN_LIBRARY_SDL_IMAGE] = LIBRARY("libSDL2_image-2.0.so.0", "libSDL2_image-2.0.0.dylib",
                                     "libsdl2-image-2.0-0", "SDL2_image", "sdl2_image"),
    [KN_LIBRARY_SDL_TTF] = LIBRARY("libSDL2_ttf-2.0.so.0", "libSDL2_ttf-2.0.0.dylib",
                                   "libsdl2-ttf-2.0-0", "SDL2_ttf", "sdl2_ttf"),
    [KN_LIBRARY_FONTCONFIG] = LIBRARY("libfontconfig.so.1", "libfontconfig.1.dylib",
                                      "libfontconfig1 and fonts-dejavu-core",
                                      "fontconfig and dejavu-sans-fonts", "fontconfig"),
    [KN_LIBRARY_CHAFA] =
        LIBRARY("libchafa.so.0", "libchafa.0.dylib", "libchafa0", "chafa-libs", "chafa"),
    [KN_LIBRARY_X11] = LIBRARY("libX11.so.6", "libX11.6.dylib", "libx11-6", "libX11", "libx11"),
};

void *kn_open_library(kn_library library)
{
    void *handle = NULL;
    for (size_t i = 0; i < KN_COUNT(folders) && !handle; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", folders[i], libraries[library].file);
        handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    }
    return handle;
}

void *kn_find_function(void *handle, const char *name)
{
    return dlsym(handle, name);
}

const char *kn_library_advice(kn_library library)
{
    return libraries[library].advice;
}
