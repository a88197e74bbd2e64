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

void kn_texture_report(const kn_texture *texture, const kn_image_error *error, kn_diags *diags)
{
    static const kn_rule rules[] = {
        [KN_IMAGE_CORRUPT] = KN_RULE_TEXTURE_CORRUPT,
        [KN_IMAGE_UNSUPPORTED] = KN_RULE_TEXTURE_UNREADABLE,
        [KN_IMAGE_OVER_LIMIT] = KN_RULE_OVER_LIMIT,
    };
    /* Some causes end in their own advice. */
    bool needs_advice = error->fault == KN_IMAGE_CORRUPT && !strchr(error->cause, ';');
    kn_diag *diag = kn_diags_add(diags, texture->place, rules[error->fault],
                                 "cannot read texture '%s': %s%s", texture->path, error->cause,
                                 needs_advice ? "; restore it, or export it again" : "");
    /* Even where the engine would have no trouble, we have no pixels to show. */
    diag->drops_data = true;
}
