/* kineo check */
#include "check/check.h"
#include "base/names.h"
#include "check/baseline.h"
#include "check/report.h"
#include "cli/console.h"
#include "cli/loading.h"
#include "cli/rule_help.h"
#include "cli/writing.h"
#include "output/depfile.h"
#include "platform/libc.h"

typedef enum { TEXT, JSON, GITHUB, SARIF } report_format;

typedef struct {
    kn_loading loading;
    kn_shard shard;
    const char *depfile;
    report_format format;
    kn_rule_choice choice;
    kn_strings code;
    const char *baseline;
    bool updates_baseline;
    kn_baseline_tally tally;
    bool strict;
    bool list_rules;
    const char *explain;
} checking;

static void end_json(const kn_skipped *skipped, kn_text *out)
{
    kn_text_add(out, "],\"skipped\":[");
    for (size_t i = 0; i < skipped->count; i++) {
        kn_json *json = kn_json_create();
        kn_json_add_string(json, "kind", skipped->items[i].kind);
        kn_json_add_number(json, "count", (double)skipped->items[i].count);
        kn_text_add(out, i ? "," : "");
        kn_json_print(json, out);
    }
    kn_text_add(out, "]}\n");
}

static void print_diagnostics(report_format format, bool strict, const kn_check_result *result)
{
    const kn_diags *diags = &result->diags;
    kn_folding folding = {0};
    bool colour = kn_wants_colour(stdout);
    kn_text out = {0};
    if (format == SARIF)
        kn_report_as_sarif(diags, &out);
    kn_text_add(&out, format == JSON ? "{\"diagnostics\":[" : "");
    for (size_t i = 0; i < diags->list.count && format != SARIF; i++) {
        const kn_diag *diag = &diags->list.items[i];
        if (format == JSON) {
            kn_text_add(&out, i ? ",\n" : "\n");
            kn_json_print(kn_report_as_json(diag), &out);
        } else if (format == GITHUB) {
            kn_report_as_annotation(diag, &out);
        } else if ((!kn_is_quiet() || diag->severity >= (strict ? KN_WARNING : KN_ERROR)) &&
                   kn_fold(&folding, diag, &out)) {
            kn_report_as_text(diag, diag->severity, colour, &out);
        }
        kn_print(&out);
    }
    kn_fold(&folding, NULL, &out);
    if (format == JSON)
        end_json(&result->plan.skipped, &out);
    kn_print(&out);
    kn_text_free(&out);
}

static void print_summary(const checking *run, const kn_check_result *result)
{
    size_t errors = kn_diags_count(&result->diags, KN_ERROR);
    size_t warnings = kn_diags_count(&result->diags, KN_WARNING);
    size_t notes = kn_diags_count(&result->diags, KN_NOTE);
    fflush(stdout);
    fprintf(stderr, "checked %zu file%s: %zu error%s, %zu warning%s", result->file_count,
            kn_plural(result->file_count), errors, kn_plural(errors), warnings,
            kn_plural(warnings));
    if (notes)
        fprintf(stderr, ", %zu note%s", notes, kn_plural(notes));
    if (run->baseline)
        fprintf(stderr, "; %zu more in the baseline", run->tally.known);
    /* A shard sees only its own share of the reports. */
    if (run->tally.gone && run->shard.count <= 1)
        fprintf(stderr, ", which also lists %zu not seen in this run", run->tally.gone);
    fputc('\n', stderr);
}

static kn_exit conclude(const checking *run, const kn_check_result *result)
{
    bool failed = kn_diags_count(&result->diags, KN_ERROR) ||
                  (run->strict && kn_diags_count(&result->diags, KN_WARNING));
    if (!result->plan.found_any && !result->plan.inputs.settings_files && !failed)
        return kn_report_nothing_found(&run->loading, &result->plan);
    if (!kn_is_quiet())
        print_summary(run, result);
    kn_print_skipped(&result->plan);
    return failed ? KN_EXIT_FAULTY_INPUT : KN_EXIT_DONE;
}

static kn_exit check_usage(const checking *run)
{
    const kn_subcommand *self = &kn_check_subcommand;
    if (run->updates_baseline && !run->baseline)
        return kn_usage_error(self, "--update-baseline needs the file to write: --baseline FILE");
    if (run->updates_baseline && run->shard.count > 1)
        return kn_usage_error(self, "a baseline is for all the files, so it takes no --shard");
    for (size_t i = 0; i < run->code.count; i++) {
        if (kn_file_status_of(run->code.items[i]).kind == KN_NO_FILE)
            return kn_usage_error(self, "--code '%s' is not a folder or a file",
                                  run->code.items[i]);
    }
    return KN_EXIT_DONE;
}

/* A run that finds nothing was given the wrong path, and must not empty the baseline. */
static kn_exit update_baseline(const checking *run, const kn_check_result *result)
{
    if (!result->plan.found_any)
        return kn_report_nothing_found(&run->loading, &result->plan);
    if (kn_job_plan_reads(&result->plan, run->baseline) && !kn_is_baseline(run->baseline))
        return kn_refuse_overwrite(run->baseline, "--baseline");
    return kn_judge_write(run->baseline, kn_baseline_write(run->baseline, &result->diags));
}

