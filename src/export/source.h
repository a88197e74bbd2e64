/* Where the pictures of a batch come from. A job's state is used by one thread at a time. */
#ifndef KN_EXPORT_SOURCE_H
#define KN_EXPORT_SOURCE_H

#include "base/text.h"
#include "render/draw_list.h"

typedef struct kn_picture_source {
    size_t first_job, end_job;
    const void *context;
    void *(*open)(const void *context, size_t job, size_t *texture_count);
    /* Appends the next picture's path and, if `list` is given, draws it. False after the last.
     * Without lists, paths may follow for pictures that playing would not reach. */
    bool (*next)(void *state, kn_text *path, kn_draw_list *list, kn_diags *diags);
    void (*close)(void *state);
} kn_picture_source;

#endif
