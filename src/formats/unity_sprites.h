/* What a clip needs to know of a texture's .meta file. */
#ifndef KN_FORMATS_UNITY_SPRITES_H
#define KN_FORMATS_UNITY_SPRITES_H

#include "reader/project_files.h"

/* The settings of a texture, or NULL for a .meta of another importer. */
const kn_value *kn_unity_importer(const kn_document *meta);

/* Maps each file ID, as text, to the name of its frame. `meta` outlives the result. */
void kn_unity_list_ids(const kn_document *meta, kn_memo_value *names);

#endif
