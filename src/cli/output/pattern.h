/* Where `render` puts each picture: a folder, one file, or a pattern with placeholders. */
#ifndef KN_CLI_OUTPUT_PATTERN_H
#define KN_CLI_OUTPUT_PATTERN_H

#include "base/text.h"

/* What a path can be made of. The strings are safe paths already. */
typedef struct kn_path_parts {
    const char *file;
    const char *animation; /* NULL for a scene */
    const char *frame;     /* NULL for a scene, and for a blank step */
    size_t index;
    bool several_jobs;
} kn_path_parts;

/* False, with the cause in `problem`, for a placeholder that does not exist. */
bool kn_pattern_is_sound(const char *out, kn_text *problem);

bool kn_pattern_names_frames(const char *out);

void kn_pattern_expand(const char *out, const kn_path_parts *parts, kn_text *path);

#endif
