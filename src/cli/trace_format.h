/* A tick as a line of JSON, or as rows of a table of what changed. Both print the start of
 * a very long one themselves. */
#ifndef KN_CLI_TRACE_FORMAT_H
#define KN_CLI_TRACE_FORMAT_H

#include "cli/trace_values.h"

void kn_trace_line(const kn_director *director, size_t tick, kn_text *out);

typedef struct kn_traced_node {
    kn_node node;
    kn_role_values role; /* zeroed for a plain node */
} kn_traced_node;

/* What the table remembers from tick to tick. Zeroed, it is ready. */
typedef struct kn_changes {
    const kn_scene *scene;
    KN_VECTOR(kn_traced_node) before;
    int name_columns;
} kn_changes;

void kn_trace_changes(kn_changes *changes, const kn_director *director, size_t tick, kn_text *out);
void kn_changes_free(kn_changes *changes);

#endif
