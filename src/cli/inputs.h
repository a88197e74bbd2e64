/* The files on a command line, the flags that say how to load them, and the jobs that they make. */
#ifndef KN_CLI_INPUTS_H
#define KN_CLI_INPUTS_H

#include "cli/command.h"
#include "load/plan.h"

typedef struct kn_inputs {
    kn_strings paths;
    kn_strings search;
    kn_load_options options;
    int threads; /* 0 is all cores */
    kn_plan plan;
} kn_inputs;

/* Groups of flags over a kn_inputs. */
extern const kn_flag kn_input_flags[];
extern const kn_flag kn_thread_flags[];

/* Runs a command that takes files: parses its flags into `settings`, of which `inputs` is a
 * member, calls `run`, and frees both. */
kn_exit kn_run_with_inputs(const kn_command *command, char **words, void *settings,
                           kn_inputs *inputs, kn_exit (*run)(void *settings));

size_t kn_inputs_threads(const kn_inputs *inputs);

/* What kn_plan_make needs for these inputs. */
kn_plan_request kn_inputs_request(kn_inputs *inputs);

/* Makes the plan and prints its faults. Finding nothing is one too. */
kn_exit kn_inputs_load(kn_inputs *inputs);

#endif
