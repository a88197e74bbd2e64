#include "platform/system.h"
#include "platform/windows/wide.h"

#include <string.h>

#define ADVICE(file, package) \
    "put " file " from kineo's archive beside kineo.exe, or in MSYS2 install " package

static const struct {
    const wchar_t *file;
    const char *advice;
} libraries[KN_LIBRARY_X11 + 1] = {
    [KN_LIBRARY_SDL] = {L"SDL2.dll", ADVICE("SDL2.dll", "SDL2")},
    [KN_LIBRARY_SDL_IMAGE] = {L"SDL2_image.dll", ADVICE("SDL2_image.dll", "SDL2_image")},
    [KN_LIBRARY_SDL_TTF] = {L"SDL2_ttf.dll", ADVICE("SDL2_ttf.dll", "SDL2_ttf")},
    [KN_LIBRARY_FONTCONFIG] = {NULL, "install Segoe UI or Arial"},
};

void *kn_open_library(kn_library library)
{
    /* The current folder holds other people's files, so no library may come from there. */
    SetDllDirectoryW(L"");
    return libraries[library].file ? LoadLibraryW(libraries[library].file) : NULL;
}

/* Unlike dlsym, GetProcAddress does not look into the libraries that a library depends on. */
void *kn_find_function(void *handle, const char *name)
{
    if (strncmp(name, "SDL_", 4) == 0)
        handle = GetModuleHandleW(libraries[KN_LIBRARY_SDL].file);
    return handle ? (void *)GetProcAddress(handle, name) : NULL;
}

const char *kn_library_advice(kn_library library)
{
    return libraries[library].advice;
}
