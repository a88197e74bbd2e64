/* From a draw list to pixels. */
#ifndef KN_RENDER_PAINT_H
#define KN_RENDER_PAINT_H

#include "render/draw_list.h"
#include "render/texture_cache.h"

/* Memory that is reused from picture to picture; one for each thread. Zeroed, it is ready. */
typedef struct kn_painter {
    kn_image picture;                   /* the result, in straight alpha */
    KN_VECTOR(const kn_image *) pixels; /* for each sprite */
} kn_painter;

/* False if the list has frames and not one of their textures can be decoded; the cache then has
 * the reason. The picture is valid either way. */
bool kn_paint(kn_painter *painter, kn_texture_cache *textures, const kn_draw_list *list);

void kn_painter_free(kn_painter *painter);

#endif
