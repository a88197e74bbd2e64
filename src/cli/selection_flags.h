/* The flags that choose and time what a command shows or writes. */
#ifndef KN_CLI_SELECTION_FLAGS_H
#define KN_CLI_SELECTION_FLAGS_H

#include "cli/loading.h"
#include "player/selection.h"
#include "player/span.h"

/* Groups of flags, each with the type that it sets. */
extern const kn_flag kn_animation_flags[];  /* kn_selection */
extern const kn_flag kn_timing_flags[];     /* kn_selection */
extern const kn_flag kn_scale_flags[];      /* double */
extern const kn_flag kn_filter_flags[];     /* kn_filter */
extern const kn_flag kn_background_flags[]; /* kn_appearance */
extern const kn_flag kn_span_flags[];       /* kn_span */

/* NAME or NAME:NUMBERS into a kn_ease. */
kn_flag_parser kn_flag_ease;

/* Reports flags that contradict each other, and --loops 0 without an end. */
kn_exit kn_check_span_flags(const kn_subcommand *subcommand, const kn_span *span,
                            const kn_selection *selection);

/* Prints what kn_check_selection says. `status` is that of loading; true if the work can go on. */
bool kn_accept_selection(const kn_subcommand *subcommand, const kn_job_plan *plan,
                         kn_selection *selection, kn_exit *status);

#endif
