/* kineo check */
#include "check/check.h"
#include "base/names.h"
#include "check/report.h"
#include "cli/console.h"
#include "cli/loading.h"
#include "cli/rule_help.h"
#include "cli/writing.h"
#include "output/depfile.h"

typedef enum { TEXT, JSON, GITHUB, SARIF } report_format;

typedef struct {
    kn_loading loading;
    kn_output_request sharing; /* only its shard and depfile */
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
            kn_json_print(kn_report_as_json(diag), &out);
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
    const kn_strings *paths = &run->loading.paths;
    bool failed = kn_diags_count(&result->diags, KN_ERROR) ||
                  (run->strict && kn_diags_count(&result->diags, KN_WARNING));
    if (!result->plan.found_any && !result->plan.inputs.settings_files && !failed) {
        kn_error("found no sprite sheet, animation file or scene to check in '%s'%s%s",
                 paths->items[0], paths->count > 1 ? " or the other paths" : "",
                 result->plan.inputs.excluded_any ? "; see 'exclude' in " KN_SETTINGS_FILE : "");
        return KN_EXIT_FAULTY_INPUT;
    }
    if (!kn_is_quiet())
        print_summary(result);
    return failed ? KN_EXIT_FAULTY_INPUT : KN_EXIT_DONE;
}

static kn_exit check(void *settings)
{
    checking *run = settings;
    kn_plan_request request = kn_loading_request(&run->loading);
    request.inputs.shard = run->sharing.shard;
    kn_check_result result;
    kn_check(request, run->choice, &result);
    print_diagnostics(run->format, run->strict, &result.diags);

    kn_messages messages = {0};
    kn_exit written = KN_EXIT_DONE;
    const char *depfile = run->sharing.depfile;
    if (depfile && kn_check_depfile(depfile, NULL, &result.plan, &messages))
        kn_write_depfile(depfile, NULL, &result.plan, &messages);
    kn_print_messages(NULL, &messages, &written);
    kn_exit status = conclude(run, &result);
    kn_check_result_free(&result);
    return KN_MAX(status, written);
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

const kn_subcommand kn_check_subcommand = {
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
            {"batch work", kn_thread_flags, offsetof(checking, loading)},
            {NULL, kn_sharing_flags, offsetof(checking, sharing)},
            {"loading", kn_loading_flags, offsetof(checking, loading)},
            {0},
        },
    .run = run_subcommand,
};