static kn_exit report(checking *run, kn_check_result *result)
{
    if (run->baseline) {
        run->tally = kn_baseline_apply(run->baseline, &result->diags);
        kn_job_plan_note_reads(&result->plan, &run->baseline, 1);
    }
    print_diagnostics(run->format, run->strict, result);
    kn_exit status = conclude(run, result);

    kn_messages messages = {0};
    const char *depfile = run->depfile;
    if (depfile && kn_check_depfile(depfile, NULL, &result->plan, &messages))
        (status ? kn_write_unfinished_depfile : kn_write_depfile)(depfile, NULL, &result->plan,
                                                                  &messages);
    kn_print_messages(NULL, &messages, &status);
    return status;
}

static kn_exit check(void *settings)
{
    checking *run = settings;
    if (check_usage(run))
        return KN_EXIT_USAGE;
    kn_plan_request request = kn_loading_request(&run->loading);
    request.inputs.shard = run->shard;
    kn_check_result result;
    /* Each texture that is decoded can reuse the memory of the last. */
    kn_keep_freed_memory();
    kn_check(request, run->choice, &run->code, &result);
    /* An `auto` in the settings would say the same in every run. */
    if (run->loading.options.grid.is_guessed)
        kn_print_faults(&result.grids, &(kn_exit){KN_EXIT_DONE});
    kn_exit status = run->updates_baseline ? update_baseline(run, &result) : KN_EXIT_DONE;
    status = status ? status : report(run, &result);
    kn_check_result_free(&result);
    return status;
}

/* Questions about the rules need no files, so the flags are read once before the usual way. */
static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    checking asked = {0};
    kn_exit status = KN_EXIT_DONE;
    bool parsed = kn_parse_command_line(subcommand, words, &asked, &asked.loading.paths, &status);
    KN_VECTOR_FREE(&asked.loading.paths);
    kn_free_settings(subcommand, &asked);
    if (parsed && asked.explain)
        return kn_print_explanation(subcommand, asked.explain);
    if (parsed && asked.list_rules)
        kn_print_rule_list();
    if (!parsed || asked.list_rules)
        return status;
    checking run = {0};
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, check);
}

static bool choose_json(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag, (void)text, (void)problem;
    *(report_format *)target = JSON;
    return true;
}

static const kn_flag flags[] = {
    {.name = "format",
     .heading = "output",
     .value_name = "NAME",
     .help = "how to print the reports",
     .parse = kn_flag_choice,
     .offset = offsetof(checking, format),
     .choices = (const char *const[]){"text", "json", "github", "sarif", NULL}},
    {.name = "json", .parse = choose_json, .offset = offsetof(checking, format)},
    {.name = "strict",
     .help = "fail on warnings too",
     .parse = kn_flag_switch,
     .offset = offsetof(checking, strict)},
    {.name = "enable",
     .heading = "rules",
     .value_name = "RULE",
     .help = "turn on a rule, several with commas, or all; those that only give notes start off",
     .parse = kn_flag_rules,
     .offset = offsetof(checking, choice.enable)},
    {.name = "ignore",
     .value_name = "RULE",
     .help = "turn off a rule, or several with commas",
     .parse = kn_flag_rules,
     .offset = offsetof(checking, choice.ignore)},
    {.name = "code",
     .value_name = "DIR",
     .help = "find frames that the game's source code names and no sheet has; may be repeated",
     .parse = kn_flag_list,
     .offset = offsetof(checking, code)},
    {.name = "baseline",
     .value_name = "FILE",
     .help = "leave out the reports that this file lists",
     .parse = kn_flag_text,
     .offset = offsetof(checking, baseline)},
    {.name = "update-baseline",
     .help = "write all of today's reports to that file",
     .parse = kn_flag_switch,
     .offset = offsetof(checking, updates_baseline)},
    {.name = "list-rules",
     .help = "list every rule with its severity",
     .parse = kn_flag_switch,
     .offset = offsetof(checking, list_rules)},
    {.name = "explain",
     .value_name = "RULE",
     .help = "say what a rule finds and how to fix it",
     .parse = kn_flag_text,
     .offset = offsetof(checking, explain)},
    {0},
};

const kn_subcommand kn_check_subcommand = {
    .name = "check",
    .operands = "PATH...",
    .summary = "find what the engine would crash on, drop or misdraw",
    .description =
        "Reports what the engine would crash on, drop or misdraw, each with its file and\n"
        "line. Exits 1 if there is an error. The nearest kineo.json above a file gives\n"
        "its settings; see 'man kineo-check'.\n",
    .examples = "  kineo check .\n"
                "  kineo check moves.plist hero.plist --format json\n"
                "  kineo check assets/ --strict --enable edge-bleed --ignore sequence-gap\n"
                "  kineo check . --code Classes --baseline kineo-baseline.json\n"
                "  kineo check --explain texture-case\n",
    .groups =
        (const kn_flag_group[]){
            {flags, 0},
            {kn_depfile_flags, offsetof(checking, depfile)},
            {kn_shard_flags, offsetof(checking, shard)},
            {kn_loading_flags, offsetof(checking, loading)},
            {0},
        },
    .run = run_subcommand,
};
