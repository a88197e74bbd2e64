/* What both forms of the trace show of a node. */
#ifndef KN_CLI_TRACE_VALUES_H
#define KN_CLI_TRACE_VALUES_H

#include "document/json_writer.h"
#include "roles/role_system.h"

typedef struct kn_trace_field {
    const char *key;
    enum { KN_TRACE_NUMBER, KN_TRACE_BYTE, KN_TRACE_COLOUR, KN_TRACE_TRUTH, KN_TRACE_FRAME } type;
    size_t offset;
    size_t size;
} kn_trace_field;

/* In the order of the trace, up to one without a key. */
extern const kn_trace_field kn_trace_fields[];

const void *kn_trace_value(const kn_node *node, const kn_trace_field *which);

/* As JSON. */
void kn_trace_add_value(const kn_node *node, const kn_trace_field *which, kn_text *out);

/* What a role has beyond a node's values. */
typedef struct kn_role_values {
    const char *state, *direction, *command;
    size_t queued;
} kn_role_values;

/* The role that is this node, or NULL. Ask for each node in turn; `next` starts at 0. */
const kn_role *kn_trace_role_of(const kn_role_system *role_system, const kn_node *node,
                                size_t *next);

/* Zeroed for NULL. */
kn_role_values kn_trace_role_values(const kn_role *role);

double kn_trace_time(const kn_director *director, size_t tick);

/* A flood of commands makes a tick's text as long as it likes. */
void kn_print_if_long(kn_text *out);

#endif
