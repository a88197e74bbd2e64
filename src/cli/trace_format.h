/* A tick as a line of JSON, or as rows of a table of what changed. */
#ifndef KN_CLI_TRACE_FORMAT_H
#define KN_CLI_TRACE_FORMAT_H

#include "base/text.h"
#include "timeline/director.h"

void kn_trace_line(const kn_director *director, size_t tick, kn_text *out);

/* What the table remembers from tick to tick. Zeroed, it is ready. */
typedef struct kn_changes {
    const kn_scene *scene;
    KN_VECTOR(kn_node) before;
    int name_columns;
} kn_changes;

void kn_trace_changes(kn_changes *changes, const kn_director *director, size_t tick, kn_text *out);
void kn_changes_free(kn_changes *changes);

#endif
