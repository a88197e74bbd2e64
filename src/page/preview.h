/* A clip as a page plays it: each distinct picture once, stacked in PNG strips, and a list of steps
 * that says which to show for how long. */
#ifndef KN_PAGE_PREVIEW_H
#define KN_PAGE_PREVIEW_H

#include "document/json_writer.h"
#include "image/png_write.h"
#include "player/clip.h"
#include "render/paint.h"

/* One for each thread. Set the first three members, and zero the rest. */
typedef struct kn_preview_maker {
    kn_texture_cache *textures;
    /* Stores one strip, and appends the address at which the page finds it. */
    void (*keep)(void *context, size_t strip, const uint8_t *png, size_t size, kn_text *address);
    void *context;

    kn_painter painter;
    kn_png_encoder *encoder;
    kn_image strip;
} kn_preview_maker;

/* NULL if the clip has nothing to show; `diags` or the texture cache then has the reason. */
kn_json *kn_preview_make(kn_preview_maker *maker, const kn_clip *clip, kn_diags *diags);

void kn_preview_maker_free(kn_preview_maker *maker);

#endif
