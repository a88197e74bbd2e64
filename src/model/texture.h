/* What a sheet knows of its texture. The pixels are in render/texture_cache.h. */
#ifndef KN_MODEL_TEXTURE_H
#define KN_MODEL_TEXTURE_H

#include "base/diags.h"
#include "image/decode.h"

typedef struct kn_texture kn_texture;

/* For a format whose file holds the pixels itself. Safe on any thread; fails as kn_image_load. */
typedef bool kn_pixel_decoder(const kn_texture *texture, kn_image *out, kn_image_error *error);

struct kn_texture {
    const char *identity; /* the same for textures that have the same pixels; set if `readable` */
    const char *name;     /* as the sheet has it */
    const char *path;     /* NULL if it was not found */
    kn_texture_key key;
    kn_image_info info;
    bool premultiplied; /* the sheet says so; the picture's own file may, too */
    bool readable;      /* so far as its header shows; if not, the loader has said why */
    kn_place place;

    kn_pixel_decoder *decode; /* NULL where `path` is a picture */
    const void *source;       /* the decoder's own */
    size_t part;              /* from 1, where its file holds one for each frame of art */
};

typedef KN_VECTOR(const kn_texture *) kn_textures;

/* `out` must be empty, and stays so on failure. It has the size that the frames were checked
 * against, and is premultiplied if the picture's own file says so. */
bool kn_texture_decode(const kn_texture *texture, kn_image *out, kn_image_error *error);

/* From now on the picture has that size. Its `source` is then a copy of the texture as it was. */
void kn_texture_stretch(kn_arena *arena, kn_texture *texture, int width, int height);

/* Says, at the place where the sheet names it, why the texture cannot be read. */
void kn_texture_report(const kn_texture *texture, const kn_image_error *error, kn_diags *diags);

#endif
