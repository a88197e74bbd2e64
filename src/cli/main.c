#include "base/file.h"
#include "base/names.h"
#include "cli/console.h"
#include "cli/help.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

extern const kn_command kn_check_command;
extern const kn_command kn_diff_command;
extern const kn_command kn_ease_command;
extern const kn_command kn_info_command;
extern const kn_command kn_play_command;
extern const kn_command kn_render_command;
extern const kn_command kn_trace_command;
extern const kn_command kn_unpack_command;

const kn_command *const kn_commands[] = {
    &kn_play_command,   &kn_check_command, &kn_render_command,
    &kn_unpack_command, &kn_info_command,  &kn_trace_command,
    &kn_diff_command,   &kn_ease_command,  NULL,
};

typedef struct {
    char **words;
    kn_exit status;
} invocation;

static const kn_command *find_command(const char *name)
{
    const kn_command *const *command = kn_commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

static kn_exit report_unknown_command(const char *word)
{
    kn_nearest nearest = {.wanted = word};
    for (const kn_command *const *command = kn_commands; *command; command++)
        kn_nearest_offer(&nearest, (*command)->name);
    return kn_usage_error(NULL, "'%s' is neither a command nor a file%s", word,
                          kn_suggest(nearest.best).text);
}

static kn_exit show_help(const char *topic)
{
    const kn_command *command = topic ? find_command(topic) : NULL;
    if (topic && !command)
        return report_unknown_command(topic);
    if (command)
        kn_print_command_help(command);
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
    const kn_command *command = find_command(first);
    if (command)
        return command->run(command, words + 1);

    bool seems_a_path = strpbrk(first, "./") || kn_file_identify(first, NULL) != KN_NO_FILE;
    if (*first != '-' && !seems_a_path)
        return report_unknown_command(first);
    return kn_commands[0]->run(kn_commands[0], words);
}

static void run(void *context)
{
    invocation *call = context;
    call->status = dispatch(call->words);
}

int main(int argc, char **argv)
{
    /* Past a limit on file size, a write then fails like any other, and is cleaned up. */
    signal(SIGXFSZ, SIG_IGN);
    invocation call = {.words = argv + (argc > 0)};
    if (!kn_guard(run, &call)) {
        fputs("kineo: error: out of memory; try fewer threads with -j, or fewer files\n", stderr);
        return KN_EXIT_USAGE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        if (errno != EPIPE)
            kn_error("cannot write to standard output: %s", kn_file_problem(errno));
        return KN_EXIT_USAGE;
    }
    return (int)call.status;
}
