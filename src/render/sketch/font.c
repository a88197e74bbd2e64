#include "render/sketch/font.h"

#include "base/arena.h"
#include "base/map.h"
#include "base/text.h"
#include "base/utf8.h"
#include "base/vector.h"
#include "render/sketch/typefaces.h"

#include <limits.h>
#include <string.h>

static const char ellipsis[] = "\xE2\x80\xA6";

struct kn_font {
    kn_typefaces *faces;
    int ascent;
    int line_height;
    kn_arena arena;
    kn_map glyphs;     /* by their character */
    kn_text printable; /* scratch, as is the line */
    KN_VECTOR(const kn_glyph *) line;
};

kn_font *kn_font_open(int pixel_size, const char **problem)
{
    kn_typefaces *faces = kn_typefaces_open(pixel_size, problem);
    if (!faces)
        return NULL;
    kn_font *font = kn_alloc(1, sizeof *font);
    font->faces = faces;
    kn_typefaces_metrics(faces, &font->ascent, &font->line_height);
    return font;
}

void kn_font_close(kn_font *font)
{
    if (!font)
        return;
    kn_typefaces_close(font->faces);
    kn_map_free(&font->glyphs);
    kn_text_free(&font->printable);
    KN_VECTOR_FREE(&font->line);
    kn_arena_free(&font->arena);
    free(font);
}

int kn_font_line_height(const kn_font *font)
{
    return font ? font->line_height : 0;
}

/* The glyph of the character at *text, which is valid UTF-8. Passes it. */
static const kn_glyph *next_glyph(kn_font *font, const char **text)
{
    char character[5] = "";
    uint32_t code = 0;
    size_t length = kn_utf8_decode(*text, strnlen(*text, 4), &code);
    memcpy(character, *text, length);
    *text += length;

    kn_glyph *glyph = kn_map_get(&font->glyphs, character);
    if (glyph)
        return glyph;
    kn_glyph drawn = kn_typefaces_glyph(font->faces, code);
    glyph = kn_arena_copy(&font->arena, &drawn, 1, sizeof drawn);
    glyph->coverage =
        kn_arena_copy(&font->arena, drawn.coverage, (size_t)drawn.height, (size_t)drawn.width);
    free(drawn.coverage);
    kn_map_put(&font->glyphs, kn_arena_string(&font->arena, character), glyph);
    return glyph;
}

/* Fills font->line, and returns its width. */
static int lay_out(kn_font *font, const char *text, int max_width)
{
    kn_text_truncate(&font->printable, 0);
    kn_text_add_printable(&font->printable, text);
    font->line.count = 0;
    int width = 0;
    for (const char *at = font->printable.bytes; *at && width <= max_width;) {
        const kn_glyph *glyph = next_glyph(font, &at);
        KN_PUSH(&font->line, glyph);
        width += glyph->advance;
    }
    if (width <= max_width)
        return width;

    const kn_glyph *dots = next_glyph(font, &(const char *){ellipsis});
    while (font->line.count && width + dots->advance > max_width)
        width -= font->line.items[--font->line.count]->advance;
    if (dots->advance > max_width)
        return 0;
    KN_PUSH(&font->line, dots);
    return width + dots->advance;
}

int kn_font_width(kn_font *font, const char *text)
{
    return font ? lay_out(font, text, INT_MAX / 2) : 0;
}

static void draw_glyph(const kn_glyph *glyph, kn_image *picture, int x, int baseline,
                       kn_colour colour)
{
    const uint8_t *coverage = glyph->coverage;
    for (int row = 0; row < glyph->height; row++) {
        for (int column = 0; column < glyph->width; column++)
            kn_sketch_pixel(picture, x + glyph->left + column, baseline + glyph->top + row, colour,
                            *coverage++);
    }
}

int kn_font_draw(kn_font *font, kn_image *picture, int x, int y, int max_width, const char *text,
                 kn_colour colour)
{
    if (!font)
        return 0;
    int width = lay_out(font, text, KN_MIN(max_width, INT_MAX / 2));
    for (size_t i = 0; i < font->line.count; x += font->line.items[i++]->advance)
        draw_glyph(font->line.items[i], picture, x, y + font->ascent, colour);
    return width;
}
