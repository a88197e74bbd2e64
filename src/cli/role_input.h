/* --commands and --record, which drive a scene's roles from outside its file. */
#ifndef KN_CLI_ROLE_INPUT_H
#define KN_CLI_ROLE_INPUT_H

#include "cli/selection_flags.h"
#include "formats/scene/command_feed.h"

/* Zeroed, it is ready. */
typedef struct kn_role_input {
    const char *path; /* "-" is standard input */
    const char *record_path;

    kn_stream source; /* if `reading` */
    bool reading;
    kn_file_writer record; /* for kn_feed_record, if `recording` */
    bool recording;

    kn_chosen_job chosen;
    kn_feed *feed;
} kn_role_input;

/* A group of flags over a kn_role_input. */
extern const kn_flag kn_role_input_flags[];

/* What reports call the source. */
const char *kn_role_input_name(const kn_role_input *commands);

/* Opens both files without waiting for a pipe's writer, and counts the first among the plan's
 * inputs. Says why it fails. */
kn_exit kn_role_input_open(kn_role_input *commands, kn_job_plan *plan);

/* Says that the flags do not suit what was chosen. */
kn_exit kn_role_input_refuse(const kn_role_input *commands, const kn_subcommand *subcommand);

/* Reads the source to its end into the feed, and prints its bad lines. */
kn_exit kn_role_input_read_all(kn_role_input *commands, kn_feed *feed);

/* All that `trace` and `render` need, after kn_check_selection: opens, reads to the end, and makes
 * the selection's scene play the commands. Raises *status for a bad line. False if the command
 * should not go on. Does nothing without the flags. */
bool kn_role_input_load(kn_role_input *commands, const kn_subcommand *subcommand, kn_job_plan *plan,
                        kn_selection *selection, kn_exit *status);

/* Leaves an earlier recording as it is. No feed but its own may be recording. */
void kn_role_input_drop_recording(kn_role_input *commands);

/* Always, before the plan is freed. Completes the recording, and says why if that fails. The owner
 * of another feed lets it forget everything first. */
kn_exit kn_role_input_close(kn_role_input *commands);

#endif
