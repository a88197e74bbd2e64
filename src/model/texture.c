#include "model/texture.h"

#include <string.h>

bool kn_texture_decode(const kn_texture *texture, kn_image *out, kn_image_error *error)
{
    if (!(texture->decode ? texture->decode(texture, out, error)
                          : kn_image_load(texture->path, &texture->key, out, error)))
        return false;
    if (out->width == texture->info.width && out->height == texture->info.height)
        return true;
    *error = (kn_image_error){KN_IMAGE_CORRUPT, "its size has changed since the sheet was read"};
    kn_image_free(out);
    return false;
}

/* Each pixel takes the one under its centre. */
static bool decode_stretched(const kn_texture *texture, kn_image *out, kn_image_error *error)
{
    kn_image real = {0};
    if (!kn_texture_decode(texture->source, &real, error))
        return false;
    bool has_room = kn_image_resize(out, texture->info.width, texture->info.height);
    for (int y = 0; has_room && y < out->height; y++) {
        int row = (2 * y + 1) * real.height / (2 * out->height);
        for (int x = 0; x < out->width; x++) {
            int column = (2 * x + 1) * real.width / (2 * out->width);
            memcpy(kn_image_at(out, x, y), kn_image_at(&real, column, row), KN_PIXEL_BYTES);
        }
    }
    out->premultiplied = has_room && real.premultiplied;
    kn_image_free(&real);
    if (!has_room)
        *error = (kn_image_error){KN_IMAGE_OVER_LIMIT, "there is not enough memory to decode it"};
    return has_room;
}

void kn_texture_stretch(kn_arena *arena, kn_texture *texture, int width, int height)
{
    texture->source = kn_arena_copy(arena, texture, 1, sizeof *texture);
    texture->decode = decode_stretched;
    texture->info.width = width;
    texture->info.height = height;
}

void kn_texture_report(const kn_texture *texture, const kn_image_error *error, kn_diags *diags)
{
    static const kn_rule rules[] = {
        [KN_IMAGE_CORRUPT] = KN_RULE_TEXTURE_CORRUPT,
        [KN_IMAGE_UNSUPPORTED] = KN_RULE_TEXTURE_UNREADABLE,
        [KN_IMAGE_OVER_LIMIT] = KN_RULE_OVER_LIMIT,
    };
    /* Some causes end in their own advice. */
    bool needs_advice = error->fault == KN_IMAGE_CORRUPT && !strchr(error->cause, ';');
    kn_rule rule = rules[error->fault];
    kn_diag *diag =
        texture->part ? kn_diags_add(diags, texture->place, rule, "%s%s", error->cause,
                                     needs_advice ? "; restore it, or save it again" : "")
                      : kn_diags_add(diags, texture->place, rule, "cannot read texture '%s': %s%s",
                                     texture->path, error->cause,
                                     needs_advice ? "; restore it, or export it again" : "");
    /* Even where the engine would have no trouble, we have no pixels to show. */
    diag->drops_data = true;
}
