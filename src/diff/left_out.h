/* The pictures in two folders that differ, but that no frame is cut from. */
#ifndef KN_DIFF_LEFT_OUT_H
#define KN_DIFF_LEFT_OUT_H

#include "diff/diff.h"

/* Counts those that were added, removed or saved with other bytes. If there are any, *example is
 * the path of one below its folder, which lasts as long as the diff. */
size_t kn_count_left_out(kn_diff *diff, const char **example);

#endif
