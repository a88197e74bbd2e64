#include "render/sketch/typefaces.h"

#include "base/memory.h"
#include "platform/library.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#define TTF_FUNCTIONS(each)                                                             \
    each(SDL_FreeSurface) each(TTF_CloseFont) each(TTF_FontAscent) each(TTF_FontHeight) \
        each(TTF_GlyphIsProvided32) each(TTF_GlyphMetrics32) each(TTF_Init)             \
            each(TTF_OpenFontIndex) each(TTF_Quit) each(TTF_RenderGlyph32_Shaded)

#define FONTCONFIG_FUNCTIONS(each)                                                  \
    each(FcCharSetHasChar) each(FcConfigDestroy) each(FcConfigSubstitute)           \
        each(FcDefaultSubstitute) each(FcFontSetDestroy) each(FcFontSort)           \
            each(FcInitLoadConfigAndFonts) each(FcNameParse) each(FcPatternDestroy) \
                each(FcPatternGetCharSet) each(FcPatternGetInteger) each(FcPatternGetString)

struct kn_typefaces {
    struct {
        TTF_FUNCTIONS(KN_DYNAMIC_MEMBER)
    } ttf;
    struct {
        FONTCONFIG_FUNCTIONS(KN_DYNAMIC_MEMBER)
    } fc;
    int pixel_size;
    FcConfig *config;
    FcFontSet *candidates; /* the best first */
    TTF_Font **opened;     /* one for each candidate, once it is needed */
    TTF_Font *main;
};

static bool load_libraries(kn_typefaces *faces)
{
    static const char *const ttf_names[] = {TTF_FUNCTIONS(KN_DYNAMIC_NAME)};
    static const char *const fc_names[] = {FONTCONFIG_FUNCTIONS(KN_DYNAMIC_NAME)};
    return kn_dynamic_load(KN_LIBRARY_SDL_TTF, ttf_names, KN_COUNT(ttf_names), &faces->ttf) &&
           kn_dynamic_load(KN_LIBRARY_FONTCONFIG, fc_names, KN_COUNT(fc_names), &faces->fc) &&
           faces->ttf.TTF_Init() == 0;
}

static void list_candidates(kn_typefaces *faces)
{
    faces->config = faces->fc.FcInitLoadConfigAndFonts();
    FcPattern *wanted = faces->fc.FcNameParse((const FcChar8 *)"sans-serif:scalable=true");
    if (faces->config && wanted) {
        FcResult result = FcResultMatch;
        faces->fc.FcConfigSubstitute(faces->config, wanted, FcMatchPattern);
        faces->fc.FcDefaultSubstitute(wanted);
        faces->candidates = faces->fc.FcFontSort(faces->config, wanted, FcTrue, NULL, &result);
    }
    if (wanted)
        faces->fc.FcPatternDestroy(wanted);
}

static TTF_Font *open_candidate(kn_typefaces *faces, int index)
{
    FcPattern *pattern = faces->candidates->fonts[index];
    FcChar8 *file = NULL;
    int face = 0;
    faces->fc.FcPatternGetInteger(pattern, FC_INDEX, 0, &face);
    if (!faces->opened[index] &&
        faces->fc.FcPatternGetString(pattern, FC_FILE, 0, &file) == FcResultMatch)
        faces->opened[index] = faces->ttf.TTF_OpenFontIndex((char *)file, faces->pixel_size, face);
    return faces->opened[index];
}

static TTF_Font *font_with(kn_typefaces *faces, uint32_t code)
{
    for (int i = 0; i < faces->candidates->nfont; i++) {
        FcCharSet *characters = NULL;
        faces->fc.FcPatternGetCharSet(faces->candidates->fonts[i], FC_CHARSET, 0, &characters);
        bool has_it = characters && faces->fc.FcCharSetHasChar(characters, code);
        TTF_Font *font = has_it ? open_candidate(faces, i) : NULL;
        if (font && faces->ttf.TTF_GlyphIsProvided32(font, code))
            return font;
    }
    return faces->main;
}

kn_typefaces *kn_typefaces_open(int pixel_size, const char **problem)
{
    kn_typefaces *faces = kn_alloc(1, sizeof *faces);
    faces->pixel_size = pixel_size;
    if (!load_libraries(faces)) {
        *problem = "text needs SDL2_ttf and fontconfig; on Debian, install libsdl2-ttf-2.0-0, "
                   "libfontconfig1 and fonts-dejavu-core";
        free(faces);
        return NULL;
    }
    list_candidates(faces);
    if (faces->candidates) {
        faces->opened = kn_alloc((size_t)faces->candidates->nfont, sizeof *faces->opened);
        faces->main = font_with(faces, 'a');
    }
    if (faces->main)
        return faces;
    *problem = "text needs a font, and fontconfig finds none; on Debian, install fonts-dejavu-core";
    kn_typefaces_close(faces);
    return NULL;
}

void kn_typefaces_close(kn_typefaces *faces)
{
    for (int i = 0; faces->candidates && i < faces->candidates->nfont; i++) {
        if (faces->opened[i])
            faces->ttf.TTF_CloseFont(faces->opened[i]);
    }
    if (faces->candidates)
        faces->fc.FcFontSetDestroy(faces->candidates);
    if (faces->config)
        faces->fc.FcConfigDestroy(faces->config);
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
