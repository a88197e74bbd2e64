/* The action `keyframes`: one property of a node, through values at given times. */
#include "timeline/keyframes.h"
#include "formats/scene/action_kinds.h"

static const struct {
    const char *name;
    kn_property first;
    size_t width;
} properties[] = {
    {"position", KN_X, 2},
    {"x", KN_X, 1},
    {"y", KN_Y, 1},
    {"scale", KN_SCALE_X, 2},
    {"rotation", KN_ROTATION, 1},
    {"skew", KN_SKEW_X, 2},
    {"color", KN_COLOR, 3},
    {"opacity", KN_OPACITY, 1},
    {"visible", KN_VISIBLE, 1},
    {"flipX", KN_FLIP_X, 1},
    {"flipY", KN_FLIP_Y, 1},
    {"frame", KN_FRAME, 0},
};

static const struct {
    const char *name;
    kn_interpolation kind;
} interpolations[] = {{"linear", KN_LINEAR}, {"cubic", KN_CUBIC}, {"hold", KN_DISCRETE}};

static const char *property_name(size_t index)
{
    return index < KN_COUNT(properties) ? properties[index].name : NULL;
}

static const char *interpolation_name(size_t index)
{
    return index < KN_COUNT(interpolations) ? interpolations[index].name : NULL;
}

static void read_value(kn_action_reader *it, const kn_track *track, const kn_value *value,
                       kn_keyframe *key)
{
    kn_reader *reader = it->reader;
    if (track->property == KN_FRAME) {
        key->item = kn_frame_named(it->scene, value);
    } else if (track->property >= KN_VISIBLE) {
        key->value[0] = kn_read_bool(reader, value, false);
    } else if (track->property == KN_COLOR) {
        kn_read_color(reader, value, key->value);
    } else if (track->width == 1) {
        key->value[0] = kn_read_number(reader, value, 0);
    } else {
        kn_point point = track->property == KN_SCALE_X
                             ? kn_read_scale(reader, value)
                             : kn_read_point(reader, value, (kn_point){0, 0});
        key->value[0] = point.x;
        key->value[1] = point.y;
    }
}

static kn_keyframe read_key(kn_action_reader *it, const kn_track *track, const kn_value *dict,
                            double earliest)
{
    kn_fields fields = {it->reader, dict, .owner = "a key"};
    const kn_value *time = kn_field(&fields, "time", KN_REQUIRED);
    kn_keyframe key = {kn_read_time(it->reader, time, earliest), .transition = 1};
    if (key.time < earliest) {
        kn_report(it->reader, time, KN_RULE_BAD_DELAY,
                  "this key at %g s comes after one at %g s; put the keys in order", key.time,
                  earliest);
        key.time = earliest;
    }
    read_value(it, track, kn_field(&fields, "value", KN_REQUIRED), &key);
    kn_ease ease = kn_read_ease(it->reader, kn_field(&fields, "ease", KN_OPTIONAL));
    if (!kn_ease_is_linear(&ease))
        key.ease = kn_arena_copy(it->arena, &ease, 1, sizeof ease);
    kn_fields_close(&fields);
    return key;
}

kn_action *kn_read_keyframes(kn_action_reader *it)
{
    kn_reader *reader = it->reader;
    size_t which =
        kn_read_choice(reader, kn_argument(it, "property"), "property", property_name, SIZE_MAX);
    const kn_value *list = kn_field_of(&it->fields, "keys", KN_REQUIRED, KN_ARRAY);
    size_t way = kn_read_choice(reader, kn_field(&it->fields, "interpolation", KN_OPTIONAL),
                                "interpolation", interpolation_name, 0);
    if (list && !kn_first(list))
        kn_report(reader, list, KN_RULE_WRONG_TYPE, "'keys' is empty; give it at least one key");
    if (which == SIZE_MAX || !kn_first(list) || !kn_may_make_actions(it, kn_count(list)))
        return NULL;

    kn_keyframe *keys = KN_NEW_ARRAY(it->arena, kn_keyframe, kn_count(list));
    kn_track *track = KN_NEW(it->arena, kn_track);
    kn_property first = properties[which].first;
    *track =
        (kn_track){keys, .width = properties[which].width,
                   .interpolation = first >= KN_VISIBLE ? KN_DISCRETE : interpolations[way].kind,
                   .node = KN_THIS_NODE, .property = first};
    double end = 0;
    KN_EACH (dict, list) {
        if (!kn_expect(reader, dict, KN_DICT))
            return NULL;
        keys[track->key_count] = read_key(it, track, dict, end);
        end = keys[track->key_count++].time;
    }
    return kn_action_keyframes(it->arena, &(kn_keyframes){track, 1, end, KN_ONCE});
}
