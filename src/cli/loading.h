/* The files on a command line, the flags that say how to load them, and the jobs that they make. */
#ifndef KN_CLI_LOADING_H
#define KN_CLI_LOADING_H

#include "cli/subcommand.h"
#include "project/job_plan.h"

typedef struct kn_loading {
    kn_strings paths;
    kn_strings search;
    kn_load_options options;
    bool takes_art;
    int threads; /* 0 is all cores */
    kn_job_plan plan;
    kn_diags *faults; /* if set, it gets a copy of those that are printed */
} kn_loading;

/* Over a kn_loading. It is a command's last group. */
extern const kn_flag kn_loading_flags[];

/* Runs a subcommand that takes files: parses its flags into `settings`, of which `loading` is a
 * member, calls `run`, and frees both. */
kn_exit kn_run_with_inputs(const kn_subcommand *subcommand, char **words, void *settings,
                           kn_loading *loading, kn_exit (*run)(void *settings));

/* What the planner needs for these inputs. */
kn_plan_request kn_loading_request(kn_loading *loading);

/* Both say what the walk recognised and skipped. The second returns KN_EXIT_FAULTY_INPUT. */
void kn_print_skipped(const kn_job_plan *plan);
kn_exit kn_report_nothing_found(const kn_loading *loading, const kn_job_plan *plan);

/* Makes the plan and prints its faults. Finding nothing is one too. */
kn_exit kn_load_inputs(kn_loading *loading);

/* Call it once the inputs have been used. Raises *status if one has changed meanwhile. */
void kn_print_changed_inputs(const kn_loading *loading, kn_exit *status);

#endif
