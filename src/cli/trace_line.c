#include "cli/trace_format.h"

static void add_member(const char *key, const char *text, kn_text *out)
{
    kn_text_add(out, ",\"");
    kn_text_add(out, key);
    kn_text_add(out, "\":");
    kn_text_add_json(out, text);
}

static void add_role(kn_role_values role, kn_text *out)
{
    add_member("state", role.state, out);
    add_member("direction", role.direction, out);
    add_member("command", role.command, out);
    kn_text_printf(out, ",\"queued\":%zu", role.queued);
}

static void add_node(const kn_node *node, const kn_role *role, kn_text *out)
{
    kn_text_add_json(out, node->name);
    kn_text_add(out, ":{");
    for (const kn_trace_field *which = kn_trace_fields; which->key; which++) {
        kn_text_add_char(out, '"');
        kn_text_add(out, which->key);
        kn_text_add(out, "\":");
        kn_trace_add_value(node, which, out);
        kn_text_add_char(out, ',');
    }
    kn_text_printf(out, "\"actions\":%zu", kn_node_action_count(node));
    if (role)
        add_role(kn_trace_role_values(role), out);
    kn_text_add_char(out, '}');
}

static void add_event(const kn_event *event, kn_text *out)
{
    kn_text_add(out, "{\"type\":");
    kn_text_add_json(out, kn_event_type_name(event->type));
    add_member("node", event->node, out);
    kn_event_member member;
    for (size_t i = 0; (member = kn_event_member_at(event, i)).key; i++) {
        if (member.is_json)
            kn_text_printf(out, ",\"%s\":%s", member.key, member.text);
        else
            add_member(member.key, member.text, out);
    }
    kn_text_add_char(out, '}');
}

void kn_trace_line(const kn_director *director, size_t tick, kn_text *out)
{
    kn_text_printf(out, "{\"tick\":%zu,\"time\":", tick);
    kn_text_add_number(out, kn_trace_time(director, tick));
    kn_text_add(out, ",\"nodes\":{");
    size_t count = 0;
    const kn_node *nodes = kn_director_nodes(director, &count);
    const kn_troupe *troupe = kn_director_troupe(director);
    const char *separator = "";
    for (size_t i = 0, roles = 0; i < count; i++) {
        const kn_role *role = kn_trace_role_of(troupe, &nodes[i], &roles);
        if (nodes[i].removed)
            continue;
        kn_text_add(out, separator);
        add_node(&nodes[i], role, out);
        separator = ",";
    }
    kn_text_add(out, "},\"events\":[");
    const kn_event *events = kn_director_events(director, &count);
    separator = "";
    for (size_t i = 0; i < count; i++) {
        if (events[i].type == KN_EVENT_POSITION)
            continue;
        for (size_t told = 0; told <= events[i].repeats; told++) {
            kn_text_add(out, separator);
            add_event(&events[i], out);
            separator = ",";
            kn_print_if_long(out);
        }
    }
    kn_text_add(out, "]}\n");
}
