/* Saving what is shown. */
#ifndef KN_VIEWER_SNAPSHOT_H
#define KN_VIEWER_SNAPSHOT_H

#include "viewer/viewer.h"

/* Writes the picture that `render` would, or the atlas's texture, as a new PNG file in the folder,
 * and says how that went. */
void kn_viewer_save(kn_viewer *viewer, const char *folder);

#endif
