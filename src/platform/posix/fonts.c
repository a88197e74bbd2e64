#include "platform/fonts.h"

#include "platform/compiler.h"
#include "platform/file.h"
#include "platform/library.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FUNCTIONS(each)                                                             \
    each(FcCharSetHasChar) each(FcConfigDestroy) each(FcConfigSubstitute)           \
        each(FcDefaultSubstitute) each(FcFontSetDestroy) each(FcFontSort)           \
            each(FcInitLoadConfigAndFonts) each(FcNameParse) each(FcPatternDestroy) \
                each(FcPatternGetCharSet) each(FcPatternGetInteger) each(FcPatternGetString)

struct kn_fonts {
    struct {
        FUNCTIONS(KN_DYNAMIC_MEMBER)
    } fc;
    FcConfig *config;
    FcFontSet *installed;
    char shipped[PATH_MAX]; /* comes last; "" unless the program is from a release's archive */
};

static void list_installed(kn_fonts *fonts)
{
    fonts->config = fonts->fc.FcInitLoadConfigAndFonts();
    FcPattern *wanted = fonts->fc.FcNameParse((const FcChar8 *)"sans-serif:scalable=true");
    if (fonts->config && wanted) {
        FcResult result = FcResultMatch;
        fonts->fc.FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
        fonts->fc.FcDefaultSubstitute(wanted);
        fonts->installed = fonts->fc.FcFontSort(fonts->config, wanted, FcTrue, NULL, &result);
    }
    if (wanted)
        fonts->fc.FcPatternDestroy(wanted);
}

static void find_shipped(kn_fonts *fonts)
{
    char program[PATH_MAX];
    char path[PATH_MAX * 2];
    if (!kn_real_path("/proc/self/exe", program))
        return;
    *strrchr(program, '/') = '\0';
    snprintf(path, sizeof path, "%s/../share/kineo/DejaVuSans.ttf", program);
    if (!kn_real_path(path, fonts->shipped))
        fonts->shipped[0] = '\0';
}

kn_fonts *kn_fonts_list(void)
{
    static const char *const names[] = {FUNCTIONS(KN_DYNAMIC_NAME)};
    kn_fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts)
        return NULL;
    if (kn_dynamic_load(KN_LIBRARY_FONTCONFIG, names, KN_COUNT(names), &fonts->fc))
        list_installed(fonts);
    find_shipped(fonts);
    return fonts;
}

void kn_fonts_free(kn_fonts *fonts)
{
    if (fonts->installed)
        fonts->fc.FcFontSetDestroy(fonts->installed);
    if (fonts->config)
        fonts->fc.FcConfigDestroy(fonts->config);
    free(fonts);
}

int kn_font_count(const kn_fonts *fonts)
{
    return (fonts->installed ? fonts->installed->nfont : 0) + (*fonts->shipped != '\0');
}

const char *kn_font_file(const kn_fonts *fonts, int index, uint32_t code, int *face)
{
    *face = 0;
    if (!fonts->installed || index == fonts->installed->nfont)
        return fonts->shipped;
    FcPattern *pattern = fonts->installed->fonts[index];
    FcCharSet *characters = NULL;
    FcChar8 *file = NULL;
    fonts->fc.FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters);
    fonts->fc.FcPatternGetInteger(pattern, FC_INDEX, 0, face);
    fonts->fc.FcPatternGetString(pattern, FC_FILE, 0, &file);
    return characters && fonts->fc.FcCharSetHasChar(characters, code) ? (const char *)file : NULL;
}
