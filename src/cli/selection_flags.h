/* The flags that choose and time what `play`, `render` and `trace` show. */
#ifndef KN_CLI_SELECTION_FLAGS_H
#define KN_CLI_SELECTION_FLAGS_H

#include "cli/loading.h"
#include "player/selection.h"
#include "player/span.h"

/* Groups of flags over a kn_selection, and one over a kn_span. */
extern const kn_flag kn_choosing_flags[];
extern const kn_flag kn_appearance_flags[];
extern const kn_flag kn_span_flags[];

/* NAME or NAME:NUMBERS into a kn_ease. */
kn_flag_parser kn_flag_ease;

/* Reports flags that contradict each other, and --loops 0 without an end. */
kn_exit kn_check_span_flags(const kn_subcommand *subcommand, const kn_span *span,
                            const kn_selection *selection);

/* Prints what kn_check_selection says. `status` is that of loading; true if the work can go on. */
bool kn_accept_selection(const kn_subcommand *subcommand, const kn_job_plan *plan,
                         kn_selection *selection, kn_exit *status);

#endif
