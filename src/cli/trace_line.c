/* A tick's line is printed a node or an event at a time, since either can come in millions. */
#include "cli/trace_format.h"

static kn_text *add_key(kn_text *out, const char *before, const char *key)
{
    kn_text_add(out, before);
    kn_text_add(out, key);
    kn_text_add(out, "\":");
    return out;
}

/* Nodes are nearly all of a trace, and as cJSON records they would slow it by a fifth. */
static void add_node(const kn_node *node, const kn_role *role, kn_text *out)
{
    for (const kn_trace_field *which = kn_trace_fields; which->key; which++)
        kn_trace_add_value(node, which,
                           add_key(out, which == kn_trace_fields ? "{\"" : ",\"", which->key));
    kn_text_add_number(add_key(out, ",\"", "actions"), (double)kn_node_action_count(node));
    if (role) {
        kn_role_values values = kn_trace_role_values(role);
        kn_json_print_string(values.state, add_key(out, ",\"", "state"));
        kn_json_print_string(values.direction, add_key(out, ",\"", "direction"));
        kn_json_print_string(values.command, add_key(out, ",\"", "command"));
        kn_text_add_number(add_key(out, ",\"", "queued"), (double)values.queued);
    }
    kn_text_add_char(out, '}');
}

static kn_json *describe_event(const kn_event *event)
{
    kn_json *json = kn_json_create();
    kn_json_add_string(json, "type", kn_event_type_name(event->type));
    kn_json_add_string(json, "node", event->node);
    kn_event_member member;
    for (size_t i = 0; (member = kn_event_member_at(event, i)).key; i++)
        (member.is_json ? kn_json_add_raw : kn_json_add_string)(json, member.key, member.text);
    return json;
}

static void add_nodes(const kn_director *director, kn_text *out)
{
    size_t count = 0;
    const kn_node *nodes = kn_director_nodes(director, &count);
    const kn_role_system *roles = kn_director_roles(director);
    const char *separator = "";
    for (size_t i = 0, next_role = 0; i < count; i++) {
        const kn_role *role = kn_trace_role_of(roles, &nodes[i], &next_role);
        if (nodes[i].removed)
            continue;
        kn_text_add(out, separator);
        kn_json_print_string(nodes[i].name, out);
        kn_text_add_char(out, ':');
        add_node(&nodes[i], role, out);
        separator = ",";
        kn_print_if_long(out);
    }
}

static void add_events(const kn_director *director, kn_text *out)
{
    size_t count = 0;
    const kn_event *events = kn_director_events(director, &count);
    const char *separator = "";
    for (size_t i = 0; i < count; i++) {
        if (events[i].type == KN_EVENT_POSITION)
            continue;
        for (size_t told = 0; told <= events[i].repeats; told++) {
            kn_text_add(out, separator);
            kn_json_print(describe_event(&events[i]), out);
            separator = ",";
            kn_print_if_long(out);
        }
    }
}

void kn_trace_line(const kn_director *director, size_t tick, kn_text *out)
{
    kn_text_printf(out, "{\"tick\":%zu,\"time\":", tick);
    kn_text_add_number(out, kn_trace_time(director, tick));
    kn_text_add(out, ",\"nodes\":{");
    add_nodes(director, out);
    kn_text_add(out, "},\"events\":[");
    add_events(director, out);
    kn_text_add(out, "]}\n");
}
