/* kineo check */
#include "base/names.h"
#include "check/report.h"
#include "check/run.h"
#include "cli/check/rule_help.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/output/depfile.h"
#include "cli/output/sharing.h"

typedef enum { TEXT, JSON, GITHUB, SARIF } report_format;

typedef struct {
    kn_inputs inputs;
    kn_sharing sharing;
    report_format format;
    kn_rule_choice choice;
    bool strict;
    bool list_rules;
    const char *explain;
} checking;

static void print_diagnostics(report_format format, bool strict, const kn_diags *diags)
{
    bool colour = kn_wants_colour(stdout);
    kn_text out = {0};
    if (format == SARIF)
        kn_report_as_sarif(diags, &out);
    kn_text_add(&out, format == JSON ? "{\"diagnostics\":[" : "");
    for (size_t i = 0; i < diags->list.count && format != SARIF; i++) {
        const kn_diag *diag = &diags->list.items[i];
        if (format == JSON) {
            kn_text_add(&out, i ? ",\n" : "\n");
            kn_report_as_json(diag, &out);
        } else if (format == GITHUB) {
            kn_report_as_annotation(diag, &out);
        } else if (!kn_is_quiet() || diag->severity >= (strict ? KN_WARNING : KN_ERROR)) {
            kn_report_as_text(diag, diag->severity, colour, &out);
        }
        kn_print(&out);
    }
    kn_text_add(&out, format == JSON ? "]}\n" : "");
    kn_print(&out);
    kn_text_free(&out);
}

static void print_summary(const kn_check_result *result)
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
    fputc('\n', stderr);
}

static kn_exit conclude(const checking *run, const kn_check_result *result)
{
    const kn_strings *paths = &run->inputs.paths;
    bool failed = kn_diags_count(&result->diags, KN_ERROR) ||
                  (run->strict && kn_diags_count(&result->diags, KN_WARNING));
    if (result->found_nothing && !failed) {
        kn_error("found no sprite sheet, animation file or scene to check in '%s'%s%s",
                 paths->items[0], paths->count > 1 ? " or the other paths" : "",
                 result->excluded_any ? "; see 'exclude' in " KN_PROJECT_FILE : "");
        return KN_EXIT_FAULTY_INPUT;
    }
    if (!kn_is_quiet())
        print_summary(result);
    return failed ? KN_EXIT_FAULTY_INPUT : KN_EXIT_DONE;
}

static kn_exit write_depfile(checking *run, const kn_check_result *result)
{
    kn_plan *plan = &run->inputs.plan;
    kn_plan_note_reads(plan, result->read.items, result->read.count);
    kn_exit status = kn_check_depfile(run->sharing.depfile, NULL, plan);
    return status ? status : kn_write_depfile(run->sharing.depfile, NULL, &plan->read_paths);
}

static void choose_share(const void *shard, size_t total, size_t *first, size_t *end)
{
    kn_share share = kn_shard_share(*(const kn_shard *)shard, total);
    *first = share.first;
    *end = share.end;
}

static kn_exit check(void *settings)
{
    checking *run = settings;
    kn_plan_request inputs = kn_inputs_request(&run->inputs);
    kn_check_request request = {
        .paths = inputs.paths,
        .path_count = inputs.path_count,
        .options = *inputs.options,
        .choice = run->choice,
        .threads = inputs.threads,
        .lists_reads = run->sharing.depfile != NULL,
        .choose_share = choose_share,
        .share_context = &run->sharing.shard,
    };
    kn_check_result result;
    kn_check_run(&request, &result);
    print_diagnostics(run->format, run->strict, &result.diags);
    kn_exit written = run->sharing.depfile ? write_depfile(run, &result) : KN_EXIT_DONE;
    kn_exit status = conclude(run, &result);
    kn_check_result_free(&result);
    return KN_MAX(status, written);
}

/* Questions about the rules need no files, so the flags are read once before the usual way. */
static kn_exit run_command(const kn_command *command, char **words)
{
    checking asked = {0};
    kn_exit status = KN_EXIT_DONE;
    bool parsed = kn_parse_command_line(command, words, &asked, &asked.inputs.paths, &status);
    KN_VECTOR_FREE(&asked.inputs.paths);
    kn_free_settings(command, &asked);
    if (parsed && asked.explain)
        return kn_print_explanation(command, asked.explain);
    if (parsed && asked.list_rules)
        kn_print_rule_list();
    if (!parsed || asked.list_rules)
        return status;
    checking run = {0};
    return kn_run_with_inputs(command, words, &run, &run.inputs, check);
}

static const kn_flag output_flags[] = {
    {.name = "format",
     .value_name = "NAME",
     .help = "how to print the reports",
     .parse = kn_flag_choice,
     .offset = offsetof(checking, format),
     .choices = (const char *const[]){"text", "json", "github", "sarif", NULL}},
    {.name = "strict",
     .help = "fail on warnings too",
     .parse = kn_flag_switch,
     .offset = offsetof(checking, strict)},
    {0},
};

static const kn_flag rule_flags[] = {
    {.name = "enable",
     .value_name = "RULE",
     .help = "turn on a rule, several with commas, or all; notes are off until then",
     .parse = kn_flag_rules,
     .offset = offsetof(checking, choice.enable)},
    {.name = "ignore",
     .value_name = "RULE",
     .help = "turn off a rule, or several with commas",
     .parse = kn_flag_rules,
     .offset = offsetof(checking, choice.ignore)},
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

const kn_command kn_check_command = {
    .name = "check",
    .operands = "PATH...",
    .summary = "validate files and folders",
    .description =
        "Reports what the engine would crash on, drop or misdraw, each with its file and\n"
        "line. Exits 1 if there is an error. The nearest kineo.json above a file gives\n"
        "its settings; see 'man kineo-check'.\n",
    .examples = "  kineo check assets/\n"
                "  kineo check moves.plist hero.plist --format json\n"
                "  kineo check assets/ --strict --enable edge-bleed --ignore sequence-gap\n"
                "  kineo check --explain texture-case\n",
    .groups =
        (const kn_flag_group[]){
            {"output", output_flags, 0},
            {"rules", rule_flags, 0},
            {"batch work", kn_thread_flags, offsetof(checking, inputs)},
            {NULL, kn_sharing_flags, offsetof(checking, sharing)},
            {"loading", kn_input_flags, offsetof(checking, inputs)},
            {0},
        },
    .run = run_command,
};
