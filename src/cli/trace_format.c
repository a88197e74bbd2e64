#include "cli/trace_format.h"

#include "base/utf8.h"

#include <math.h>
#include <string.h>

enum { WIDEST_NAME = 24 };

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

static void add_node(const kn_node *node, kn_text *out)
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
    kn_text_printf(out, "\"actions\":%zu}", kn_node_action_count(node));
}

static void add_event(const kn_event *event, kn_text *out)
{
    bool emit = event->type == KN_EVENT_EMIT;
    kn_text_printf(out, "{\"type\":\"%s\",\"node\":", emit ? "emit" : "notification");
    kn_text_add_json(out, event->node);
    if (emit) {
        kn_text_add(out, ",\"event\":");
        kn_text_add_json(out, event->name);
    } else {
        kn_text_add(out, ",\"frame\":");
        kn_text_add_json(out, event->frame ? event->frame->name : NULL);
        kn_text_add(out, ",\"notification\":");
        kn_text_add(out, event->notification);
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
    const char *separator = "";
    for (size_t i = 0; i < count; i++) {
        if (nodes[i].removed)
            continue;
        kn_text_add(out, separator);
        add_node(&nodes[i], out);
        separator = ",";
    }
    kn_text_add(out, "},\"events\":[");
    const kn_event *events = kn_director_events(director, &count);
    for (size_t i = 0; i < count; i++) {
        kn_text_add(out, i ? "," : "");
        add_event(&events[i], out);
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

static void add_node_row(const table *rows, const kn_node *before, const kn_node *now)
{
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
    }
    if (out->length == changes_start)
        kn_text_truncate(out, row_start);
    else
        kn_text_add_char(out, '\n');
}

static void add_event_row(const table *rows, const kn_event *event)
{
    bool emit = event->type == KN_EVENT_EMIT;
    begin_row(rows, event->node);
    kn_text_add(rows->out, emit ? "  emit " : "  notification ");
    kn_text_add_printable(rows->out, emit ? event->name : event->notification);
    kn_text_add_char(rows->out, '\n');
}

/* A new scene's nodes are listed by how they differ from the defaults. */
static void start_scene(kn_changes *changes, const kn_scene *scene, const kn_node *nodes,
                        size_t count)
{
    changes->scene = scene;
    changes->before.count = 0;
    for (size_t i = 0; i < count; i++) {
        KN_PUSH(&changes->before, kn_node_named(nodes[i].name));
        changes->before.items[i].removed = nodes[i].removed;
        size_t columns = kn_utf8_columns(nodes[i].name, strlen(nodes[i].name));
        changes->name_columns = KN_MAX(changes->name_columns, (int)KN_MIN(columns, WIDEST_NAME));
    }
    changes->name_columns = KN_MAX(changes->name_columns, (int)strlen("node"));
}

static void add_event_rows(const table *rows, const kn_director *director)
{
    size_t count = 0;
    const kn_event *events = kn_director_events(director, &count);
    for (size_t i = 0; i < count; i++)
        add_event_row(rows, &events[i]);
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

    for (size_t i = 0; i < count; i++) {
        add_node_row(&rows, &changes->before.items[i], &nodes[i]);
        changes->before.items[i] = nodes[i];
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
