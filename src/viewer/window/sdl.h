/* The functions of SDL2 that the window uses. The library is opened when a window is. */
#ifndef KN_VIEWER_WINDOW_SDL_H
#define KN_VIEWER_WINDOW_SDL_H

#include "platform/library.h"

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H /* which takes longer to compile than all the rest */
#include <SDL.h>

/* clang-format off */
#define KN_SDL_FUNCTIONS(each)                                                                     \
    each(SDL_CreateRenderer) each(SDL_CreateTexture) each(SDL_CreateWindow)                        \
    each(SDL_DestroyRenderer) each(SDL_DestroyTexture) each(SDL_free) each(SDL_HideWindow)         \
    each(SDL_GetCurrentVideoDriver) each(SDL_GetDisplayUsableBounds) each(SDL_GetError)            \
    each(SDL_GetRendererOutputSize) each(SDL_GetWindowFlags) each(SDL_GetWindowSize)               \
    each(SDL_Init) each(SDL_PollEvent) each(SDL_Quit) each(SDL_RenderCopy)                         \
    each(SDL_RenderDrawLine) each(SDL_RenderFillRect) each(SDL_RenderPresent)                      \
    each(SDL_RenderSetClipRect) each(SDL_SetHint) each(SDL_SetRenderDrawBlendMode)                 \
    each(SDL_SetRenderDrawColor) each(SDL_SetTextureAlphaMod) each(SDL_SetTextureBlendMode)        \
    each(SDL_SetTextureColorMod) each(SDL_SetTextureScaleMode) each(SDL_SetWindowFullscreen)       \
    each(SDL_SetWindowMinimumSize) each(SDL_SetWindowTitle) each(SDL_UpdateTexture)                \
    each(SDL_WaitEventTimeout)
/* clang-format on */

typedef struct kn_sdl {
    KN_SDL_FUNCTIONS(KN_DYNAMIC_MEMBER)
} kn_sdl;

/* False if the library is missing. */
bool kn_sdl_load(kn_sdl *sdl);

#endif
