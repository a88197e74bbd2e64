/* The formats that kineo reads, and what it says of those that it does not. */
#ifndef KN_FORMATS_TABLE_H
#define KN_FORMATS_TABLE_H

#include "reader/format.h"

/* The first row that fits wins. It ends in NULL. */
extern const kn_format *const kn_formats[];

/* For a document of no format: what it is and why it is refused, as a whole message. */
const char *kn_describe_foreign(const kn_document *document);

/* The same for JSON with `frames` that would be misread as TexturePacker's; otherwise NULL. */
const char *kn_describe_lookalike(const kn_value *root);

/* Whether it has a sprite track or not. */
bool kn_is_creator_clip(const kn_value *value);

/* A plain picture as one frame. */
extern const kn_format kn_format_picture;

/* True for a folder that holds numbered pictures and nothing else. */
bool kn_is_picture_folder(kn_folder_index *folders, const char *path);

#endif
