/* A command as a line of JSON. It leaves out what is the default. */
#include "formats/scene/commands.h"

#include "document/json_writer.h"

static void add_point(kn_json *parent, const char *key, kn_point point)
{
    kn_json *pair = kn_json_add_list(parent, key);
    kn_json_add_exact_number(pair, NULL, point.x);
    kn_json_add_exact_number(pair, NULL, point.y);
}

static void add_targets(kn_json *line, const kn_role_command *command)
{
    kn_json *list = command->target_count ? kn_json_add_list(line, "targets") : NULL;
    for (size_t i = 0; i < command->target_count; i++)
        kn_json_add_string(list, NULL, command->targets[i]);
    list = command->target_position_count ? kn_json_add_list(line, "targetPositions") : NULL;
    for (size_t i = 0; i < command->target_position_count; i++)
        add_point(list, NULL, command->target_positions[i]);
    if (command->effect)
        kn_json_add_string(line, "effect", command->effect->name);
}

static void add_play(kn_json *line, const kn_role_command *command)
{
    if (command->has_position)
        add_point(line, "position", command->position);
    if (command->has_direction)
        kn_json_add_string(line, "direction", kn_direction_name(command->direction));
    if (command->has_to) {
        add_point(line, "to", command->to);
        kn_json_add_exact_number(line, command->by_speed ? "speed" : "duration", command->pace);
    }
    add_targets(line, command);
    if (command->loops > 1)
        kn_json_add_exact_number(line, "loops", command->loops);
    if (command->has_can_stop)
        kn_json_add_bool(line, "canStop", command->can_stop);
    if (command->ignore_state)
        kn_json_add_bool(line, "ignoreState", true);
    if (command->queue)
        kn_json_add_bool(line, "queue", true);
}

void kn_write_command(const kn_role_command *command, double at, kn_text *out)
{
    kn_json *line = kn_json_create();
    kn_json_add_exact_number(line, "at", at);
    kn_json_add_string(line, "role", command->role);
    kn_json_add_string(line, "do", command->name);
    kn_verb verb = command->verb;
    if (verb == KN_PLAY)
        add_play(line, command);
    else if (verb == KN_STOP && command->immediate)
        kn_json_add_bool(line, "immediate", true);
    else if (verb == KN_CANCEL || verb == KN_FORGET)
        kn_json_add_string(line, verb == KN_CANCEL ? "kind" : "target", command->subject);
    else if (verb == KN_RATE)
        kn_json_add_exact_number(line, "to", command->rate);
    else if (verb != KN_STOP && verb != KN_RESET && command->what != KN_PAUSE_BOTH)
        kn_json_add_string(line, "what", command->what == KN_PAUSE_STATE ? "state" : "animation");
    kn_json_print(line, out);
    kn_text_add_char(out, '\n');
}
