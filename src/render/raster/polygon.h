/* Fills one textured triangle or parallelogram. */
#ifndef KN_RENDER_RASTER_POLYGON_H
#define KN_RENDER_RASTER_POLYGON_H

#include "assets/frame.h"
#include "render/raster/span.h"

/* Here (x, y) is in the picture. There are three or four corners, in either winding, and the first
 * three fix the texture's place. A polygon with no area or with absurd numbers draws nothing. */
void kn_fill_polygon(kn_image *target, const kn_brush *brush, const kn_vertex *corners, int count);

#endif
