/* The formats that kineo reads, and what it says of those that it does not. */
#ifndef KN_FORMATS_TABLE_H
#define KN_FORMATS_TABLE_H

#include "reader/format.h"

/* The first row that fits wins. It ends in NULL. */
extern const kn_format *const kn_formats[];

typedef struct kn_foreign {
    const char *kind; /* for a walk to count, as in "particle system"; NULL if it is not worth it */
    const char *message; /* what it is, and why it is refused */
} kn_foreign;

/* For a document of no format. */
kn_foreign kn_describe_foreign(const kn_document *document);

/* These two are zeroed unless they know it: JSON with `frames` that would be misread as
 * TexturePacker's, and a file by its name and first bytes, which may be NULL. */
kn_foreign kn_describe_lookalike(const kn_value *root);
kn_foreign kn_describe_unparsed(const char *path, const char *start);

extern const char *const kn_foreign_words[];

/* Whether it has a sprite track or not. */
bool kn_is_creator_clip(const kn_value *value);

/* A plain picture as one frame. */
extern const kn_format kn_format_picture;

#endif
