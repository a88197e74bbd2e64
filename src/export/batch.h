/* Paints and writes the PNG files of many jobs on all cores. Each thread takes a job of its own
 * while there are any, so that textures decode side by side, and then helps with the others'. The
 * files do not depend on the number of threads. */
#ifndef KN_EXPORT_BATCH_H
#define KN_EXPORT_BATCH_H

#include "base/text.h"
#include "render/draw_list.h"

/* Where the pictures come from. A job's state is used by one thread at a time. */
typedef struct kn_picture_source {
    size_t job_count;
    const void *context;
    void *(*open)(const void *context, size_t job, size_t *texture_count);
    /* Sets the next picture's path and, if `list` is given, draws it. False after the last. */
    bool (*next)(void *state, kn_text *path, kn_draw_list *list, kn_diags *diags);
    void (*close)(void *state);
} kn_picture_source;

typedef struct kn_batch_result {
    size_t written;
    int error;         /* 0, or the errno value that stopped the batch */
    char *failed_path; /* with an error; the caller frees it */
} kn_batch_result;

/* `diags` gets what went wrong in decoding and playing. */
kn_batch_result kn_write_batch(const kn_picture_source *source, size_t threads, kn_diags *diags);

#endif
