/* Decoding through SDL2_image, which is opened on first use. It accepts files that are cut short
 * and allocates whatever a header claims, so each codec checks its file first. */
#ifndef KN_IMAGE_SDL_IMAGE_H
#define KN_IMAGE_SDL_IMAGE_H

#include "image/codec.h"

typedef enum kn_sdl_kind { KN_SDL_BMP, KN_SDL_JPEG, KN_SDL_TGA, KN_SDL_TIFF } kn_sdl_kind;

/* `out` has its size but no memory. Calls from several threads take turns. */
bool kn_sdl_image_decode(const kn_texture_file *file, kn_sdl_kind kind, kn_image *out);

#endif
