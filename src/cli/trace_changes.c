#include "cli/trace_format.h"

#include "base/utf8.h"

#include <math.h>
#include <string.h>

enum { WIDEST_NAME = 24 };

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
static double as_shown(const kn_node *node, const kn_trace_field *which)
{
    double number = *(const double *)kn_trace_value(node, which);
    return fabs(number) < 1e-9 ? 0 : (float)number;
}

static bool differs(const kn_node *before, const kn_node *now, const kn_trace_field *which)
{
    if (which->type == KN_TRACE_NUMBER)
        return as_shown(before, which) != as_shown(now, which);
    return memcmp(kn_trace_value(before, which), kn_trace_value(now, which), which->size) != 0;
}

static void add_change(const kn_node *node, const kn_trace_field *which, kn_text *out)
{
    kn_text_printf(out, "  %s=", which->key);
    if (which->type == KN_TRACE_NUMBER) {
        kn_text_printf(out, "%.6g", as_shown(node, which));
    } else if (which->type == KN_TRACE_FRAME && node->frame) {
        kn_text_add_printable(out, node->frame->name);
    } else {
        kn_trace_add_value(node, which, out);
    }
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
        for (const kn_trace_field *which = kn_trace_fields; which->key; which++) {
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
    kn_print_if_long(rows->out);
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
    table rows = {changes, tick, kn_trace_time(director, tick), out};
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

    const kn_role_system *role_system = kn_director_roles(director);
    for (size_t i = 0, roles = 0; i < count; i++) {
        kn_traced_node now = {
            nodes[i], kn_trace_role_values(kn_trace_role_of(role_system, &nodes[i], &roles))};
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
