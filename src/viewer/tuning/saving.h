/* Writing tuned animations as an animation file, as `convert` would. */
#ifndef KN_VIEWER_TUNING_SAVING_H
#define KN_VIEWER_TUNING_SAVING_H

#include "viewer/viewer.h"

/* Writes every file that has a tuning which is not saved, and says where, or why not. It never
 * replaces an input. False if a tuning is still not saved. */
bool kn_save_tunings(kn_viewer *viewer);

#endif
