/* What a sheet knows of its texture. The pixels are in render/texture_cache.h. */
#ifndef KN_ASSETS_TEXTURE_H
#define KN_ASSETS_TEXTURE_H

#include "base/diags.h"
#include "image/decode.h"

typedef struct kn_texture {
    uint32_t id;      /* its index among the textures of its kn_assets */
    const char *name; /* as the sheet has it */
    const char *path; /* NULL if it was not found */
    kn_texture_key key;
    kn_image_info info;
    bool premultiplied; /* the sheet says so; the picture's own file may, too */
    bool readable;      /* so far as its header shows; if not, the loader has said why */
    kn_place place;
} kn_texture;

/* Says, at the place where the sheet names it, why the texture cannot be read. */
void kn_texture_report(const kn_texture *texture, const kn_image_error *error, kn_diags *diags);

#endif
