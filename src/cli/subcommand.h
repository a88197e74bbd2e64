/* A command and its flags. One table drives the parser and --help. */
#ifndef KN_CLI_SUBCOMMAND_H
#define KN_CLI_SUBCOMMAND_H

#include "base/text.h"
#include "base/vector.h"

#include <stddef.h>

typedef enum kn_exit {
    KN_EXIT_DONE = 0,
    KN_EXIT_FAULTY_INPUT = 1,
    KN_EXIT_USAGE = 2, /* also: the output could not be written */
} kn_exit;

typedef struct kn_flag kn_flag;

/* Stores `text`, which is NULL for a switch, in `target`. For a bad value it returns false and says
 * in `problem` what the flag takes, as in "needs a number from 0 to 10". */
typedef bool kn_flag_parser(const kn_flag *flag, const char *text, void *target, kn_text *problem);

struct kn_flag {
    const char *name; /* without its dashes; NULL ends a table */
    char letter;
    const char *value_name; /* NULL for a switch; with FILE, DIR or OUT in it, a path */
    const char *help;       /* NULL for a second name, which works but is not listed */
    const char *heading;    /* in --help, of this flag and those after it */
    const char *elsewhere;  /* the name that a user may know it by, for a hint */
    kn_flag_parser *parse;
    size_t offset;              /* of its target in the group's struct */
    double least, most;         /* for numbers */
    const char *const *choices; /* for kn_flag_choice; ends in NULL */
};

/* A table of flags, and where what they set lies in a command's settings. */
typedef struct kn_flag_group {
    const kn_flag *flags; /* NULL ends a table */
    size_t offset;
} kn_flag_group;

typedef struct kn_subcommand {
    const char *name;
    const char *operands; /* as in "FILE..." */
    const char *summary;
    const char *description; /* wrapped by hand, as are the examples */
    const char *examples;
    const kn_flag_group *groups;
    /* Gets the words after the command's name. */
    kn_exit (*run)(const struct kn_subcommand *subcommand, char **words);
} kn_subcommand;

extern const kn_subcommand kn_check_subcommand, kn_convert_subcommand, kn_diff_subcommand,
    kn_ease_subcommand, kn_gallery_subcommand, kn_info_subcommand, kn_list_subcommand,
    kn_pack_subcommand, kn_play_subcommand, kn_render_subcommand, kn_trace_subcommand,
    kn_unpack_subcommand;

/* Each command in the order of --help, then NULL. */
extern const kn_subcommand *const kn_subcommands[];

/* Fills `settings` and `operands`. False if the command should return *status at once, after a
 * usage error or --help. The flags that every command has are handled here. */
bool kn_parse_command_line(const kn_subcommand *subcommand, char **words, void *settings,
                           kn_strings *operands, kn_exit *status);

/* Frees the lists that kn_flag_list made. */
void kn_free_settings(const kn_subcommand *subcommand, void *settings);

/* The flags that every command has, and a group over a bool. */
extern const kn_flag kn_common_flags[];
extern const kn_flag kn_json_flags[];

/* Parsers, by the type of their target. */
kn_flag_parser kn_flag_switch;  /* bool */
kn_flag_parser kn_flag_text;    /* const char *, not empty */
kn_flag_parser kn_flag_list;    /* kn_strings */
kn_flag_parser kn_flag_number;  /* double */
kn_flag_parser kn_flag_whole;   /* double, without a fraction */
kn_flag_parser kn_flag_integer; /* int */
kn_flag_parser kn_flag_choice;  /* int or an enum: the index in `choices`, plus `least` */

#endif
