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

size_t kn_role_command_list_bytes(const kn_role_command *command)
{
    return command->target_position_count * sizeof(kn_point) +
           command->target_count * sizeof(const char *);
}

void kn_role_command_use_lists(kn_role_command *command, void *lists)
{
    command->target_positions = lists;
    command->targets = (const char **)(command->target_positions + command->target_position_count);
}

kn_role_command kn_role_command_copy(const kn_role_command *command, void *lists)
{
    kn_role_command copy = *command;
    kn_role_command_use_lists(&copy, lists);
    for (size_t i = 0; i < copy.target_position_count; i++)
        copy.target_positions[i] = command->target_positions[i];
    for (size_t i = 0; i < copy.target_count; i++)
        copy.targets[i] = command->targets[i];
    return copy;
}
