/* --help, from the tables of commands and flags. */
#ifndef KN_CLI_HELP_H
#define KN_CLI_HELP_H

#include "cli/subcommand.h"

#include <stdio.h>

void kn_print_program_help(FILE *stream);
void kn_print_subcommand_help(const kn_subcommand *subcommand);

/* Breaks at spaces into lines of `width` after `indent`. The cursor is at `column` already. */
void kn_print_wrapped(const char *text, int column, int indent, int width);

#endif
