#include "formats/scene/commands.h"

#include "base/limits.h"
#include "base/names.h"
#include "reader/assets.h"

static const kn_value *optional(const kn_command_reader *it, const char *key)
{
    return kn_field(it->fields, key, KN_OPTIONAL);
}

static bool flag(const kn_command_reader *it, const char *key)
{
    return kn_read_bool(it->fields->reader, optional(it, key), false);
}

static bool read_point(const kn_command_reader *it, const char *key, kn_point *point)
{
    const kn_value *value = optional(it, key);
    *point = kn_read_point(it->fields->reader, value, *point);
    return value != NULL;
}

static const char *target_named(const kn_command_reader *it, const kn_value *name)
{
    const kn_role_plan *target =
        kn_role_named(it->fields->reader, it->linker, it->definitions, name);
    return target ? target->name : NULL;
}

static void read_motion(const kn_command_reader *it, const kn_state *state, kn_role_command *out)
{
    kn_reader *reader = it->fields->reader;
    out->has_to = read_point(it, "to", &out->to);
    const kn_value *speed = optional(it, "speed");
    bool needs_duration = out->has_to && !speed && state->speed == 0;
    const kn_value *duration =
        kn_field(it->fields, "duration", needs_duration ? KN_REQUIRED : KN_OPTIONAL);
    double pixels_a_second = speed ? kn_read_speed_in_pixels(reader, speed) : state->speed;
    out->by_speed = out->has_to && !duration;
    out->pace = out->by_speed ? pixels_a_second : kn_read_time(reader, duration, 0);
    if (needs_duration)
        it->fields->owner = "a command with 'to' and no 'speed'";
}

static void read_victims(const kn_command_reader *it, kn_role_command *out)
{
    kn_reader *reader = it->fields->reader;
    const kn_value *targets = kn_field_of(it->fields, "targets", KN_OPTIONAL, KN_ARRAY);
    out->targets = KN_NEW_ARRAY(reader->arena, const char *, kn_count(targets));
    KN_EACH (name, targets)
        out->targets[out->target_count++] = target_named(it, name);

    const kn_value *points = kn_field_of(it->fields, "targetPositions", KN_OPTIONAL, KN_ARRAY);
    out->target_positions = KN_NEW_ARRAY(reader->arena, kn_point, kn_count(points));
    KN_EACH (point, points) {
        out->target_positions[out->target_position_count++] =
            kn_read_point(reader, point, (kn_point){0, 0});
    }
    out->effect = it->animation_named(it->context, optional(it, "effect"));
}

static void read_play(const kn_command_reader *it, const kn_state *state, kn_role_command *out)
{
    kn_reader *reader = it->fields->reader;
    out->has_position = read_point(it, "position", &out->position);
    const kn_value *direction = optional(it, "direction");
    out->has_direction = direction != NULL;
    out->direction = kn_read_direction(reader, direction, it->role->direction_count);
    read_motion(it, state, out);
    read_victims(it, out);
    out->loops = (uint32_t)kn_read_whole(reader, optional(it, "loops"), 1, KN_MAX_TIMES, 1);
    out->ignore_state = flag(it, "ignoreState");
    const kn_value *can_stop = optional(it, "canStop");
    out->has_can_stop = can_stop != NULL;
    out->can_stop = kn_read_bool(reader, can_stop, true);
}

static const char *pausable_name(size_t index)
{
    static const char *const names[] = {"state", "animation", "both", NULL};
    return names[index];
}

static unsigned read_what(const kn_command_reader *it)
{
    size_t index = kn_read_choice(it->fields->reader, optional(it, "what"), "part to pause",
                                  pausable_name, KN_PAUSE_BOTH - 1);
    return (unsigned)index + 1;
}

static void read_instant(const kn_command_reader *it, kn_role_command *out)
{
    kn_fields *fields = it->fields;
    if (out->verb == KN_STOP) {
        out->immediate = flag(it, "immediate");
    } else if (out->verb == KN_CANCEL) {
        size_t kind =
            kn_state_named_in(fields->reader, it->role, kn_field(fields, "kind", KN_REQUIRED));
        out->subject = kind == KN_NOT_FOUND ? NULL : it->role->states[kind].name;
    } else if (out->verb == KN_FORGET) {
        out->subject = target_named(it, kn_field(fields, "target", KN_REQUIRED));
    } else if (out->verb == KN_RATE) {
        out->rate = kn_read_time(fields->reader, kn_field(fields, "to", KN_REQUIRED), 1);
    } else if (out->verb != KN_RESET) {
        out->what = read_what(it);
    }
}

