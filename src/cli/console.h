/* All that the program says. Results go to standard output and messages to standard error, where
 * text from files and arguments is escaped, so that it cannot steer a terminal. */
#ifndef KN_CLI_CONSOLE_H
#define KN_CLI_CONSOLE_H

#include "base/messages.h"
#include "cli/subcommand.h"
#include "platform/stream.h"

#include <stdio.h>

void kn_set_quiet(bool quiet);
bool kn_is_quiet(void);

/* Only on a terminal, and never with NO_COLOR. */
bool kn_wants_colour(FILE *stream);

KN_PRINTF(1, 2) void kn_error(const char *format, ...);
KN_PRINTF(1, 2) void kn_warning(const char *format, ...);

/* A closing line for a person who is watching; scripts do not get it. */
KN_PRINTF(1, 2) void kn_summary(const char *format, ...);

/* Points to the command's --help, or with NULL to the program's. Returns KN_EXIT_USAGE. */
KN_PRINTF(2, 3) kn_exit kn_usage_error(const kn_subcommand *subcommand, const char *format, ...);

/* Says so if `error`, an errno value, is not 0, and then returns KN_EXIT_USAGE. */
kn_exit kn_judge_write(const char *path, int error);

/* Says that the path which `flag` gave is an input's. Returns KN_EXIT_USAGE. */
kn_exit kn_refuse_overwrite(const char *path, const char *flag);

/* Prints and empties the list, as the commands for seeing the art do: what they work round is a
 * warning, and what is lost is an error. Raises *status if anything is lost. */
void kn_print_faults(kn_diags *diags, kn_exit *status);

/* The same for a stage's faults and words. A refusal raises *status to KN_EXIT_USAGE. */
void kn_print_messages(const kn_subcommand *subcommand, kn_messages *messages, kn_exit *status);

/* Writes to standard output and empties the text. False once the output has failed. */
bool kn_print(kn_text *text);

#endif
