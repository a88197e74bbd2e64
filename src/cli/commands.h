/* --commands and --record, which drive a scene's roles from outside its file. */
#ifndef KN_CLI_COMMANDS_H
#define KN_CLI_COMMANDS_H

#include "cli/choosing.h"
#include "load/scene/feed.h"

/* Zeroed, it is ready. */
typedef struct kn_role_commands {
    const char *path; /* "-" is standard input */
    const char *record_path;

    int descriptor; /* to read, if `reading` */
    bool reading;
    kn_file_writer record; /* for kn_feed_record, if `recording` */
    bool recording;

    kn_chosen chosen;
    kn_feed *feed;
} kn_role_commands;

/* A group of flags over a kn_role_commands. */
extern const kn_flag kn_commands_flags[];

/* What reports call the source. */
const char *kn_commands_name(const kn_role_commands *commands);

/* Opens both files without waiting for a pipe's writer, and counts the first among the plan's
 * inputs. Says why it fails. */
kn_exit kn_commands_open(kn_role_commands *commands, kn_plan *plan);

/* Says that the flags do not suit what was chosen. */
kn_exit kn_commands_refuse(const kn_role_commands *commands, const kn_command *command);

/* Reads the source to its end into the feed, and prints its bad lines. */
kn_exit kn_commands_read_all(kn_role_commands *commands, kn_feed *feed);

/* All that `trace` and `render` need, after kn_check_selection: opens, reads to the end, and makes
 * the selection's scene play the commands. Raises *status for a bad line. False if the command
 * should not go on. Does nothing without the flags. */
bool kn_commands_load(kn_role_commands *commands, const kn_command *command, kn_plan *plan,
                      kn_selection *selection, kn_exit *status);

/* Always, before the plan is freed. Completes the recording, and says why if that fails. The owner
 * of another feed lets it forget everything first. */
kn_exit kn_commands_close(kn_role_commands *commands);

#endif
