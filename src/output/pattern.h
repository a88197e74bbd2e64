/* Where `render` puts each picture: a folder, one file, or a pattern with placeholders. */
#ifndef KN_OUTPUT_PATTERN_H
#define KN_OUTPUT_PATTERN_H

#include "base/text.h"

typedef enum kn_path_part {
    KN_FILE_PART,
    KN_ANIMATION_PART,
    KN_FRAME_PART,
    KN_INDEX_PART,
    KN_NO_PART
} kn_path_part;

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

bool kn_pattern_has(const char *out, kn_path_part wanted);

/* True unless it names a file: by its suffix, or with {index} or {frame}. */
bool kn_pattern_is_folder(const char *out);

/* Both append. In a folder, a picture gets the usual levels but for those that the pattern has
 * placed itself, and a contact sheet is named after its job. */
void kn_pattern_picture_path(const char *out, const kn_path_parts *parts, kn_text *path);
void kn_pattern_file_path(const char *out, const kn_path_parts *parts, kn_text *path);

#endif
