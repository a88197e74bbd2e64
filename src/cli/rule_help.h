/* --list-rules and --explain. */
#ifndef KN_CLI_RULE_HELP_H
#define KN_CLI_RULE_HELP_H

#include "cli/subcommand.h"

void kn_print_rule_list(void);
kn_exit kn_print_explanation(const kn_subcommand *subcommand, const char *name);

/* Adds to a kn_rule_set the rules of a list with commas. */
kn_flag_parser kn_flag_rules;

#endif
