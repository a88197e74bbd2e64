/* What the commands that write files share: flags, progress and the closing words. */
#ifndef KN_CLI_WRITING_H
#define KN_CLI_WRITING_H

#include "cli/loading.h"
#include "output/plan.h"

/* Groups of flags, each with the type that it sets. */
extern const kn_flag kn_compression_flags[]; /* kn_compression */
extern const kn_flag kn_depfile_flags[];     /* const char * */
extern const kn_flag kn_shard_flags[];       /* kn_shard */

/* Plans the output and writes it, and raises *status by what it prints. False if the plan was
 * refused. After a signal it ends the program instead. */
bool kn_plan_and_write(const kn_subcommand *subcommand, const kn_output_request *request,
                       const kn_job_plan *inputs, kn_exit *status);

#endif
