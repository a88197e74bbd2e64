/* Draws sprites as the engine does: premultiplied, with no gamma and no smoothing of edges. */
#ifndef KN_RENDER_RASTER_RASTERISER_H
#define KN_RENDER_RASTER_RASTERISER_H

#include "render/draw_list.h"

/* Fills `target`, which has the list's size, with the background and the sprites, and leaves it
 * premultiplied. `textures` has premultiplied pixels for each sprite, or NULL to skip it. Allocates
 * nothing. */
void kn_rasterise(const kn_draw_list *list, const kn_image *const *textures, kn_image *target);

#endif
