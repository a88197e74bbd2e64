/* The rule that tells Make and Ninja what was read. */
#ifndef KN_CLI_OUTPUT_DEPFILE_H
#define KN_CLI_OUTPUT_DEPFILE_H

#include "cli/command.h"
#include "load/plan.h"

/* Call it before the work: refuses a depfile that would replace an input, and a target that a rule
 * cannot name. `target` is NULL for a command with no one output. The rule is then for the
 * depfile's own path without its suffix, so that `checked.d` speaks of `checked`. */
kn_exit kn_check_depfile(const char *depfile, const char *target, const kn_plan *plan);

/* `inputs` are files and folders, in any order, and may repeat. */
kn_exit kn_write_depfile(const char *depfile, const char *target, const kn_strings *inputs);

#endif