static void report_unknown_state(kn_reader *reader, const kn_role_plan *role, const kn_value *name,
                                 bool or_verb)
{
    kn_nearest nearest = {.wanted = kn_string(name)};
    for (size_t i = 0; i < role->state_count; i++)
        kn_nearest_offer(&nearest, role->states[i].name);
    for (size_t i = 0; or_verb && kn_verb_name(i); i++)
        kn_nearest_offer(&nearest, kn_verb_name(i));
    kn_report(reader, name, KN_RULE_UNKNOWN_NAME, "'%s' has no state '%s'%s", role->name,
              kn_string(name),
              nearest.best ? kn_suggest(nearest.best).text : "; add it to the role's 'states'");
}

kn_role_command kn_read_command(const kn_command_reader *it)
{
    kn_reader *reader = it->fields->reader;
    kn_role_command command = {.role = it->role->name};
    const kn_value *name = kn_require(reader, it->fields->dict, "do", KN_STRING);
    if (!name)
        return command;
    kn_field(it->fields, "do", KN_REQUIRED);
    command.verb = kn_verb_named(kn_string(name));
    command.queue = flag(it, "queue");
    size_t state = kn_role_plan_find_state(it->role, kn_string(name));
    if (command.verb != KN_PLAY) {
        it->fields->owner = command.name = kn_verb_name(command.verb);
        read_instant(it, &command);
    } else if (state != KN_NOT_FOUND) {
        command.name = it->role->states[state].name;
        kn_expect_described(reader, it->role, state, name);
        read_play(it, &it->role->states[state], &command);
    } else {
        report_unknown_state(reader, it->role, name, true);
        return command;
    }
    kn_fields_close(it->fields);
    return command;
}

const kn_role_plan *kn_role_named(kn_reader *reader, kn_linker *linker,
                                  const kn_role_definitions *definitions, const kn_value *name)
{
    enum { MOST_OFFERS_FOR_ONE_COMMAND = 1000 };
    if (!kn_expect(reader, name, KN_STRING))
        return NULL;
    const kn_role_plan *role = kn_definitions_find(definitions, kn_string(name));
    if (role)
        return role;
    size_t count = definitions ? definitions->role_count : 0;
    if (linker ? !kn_linker_may_suggest(linker, count) : count > MOST_OFFERS_FOR_ONE_COMMAND)
        count = 0;
    kn_nearest nearest = {.wanted = kn_string(name)};
    for (size_t i = 0; i < count; i++)
        kn_nearest_offer(&nearest, definitions->roles[i].name);
    kn_report(reader, name, KN_RULE_UNKNOWN_NAME, "no role of the scene is called '%s'%s",
              kn_string(name), kn_suggest(nearest.best).text);
    return NULL;
}

size_t kn_state_named_in(kn_reader *reader, const kn_role_plan *role, const kn_value *name)
{
    if (!kn_expect(reader, name, KN_STRING))
        return KN_NOT_FOUND;
    size_t state = kn_role_plan_find_state(role, kn_string(name));
    if (state == KN_NOT_FOUND)
        report_unknown_state(reader, role, name, false);
    return state;
}

void kn_expect_described(kn_reader *reader, const kn_role_plan *role, size_t state,
                         const kn_value *at)
{
    if (state == KN_NOT_FOUND || kn_state_counts_as_idle(state) || role->states[state].described)
        return;
    kn_report(reader, at, KN_RULE_UNKNOWN_NAME,
              "'%s' has nothing to show for the state '%s'; add it to the role's 'states'",
              role->name, role->states[state].name)
        ->drops_data = false;
}

kn_direction kn_read_direction(kn_reader *reader, const kn_value *value, size_t count)
{
    size_t direction = kn_read_choice(reader, value, "direction", kn_direction_name, KN_RIGHT);
    if (count == 1 || direction < count)
        return (kn_direction)direction;
    kn_report(reader, value, KN_RULE_UNKNOWN_NAME,
              "a role with %zu direction%s cannot face '%s'; raise its 'directions'", count,
              kn_plural(count), kn_string(value));
    return KN_RIGHT;
}

double kn_read_speed_in_pixels(kn_reader *reader, const kn_value *value)
{
    double speed = kn_read_number(reader, value, 1);
    if (speed > 0)
        return value ? speed : 0;
    kn_report(reader, value, KN_RULE_BAD_DELAY, "'speed' is %g; use more than 0", speed);
    return 1;
}
