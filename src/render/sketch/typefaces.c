#include "render/sketch/typefaces.h"

#include "base/memory.h"
#include "platform/fonts.h"
#include "platform/library.h"

#include <SDL_ttf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TTF_FUNCTIONS(each)                                                             \
    each(SDL_FreeSurface) each(TTF_CloseFont) each(TTF_FontAscent) each(TTF_FontHeight) \
        each(TTF_GlyphIsProvided32) each(TTF_GlyphMetrics32) each(TTF_Init)             \
            each(TTF_OpenFontIndex) each(TTF_Quit) each(TTF_RenderGlyph32_Shaded)

struct kn_typefaces {
    struct {
        TTF_FUNCTIONS(KN_DYNAMIC_MEMBER)
    } ttf;
    int pixel_size;
    kn_fonts *fonts;
    TTF_Font **opened; /* one for each font, once it is needed */
    TTF_Font *main;
};

static TTF_Font *font_with(kn_typefaces *faces, uint32_t code)
{
    for (int i = 0; i < kn_font_count(faces->fonts); i++) {
        int face = 0;
        const char *file = kn_font_file(faces->fonts, i, code, &face);
        if (file && !faces->opened[i])
            faces->opened[i] = faces->ttf.TTF_OpenFontIndex(file, faces->pixel_size, face);
        if (file && faces->opened[i] && faces->ttf.TTF_GlyphIsProvided32(faces->opened[i], code))
            return faces->opened[i];
    }
    return faces->main;
}

static const char *describe_need(const char *need, kn_library library)
{
    static _Thread_local char text[200];
    snprintf(text, sizeof text, "text needs %s; %s", need, kn_library_advice(library));
    return text;
}

kn_typefaces *kn_typefaces_open(int pixel_size, const char **problem)
{
    static const char *const names[] = {TTF_FUNCTIONS(KN_DYNAMIC_NAME)};
    kn_typefaces *faces = kn_alloc(1, sizeof *faces);
    faces->pixel_size = pixel_size;
    if (!kn_dynamic_load(KN_LIBRARY_SDL_TTF, names, KN_COUNT(names), &faces->ttf) ||
        faces->ttf.TTF_Init() != 0) {
        *problem = describe_need("SDL2_ttf", KN_LIBRARY_SDL_TTF);
        free(faces);
        return NULL;
    }
    faces->fonts = kn_fonts_list();
    if (!faces->fonts)
        kn_out_of_memory();
    faces->opened = kn_alloc((size_t)kn_font_count(faces->fonts) + 1, sizeof *faces->opened);
    faces->main = font_with(faces, 'a');
    if (faces->main)
        return faces;
    *problem = describe_need("a font", KN_LIBRARY_FONTCONFIG);
    kn_typefaces_close(faces);
    return NULL;
}

void kn_typefaces_close(kn_typefaces *faces)
{
    for (int i = 0; i < kn_font_count(faces->fonts); i++) {
        if (faces->opened[i])
            faces->ttf.TTF_CloseFont(faces->opened[i]);
    }
    kn_fonts_free(faces->fonts);
    faces->ttf.TTF_Quit();
    free((void *)faces->opened);
    free(faces);
}

void kn_typefaces_metrics(const kn_typefaces *faces, int *ascent, int *line_height)
{
    *ascent = faces->ttf.TTF_FontAscent(faces->main);
    *line_height = faces->ttf.TTF_FontHeight(faces->main);
}

kn_glyph kn_typefaces_glyph(kn_typefaces *faces, uint32_t code)
{
    TTF_Font *font = font_with(faces, code);
    kn_glyph glyph = {.top = -faces->ttf.TTF_FontAscent(font)};
    int left_bearing = 0;
    faces->ttf.TTF_GlyphMetrics32(font, code, &left_bearing, NULL, NULL, NULL, &glyph.advance);
    glyph.left = KN_MIN(left_bearing, 0);

    /* A shaded surface has one byte a pixel, from the background at 0 to the text at 255. */
    SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    SDL_Color black = {0, 0, 0, UINT8_MAX};
    SDL_Surface *surface = faces->ttf.TTF_RenderGlyph32_Shaded(font, code, white, black);
    if (!surface)
        return glyph;
    glyph.width = surface->w;
    glyph.height = surface->h;
    size_t width = (size_t)surface->w;
    glyph.coverage = kn_alloc((size_t)surface->h, width);
    for (size_t row = 0; row < (size_t)surface->h; row++)
        memcpy(glyph.coverage + row * width,
               (uint8_t *)surface->pixels + row * (size_t)surface->pitch, width);
    faces->ttf.SDL_FreeSurface(surface);
    return glyph;
}
