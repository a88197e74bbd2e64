/* A role's command as JSON, in a scene's file or on a line of its own. */
#ifndef KN_FORMATS_SCENE_COMMANDS_H
#define KN_FORMATS_SCENE_COMMANDS_H

#include "formats/scene/fields.h"
#include "roles/definitions.h"

typedef struct kn_command_reader {
    kn_fields *fields;
    const kn_role_definitions *definitions;
    const kn_role_plan *role;
    kn_linker *linker; /* may be NULL: then only one command is read, and any search will do */

    /* Reports an unknown name. */
    const kn_animation *(*animation_named)(void *context, const kn_value *name);
    void *context;
} kn_command_reader;

/* Reads every key but `at` and `role`, and closes the fields. The command's names are the
 * definitions', and its lists are in the reader's arena. Use it only if nothing is reported that
 * drops data. */
kn_role_command kn_read_command(const kn_command_reader *it);

/* Each accepts a NULL value and reports an unknown name, for which it gives NULL or KN_NOT_FOUND.
 * The linker may be NULL. */
const kn_role_plan *kn_role_named(kn_reader *reader, kn_linker *linker,
                                  const kn_role_definitions *definitions, const kn_value *name);
size_t kn_state_named_in(kn_reader *reader, const kn_role_plan *role, const kn_value *name);

/* Reports a standard state that is used, though the role does not describe it. It plays as one
 * without an animation. */
void kn_expect_described(kn_reader *reader, const kn_role_plan *role, size_t state,
                         const kn_value *at);

/* One of the first `count`; with a count of 1, any. */
kn_direction kn_read_direction(kn_reader *reader, const kn_value *value, size_t count);

/* Pixels a second, above 0; or 0 without a value. */
double kn_read_speed_in_pixels(kn_reader *reader, const kn_value *value);

/* Appends the line, with its end, that reads as this command at that time. */
void kn_write_command(const kn_role_command *command, double at, kn_text *line);

#endif
