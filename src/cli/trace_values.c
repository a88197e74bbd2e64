#include "cli/trace_values.h"

#include "cli/console.h"

enum { PRINT_BYTES = 1 << 16 };

#define FIELD(key, type, member)                                             \
    {                                                                        \
        key, type, offsetof(kn_node, member), sizeof(((kn_node *)0)->member) \
    }

const kn_trace_field kn_trace_fields[] = {
    FIELD("x", KN_TRACE_NUMBER, x),
    FIELD("y", KN_TRACE_NUMBER, y),
    FIELD("scaleX", KN_TRACE_NUMBER, scale_x),
    FIELD("scaleY", KN_TRACE_NUMBER, scale_y),
    FIELD("rotation", KN_TRACE_NUMBER, rotation),
    FIELD("skewX", KN_TRACE_NUMBER, skew_x),
    FIELD("skewY", KN_TRACE_NUMBER, skew_y),
    FIELD("opacity", KN_TRACE_BYTE, opacity),
    FIELD("color", KN_TRACE_COLOUR, color),
    FIELD("visible", KN_TRACE_TRUTH, visible),
    FIELD("flipX", KN_TRACE_TRUTH, flip_x),
    FIELD("flipY", KN_TRACE_TRUTH, flip_y),
    FIELD("frame", KN_TRACE_FRAME, frame),
    {0},
};

const void *kn_trace_value(const kn_node *node, const kn_trace_field *which)
{
    return (const char *)node + which->offset;
}

void kn_trace_add_value(const kn_node *node, const kn_trace_field *which, kn_text *out)
{
    const void *value = kn_trace_value(node, which);
    const uint8_t *bytes = value;
    if (which->type == KN_TRACE_NUMBER) {
        kn_text_add_number(out, *(const double *)value);
    } else if (which->type == KN_TRACE_BYTE) {
        kn_text_add_number(out, bytes[0]);
    } else if (which->type == KN_TRACE_COLOUR) {
        for (size_t i = 0; i < which->size; i++) {
            kn_text_add_char(out, i ? ',' : '[');
            kn_text_add_number(out, bytes[i]);
        }
        kn_text_add_char(out, ']');
    } else if (which->type == KN_TRACE_TRUTH) {
        kn_text_add(out, *(const bool *)value ? "true" : "false");
    } else {
        kn_json_print_string(node->frame ? node->frame->name : NULL, out);
    }
}

const kn_role *kn_trace_role_of(const kn_role_system *role_system, const kn_node *node,
                                size_t *next)
{
    bool is_role =
        role_system && *next < role_system->role_count && role_system->roles[*next].node == node;
    return is_role ? &role_system->roles[(*next)++] : NULL;
}

kn_role_values kn_trace_role_values(const kn_role *role)
{
    if (!role)
        return (kn_role_values){0};
    return (kn_role_values){kn_role_state_name(role, role->state),
                            kn_direction_name(role->direction), kn_role_command_name(role),
                            role->queue.count};
}

void kn_print_if_long(kn_text *out)
{
    if (out->length > PRINT_BYTES)
        kn_print(out);
}

double kn_trace_time(const kn_director *director, size_t tick)
{
    return (double)tick / kn_director_stage(director)->fps;
}
