#include "base/names.h"
#include "cli/console.h"
#include "cli/help.h"
#include "platform/file.h"

#include "platform/file_writer.h"
#include "platform/process.h"
#include "platform/terminal.h"

#include <errno.h>
#include <string.h>

const kn_subcommand *const kn_subcommands[] = {
    &kn_play_subcommand,
    &kn_check_subcommand,
    &kn_render_subcommand,
    &kn_unpack_subcommand,
    &kn_pack_subcommand,
    &kn_convert_subcommand,
    &kn_list_subcommand,
    &kn_info_subcommand,
    &kn_trace_subcommand,
    &kn_gallery_subcommand,
    &kn_diff_subcommand,
    &kn_ease_subcommand,
    NULL,
};

static const kn_subcommand *find_subcommand(const char *name)
{
    const kn_subcommand *const *subcommand = kn_subcommands;
    while (*subcommand && strcmp((*subcommand)->name, name) != 0)
        subcommand++;
    return *subcommand;
}

static kn_exit report_unknown_command(const char *word)
{
    kn_nearest nearest = {.wanted = word};
    for (const kn_subcommand *const *subcommand = kn_subcommands; *subcommand; subcommand++)
        kn_nearest_offer(&nearest, (*subcommand)->name);
    return kn_usage_error(NULL, "'%s' is neither a command nor a file%s", word,
                          kn_suggest(nearest.best).text);
}

static kn_exit show_help(const char *topic)
{
    const kn_subcommand *subcommand = topic ? find_subcommand(topic) : NULL;
    if (topic && !subcommand)
        return report_unknown_command(topic);
    if (subcommand)
        kn_print_subcommand_help(subcommand);
    else
        kn_print_program_help(stdout);
    return KN_EXIT_DONE;
}

static kn_exit dispatch(char **words)
{
    const char *first = words[0];
    if (!first) {
        kn_print_program_help(stderr);
        return KN_EXIT_USAGE;
    }
    if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0)
        return show_help(words[1]);
    if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0) {
        puts("kineo " KN_VERSION);
        return KN_EXIT_DONE;
    }
    const kn_subcommand *subcommand = find_subcommand(first);
    if (subcommand)
        return subcommand->run(subcommand, words + 1);

    bool seems_a_path = strpbrk(first, "./\\*") || kn_file_status_of(first).kind != KN_NO_FILE;
    if (*first != '-' && !seems_a_path)
        return report_unknown_command(first);
    return kn_subcommands[0]->run(kn_subcommands[0], words);
}

/* It may run on any thread and under any lock, so it allocates nothing and unwinds nothing. */
static void stop_for_want_of_memory(void)
{
    kn_file_abandon_all();
    kn_tty_close();
    fputs("kineo: error: out of memory; try fewer threads with -j, or fewer files\n", stderr);
    _Exit(KN_EXIT_USAGE);
}

int main(int argc, char **argv)
{
    argv = kn_process_begin(argv);
    kn_on_out_of_memory(stop_for_want_of_memory);
    kn_exit status = dispatch(argv + (argc > 0));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        if (errno != EPIPE)
            kn_error("cannot write to standard output: %s", kn_error_text(errno));
        return KN_EXIT_USAGE;
    }
    return (int)status;
}
