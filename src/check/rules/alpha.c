/* Pixels that are not premultiplied as the sheet says: alpha-mismatch and dark-fringe. */
#include "check/rules/rules.h"

#include "base/path.h"

#include <string.h>

enum { ALLOWED_EXCESS = 16, FOUR_BIT_STEP = 17 };

typedef struct {
    size_t soft;     /* neither transparent nor opaque */
    size_t coloured; /* soft, and not black */
    size_t straight; /* soft, with a colour above its alpha */
    size_t glaring;  /* by more than a packer's rounding explains */
    size_t first_glaring;
} census;

/* Dithering to four bits can move colour and alpha a step each, in opposite directions. */
static int allowed_excess(const uint8_t *pixel)
{
    for (int i = 0; i < KN_PIXEL_BYTES; i++) {
        if (pixel[i] % FOUR_BIT_STEP)
            return ALLOWED_EXCESS;
    }
    return 2 * FOUR_BIT_STEP;
}

static census count_pixels(const kn_image *image)
{
    census found = {0};
    size_t count = kn_image_bytes(image) / KN_PIXEL_BYTES;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *pixel = image->pixels + i * KN_PIXEL_BYTES;
        if (pixel[KN_ALPHA] == 0 || pixel[KN_ALPHA] == KN_OPAQUE)
            continue;
        int colour = KN_MAX(pixel[0], KN_MAX(pixel[1], pixel[2]));
        int excess = colour - pixel[KN_ALPHA];
        found.soft++;
        found.coloured += colour > 0;
        found.straight += excess > 0;
        if (excess > ALLOWED_EXCESS && excess > allowed_excess(pixel) && !found.glaring++)
            found.first_glaring = i;
    }
    return found;
}

static bool is_png(const kn_texture *texture)
{
    return strcmp(texture->info.kind, "PNG") == 0;
}

static void check_premultiplied(kn_page_subject *subject, const kn_image *pixels)
{
    const kn_texture *texture = &subject->page->texture;

    census found = count_pixels(pixels);
    /* Lossy compression puts some pixels of a premultiplied picture above their alpha. */
    if (!found.glaring || (!is_png(texture) && found.glaring < found.soft / 4))
        return;
    kn_diags_add(subject->sheet->diags, subject->page->premultiplied_place, KN_RULE_ALPHA_MISMATCH,
                 "the sheet says that '%s' is premultiplied, but its colour exceeds its alpha in "
                 "%zu pixel%s, first at (%zu, %zu); clear 'premultiplyAlpha' or export again",
                 kn_path_name(texture->path), found.glaring, kn_plural(found.glaring),
                 found.first_glaring % (size_t)pixels->width,
                 found.first_glaring / (size_t)pixels->width);
}

static void check_straight(kn_page_subject *subject, const kn_image *pixels)
{
    const kn_texture *texture = &subject->page->texture;
    census found = count_pixels(pixels);
    if (pixels->premultiplied || !found.coloured || found.straight)
        return;
    kn_diags_add(subject->sheet->diags, texture->place, KN_RULE_DARK_FRINGE,
                 "the soft pixels of '%s' seem premultiplied, and the engine premultiplies a PNG "
                 "again; export it with straight alpha",
                 kn_path_name(texture->path));
}

void kn_check_alpha(kn_page_subject *texture)
{
    kn_rule_set rules = texture->sheet->rules;
    bool claimed = texture->page->texture.premultiplied;
    bool premultiplies =
        (!claimed || texture->page->always_premultiplies) && is_png(&texture->page->texture);
    if (claimed && kn_has_rule(rules, KN_RULE_ALPHA_MISMATCH) && kn_pixels_of(texture))
        check_premultiplied(texture, kn_pixels_of(texture));
    if (premultiplies && kn_has_rule(rules, KN_RULE_DARK_FRINGE) && kn_pixels_of(texture))
        check_straight(texture, kn_pixels_of(texture));
}
