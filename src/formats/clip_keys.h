/* What the clips of Unity and of Cocos Creator share: keys in time, and the names of tracks. */
#ifndef KN_FORMATS_CLIP_KEYS_H
#define KN_FORMATS_CLIP_KEYS_H

#include "reader/animation_reader.h"

/* How long a key shows: until the time of the `next`, or the clip's `end` if that is NULL. The
 * first shows from 0. False, with a report, for a time that is faulty. */
bool kn_key_seconds(kn_reader *reader, const kn_value *time, const kn_value *next, bool is_first,
                    double end, double *seconds);

/* The file's stem, and among several tracks also the node's path, which is "" for the root. */
const char *kn_track_name(kn_reader *reader, const char *node, size_t track_count);

#endif
