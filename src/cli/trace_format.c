#include "cli/trace_format.h"

#include "base/utf8.h"
#include "cli/console.h"

#include <math.h>
#include <string.h>

enum { WIDEST_NAME = 24, PRINT_BYTES = 1 << 16 };

typedef enum { NUMBER, BYTE, COLOUR, TRUTH, FRAME } field_type;

/* A node's values, in the order of the trace. */
typedef struct {
    const char *key;
    field_type type;
    size_t offset;
    size_t size;
} field;

#define FIELD(key, type, member)                                             \
    {                                                                        \
        key, type, offsetof(kn_node, member), sizeof(((kn_node *)0)->member) \
    }

static const field fields[] = {
    FIELD("x", NUMBER, x),
    FIELD("y", NUMBER, y),
    FIELD("scaleX", NUMBER, scale_x),
    FIELD("scaleY", NUMBER, scale_y),
    FIELD("rotation", NUMBER, rotation),
    FIELD("skewX", NUMBER, skew_x),
    FIELD("skewY", NUMBER, skew_y),
    FIELD("opacity", BYTE, opacity),
    FIELD("color", COLOUR, color),
    FIELD("visible", TRUTH, visible),
    FIELD("flipX", TRUTH, flip_x),
    FIELD("flipY", TRUTH, flip_y),
    FIELD("frame", FRAME, frame),
};

static const void *value_of(const kn_node *node, const field *which)
{
    return (const char *)node + which->offset;
}

static void add_value(const kn_node *node, const field *which, kn_text *out)
{
    const void *value = value_of(node, which);
    const uint8_t *bytes = value;
    if (which->type == NUMBER)
        kn_text_add_number(out, *(const double *)value);
    else if (which->type == BYTE)
        kn_text_printf(out, "%d", bytes[0]);
    else if (which->type == COLOUR)
        kn_text_printf(out, "[%d,%d,%d]", bytes[0], bytes[1], bytes[2]);
    else if (which->type == TRUTH)
        kn_text_add(out, *(const bool *)value ? "true" : "false");
    else
        kn_text_add_json(out, node->frame ? node->frame->name : NULL);
}

/* The role that is this node, or NULL. Ask for each node in turn; `next` starts at 0. */
static const kn_role *role_of(const kn_troupe *troupe, const kn_node *node, size_t *next)
{
    bool is_role = troupe && *next < troupe->role_count && troupe->roles[*next].node == node;
    return is_role ? &troupe->roles[(*next)++] : NULL;
}

static kn_role_values values_of(const kn_role *role)
{
    if (!role)
        return (kn_role_values){0};
    return (kn_role_values){kn_role_state_name(role, role->state),
                            kn_direction_name(role->direction), kn_role_command_name(role),
                            role->queue.count};
}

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

/* A flood of commands makes a tick's text as long as it likes. */
static void print_if_long(kn_text *out)
{
    if (out->length > PRINT_BYTES)
        kn_print(out);
}

static void add_node(const kn_node *node, const kn_role *role, kn_text *out)
{
    kn_text_add_json(out, node->name);
    kn_text_add(out, ":{");
    for (const field *which = fields; which < fields + KN_COUNT(fields); which++) {
        kn_text_add_char(out, '"');
        kn_text_add(out, which->key);
        kn_text_add(out, "\":");
        add_value(node, which, out);
        kn_text_add_char(out, ',');
    }
    kn_text_printf(out, "\"actions\":%zu", kn_node_action_count(node));
    if (role)
        add_role(values_of(role), out);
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

static double time_of(const kn_director *director, size_t tick)
{
    return (double)tick / kn_director_stage(director)->fps;
}

void kn_trace_line(const kn_director *director, size_t tick, kn_text *out)
{
    kn_text_printf(out, "{\"tick\":%zu,\"time\":", tick);
    kn_text_add_number(out, time_of(director, tick));
    kn_text_add(out, ",\"nodes\":{");
    size_t count = 0;
    const kn_node *nodes = kn_director_nodes(director, &count);
    const kn_troupe *troupe = kn_director_troupe(director);
    const char *separator = "";
    for (size_t i = 0, roles = 0; i < count; i++) {
        const kn_role *role = role_of(troupe, &nodes[i], &roles);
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
            print_if_long(out);
        }
    }
    kn_text_add(out, "]}\n");
}

typedef struct {
    const kn_changes *changes;
    size_t tick;
    double time;
    kn_text *out;
} table;

static void begin_row(const table *rows, const char *node)
{
    kn_text *out = rows->out;
    kn_text_printf(out, "%6zu  %9.6g  ", rows->tick, rows->time);
    size_t start = out->length;
    kn_text_add_printable(out, node);
    int columns = (int)kn_utf8_columns(out->bytes + start, out->length - start);
    kn_text_printf(out, "%*s", KN_MAX(rows->changes->name_columns - columns, 0), "");
}

/* To six digits, so that the rounding in a sum is not listed as a change. */
static double as_shown(const kn_node *node, const field *which)
{
    double number = *(const double *)value_of(node, which);
    return fabs(number) < 1e-9 ? 0 : (float)number;
}

static bool differs(const kn_node *before, const kn_node *now, const field *which)
{
    if (which->type == NUMBER)
        return as_shown(before, which) != as_shown(now, which);
    return memcmp(value_of(before, which), value_of(now, which), which->size) != 0;
}

