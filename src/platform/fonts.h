/* The files of the system's sans-serif fonts, the best first. */
#ifndef KN_PLATFORM_FONTS_H
#define KN_PLATFORM_FONTS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct kn_fonts kn_fonts;

/* NULL without memory. It may list none. */
kn_fonts *kn_fonts_list(void);
void kn_fonts_free(kn_fonts *fonts);

int kn_font_count(const kn_fonts *fonts);

/* NULL if the font is known to lack that character. `face` is its position in the file. */
const char *kn_font_file(const kn_fonts *fonts, int index, uint32_t code, int *face);

#endif
