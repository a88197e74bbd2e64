#include "roles/command.h"

#include <string.h>

const char *kn_verb_name(size_t verb)
{
    static const char *const names[KN_PLAY] = {"stop",   "cancel", "forget", "pause",
                                               "resume", "rate",   "reset"};
    return verb < KN_PLAY ? names[verb] : NULL;
}

kn_verb kn_verb_named(const char *name)
{
    size_t verb = 0;
    while (kn_verb_name(verb) && strcmp(kn_verb_name(verb), name) != 0)
        verb++;
    return (kn_verb)verb;
}

static bool same_point(kn_point a, kn_point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_flags(const kn_role_command *a, const kn_role_command *b)
{
    return a->what == b->what && a->has_position == b->has_position &&
           a->has_direction == b->has_direction && a->has_to == b->has_to &&
           a->by_speed == b->by_speed && a->has_can_stop == b->has_can_stop &&
           a->can_stop == b->can_stop && a->queue == b->queue &&
           a->ignore_state == b->ignore_state && a->immediate == b->immediate && a->live == b->live;
}

static bool same_lists(const kn_role_command *a, const kn_role_command *b)
{
    bool same =
        a->target_count == b->target_count && a->target_position_count == b->target_position_count;
    for (size_t i = 0; same && i < a->target_count; i++)
        same = a->targets[i] == b->targets[i];
    for (size_t i = 0; same && i < a->target_position_count; i++)
        same = same_point(a->target_positions[i], b->target_positions[i]);
    return same;
}

/* Names belong to the scene, so their addresses tell them apart. */
bool kn_role_commands_equal(const kn_role_command *a, const kn_role_command *b)
{
    return a->role == b->role && a->name == b->name && same_flags(a, b) &&
           (a->verb == KN_RATE ? a->rate == b->rate : a->subject == b->subject) &&
           same_point(a->position, b->position) && same_point(a->to, b->to) && a->pace == b->pace &&
           a->loops == b->loops && a->direction == b->direction && same_lists(a, b);
}

size_t kn_role_command_list_bytes(const kn_role_command *command)
{
    return command->target_position_count * sizeof(kn_point) +
           command->target_count * sizeof(const char *);
}

kn_role_command kn_role_command_copy(const kn_role_command *command, void *lists)
{
    kn_role_command copy = *command;
    copy.target_positions = lists;
    copy.targets = (const char **)(copy.target_positions + copy.target_position_count);
    for (size_t i = 0; i < copy.target_position_count; i++)
        copy.target_positions[i] = command->target_positions[i];
    for (size_t i = 0; i < copy.target_count; i++)
        copy.targets[i] = command->targets[i];
    return copy;
}
