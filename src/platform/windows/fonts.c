#include "platform/fonts.h"

#include "platform/compiler.h"
#include "platform/file.h"
#include "platform/windows/wide.h"

#include <stdio.h>

/* Latin and its neighbours, Chinese, Japanese, Korean, Thai, the scripts of India, and symbols. */
static const char *const names[] = {"segoeui.ttf", "arial.ttf",    "msyh.ttc",    "YuGothR.ttc",
                                    "malgun.ttf",  "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"};

struct kn_fonts {
    char files[KN_COUNT(names) + 1][PATH_MAX];
    int count;
};

static void offer(kn_fonts *fonts, const wchar_t *folder, const char *below, const char *name)
{
    char *file = fonts->files[fonts->count];
    if (!kn_narrow(folder, file, PATH_MAX))
        return;
    size_t length = strlen(file);
    snprintf(file + length, PATH_MAX - length, "\\%s\\%s", below, name);
    fonts->count += kn_is_file(file);
}

kn_fonts *kn_fonts_list(void)
{
    kn_fonts *fonts = calloc(1, sizeof *fonts);
    wchar_t path[PATH_MAX];
    for (size_t i = 0; fonts && i < KN_COUNT(names) && GetWindowsDirectoryW(path, PATH_MAX); i++)
        offer(fonts, path, "Fonts", names[i]);
    if (fonts && GetModuleFileNameW(NULL, path, PATH_MAX))
        offer(fonts, path, "..\\..\\share\\kineo", "DejaVuSans.ttf");
    return fonts;
}

void kn_fonts_free(kn_fonts *fonts)
{
    free(fonts);
}

int kn_font_count(const kn_fonts *fonts)
{
    return fonts->count;
}

const char *kn_font_file(const kn_fonts *fonts, int index, uint32_t code, int *face)
{
    (void)code;
    *face = 0;
    return fonts->files[index];
}
