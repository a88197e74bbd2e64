/* Aseprite can pack several files into one sheet. Each tag then counts from the first frame of its
 * own file, and the JSON does not say which file that is. */
#ifndef KN_FORMATS_ASEPRITE_SOURCES_H
#define KN_FORMATS_ASEPRITE_SOURCES_H

#include "document/value.h"

/* For each of the tags, the position in `frames` that it counts from. All are 0 unless both the
 * tags and the frames show several files. */
const size_t *kn_aseprite_tag_origins(kn_arena *arena, const kn_value *frames,
                                      const kn_value *tags);

#endif
