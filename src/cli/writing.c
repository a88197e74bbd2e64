#include "cli/writing.h"

#include "base/names.h"
#include "base/number.h"
#include "cli/console.h"
#include "cli/progress.h"
#include "output/depfile.h"
#include "output/writing.h"
#include "platform/process.h"

#include <math.h>

enum { MOST_SHARDS = 1000000 };

static bool parse_shard(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    double number = 0;
    double count = 0;
    const char *slash = kn_scan_number(text, &number);
    if (!slash || *slash != '/' || !kn_parse_number(slash + 1, &count) || number != floor(number) ||
        count != floor(count) || number < 1 || number > count || count > MOST_SHARDS) {
        kn_text_printf(problem, "must be K/N such as 2/8, with K from 1 to N and N at most %d",
                       MOST_SHARDS);
        return false;
    }
    *(kn_shard *)target = (kn_shard){(uint32_t)number, (uint32_t)count};
    return true;
}

const kn_flag kn_compression_flags[] = {
    {.name = "compression",
     .value_name = "NAME",
     .help = "small takes longer, for fewer bytes (default: fast)",
     .parse = kn_flag_choice,
     .choices = (const char *const[]){"fast", "small", NULL}},
    {0},
};

const kn_flag kn_depfile_flags[] = {
    {.name = "depfile",
     .heading = "batch work",
     .value_name = "FILE",
     .help = "tell Make or Ninja what was read",
     .parse = kn_flag_text},
    {0},
};

const kn_flag kn_shard_flags[] = {
    {.name = "shard",
     .value_name = "K/N",
     .help = "do only the Kth of N equal shares of the work",
     .parse = parse_shard},
    {0},
};

static void write_plan(const kn_subcommand *subcommand, kn_output_plan *plan, kn_exit *status)
{
    const kn_output_request *request = plan->request;
    bool is_stream = request->kind == KN_OUTPUT_STREAM;
    kn_messages messages = {0};
    kn_progress progress;
    kn_progress_begin(&progress, kn_pictures_to_paint(plan));
    kn_writing writing = {plan, kn_progress_update, &progress, .lock = KN_LOCK_INITIALIZER};
    /* A stream has nothing to tidy, and may be waiting on its reader. */
    if (!is_stream)
        kn_defer_interrupts();
    kn_write_outputs(&writing, &messages);
    kn_progress_end(&progress);

    kn_print_messages(subcommand, &messages, status);
    size_t count = writing.files_written;
    if (kn_writing_is_stopped(&writing))
        *status = KN_EXIT_USAGE;
    else if (count && !is_stream)
        kn_summary("wrote %zu file%s to %s", count, kn_plural(count), request->out);

    const char *target = kn_output_target(request);
    if (request->depfile && *status != KN_EXIT_USAGE)
        (*status ? kn_write_unfinished_depfile : kn_write_depfile)(request->depfile, target,
                                                                   plan->inputs, &messages);
    kn_print_messages(subcommand, &messages, status);
    /* Make and Ninja go by the target's time, which for a folder does not follow the files deep in
     * it. After a failure it is made old, so that they try again. */
    if (request->depfile && target)
        kn_file_set_time(target, !*status);
    kn_resume_interrupts();
}

bool kn_plan_and_write(const kn_subcommand *subcommand, const kn_output_request *request,
                       const kn_job_plan *inputs, kn_exit *status)
{
    kn_output_plan plan;
    kn_messages messages = {0};
    bool accepted = kn_output_plan_make(&plan, request, inputs, &messages);
    if (accepted && request->depfile)
        accepted = kn_begin_depfile(request->depfile, kn_output_target(request), inputs, &messages);
    kn_print_messages(subcommand, &messages, status);
    if (accepted)
        write_plan(subcommand, &plan, status);
    kn_output_plan_free(&plan);
    return accepted;
}
