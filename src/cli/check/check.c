/* kineo check */
#include "base/names.h"
#include "check/report.h"
#include "cli/console.h"
#include "cli/inputs.h"

typedef enum { TEXT, JSON } report_format;

typedef struct {
    kn_inputs inputs;
    report_format format;
    bool strict;
} checking;

static void print_diagnostics(const checking *run, const kn_diags *diags)
{
    bool colour = kn_wants_colour(stdout);
    kn_text out = {0};
    const char *separator = "\n";
    kn_text_add(&out, run->format == JSON ? "{\"diagnostics\":[" : "");
    for (size_t i = 0; i < diags->list.count; i++) {
        const kn_diag *diag = &diags->list.items[i];
        if (diag->severity == KN_NOTE)
            continue;
        if (run->format == JSON) {
            kn_text_add(&out, separator);
            kn_report_as_json(diag, &out);
            separator = ",\n";
        } else {
            kn_report_as_text(diag, diag->severity, colour, &out);
        }
        kn_print(&out);
    }
    kn_text_add(&out, run->format == JSON ? "]}\n" : "");
    kn_print(&out);
    kn_text_free(&out);
}

static kn_exit check(void *settings)
{
    checking *run = settings;
    run->inputs.options.verify_textures = true;
    kn_plan_request request = kn_inputs_request(&run->inputs);
    kn_diags diags = {0};
    kn_plan_make(&run->inputs.plan, &request, &diags);
    print_diagnostics(run, &diags);

    size_t files = run->inputs.plan.jobs.count;
    size_t errors = kn_diags_count(&diags, KN_ERROR);
    size_t warnings = kn_diags_count(&diags, KN_WARNING);
    kn_diags_free(&diags);
    if (!files && !errors) {
        kn_error("found no sprite sheet, animation file or scene to check");
        return KN_EXIT_FAULTY_INPUT;
    }
    if (!kn_is_quiet()) {
        fflush(stdout);
        fprintf(stderr, "checked %zu file%s: %zu error%s, %zu warning%s\n", files, kn_plural(files),
                errors, kn_plural(errors), warnings, kn_plural(warnings));
    }
    return errors || (run->strict && warnings) ? KN_EXIT_FAULTY_INPUT : KN_EXIT_DONE;
}

static kn_exit run_command(const kn_command *command, char **words)
{
    checking run = {0};
    return kn_run_with_inputs(command, words, &run, &run.inputs, check);
}

static const kn_flag flags[] = {
    {.name = "format",
     .value_name = "NAME",
     .help = "text or json",
     .parse = kn_flag_choice,
     .offset = offsetof(checking, format),
     .choices = (const char *const[]){"text", "json", NULL}},
    {.name = "strict",
     .help = "fail on warnings too",
     .parse = kn_flag_switch,
     .offset = offsetof(checking, strict)},
    {0},
};

const kn_command kn_check_command = {
    .name = "check",
    .operands = "PATH...",
    .summary = "validate files and folders",
    .description =
        "Reports what the engine would crash on, drop or misdraw, each with its file and\n"
        "line. Exits 1 if there is an error.\n",
    .examples = "  kineo check assets/\n"
                "  kineo check moves.plist hero.plist --format json\n",
    .groups =
        (const kn_flag_group[]){
            {"output", flags, 0},
            {NULL, kn_thread_flags, offsetof(checking, inputs)},
            {"loading", kn_input_flags, offsetof(checking, inputs)},
            {0},
        },
    .run = run_command,
};
