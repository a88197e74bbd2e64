/* kineo trace */
#include "base/limits.h"
#include "cli/choosing.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/span.h"
#include "cli/trace_format.h"
#include "render/reel.h"

extern const kn_command kn_trace_command;

typedef struct {
    kn_inputs inputs;
    kn_selection selection;
    kn_span span;
    kn_role_commands commands;
    bool changes;
    size_t shows_traced;
} tracing;

static kn_exit trace_show(tracing *run, const kn_show *show)
{
    kn_reel reel = {.show = show, .extent.by_tick = true};
    kn_exit status = kn_span_ticks(&run->span, show, true, KN_MAX_PICTURES, &reel.extent.count);
    if (status)
        return status;

    kn_text out = {0};
    kn_diags diags = {0};
    kn_changes changes = {0};
    if (run->changes && run->shows_traced++)
        kn_text_add_char(&out, '\n');
    for (kn_shot shot; kn_print(&out) && kn_reel_next(&reel, &shot, &diags);) {
        if (run->changes)
            kn_trace_changes(&changes, reel.director, shot.index, &out);
        else
            kn_trace_line(reel.director, shot.index, &out);
    }
    kn_print_faults(&diags, &status);
    kn_changes_free(&changes);
    kn_text_free(&out);
    kn_reel_free(&reel);
    return status;
}

static kn_exit trace_jobs(tracing *run)
{
    kn_exit status = KN_EXIT_DONE;
    const kn_plan *plan = &run->inputs.plan;
    for (size_t job = 0; job < plan->jobs.count; job++) {
        kn_chosen chosen;
        kn_chosen_open(&chosen, plan, job, &run->selection);
        for (size_t i = 0; i < chosen.shows.count; i++) {
            kn_exit traced = trace_show(run, &chosen.shows.items[i]);
            status = KN_MAX(status, traced);
        }
        kn_chosen_close(&chosen);
    }
    return status;
}

static kn_exit trace(void *settings)
{
    tracing *run = settings;
    kn_exit status = kn_check_span(&kn_trace_command, &run->span, &run->selection);
    if (status)
        return status;
    status = kn_inputs_load(&run->inputs);
    kn_plan *plan = &run->inputs.plan;
    if (!kn_check_selection(&kn_trace_command, plan, &run->selection, &status))
        return status;

    if (kn_commands_load(&run->commands, &kn_trace_command, plan, &run->selection, &status)) {
        kn_exit traced = trace_jobs(run);
        status = KN_MAX(status, traced);
    }
    kn_exit closing = kn_commands_close(&run->commands);
    return KN_MAX(status, closing);
}

static kn_exit run_command(const kn_command *command, char **words)
{
    tracing run = {.selection = kn_default_selection(), .span = {-1, -1}};
    return kn_run_with_inputs(command, words, &run, &run.inputs, trace);
}

static const kn_flag flags[] = {
    {.name = "changes",
     .help = "print only what changed, as a table",
     .parse = kn_flag_switch,
     .offset = offsetof(tracing, changes)},
    {0},
};

const kn_command kn_trace_command = {
    .name = "trace",
    .operands = "FILE...",
    .summary = "print the timeline's state tick by tick",
    .description =
        "Prints a line of JSON for each tick: every node's values, and the events. A bare\n"
        "animation is one node of its name; several print one after another.\n",
    .examples = "  kineo trace moves.plist -a attack --changes\n"
                "  kineo trace scene.json --ticks 120 | jq .nodes.hero.x\n"
                "  kineo trace duel.json --commands server.log --changes\n",
    .groups =
        (const kn_flag_group[]){
            {"output", flags, 0},
            {NULL, kn_span_flags, offsetof(tracing, span)},
            {"choosing and timing", kn_choosing_flags, offsetof(tracing, selection)},
            {"roles", kn_commands_flags, offsetof(tracing, commands)},
            {"loading", kn_input_flags, offsetof(tracing, inputs)},
            {0},
        },
    .run = run_command,
};
