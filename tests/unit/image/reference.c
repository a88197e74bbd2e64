#include "reference.h"

#include "base/memory.h"
#include "platform/file.h"
#include "platform/library.h"
#include "support/scratch.h"

#include <SDL_image.h>
#include <check.h>

#define FUNCTIONS(EACH)                      \
    EACH(IMG_Load_RW)                        \
    EACH(IMG_SaveJPG)                        \
    EACH(SDL_ConvertSurfaceFormat)           \
    EACH(SDL_CreateRGBSurfaceWithFormatFrom) \
    EACH(SDL_FreeSurface)                    \
    EACH(SDL_GetError)                       \
    EACH(SDL_RWFromConstMem)

static struct {
    FUNCTIONS(KN_DYNAMIC_MEMBER)
} sdl;

static void open_sdl(void)
{
    static const char *const names[] = {FUNCTIONS(KN_DYNAMIC_NAME)};
    ck_assert_msg(kn_dynamic_load(KN_LIBRARY_SDL_IMAGE, names, KN_COUNT(names), &sdl),
                  "install SDL2_image");
}

kn_image reference_decode(sample file)
{
    open_sdl();
    SDL_Surface *loaded = sdl.IMG_Load_RW(sdl.SDL_RWFromConstMem(file.bytes, (int)file.size), 1);
    ck_assert_msg(loaded, "SDL2_image: %s", sdl.SDL_GetError());
    SDL_Surface *rgba = sdl.SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    kn_image image = sample_picture(rgba->w, rgba->h);
    ck_assert_int_eq(rgba->pitch, (intmax_t)rgba->w * 4);
    memcpy(image.pixels, rgba->pixels, kn_image_bytes(&image));
    sdl.SDL_FreeSurface(rgba);
    sdl.SDL_FreeSurface(loaded);
    return image;
}

sample reference_encode_jpeg(const kn_image *image)
{
    open_sdl();
    SDL_Surface *surface = sdl.SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_RGBA32);
    const char *path = scratch_path("reference.jpg");
    ck_assert_int_eq(sdl.IMG_SaveJPG(surface, path, 100), 0);
    sdl.SDL_FreeSurface(surface);

    kn_bytes saved;
    ck_assert_int_eq(kn_file_read(path, SIZE_MAX, &saved), 0);
    sample file = {0};
    sample_add(&file, saved.data, saved.size);
    free(saved.data);
    return file;
}
