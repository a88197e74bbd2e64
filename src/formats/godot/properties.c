/* The properties of 2D nodes that kineo reads, as they are saved and as tracks key them. */
#include "formats/godot/godot.h"

#include "timeline/precision.h"

enum {
    PLAIN = 1 << KN_GODOT_SPRITE,
    ANIMATED = 1 << KN_GODOT_ANIMATED_SPRITE,
    SPRITES = PLAIN | ANIMATED,
    ALL = SPRITES | 1 << KN_GODOT_GROUP,
};

/* The last two are other ways to set one above, and have no default. */
static const kn_godot_property properties[] = {
    {"position", KN_PIXELS_RIGHT, KN_GODOT_VECTOR, ALL, 0},
    {"scale", KN_SCALE_X, KN_GODOT_VECTOR, ALL, 1},
    {"rotation", KN_RADIANS, KN_GODOT_NUMBER, ALL, 0},
    {"visible", KN_VISIBLE, KN_GODOT_TRUTH, ALL, 1},
    {"modulate", KN_TINT, KN_GODOT_COLOUR, ALL, 1},
    {"self_modulate", KN_OWN_TINT, KN_GODOT_COLOUR, ALL, 1},
    {"z_index", KN_Z, KN_GODOT_NUMBER, ALL, 0},
    {"z_as_relative", KN_Z_IS_RELATIVE, KN_GODOT_TRUTH, ALL, 1},
    {"show_behind_parent", KN_BEHIND_PARENT, KN_GODOT_TRUTH, ALL, 0},
    {"centered", KN_CENTRED, KN_GODOT_TRUTH, SPRITES, 1},
    {"offset", KN_OFFSET_X, KN_GODOT_VECTOR, SPRITES, 0},
    {"flip_h", KN_FLIP_X, KN_GODOT_TRUTH, SPRITES, 0},
    {"flip_v", KN_FLIP_Y, KN_GODOT_TRUTH, SPRITES, 0},
    {"texture", KN_GODOT_TEXTURE, KN_GODOT_PICTURE, PLAIN, 0},
    {"region_enabled", KN_GODOT_HAS_REGION, KN_GODOT_TRUTH, PLAIN, 0},
    {"region_rect", KN_GODOT_REGION, KN_GODOT_RECTANGLE, PLAIN, 0},
    {"hframes", KN_GODOT_COLUMNS, KN_GODOT_NUMBER, PLAIN, 1},
    {"vframes", KN_GODOT_ROWS, KN_GODOT_NUMBER, PLAIN, 1},
    {"animation", KN_GODOT_ANIMATION, KN_GODOT_NAME, ANIMATED, 0},
    {"frame", KN_GODOT_CELL, KN_GODOT_NUMBER, SPRITES, 0},
    {"frame_coords", KN_GODOT_COLUMN, KN_GODOT_VECTOR, PLAIN, NAN},
    {"rotation_degrees", KN_GODOT_DEGREES, KN_GODOT_NUMBER, ALL, NAN},
};

const kn_godot_property *kn_godot_property_of(const kn_godot_node *node, const char *name)
{
    for (size_t i = 0; i < KN_COUNT(properties); i++) {
        if (kn_godot_is(name, properties[i].name))
            return properties[i].kinds >> node->kind & 1 ? &properties[i] : NULL;
    }
    return NULL;
}

size_t kn_godot_width(kn_godot_type type)
{
    static const size_t widths[] = {
        [KN_GODOT_NUMBER] = 1,    [KN_GODOT_TRUTH] = 1,  [KN_GODOT_VECTOR] = 2,
        [KN_GODOT_RECTANGLE] = 4, [KN_GODOT_COLOUR] = 4, [KN_GODOT_PICTURE] = 0,
        [KN_GODOT_NAME] = 0};
    return widths[type];
}

const char *kn_godot_node_path(const kn_value *value)
{
    return kn_string(kn_is(value, KN_STRING) ? value : kn_first(kn_get(value, "NodePath")));
}

static bool read_components(kn_godot_value at, const char *name, const char *whole_name,
                            size_t width, kn_keyframe *key)
{
    kn_reader *reader = &at.file->reader;
    const kn_value *list = kn_get(at.value, name);
    list = list ? list : kn_get(at.value, whole_name);
    if (!kn_is(list, KN_ARRAY) || kn_count(list) != width) {
        kn_report(reader, at.value, KN_RULE_WRONG_TYPE, "%s must be a %s of %zu numbers",
                  kn_describe(reader, at.value), name, width);
        return false;
    }
    KN_EACH (item, list) {
        if (!kn_expect(reader, item, KN_NUMBER))
            return false;
        key->value[item->trail.index] = kn_bounded(kn_number(item));
    }
    return true;
}

