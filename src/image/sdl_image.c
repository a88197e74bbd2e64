#include "image/sdl_image.h"

#include "platform/library.h"
#include "platform/threads.h"

#include <SDL_image.h>

#include <stdlib.h>

/* Those of SDL itself are found through SDL2_image, which depends on it. */
#define FUNCTIONS(EACH)                      \
    EACH(IMG_LoadBMP_RW)                     \
    EACH(IMG_LoadJPG_RW)                     \
    EACH(IMG_LoadTGA_RW)                     \
    EACH(IMG_LoadTIF_RW)                     \
    EACH(SDL_CreateRGBSurfaceWithFormatFrom) \
    EACH(SDL_FreeSurface)                    \
    EACH(SDL_GetError)                       \
    EACH(SDL_RWFromConstMem)                 \
    EACH(SDL_RWclose)                        \
    EACH(SDL_SetSurfaceBlendMode)            \
    EACH(SDL_TLSCleanup)                     \
    EACH(SDL_UpperBlit)

/* SDL2_image starts its decoders on demand, and counts that in unguarded globals. */
static kn_lock lock = KN_LOCK_INITIALIZER;
static bool is_open;
static struct {
    FUNCTIONS(KN_DYNAMIC_MEMBER)
} sdl;

/* Unless told otherwise, libtiff prints its complaints. It is absent from some builds. */
static void silence_libtiff(void)
{
    static const char *const names[] = {"TIFFSetErrorHandler", "TIFFSetWarningHandler"};
    void *(*setters[KN_COUNT(names)])(void *handler);
    if (!kn_dynamic_load(KN_LIBRARY_SDL_IMAGE, names, KN_COUNT(names), setters))
        return;
    for (size_t i = 0; i < KN_COUNT(setters); i++)
        setters[i](NULL);
}

static bool open_library(const kn_texture_file *file)
{
    static const char *const names[] = {FUNCTIONS(KN_DYNAMIC_NAME)};
    if (is_open)
        return true;
    if (!kn_dynamic_load(KN_LIBRARY_SDL_IMAGE, names, KN_COUNT(names), &sdl)) {
        return KN_FAIL(file, KN_IMAGE_UNSUPPORTED, "its kind needs SDL2_image; %s",
                       kn_library_advice(KN_LIBRARY_SDL_IMAGE));
    }
    silence_libtiff();
    is_open = true;
    return true;
}

static bool refuse_as_sdl_did(const kn_texture_file *file)
{
    const char *reason = sdl.SDL_GetError();
    if (strcasestr(reason, "out of memory"))
        return KN_FAIL_NO_MEMORY(file);
    if (strcasestr(reason, "unsupported") || strcasestr(reason, "not supported"))
        return KN_FAIL(file, KN_IMAGE_UNSUPPORTED, "SDL2_image cannot decode it: %s", reason);
    return KN_FAIL_DAMAGED(file, "it does not decode");
}

/* The copy skips pixels of a colour key, which so stay transparent. */
static bool copy_pixels(const kn_texture_file *file, SDL_Surface *decoded, kn_image *out)
{
    out->capacity = kn_image_bytes(out);
    out->pixels = calloc(out->capacity, 1);
    if (!out->pixels)
        return KN_FAIL_NO_MEMORY(file);
    SDL_Surface *target = sdl.SDL_CreateRGBSurfaceWithFormatFrom(
        out->pixels, out->width, out->height, 32, out->width * 4, SDL_PIXELFORMAT_RGBA32);
    bool copied = target && sdl.SDL_SetSurfaceBlendMode(decoded, SDL_BLENDMODE_NONE) == 0 &&
                  sdl.SDL_UpperBlit(decoded, NULL, target, NULL) == 0;
    sdl.SDL_FreeSurface(target);
    return copied || refuse_as_sdl_did(file);
}

/* Left to guess the kind, SDL2_image might pick one whose header we have not checked. */
static SDL_Surface *load_surface(const kn_texture_file *file, kn_sdl_kind kind)
{
    SDL_Surface *(*const loaders[])(SDL_RWops *) = {
        [KN_SDL_BMP] = sdl.IMG_LoadBMP_RW,
        [KN_SDL_JPEG] = sdl.IMG_LoadJPG_RW,
        [KN_SDL_TGA] = sdl.IMG_LoadTGA_RW,
        [KN_SDL_TIFF] = sdl.IMG_LoadTIF_RW,
    };
    SDL_RWops *stream = sdl.SDL_RWFromConstMem(file->data, (int)file->size);
    if (!stream)
        return NULL;
    SDL_Surface *surface = loaders[kind](stream);
    sdl.SDL_RWclose(stream);
    return surface;
}

static bool decode(const kn_texture_file *file, kn_sdl_kind kind, kn_image *out)
{
    /* SDL keeps an error message for each thread, and frees it only for threads that it started. */
    kn_at_thread_end(sdl.SDL_TLSCleanup);
    SDL_Surface *decoded = load_surface(file, kind);
    if (!decoded)
        return refuse_as_sdl_did(file);
    bool copied = copy_pixels(file, decoded, out);
    sdl.SDL_FreeSurface(decoded);
    return copied;
}

bool kn_sdl_image_decode(const kn_texture_file *file, kn_sdl_kind kind, kn_image *out)
{
    kn_lock_acquire(&lock);
    bool decoded = open_library(file) && decode(file, kind, out);
    kn_lock_release(&lock);
    return decoded;
}
