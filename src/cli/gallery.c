/* kineo gallery */
#include "page/gallery.h"
#include "base/names.h"
#include "base/path.h"
#include "cli/console.h"
#include "cli/selection_flags.h"
#include "cli/writing.h"
#include "output/depfile.h"
#include "platform/file_writer.h"
#include "platform/process.h"

typedef struct {
    kn_loading loading;
    kn_selection selection;
    const char *out, *title, *depfile;
} publishing;

static const kn_subcommand *const self = &kn_gallery_subcommand;

static bool may_write(const publishing *run, const char *page, kn_messages *messages)
{
    const kn_job_plan *plan = &run->loading.plan;
    if (kn_job_plan_reads(plan, page))
        return kn_say(messages, KN_REFUSAL,
                      "writing '%s' would overwrite an input; choose another place", page);
    return !run->depfile || kn_begin_depfile(run->depfile, run->out, plan, messages);
}

static void write_gallery(const publishing *run, const kn_diags *faults, kn_exit *status)
{
    kn_arena arena = {0};
    kn_messages messages = {0};
    const kn_job_plan *plan = &run->loading.plan;
    const char *page = kn_path_join(&arena, run->out, KN_GALLERY_PAGE);
    kn_gallery gallery = {plan, &run->selection, faults, run->out,
                          run->title ? run->title
                                     : kn_path_own_name(&arena, run->loading.paths.items[0])};
    kn_defer_interrupts();
    size_t count = may_write(run, page, &messages) ? kn_write_gallery(&gallery, &messages) : 0;
    bool written = !kn_is_refused(&messages) && !kn_interrupted();
    if (written && run->depfile)
        kn_write_depfile(run->depfile, run->out, plan, &messages);
    kn_print_messages(self, &messages, status);
    if (written)
        kn_summary("wrote %zu preview%s to %s", count, kn_plural(count), page);
    if (written && run->depfile)
        kn_file_set_time(run->out, !*status);
    kn_resume_interrupts();
    kn_arena_free(&arena);
}

static kn_exit publish(void *settings)
{
    publishing *run = settings;
    if (!run->out)
        return kn_usage_error(self, "gallery needs a folder to write to: -o DIR");
    if (kn_ends_with_any_case(run->out, ".html"))
        return kn_usage_error(self, "a gallery is a folder with an " KN_GALLERY_PAGE
                                    " in it; give -o a folder");

    kn_diags faults = {0};
    run->loading.faults = &faults;
    kn_exit status = kn_load_inputs(&run->loading);
    if (kn_accept_selection(self, &run->loading.plan, &run->selection, &status))
        write_gallery(run, &faults, &status);
    kn_diags_free(&faults);
    return status;
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    publishing run = {.selection = kn_default_selection()};
    run.loading.takes_art = true;
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, publish);
}

static const kn_flag flags[] = {
    {.name = "output",
     .heading = "output",
     .letter = 'o',
     .value_name = "DIR",
     .help = "the folder for the page and its pictures",
     .parse = kn_flag_text,
     .offset = offsetof(publishing, out)},
    {.name = "title",
     .elsewhere = "name",
     .value_name = "TEXT",
     .help = "the page's heading (default: the name of the first path)",
     .parse = kn_flag_text,
     .offset = offsetof(publishing, title)},
    {0},
};

const kn_subcommand kn_gallery_subcommand = {
    .name = "gallery",
    .operands = "PATH... -o DIR",
    .summary = "write a web page on which every animation plays",
    .description = "DIR/index.html shows each animation with its name, file, frames and time, and\n"
                   "has a search box, zoom and a choice of background. It opens from a disk, with\n"
                   "no server or network. A broken file is listed on it, and stops no other.\n",
    .examples = "  kineo gallery . -o gallery\n"
                "  kineo gallery assets/ -a 'walk*' --title 'Walk cycles' -o walks\n",
    .groups =
        (const kn_flag_group[]){
            {flags, 0},
            {kn_animation_flags, offsetof(publishing, selection)},
            {kn_timing_flags, offsetof(publishing, selection)},
            {kn_depfile_flags, offsetof(publishing, depfile)},
            {kn_loading_flags, offsetof(publishing, loading)},
            {0},
        },
    .run = run_subcommand,
};
