/* What `render`, `unpack` and `check` share as batch work: flags, progress and the closing words.
 */
#ifndef KN_CLI_WRITING_H
#define KN_CLI_WRITING_H

#include "cli/loading.h"
#include "output/plan.h"

/* Groups of flags over a kn_output_request. `check` takes the second too. */
extern const kn_flag kn_compression_flags[];
extern const kn_flag kn_sharing_flags[];

/* Plans the output and writes it, and raises *status by what it prints. False if the plan was
 * refused. After a signal it ends the program instead. */
bool kn_plan_and_write(const kn_subcommand *subcommand, const kn_output_request *request,
                       const kn_job_plan *inputs, kn_exit *status);

#endif
