/* --help, from the tables of commands and flags. */
#ifndef KN_CLI_HELP_H
#define KN_CLI_HELP_H

#include "cli/command.h"

#include <stdio.h>

void kn_print_program_help(FILE *stream);
void kn_print_command_help(const kn_command *command);

#endif
