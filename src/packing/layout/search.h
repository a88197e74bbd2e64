/* Looks for the order and the width with which a skyline takes the least room. */
#ifndef KN_PACKING_LAYOUT_SEARCH_H
#define KN_PACKING_LAYOUT_SEARCH_H

#include "packing/layout/skyline.h"

/* Leaves the best pass in the skyline. It has all the boxes if a bin was found that holds them, and
 * otherwise as much as fits the largest. */
void kn_search_for_bin(kn_skyline *skyline, const kn_batch *batches, size_t count,
                       const kn_box_rules *rules);

#endif
