/* Smaller pictures in which every pixel counts, so that thin lines neither flicker nor vanish. */
#ifndef KN_VIEWER_SHRINK_H
#define KN_VIEWER_SHRINK_H

#include "image/image.h"
#include "viewer/box.h"

/* Makes `out` that part of the picture as it would be at width x height, which is no larger than it
 * is. Each pixel is the mean of the area that it covers. Both have straight alpha. */
void kn_shrink(const kn_image *picture, int width, int height, kn_box part, kn_image *out);

#endif
