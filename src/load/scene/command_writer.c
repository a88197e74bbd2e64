/* A command as a line of JSON. It leaves out what is the default. */
#include "load/scene/commands.h"

static void add_key(kn_text *line, const char *key)
{
    kn_text_printf(line, ",\"%s\":", key);
}

static void add_text(kn_text *line, const char *key, const char *text)
{
    add_key(line, key);
    kn_text_add_json(line, text);
}

static void add_number(kn_text *line, const char *key, double number)
{
    add_key(line, key);
    kn_text_add_exact_number(line, number);
}

static void add_flag(kn_text *line, const char *key, bool set)
{
    if (set)
        kn_text_printf(line, ",\"%s\":true", key);
}

static void add_point(kn_text *line, kn_point point)
{
    kn_text_add_char(line, '[');
    kn_text_add_exact_number(line, point.x);
    kn_text_add_char(line, ',');
    kn_text_add_exact_number(line, point.y);
    kn_text_add_char(line, ']');
}

static void add_victims(kn_text *line, const kn_role_command *command)
{
    for (size_t i = 0; i < command->target_count; i++) {
        kn_text_add(line, i ? "," : ",\"targets\":[");
        kn_text_add_json(line, command->targets[i]);
    }
    kn_text_add(line, command->target_count ? "]" : "");
    for (size_t i = 0; i < command->target_position_count; i++) {
        kn_text_add(line, i ? "," : ",\"targetPositions\":[");
        add_point(line, command->target_positions[i]);
    }
    kn_text_add(line, command->target_position_count ? "]" : "");
    if (command->effect)
        add_text(line, "effect", command->effect->name);
}

static void add_play(kn_text *line, const kn_role_command *command)
{
    if (command->has_position) {
        add_key(line, "position");
        add_point(line, command->position);
    }
    if (command->has_direction)
        add_text(line, "direction", kn_direction_name(command->direction));
    if (command->has_to) {
        add_key(line, "to");
        add_point(line, command->to);
        add_number(line, command->by_speed ? "speed" : "duration", command->pace);
    }
    add_victims(line, command);
    if (command->loops > 1)
        add_number(line, "loops", command->loops);
    if (command->has_can_stop)
        kn_text_printf(line, ",\"canStop\":%s", command->can_stop ? "true" : "false");
    add_flag(line, "ignoreState", command->ignore_state);
    add_flag(line, "queue", command->queue);
}

void kn_write_command(const kn_role_command *command, double at, kn_text *line)
{
    kn_text_add(line, "{\"at\":");
    kn_text_add_exact_number(line, at);
    add_text(line, "role", command->role);
    add_text(line, "do", command->name);
    kn_verb verb = command->verb;
    if (verb == KN_PLAY)
        add_play(line, command);
    else if (verb == KN_STOP)
        add_flag(line, "immediate", command->immediate);
    else if (verb == KN_CANCEL || verb == KN_FORGET)
        add_text(line, verb == KN_CANCEL ? "kind" : "target", command->subject);
    else if (verb == KN_RATE)
        add_number(line, "to", command->rate);
    else if (verb != KN_RESET && command->what != KN_PAUSE_BOTH)
        add_text(line, "what", command->what == KN_PAUSE_STATE ? "state" : "animation");
    kn_text_add(line, "}\n");
}
