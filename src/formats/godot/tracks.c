/* The tracks of an Animation, as tracks of the timeline. */
#include "formats/godot/godot.h"

#include "base/names.h"
#include "timeline/precision.h"

enum { UPDATE_CONTINUOUS, UPDATE_DISCRETE };
enum { INTERP_NEAREST, INTERP_LINEAR, INTERP_CUBIC, INTERP_LINEAR_ANGLE, INTERP_CUBIC_ANGLE };

/* The keys tracks/N/... of one N. */
typedef struct {
    const kn_value *type, *path, *enabled, *interp, *loop_wrap, *keys;
} entry;

typedef struct {
    kn_godot *godot;
    kn_godot_file *file;
    kn_godot_node *root;
    double length;
    kn_godot_tracks *tracks;
} reading;

/* A list of numbers, bare or packed. */
static const kn_value *require_numbers(kn_reader *reader, const kn_value *keys, const char *key)
{
    const kn_value *packed = kn_first(kn_get(keys, key));
    return kn_key(packed) && kn_is(packed, KN_ARRAY) ? packed
                                                     : kn_require(reader, keys, key, KN_ARRAY);
}

static bool is_integer(const kn_value *value)
{
    return kn_get(value, "Vector2i") || (kn_is(value, KN_NUMBER) && !strpbrk(value->text, ".eE"));
}

static void choose_interpolation(const reading *it, const entry *source, kn_godot_type type,
                                 bool integers, kn_track *track)
{
    kn_reader *reader = &it->file->reader;
    bool is_old = it->file->version == 3;
    double interp = kn_number_or(source->interp, INTERP_LINEAR);
    double update = kn_optional_number(reader, source->keys, "update", UPDATE_CONTINUOUS);
    bool cubic = interp == INTERP_CUBIC || interp == INTERP_CUBIC_ANGLE;
    track->captures = update == (is_old ? 3 : 2) && track->width;
    track->by_angle = interp >= INTERP_LINEAR_ANGLE && type == KN_GODOT_NUMBER;
    track->wraps = kn_bool_or(source->loop_wrap, true);
    track->waits = is_old;
    track->rounding = !integers ? KN_EXACT : is_old ? KN_TRUNCATED : KN_ROUNDED;
    if (update == UPDATE_DISCRETE || (is_old ? update == 2 : type == KN_GODOT_PICTURE))
        track->interpolation = KN_DISCRETE;
    else if (interp == INTERP_NEAREST || !track->width || (is_old && type == KN_GODOT_TRUTH))
        track->interpolation = KN_NEAREST;
    else if (!cubic || (is_old && (integers || type == KN_GODOT_COLOUR)))
        track->interpolation = KN_LINEAR;
    else
        track->interpolation = is_old ? KN_CATMULL_ROM : KN_CUBIC;
}

static bool is_in_order(kn_reader *reader, const kn_value *time, const kn_track *track)
{
    if (!track->key_count || kn_number(time) >= track->keys[track->key_count - 1].time)
        return true;
    kn_report(reader, time, KN_RULE_BAD_DELAY,
              "this key at %g s comes after one at %g s; put the keys in order", kn_number(time),
              track->keys[track->key_count - 1].time);
    return false;
}

/* False if none of them plays. */
static bool read_keys(const reading *it, const entry *source, kn_godot_type type, kn_track *track)
{
    kn_reader *reader = &it->file->reader;
    const kn_value *times = require_numbers(reader, source->keys, "times");
    const kn_value *values = kn_require(reader, source->keys, "values", KN_ARRAY);
    const kn_value *curves = kn_get(source->keys, "transitions")
                                 ? require_numbers(reader, source->keys, "transitions")
                                 : NULL;
    size_t count = kn_count(times);
    if (!times || !values ||
        !kn_godot_spend(it->godot, count * 8, (kn_godot_value){it->file, times}))
        return false;
    if (kn_count(values) != count || (curves && kn_count(curves) != count)) {
        kn_report(
            reader, source->keys, KN_RULE_MISSING_KEY,
            "the track has %zu time%s, %zu value%s and %zu transition%s; give each key all three",
            count, kn_plural(count), kn_count(values), kn_plural(kn_count(values)),
            kn_count(curves), kn_plural(kn_count(curves)));
        return false;
    }
    kn_keyframe *keys = KN_NEW_ARRAY(it->godot->reader->arena, kn_keyframe, count);
    track->keys = keys;
    bool integers = true;
    const kn_value *value = kn_first(values);
    const kn_value *curve = kn_first(curves);
    for (const kn_value *time = kn_first(times); kn_expect(reader, time, KN_NUMBER);
         time = kn_next(time), value = kn_next(value), curve = kn_next(curve)) {
        kn_keyframe key = {kn_bounded(kn_number(time)), .transition = kn_number_or(curve, 1)};
        if (key.time > it->length + KN_KEY_TOLERANCE) {
            kn_report(reader, time, KN_RULE_KEY_PAST_END,
                      "the key at %g s never plays, since the animation ends at %g s", key.time,
                      it->length);
            break;
        }
        /* The editor leaves null where it could not read a value, and the game sets nothing. */
        if ((kn_is(value, KN_NULL) && type != KN_GODOT_PICTURE) ||
            !is_in_order(reader, time, track) ||
            !kn_godot_read_value(it->godot, (kn_godot_value){it->file, value}, type, &key))
            continue;
        integers = integers && is_integer(value);
        keys[track->key_count++] = key;
    }
    choose_interpolation(it, source, type, integers, track);
    return track->key_count > 0;
}