static void add_change(const kn_node *node, const field *which, kn_text *out)
{
    kn_text_printf(out, "  %s=", which->key);
    if (which->type == NUMBER)
        kn_text_printf(out, "%.6g", as_shown(node, which));
    else if (which->type == FRAME && node->frame)
        kn_text_add_printable(out, node->frame->name);
    else
        add_value(node, which, out);
}

static void add_changed_text(const char *key, const char *before, const char *now, kn_text *out)
{
    if (before == now || (before && now && strcmp(before, now) == 0))
        return;
    kn_text_printf(out, "  %s=", key);
    kn_text_add_printable(out, now ? now : "null");
}

static void add_role_changes(const kn_role_values *before, const kn_role_values *now, kn_text *out)
{
    add_changed_text("state", before->state, now->state, out);
    add_changed_text("direction", before->direction, now->direction, out);
    add_changed_text("command", before->command, now->command, out);
    if (before->queued != now->queued)
        kn_text_printf(out, "  queued=%zu", now->queued);
}

static void add_node_row(const table *rows, const kn_traced_node *was, const kn_traced_node *is)
{
    const kn_node *before = &was->node;
    const kn_node *now = &is->node;
    kn_text *out = rows->out;
    size_t row_start = out->length;
    begin_row(rows, now->name);
    size_t changes_start = out->length;
    if (now->removed) {
        kn_text_add(out, before->removed ? "" : "  removed");
    } else {
        for (const field *which = fields; which < fields + KN_COUNT(fields); which++) {
            if (differs(before, now, which))
                add_change(now, which, out);
        }
        if (kn_node_action_count(before) != kn_node_action_count(now))
            kn_text_printf(out, "  actions=%zu", kn_node_action_count(now));
        add_role_changes(&was->role, &is->role, out);
    }
    if (out->length == changes_start)
        kn_text_truncate(out, row_start);
    else
        kn_text_add_char(out, '\n');
}

static void add_event_row(const table *rows, const kn_event *event)
{
    if (event->type == KN_EVENT_POSITION)
        return;
    begin_row(rows, event->node);
    kn_text_printf(rows->out, "  %s ", kn_event_type_name(event->type));
    if (event->type == KN_EVENT_STATE) {
        kn_text_add_printable(rows->out, event->from);
        kn_text_add(rows->out, " -> ");
        kn_text_add_printable(rows->out, event->to);
    } else {
        bool notifies = event->type == KN_EVENT_NOTIFICATION;
        kn_text_add_printable(rows->out, notifies ? event->notification : event->name);
    }
    kn_text_add_char(rows->out, '\n');
    print_if_long(rows->out);
}

/* A new scene's nodes are listed by how they differ from the defaults. */
static void start_scene(kn_changes *changes, const kn_scene *scene, const kn_node *nodes,
                        size_t count)
{
    changes->scene = scene;
    changes->before.count = 0;
    for (size_t i = 0; i < count; i++) {
        KN_PUSH(&changes->before, (kn_traced_node){.node = kn_node_named(nodes[i].name)});
        changes->before.items[i].node.removed = nodes[i].removed;
        size_t columns = kn_utf8_columns(nodes[i].name, strlen(nodes[i].name));
        changes->name_columns = KN_MAX(changes->name_columns, (int)KN_MIN(columns, WIDEST_NAME));
    }
    changes->name_columns = KN_MAX(changes->name_columns, (int)strlen("node"));
}

static void add_event_rows(const table *rows, const kn_director *director)
{
    size_t count = 0;
    const kn_event *events = kn_director_events(director, &count);
    for (size_t i = 0; i < count; i++) {
        for (size_t told = 0; told <= events[i].repeats; told++)
            add_event_row(rows, &events[i]);
    }
}

void kn_trace_changes(kn_changes *changes, const kn_director *director, size_t tick, kn_text *out)
{
    table rows = {changes, tick, time_of(director, tick), out};
    size_t count = 0;
    const kn_node *nodes = kn_director_nodes(director, &count);
    const kn_scene *scene = kn_director_scene(director);
    bool first = !changes->scene;
    bool new_scene = !first && changes->scene != scene;
    if (first || new_scene)
        start_scene(changes, scene, nodes, count);
    if (first)
        kn_text_printf(out, "%6s  %9s  %-*s  change\n", "tick", "time", changes->name_columns,
                       "node");
    if (new_scene) {
        /* The events are still the old scene's. */
        add_event_rows(&rows, director);
        begin_row(&rows, "");
        kn_text_add(out, "  scene ");
        kn_text_add_printable(out, scene->place.source->path);
        kn_text_add_char(out, '\n');
    }

    const kn_troupe *troupe = kn_director_troupe(director);
    for (size_t i = 0, roles = 0; i < count; i++) {
        kn_traced_node now = {nodes[i], values_of(role_of(troupe, &nodes[i], &roles))};
        add_node_row(&rows, &changes->before.items[i], &now);
        changes->before.items[i] = now;
    }
    if (!new_scene)
        add_event_rows(&rows, director);
    if (kn_director_ended(director)) {
        begin_row(&rows, "");
        kn_text_add(out, "  end\n");
    }
}

void kn_changes_free(kn_changes *changes)
{
    KN_VECTOR_FREE(&changes->before);
}
