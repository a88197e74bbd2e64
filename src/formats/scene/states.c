/* A role's `states`. */
#include "formats/scene/scene_reader.h"

#include "base/limits.h"
#include "formats/scene/commands.h"

#include <string.h>

static const char placeholder[] = "{direction}";

typedef struct state_reader {
    kn_scene_reader *scene;
    const kn_role_plan *role;
    bool mirror;
    bool one_sided; /* no state names a direction, so all its animations face right */
} state_reader;

static void spell_name(kn_text *name, const char *pattern, kn_direction direction)
{
    kn_text_truncate(name, 0);
    for (const char *at; (at = strstr(pattern, placeholder)); pattern = at + strlen(placeholder)) {
        kn_text_append(name, pattern, (size_t)(at - pattern));
        kn_text_add(name, kn_direction_name(direction));
    }
    kn_text_add(name, pattern);
}

/* Leaves in `name` the last name that it tried. */
static kn_state_view find_view(const state_reader *it, const char *pattern, kn_direction direction,
                               kn_text *name)
{
    spell_name(name, pattern, direction);
    const kn_animation *animation = kn_find_animation(it->scene, name->bytes);
    bool may_mirror = it->mirror && kn_direction_rightward(direction) != direction;
    if (animation || !may_mirror)
        return (kn_state_view){animation, .mirrored = may_mirror && it->one_sided};
    spell_name(name, pattern, kn_direction_rightward(direction));
    return (kn_state_view){kn_find_animation(it->scene, name->bytes), .mirrored = true};
}

static bool must_face(const kn_role_plan *role, size_t direction)
{
    return role->direction_count == 1 ? direction == role->direction
                                      : direction < role->direction_count;
}

static void report_gaps(const state_reader *it, const kn_value *pattern, const kn_state_view *views)
{
    kn_text name = {0};
    kn_text facing = {0};
    for (size_t i = 0; i < KN_DIRECTION_COUNT; i++) {
        if (views[i].animation || !must_face(it->role, i))
            continue;
        if (!facing.length)
            find_view(it, kn_string(pattern), (kn_direction)i, &name);
        kn_text_printf(&facing, "%s%s", facing.length ? ", " : ", so the role cannot face ",
                       kn_direction_name(i));
    }
    if (facing.length) {
        bool varies = strstr(kn_string(pattern), placeholder);
        kn_report_unknown_animation(it->scene, pattern, name.bytes, varies ? facing.bytes : "");
    }
    kn_text_free(&name);
    kn_text_free(&facing);
}

/* A role with one direction can be told to face any, and then shows what it can. */
static const kn_state_view *read_views(const state_reader *it, const kn_value *pattern)
{
    if (!pattern)
        return NULL;
    kn_state_view *views =
        KN_NEW_ARRAY(it->scene->reader->arena, kn_state_view, KN_DIRECTION_COUNT);
    kn_text name = {0};
    for (size_t i = 0; i < KN_DIRECTION_COUNT; i++)
        views[i] = find_view(it, kn_string(pattern), (kn_direction)i, &name);
    kn_text_free(&name);
    report_gaps(it, pattern, views);
    for (size_t i = 0; i < KN_DIRECTION_COUNT; i++)
        views[i] = views[i].animation ? views[i] : views[it->role->direction];
    return views;
}

static void read_state(const state_reader *it, const kn_value *dict, kn_state *state)
{
    kn_reader *reader = it->scene->reader;
    if (!kn_expect(reader, dict, KN_DICT))
        return;
    kn_fields fields = {reader, dict, .owner = "a state"};
    state->views = read_views(it, kn_field_of(&fields, "animation", KN_OPTIONAL, KN_STRING));
    state->loop = kn_read_bool(reader, kn_field(&fields, "loop", KN_OPTIONAL), false);
    state->can_stop = kn_read_bool(reader, kn_field(&fields, "canStop", KN_OPTIONAL), true);
    state->effect = kn_animation_named(it->scene, kn_field(&fields, "effect", KN_OPTIONAL));
    state->speed = kn_read_speed_in_pixels(reader, kn_field(&fields, "speed", KN_OPTIONAL));
    const kn_value *next = kn_field(&fields, "next", KN_OPTIONAL);
    state->next = kn_state_named_in(reader, it->role, next);
    kn_expect_described(reader, it->role, state->next, next);
    kn_fields_close(&fields);
}

/* All are named first, so that `next` can look ahead. */
static kn_state *name_states(kn_reader *reader, const kn_value *dict, kn_role_plan *role)
{
    size_t room = KN_MIN(KN_STANDARD_STATES + kn_count(dict), (size_t)KN_MAX_STATES);
    kn_state *states = KN_NEW_ARRAY(reader->arena, kn_state, room);
    role->states = states;
    for (; role->state_count < KN_STANDARD_STATES; role->state_count++)
        states[role->state_count] = kn_state_named(kn_standard_state_name(role->state_count));

    KN_EACH (entry, dict) {
        size_t index = kn_role_plan_find_state(role, kn_key(entry));
        if (kn_verb_named(kn_key(entry)) != KN_PLAY) {
            kn_report_key(reader, entry, KN_RULE_DUPLICATE_KEY,
                          "'%s' is a command already; give the state another name", kn_key(entry));
        }
        if (index == KN_NOT_FOUND && role->state_count == room) {
            kn_report_key(reader, entry, KN_RULE_OVER_LIMIT,
                          "the role has more than the limit of %d states", KN_MAX_STATES);
            break;
        }
        if (index == KN_NOT_FOUND) {
            index = role->state_count++;
            states[index] = kn_state_named(kn_key(entry));
        }
        states[index].described = true;
    }
    return states;
}

static bool names_a_direction(const kn_value *states)
{
    KN_EACH (state, states) {
        const char *pattern = kn_string(kn_get(state, "animation"));
        if (pattern && strstr(pattern, placeholder))
            return true;
    }
    return false;
}

void kn_read_states(kn_scene_reader *scene, const kn_value *dict, bool mirror, kn_role_plan *role)
{
    state_reader it = {scene, role, mirror, !names_a_direction(dict)};
    kn_state *states = name_states(scene->reader, dict, role);
    for (size_t i = 0; i < role->state_count; i++)
        read_state(&it, kn_get(dict, states[i].name), &states[i]);
}