/* The position of x, y, r, g, b or a in a value of that type; or -1. */
static int component_of(kn_godot_type type, const char *name)
{
    const char *letters = type == KN_GODOT_VECTOR ? "xy" : type == KN_GODOT_COLOUR ? "rgba" : "";
    const char *letter = strlen(name) == 1 ? strchr(letters, *name) : NULL;
    return letter ? (int)(letter - letters) : -1;
}

static char *cut_at_colon(char *text)
{
    char *rest = text + strcspn(text, ":");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

static void read_value_track(const reading *it, const entry *source, const kn_godot_node *node,
                             char *name)
{
    const char *part = cut_at_colon(name);
    const kn_godot_property *property = kn_godot_property_of(node, name);
    int component = property && *part ? component_of(property->type, part) : 0;
    if (!property || component < 0) {
        kn_godot_unread(it->godot, (kn_godot_value){it->file, source->path},
                        "tracks of properties such as this", "the saved value");
        return;
    }
    kn_godot_type type = *part ? KN_GODOT_NUMBER : property->type;
    int slot = property->slot + component;
    kn_track track = {.width = kn_godot_width(type),
                      .has_saved = true,
                      .node = node->index,
                      .property = slot == KN_GODOT_DEGREES ? KN_ROTATION : (kn_property)slot};
    for (size_t i = 0; i < track.width; i++)
        track.saved.value[i] = node->saved->slots[(size_t)slot + i];
    if (kn_expect(&it->file->reader, source->keys, KN_DICT) &&
        read_keys(it, source, type, &track)) {
        kn_godot_track read = {track, slot, it->tracks->count, {it->file, source->keys}};
        KN_PUSH(it->tracks, read);
    }
}

static void read_track(const reading *it, const entry *source)
{
    const char *type = kn_string(source->type);
    const char *written = kn_godot_node_path(source->path);
    if (!type || !written || !kn_bool_or(source->enabled, true))
        return;
    char *path = kn_arena_string(&it->godot->arena, written);
    char *property = cut_at_colon(path);
    bool is_certain = false;
    const kn_godot_node *node = kn_godot_find(it->godot, it->root, path, &is_certain);
    if (!node && is_certain) {
        kn_report(
            &it->file->reader, source->path, KN_RULE_DEAD_TRACK,
            "'%s' has no node '%s', so this track does nothing; correct its path, or remove it",
            it->root->name, path);
    }
    if (!node || !node->is_shown)
        return;
    if (kn_godot_is(type, "value")) {
        read_value_track(it, source, node, property);
    } else if (kn_godot_is(type, "bezier") || kn_godot_is(type, "animation")) {
        kn_godot_unread(it->godot, (kn_godot_value){it->file, source->type},
                        *type == 'b' ? "Bezier tracks" : "animation tracks", "the saved value");
    }
}

static void set_field(entry *track, const char *name, const kn_value *value)
{
    static const char *const names[] = {"type", "path", "enabled", "interp", "loop_wrap", "keys"};
    const kn_value **fields[] = {&track->type,   &track->path,      &track->enabled,
                                 &track->interp, &track->loop_wrap, &track->keys};
    for (size_t i = 0; i < KN_COUNT(names); i++) {
        if (kn_godot_is(name, names[i]))
            *fields[i] = value;
    }
}

/* The grid comes before the frame that counts in it, and a continuous track wins. */
static int compare_tracks(const void *first, const void *second)
{
    size_t ranks[2][4];
    for (size_t i = 0; i < 2; i++) {
        const kn_godot_track *own = i ? second : first;
        ranks[i][0] = own->track.node;
        ranks[i][1] = own->slot >= KN_GODOT_CELL && own->slot <= KN_GODOT_ROW;
        ranks[i][2] = own->track.interpolation != KN_DISCRETE;
        ranks[i][3] = own->order;
    }
    for (size_t i = 0; i < KN_COUNT(ranks[0]); i++) {
        if (ranks[0][i] != ranks[1][i])
            return ranks[0][i] < ranks[1][i] ? -1 : 1;
    }
    return 0;
}

void kn_godot_read_tracks(kn_godot *it, const kn_godot_resource *animation, kn_godot_node *root,
                          double length, kn_godot_tracks *tracks)
{
    static const char prefix[] = "tracks/";
    KN_VECTOR(entry) entries = {0};
    KN_EACH (member, animation->section) {
        if (!kn_starts_with(kn_key(member), prefix) ||
            !kn_godot_spend(it, 4, (kn_godot_value){animation->file, member}))
            continue;
        char *end = NULL;
        size_t index = strtoul(kn_key(member) + strlen(prefix), &end, 10);
        /* A merge may leave gaps in the numbers, and Godot then drops the rest. */
        if (index == entries.count)
            KN_PUSH(&entries, (entry){0});
        if (index < entries.count && *end == '/')
            set_field(&entries.items[index], end + 1, member);
    }
    reading all = {it, animation->file, root, length, tracks};
    for (size_t i = 0; i < entries.count; i++)
        read_track(&all, &entries.items[i]);
    KN_VECTOR_FREE(&entries);
    KN_SORT(tracks, compare_tracks);
}
