/* kineo list */
#include "base/names.h"
#include "cli/columns.h"
#include "cli/console.h"
#include "cli/loading.h"
#include "cli/selection_flags.h"
#include "document/json_writer.h"

typedef struct {
    const char *file, *name;
    size_t frames;
    double seconds;
    int width, height;
} row;

typedef struct {
    kn_loading loading;
    kn_selection selection;
    bool json;
    bool stills;

    KN_VECTOR(row) rows;
    size_t stills_left_out;
    kn_arena arena;
} listing;

static void add_row(listing *run, const char *file, const kn_clip *clip)
{
    row added = {file, kn_arena_string(&run->arena, clip->name),
                 kn_listed_steps(kn_clip_source(clip)), .seconds = kn_clip_pass_seconds(clip)};
    kn_clip_size(clip, &added.width, &added.height, NULL);
    KN_PUSH(&run->rows, added);
}

/* A script gets the folder of pictures that were named together, since that is a path. */
static const char *file_of(listing *run, const kn_job *job)
{
    const kn_gathering *pictures = job->request.gathering;
    if (run->json || !pictures || pictures->kind != KN_GATHER_NAMED)
        return job->request.path;
    return kn_arena_printf(&run->arena, "%s and %zu more", pictures->paths.items[0],
                           pictures->paths.count - 1);
}

static void add_rows(listing *run, const kn_job *job)
{
    kn_chosen_job chosen;
    kn_chosen_job_open(&chosen, kn_job_open(&run->loading.plan, job), &run->selection);
    for (size_t i = 0; i < chosen.clips.count; i++) {
        const kn_clip *clip = &chosen.clips.items[i];
        if (clip->keyframed || clip->animation->step_count > 1 || run->stills)
            add_row(run, file_of(run, job), clip);
        else
            run->stills_left_out++;
    }
    kn_chosen_job_close(&chosen);
}

static void add_as_json(const row *listed, kn_text *out)
{
    kn_json *json = kn_json_create();
    kn_json_add_string(json, "file", listed->file);
    kn_json_add_string(json, "name", listed->name);
    kn_json_add_number(json, "frames", (double)listed->frames);
    kn_json_add_number(json, "duration", listed->seconds);
    kn_json_add_pair(json, "size", listed->width, listed->height);
    kn_json_print(json, out);
    kn_text_add_char(out, '\n');
}

static void print_rows(const listing *run)
{
    kn_strings files = {0};
    kn_strings names = {0};
    for (size_t i = 0; i < run->rows.count; i++) {
        KN_PUSH(&files, run->rows.items[i].file);
        KN_PUSH(&names, run->rows.items[i].name);
    }
    size_t file_columns = kn_column_width(&files);
    size_t name_columns = kn_column_width(&names);
    kn_text out = {0};
    for (size_t i = 0; i < run->rows.count; i++) {
        const row *listed = &run->rows.items[i];
        if (run->json) {
            add_as_json(listed, &out);
        } else {
            kn_add_padded(listed->file, file_columns, &out);
            kn_add_padded(listed->name, name_columns, &out);
            if (listed->frames)
                kn_text_printf(&out, "%3zu frame%-1s", listed->frames, kn_plural(listed->frames));
            else
                kn_text_add(&out, " keyframed");
            kn_text_printf(&out, "  %6.2f s  %dx%d\n", listed->seconds, listed->width,
                           listed->height);
        }
        if (!kn_print(&out))
            break;
    }
    kn_text_free(&out);
}

static kn_exit list(void *settings)
{
    listing *run = settings;
    kn_exit status = kn_load_inputs(&run->loading);
    const kn_job_plan *plan = &run->loading.plan;
    if (kn_selection_names_some(&run->selection) &&
        !kn_accept_selection(&kn_list_subcommand, plan, &run->selection, &status))
        return status;

    for (size_t i = 0; i < plan->jobs.count; i++)
        add_rows(run, plan->jobs.items[i]);
    print_rows(run);
    if (run->stills_left_out) {
        (run->rows.count ? kn_summary
                         : kn_warning)("left out %zu animation%s of one frame; see --stills",
                                       run->stills_left_out, kn_plural(run->stills_left_out));
    }
    kn_print_changed_inputs(&run->loading, &status);
    KN_VECTOR_FREE(&run->rows);
    kn_arena_free(&run->arena);
    return status;
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    listing run = {.selection = kn_default_selection()};
    run.selection.only_animations = true;
    run.loading.takes_art = true;
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, list);
}

static const kn_flag flags[] = {
    {.name = "stills",
     .help = "also list the animations of one frame",
     .parse = kn_flag_switch,
     .offset = offsetof(listing, stills)},
    {0},
};

const kn_subcommand kn_list_subcommand = {
    .name = "list",
    .operands = "PATH...",
    .summary = "print a line for each animation",
    .description = "Prints each animation's file, name, frames, seconds and size, on one line.\n",
    .examples = "  kineo list .\n"
                "  kineo list assets/ -a 'walk*' --json\n",
    .groups =
        (const kn_flag_group[]){
            {kn_json_flags, offsetof(listing, json)},
            {kn_animation_flags, offsetof(listing, selection)},
            {flags, 0},
            {kn_loading_flags, offsetof(listing, loading)},
            {0},
        },
    .run = run_subcommand,
};
