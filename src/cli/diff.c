/* kineo diff */
#include "diff/diff.h"
#include "base/names.h"
#include "cli/console.h"
#include "cli/loading.h"
#include "diff/left_out.h"
#include "image/png_save.h"
#include "page/changes.h"

/* As for diff(1), 1 is a difference and 2 is trouble. */
static const kn_exit different = KN_EXIT_FAULTY_INPUT;
static const kn_exit trouble = KN_EXIT_USAGE;

typedef struct {
    kn_loading loading;
    bool json;
    int tolerance;
    const char *out;
    kn_diags faults; /* for the page */
} comparing;

static void print_changes(const comparing *run, const kn_diff *diff)
{
    kn_text out = {0};
    kn_text_add(&out, run->json ? "{\"changes\":[" : "");
    for (size_t i = 0; i < diff->changes.count; i++) {
        kn_arena scratch = {0};
        if (run->json) {
            kn_text_add(&out, i ? ",\n" : "\n");
            kn_json_print(kn_change_as_json(diff, &diff->changes.items[i]), &out);
        } else {
            kn_text_add_printable(&out,
                                  kn_describe_change(&scratch, diff, &diff->changes.items[i]));
            kn_text_add_char(&out, '\n');
        }
        kn_print(&out);
        kn_arena_free(&scratch);
    }
    kn_text_add(&out, run->json ? "]}\n" : "");
    kn_print(&out);
    kn_text_free(&out);
}

static int write_picture(const char *path, const kn_diff *diff)
{
    kn_image picture = {0};
    const char *problem = kn_draw_diff(diff, &picture);
    if (problem)
        kn_warning("the picture has no labels: %s", problem);
    int error = kn_png_save(path, &picture);
    kn_image_free(&picture);
    return error;
}

static int write_page(const comparing *run, const kn_diff *diff)
{
    kn_text title = {0};
    kn_text_printf(&title, "%s → %s", run->loading.paths.items[0], run->loading.paths.items[1]);
    int error = kn_write_changes_page(run->out, diff, title.bytes, &run->faults);
    kn_text_free(&title);
    return error;
}

static bool names_a_page(const char *out)
{
    return kn_ends_with_any_case(out, ".html") || kn_ends_with_any_case(out, ".htm");
}

static kn_exit write_output(const comparing *run, const kn_diff *diff)
{
    return kn_judge_write(run->out, names_a_page(run->out) ? write_page(run, diff)
                                                           : write_picture(run->out, diff));
}

static kn_exit load_version(comparing *run, size_t which, kn_version *version)
{
    kn_plan_request request = kn_loading_request(&run->loading);
    request.inputs.paths += which;
    request.inputs.path_count = 1;
    kn_diags diags = {0};
    kn_exit status = KN_EXIT_DONE;
    kn_version_load(version, &request, &diags);
    kn_diags_append(&run->faults, &diags);
    kn_print_faults(&diags, &status);
    return status ? trouble : KN_EXIT_DONE;
}

/* One folder may be empty, as before the first commit. */
static bool can_compare(const comparing *run, const kn_diff *diff, kn_exit status)
{
    size_t old_jobs = diff->old.jobs.count;
    size_t new_jobs = diff->new.jobs.count;
    if (run->out && (kn_job_plan_reads(&diff->old.plan, run->out) ||
                     kn_job_plan_reads(&diff->new.plan, run->out))) {
        kn_refuse_overwrite(run->out, "-o");
        return false;
    }
    if (!old_jobs && !new_jobs && !status) {
        kn_error("found no sprite sheet, animation file or scene in '%s' or '%s'",
                 run->loading.paths.items[0], run->loading.paths.items[1]);
    }
    return (old_jobs && new_jobs) || (!status && (old_jobs || new_jobs));
}

