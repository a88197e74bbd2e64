/* A comparison as one picture: for each change its line, and for a frame the old and the new
 * pixels with those that differ beside them. */
#ifndef KN_CHECK_DIFF_PICTURE_H
#define KN_CHECK_DIFF_PICTURE_H

#include "check/diff/diff.h"

/* Returns NULL, or why the picture has no labels. */
const char *kn_draw_diff(const kn_diff *diff, kn_image *picture);

#endif