bool kn_godot_read_value(kn_godot *it, kn_godot_value at, kn_godot_type type, kn_keyframe *key)
{
    kn_reader *reader = &at.file->reader;
    switch (type) {
    case KN_GODOT_VECTOR:
        return read_components(at, "Vector2", "Vector2i", kn_godot_width(type), key);
    case KN_GODOT_RECTANGLE:
        return read_components(at, "Rect2", "Rect2i", kn_godot_width(type), key);
    case KN_GODOT_COLOUR:
        return read_components(at, "Color", "Color", kn_godot_width(type), key);
    case KN_GODOT_PICTURE: {
        kn_godot_picture picture = kn_godot_texture(it, at);
        key->item = kn_arena_copy(&it->arena, &picture, 1, sizeof picture);
        return true;
    }
    case KN_GODOT_NAME:
        key->item = kn_string(at.value);
        return kn_expect(reader, at.value, KN_STRING);
    case KN_GODOT_TRUTH:
        key->value[0] = kn_bool_or(at.value, false);
        return kn_expect(reader, at.value, KN_BOOL);
    default:
        key->value[0] = kn_bounded(kn_number(at.value));
        return kn_expect(reader, at.value, KN_NUMBER);
    }
}

static double columns_of(const kn_godot_state *state)
{
    return fmax(trunc(state->slots[KN_GODOT_COLUMNS]), 1);
}

void kn_godot_apply(kn_godot_state *state, int slot, size_t width, const kn_keyframe *value)
{
    double *slots = state->slots;
    for (size_t i = 0; i < width; i++)
        slots[(size_t)slot + i] = value->value[i];
    if (slot == KN_GODOT_TEXTURE)
        state->texture = value->item;
    else if (slot == KN_GODOT_ANIMATION)
        state->animation = value->item;
    else if (slot == KN_GODOT_DEGREES)
        slots[KN_RADIANS] = slots[slot] * M_PI / 180;
    else if (slot == KN_RADIANS)
        slots[KN_GODOT_DEGREES] = slots[slot] * 180 / M_PI;
    else if (slot == KN_GODOT_COLUMN || slot == KN_GODOT_ROW)
        slots[KN_GODOT_CELL] =
            trunc(slots[KN_GODOT_ROW]) * columns_of(state) + trunc(slots[KN_GODOT_COLUMN]);
    if (slot == KN_GODOT_CELL || slot == KN_GODOT_COLUMNS) {
        slots[KN_GODOT_COLUMN] = fmod(trunc(slots[KN_GODOT_CELL]), columns_of(state));
        slots[KN_GODOT_ROW] = trunc(slots[KN_GODOT_CELL] / columns_of(state));
    }
}

kn_godot_state *kn_godot_saved_state(kn_godot *it, const kn_godot_node *node)
{
    kn_godot_state *state = KN_NEW(&it->arena, kn_godot_state);
    for (const kn_godot_property *row = properties; row < properties + KN_COUNT(properties);
         row++) {
        kn_godot_value at = kn_godot_get(node, row->name);
        kn_keyframe key = {0};
        if (!at.value || !(row->kinds >> node->kind & 1) ||
            !kn_godot_read_value(it, at, row->type, &key)) {
            if (isnan(row->fallback))
                continue;
            key =
                (kn_keyframe){.value = {row->fallback, row->fallback, row->fallback, row->fallback},
                              .item = row->type == KN_GODOT_NAME ? "default" : NULL};
        }
        kn_godot_apply(state, row->slot, kn_godot_width(row->type), &key);
        if (row->slot == KN_GODOT_CELL || row->slot == KN_GODOT_COLUMN)
            state->cell_at = at;
    }
    if (node->kind == KN_GODOT_ANIMATED_SPRITE) {
        kn_godot_value frames = kn_godot_get(node, "sprite_frames");
        frames = frames.value ? frames : kn_godot_get(node, "frames");
        state->frames = kn_godot_follow_to(it, frames, "SpriteFrames");
    }
    return state;
}