static void print_summary(const kn_diff *diff)
{
    kn_text summary = {0};
    kn_summarise_diff(diff, &summary);
    fflush(stdout);
    if (diff->changes.count && !kn_is_quiet())
        fprintf(stderr, "%s\n", summary.bytes);
    kn_text_free(&summary);
}

/* Otherwise silence would pass for no difference. */
static void print_left_out(kn_diff *diff)
{
    const char *example = NULL;
    size_t count = kn_is_quiet() ? 0 : kn_count_left_out(diff, &example);
    if (count) {
        kn_warning("left out %zu changed picture%s that no sheet uses%s '%s'; to compare pictures, "
                   "name two of them, or two folders without sheets",
                   count, kn_plural(count), count > 1 ? ", such as" : ":", example);
    }
    kn_print_skipped(&diff->new.plan);
}

static kn_exit report(comparing *run, kn_diff *diff, kn_exit status)
{
    kn_diags diags = {0};
    kn_exit decoding = KN_EXIT_DONE;
    kn_diff_run(diff, &diags);
    kn_diags_append(&run->faults, &diags);
    kn_print_faults(&diags, &decoding);
    print_changes(run, diff);
    print_summary(diff);
    print_left_out(diff);
    if ((run->out && write_output(run, diff)) || decoding || status)
        return trouble;
    if (!diff->changes.count)
        kn_summary("no difference");
    return diff->changes.count ? different : KN_EXIT_DONE;
}

static kn_exit compare(void *settings)
{
    comparing *run = settings;
    if (run->loading.paths.count != 2)
        return kn_usage_error(&kn_diff_subcommand, "diff needs two files or two folders: OLD NEW");
    if (run->out && !kn_ends_with_any_case(run->out, ".png") && !names_a_page(run->out))
        return kn_usage_error(&kn_diff_subcommand,
                              "-o must end in .png for a picture, or .html for a page");

    kn_diff diff = {.tolerance = run->tolerance,
                    .threads = kn_loading_request(&run->loading).threads};
    kn_exit old_status = load_version(run, 0, &diff.old);
    kn_exit status = load_version(run, 1, &diff.new) ? trouble : old_status;
    diff.of_folders = diff.old.plan.inputs.folders.count || diff.new.plan.inputs.folders.count;
    status = can_compare(run, &diff, status) ? report(run, &diff, status) : trouble;
    kn_diff_free(&diff);
    kn_diags_free(&run->faults);
    return status;
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    comparing run = {0};
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, compare);
}

static const kn_flag flags[] = {
    {.name = "output",
     .letter = 'o',
     .value_name = "FILE",
     .help = "show old, new and the difference in this .png or .html",
     .parse = kn_flag_text,
     .offset = offsetof(comparing, out)},
    {.name = "tolerance",
     .value_name = "N",
     .help = "let each channel of a pixel differ by N of 255 (default: 0)",
     .parse = kn_flag_integer,
     .offset = offsetof(comparing, tolerance),
     .most = UINT8_MAX},
    {0},
};

const kn_subcommand kn_diff_subcommand = {
    .name = "diff",
    .operands = "OLD NEW",
    .summary = "say what changed between two versions, as a player would see it",
    .description = "Compares two files or two folders, of any formats: frames added, removed,\n"
                   "renamed, resized or repainted, and animations whose frames or timing changed.\n"
                   "Repacking, trimming, rotating or converting a sheet is no difference.\n"
                   "Exits 0 for no difference, 1 for a difference and 2 for any trouble.\n",
    .examples = "  kineo diff old/hero.plist hero.plist\n"
                "  kineo diff release/assets assets -o changes.html\n"
                "  kineo diff hero.plist hero.json --tolerance 8 --json\n"
                "  git worktree add ../old HEAD~1 && kineo diff ../old .\n",
    .groups =
        (const kn_flag_group[]){
            {kn_json_flags, offsetof(comparing, json)},
            {flags, 0},
            {kn_loading_flags, offsetof(comparing, loading)},
            {0},
        },
    .run = run_subcommand,
};
