/* Draws sprites as the engine does: premultiplied, with no gamma and no smoothing of edges. */
#ifndef KN_RENDER_RASTER_RASTERISER_H
#define KN_RENDER_RASTER_RASTERISER_H

#include "render/draw_list.h"

/* Fills `target`, which has the list's size, with the background and the sprites, and leaves it
 * premultiplied. `textures` is indexed by texture id and is premultiplied; a sprite whose texture
 * is NULL there is skipped. Allocates nothing. */
void kn_rasterise(const kn_draw_list *list, const kn_image *const *textures, kn_image *target);

#endif
