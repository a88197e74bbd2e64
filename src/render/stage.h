/* From a running scene's nodes to a draw list. */
#ifndef KN_RENDER_STAGE_H
#define KN_RENDER_STAGE_H

#include "render/draw_list.h"
#include "timeline/director.h"

/* Resets the list to the stage's size times `scale` (rounded, and at least 1), its background and
 * its filter, and adds a sprite for each node that shows. Allocates only to grow the list. */
void kn_stage_draw(const kn_director *director, double scale, kn_draw_list *list);

#endif
