#include "assets/texture.h"

#include <string.h>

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
    diag->loses = true;
}
