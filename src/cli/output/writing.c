#include "cli/output/writing.h"

#include "base/names.h"
#include "cli/console.h"
#include "cli/output/depfile.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

static const int stopping_signals[] = {SIGHUP, SIGINT, SIGTERM};
static atomic_int caught_signal;

const kn_flag kn_compression_flags[] = {
    {.name = "compression",
     .value_name = "NAME",
     .help = "small takes longer, for fewer bytes (default: fast)",
     .parse = kn_flag_choice,
     .offset = offsetof(kn_output, compression),
     .choices = (const char *const[]){"fast", "small", NULL}},
    {0},
};

bool kn_output_is_stream(const kn_output *output)
{
    return strcmp(output->out, "-") == 0;
}

/* NULL where no one file or folder stands for the output. */
static const char *target_of(const kn_output *output)
{
    return output->is_pattern || kn_output_is_stream(output) ? NULL : output->out;
}

kn_exit kn_check_output(const kn_output *output, const kn_plan *plan)
{
    const char *depfile = output->sharing.depfile;
    return depfile ? kn_check_depfile(depfile, target_of(output), plan) : KN_EXIT_DONE;
}

static void catch_signal(int number)
{
    caught_signal = number;
}

/* A signal that is ignored, as under nohup, stays so. A second one ends the program at once. */
static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < KN_COUNT(stopping_signals); i++) {
        struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESETHAND | SA_RESTART};
        struct sigaction before;
        if (sigaction(stopping_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(stopping_signals[i], &action, NULL);
    }
}

void kn_writing_begin(kn_writing *writing, const kn_output *output, const kn_inputs *inputs,
                      size_t pictures)
{
    kn_export *export = &writing->export;
    writing->output = output;
    writing->plan = &inputs->plan;
    kn_progress_begin(&writing->progress, pictures);
    kn_export_init(export);
    export->threads = kn_inputs_threads(inputs);
    export->compression = output->compression;
    export->interrupted = &caught_signal;
    export->on_progress = kn_progress_update;
    export->context = &writing->progress;
    /* A stream has nothing to tidy, and may be waiting on its reader. */
    if (!kn_output_is_stream(output))
        handle_signals(catch_signal);
}

/* Make and Ninja go by the target's time, which for a folder does not follow the files deep in it.
 * After a failure it is made old, so that they try again. */
static void date_target(const char *target, bool succeeded)
{
    static const struct timespec long_ago[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = 1}};
    if (target && kn_file_identify(target, NULL) != KN_SPECIAL_FILE)
        utimensat(AT_FDCWD, target, succeeded ? NULL : long_ago, 0);
}

static kn_exit serve_build_tools(const kn_writing *writing, kn_exit status)
{
    const kn_output *output = writing->output;
    const char *target = target_of(output);
    if (status != KN_EXIT_USAGE) {
        kn_exit written =
            kn_write_depfile(output->sharing.depfile, target, &writing->plan->read_paths);
        status = KN_MAX(status, written);
    }
    date_target(target, !status);
    return status;
}

static void summarise(const kn_writing *writing)
{
    size_t count = writing->export.files_written;
    if (count && !kn_output_is_stream(writing->output))
        kn_summary("wrote %zu file%s to %s", count, kn_plural(count), writing->output->out);
}

kn_exit kn_writing_end(kn_writing *writing, kn_exit status)
{
    kn_export *export = &writing->export;
    kn_progress_end(&writing->progress);
    kn_diags_sort(&export->diags);
    kn_print_faults(&export->diags, &status);
    if (export->error && export->error != EPIPE)
        kn_error("cannot write '%s': %s", export->failed_path, kn_file_problem(export->error));
    if (kn_export_is_stopped(export))
        status = KN_EXIT_USAGE;
    else
        summarise(writing);
    if (writing->output->sharing.depfile)
        status = serve_build_tools(writing, status);
    kn_export_free(export);

    handle_signals(SIG_DFL);
    if (caught_signal)
        raise(caught_signal);
    return status;
}
