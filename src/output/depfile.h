/* The rule that tells Make and Ninja what was read. `target` is NULL for a command with no one
 * output. The rule is then for the depfile's own path without its suffix, so that `checked.d`
 * speaks of `checked`. */
#ifndef KN_OUTPUT_DEPFILE_H
#define KN_OUTPUT_DEPFILE_H

#include "base/messages.h"
#include "project/job_plan.h"

/* Call it before the work: refuses a depfile that would replace an input, and a target that a rule
 * cannot name. */
bool kn_check_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                      kn_messages *messages);

void kn_write_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                      kn_messages *messages);

/* One that has the target made again whatever its time, for a run that has failed. */
void kn_write_unfinished_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                                 kn_messages *messages);

/* Call it before the first output. It checks the depfile and writes an unfinished one, which then
 * outlasts any failure or signal. False if the work is refused. */
bool kn_begin_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                      kn_messages *messages);

#endif
