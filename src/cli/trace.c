/* kineo trace */
#include "base/limits.h"
#include "cli/console.h"
#include "cli/role_input.h"
#include "cli/selection_flags.h"
#include "cli/trace_format.h"
#include "player/sampler.h"
#include "player/span.h"

typedef struct {
    kn_loading loading;
    kn_selection selection;
    kn_span span;
    kn_role_input commands;
    bool changes;
    size_t clips_traced;
} tracing;

static kn_exit trace_clip(tracing *run, const kn_clip *clip)
{
    kn_sampler sampler = kn_sampler_of(clip, (kn_extent){.by_tick = true});
    kn_messages messages = {0};
    kn_exit status = KN_EXIT_DONE;
    bool measured =
        kn_span_ticks(&run->span, clip, true, KN_REFUSAL, &messages, &sampler.extent.count);
    kn_print_messages(&kn_trace_subcommand, &messages, &status);
    if (!measured)
        return status;

    kn_text out = {0};
    kn_diags diags = {0};
    kn_changes changes = {0};
    if (run->changes && run->clips_traced++)
        kn_text_add_char(&out, '\n');
    for (kn_sample sample; kn_print(&out) && kn_sampler_next(&sampler, &sample, &diags);) {
        if (run->changes)
            kn_trace_changes(&changes, sampler.player.director, sample.index, &out);
        else
            kn_trace_line(sampler.player.director, sample.index, &out);
    }
    kn_print_faults(&diags, &status);
    kn_changes_free(&changes);
    kn_text_free(&out);
    kn_player_free(&sampler.player);
    return status;
}

static kn_exit trace_jobs(tracing *run)
{
    kn_exit status = KN_EXIT_DONE;
    const kn_job_plan *plan = &run->loading.plan;
    for (size_t job = 0; job < plan->jobs.count; job++) {
        kn_chosen_job chosen;
        kn_chosen_job_open(&chosen, kn_job_open(plan, plan->jobs.items[job]), &run->selection);
        for (size_t i = 0; i < chosen.clips.count; i++) {
            kn_exit traced = trace_clip(run, &chosen.clips.items[i]);
            status = KN_MAX(status, traced);
        }
        kn_chosen_job_close(&chosen);
    }
    kn_print_changed_inputs(&run->loading, &status);
    return status;
}

static kn_exit trace(void *settings)
{
    tracing *run = settings;
    kn_exit status = kn_check_span_flags(&kn_trace_subcommand, &run->span, &run->selection);
    if (status)
        return status;
    status = kn_load_inputs(&run->loading);
    kn_job_plan *plan = &run->loading.plan;
    if (!kn_accept_selection(&kn_trace_subcommand, plan, &run->selection, &status))
        return status;

    if (kn_role_input_load(&run->commands, &kn_trace_subcommand, plan, &run->selection, &status)) {
        kn_exit traced = trace_jobs(run);
        status = KN_MAX(status, traced);
    }
    kn_exit closing = kn_role_input_close(&run->commands);
    return KN_MAX(status, closing);
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    tracing run = {.selection = kn_default_selection(), .span = {-1, -1}};
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, trace);
}

static const kn_flag flags[] = {
    {.name = "changes",
     .heading = "output",
     .help = "print only what changed, as a table",
     .parse = kn_flag_switch,
     .offset = offsetof(tracing, changes)},
    {0},
};

const kn_subcommand kn_trace_subcommand = {
    .name = "trace",
    .operands = "PATH...",
    .summary = "print what is on the stage at each tick of the clock",
    .description =
        "Prints a line of JSON for each tick: every node's values, and the events. A bare\n"
        "animation is one node of its name; several print one after another.\n",
    .examples = "  kineo trace moves.plist -a attack --changes\n"
                "  kineo trace scene.json --ticks 120 | jq .nodes.hero.x\n"
                "  kineo trace duel.json --commands server.log --changes\n",
    .groups =
        (const kn_flag_group[]){
            {flags, 0},
            {kn_span_flags, offsetof(tracing, span)},
            {kn_animation_flags, offsetof(tracing, selection)},
            {kn_timing_flags, offsetof(tracing, selection)},
            {kn_role_input_flags, offsetof(tracing, commands)},
            {kn_loading_flags, offsetof(tracing, loading)},
            {0},
        },
    .run = run_subcommand,
};
