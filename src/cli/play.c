/* kineo play */
#include "cli/console.h"
#include "cli/role_input.h"
#include "cli/selection_flags.h"
#include "packing/target.h"
#include "platform/process.h"
#include "viewer/first_file.h"
#include "viewer/role_control.h"
#include "viewer/terminal/terminal.h"
#include "viewer/window/window.h"

enum { MOST_WITHHELD = 1000 };

typedef struct {
    kn_loading loading;
    kn_selection selection;
    kn_role_input commands;
    bool terminal;
    kn_graphics graphics;
    const char *save;
    kn_viewer viewer;
    kn_diags withheld; /* until the terminal is given back */
    kn_exit status;
} playing;

/* A message would spoil the terminal's picture, so there it waits for the end. */
static void report(void *context, kn_diags *diags, bool fails)
{
    playing *run = context;
    kn_exit ignored = KN_EXIT_DONE;
    if (!run->terminal || !kn_is_terminal(stderr))
        kn_print_faults(diags, fails ? &run->status : &ignored);
    else if (fails && run->withheld.list.count < MOST_WITHHELD)
        kn_diags_append(&run->withheld, diags);
    kn_diags_free(diags);
}

/* The window may close on saving, and the path is wanted afterwards anyway. */
static void tell_of_save(void *context, const char *path)
{
    (void)context;
    kn_summary("saved the timing in %s", path);
}

/* A file is read at once, so that the timeline has all of it. False if the run cannot go on. */
static bool take_commands(playing *run)
{
    kn_role_input *commands = &run->commands;
    kn_viewer *viewer = &run->viewer;
    bool suits = viewer->files.count == 1 && kn_scene_has_roles(kn_viewer_clip(viewer)->scene);
    kn_exit status = suits ? kn_role_input_open(commands, &run->loading.plan)
                           : kn_role_input_refuse(commands, &kn_play_subcommand);
    if (!status && commands->reading && run->terminal && commands->source.is_terminal)
        status = kn_usage_error(
            &kn_play_subcommand,
            "--terminal takes its keys from the terminal, so --commands needs a file or a pipe");
    run->status = KN_MAX(run->status, status);
    if (status)
        return false;

    if (commands->recording)
        kn_feed_record(viewer->control.feed, &commands->record);
    if (commands->reading && commands->source.status.kind == KN_REGULAR_FILE)
        status = kn_role_input_read_all(commands, viewer->control.feed);
    else if (commands->reading)
        kn_viewer_listen(viewer, &commands->source);
    run->status = KN_MAX(run->status, status);
    kn_viewer_choose(viewer, 0);
    return true;
}

static void show(playing *run)
{
    kn_text problem = {0};
    kn_catch_interrupts();
    bool shown = run->terminal ? kn_terminal_play(&run->viewer, run->graphics,
                                                  kn_wants_colour(stdout), &problem)
                               : kn_window_play(&run->viewer, &problem);
    if (!shown) {
        kn_error("%s", problem.bytes);
        run->status = KN_EXIT_USAGE;
        /* An empty recording must not replace an earlier one. */
        if (run->commands.recording)
            kn_feed_record(run->viewer.control.feed, NULL);
        kn_role_input_drop_recording(&run->commands);
    } else if (problem.length) {
        kn_warning("%s", problem.bytes);
    }
    kn_text_free(&problem);
}

/* A name may be in any file, and a playlist starts with the first. */
static bool needs_every_file(const kn_selection *selection)
{
    return kn_selection_names_some(selection) || selection->loops >= 0;
}

static kn_exit play(void *settings)
{
    playing *run = settings;
    run->terminal |= run->graphics != KN_GRAPHICS_DETECT;
    if (run->save && !kn_target_for_path(run->save))
        return kn_usage_error(&kn_play_subcommand,
                              "--save needs the suffix of a format, such as .plist or .json");
    if (run->save && run->terminal)
        return kn_usage_error(
            &kn_play_subcommand,
            "timing is tuned in the window, so --save does not go with --terminal");
    bool has_commands = run->commands.path || run->commands.record_path;
    kn_plan_request request = kn_loading_request(&run->loading);
    kn_job_plan *plan = &run->loading.plan;
    bool is_partial = !has_commands && !needs_every_file(&run->selection) &&
                      kn_plan_first_file(plan, &request, &run->selection);
    if (!is_partial) {
        run->status = kn_load_inputs(&run->loading);
        if (!kn_accept_selection(&kn_play_subcommand, plan, &run->selection, &run->status))
            return run->status;
    }

    kn_viewer_setup setup = {
        .plan = plan,
        .request = request,
        .is_partial = is_partial,
        .browses = is_partial || (plan->inputs.folders.count && plan->inputs.list.count > 1 &&
                                  !needs_every_file(&run->selection)),
        .save = run->save,
        .selection = &run->selection,
        .commands = has_commands ? kn_role_input_name(&run->commands) : NULL,
        .report = report,
        .saved = tell_of_save,
        .context = run,
    };
    if (!kn_viewer_open(&run->viewer, &setup))
        run->status = KN_EXIT_FAULTY_INPUT;
    else if (!has_commands || take_commands(run))
        show(run);
    kn_viewer_close(&run->viewer);
    kn_print_faults(&run->withheld, &run->status);
    kn_exit closing = kn_role_input_close(&run->commands);
    return KN_MAX(run->status, closing);
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    playing run = {.selection = kn_default_selection()};
    run.selection.repeats = true;
    run.loading.takes_art = true;
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, play);
}

static const kn_flag flags[] = {
    {.name = "terminal",
     .heading = "where",
     .help = "play in the terminal, not in a window",
     .parse = kn_flag_switch,
     .offset = offsetof(playing, terminal)},
    {.name = "graphics",
     .value_name = "NAME",
     .help = "play in the terminal with this kind of picture (default: the best that it has)",
     .parse = kn_flag_choice,
     .offset = offsetof(playing, graphics),
     .least = KN_GRAPHICS_KITTY,
     .choices = (const char *const[]){"kitty", "sixel", "iterm2", "blocks", NULL}},
    {0},
};

static const kn_flag tuning_flags[] = {
    {.name = "save",
     .value_name = "FILE",
     .help = "where Ctrl-S writes the timing (default: beside the input)",
     .parse = kn_flag_text,
     .offset = offsetof(playing, save)},
    {0},
};

const kn_subcommand kn_play_subcommand = {
    .name = "play",
    .operands = "PATH...",
    .summary = "browse and play animations and scenes, in a window or the terminal",
    .description =
        "Plays at the game's timing until you quit, and reloads whenever a file is saved.\n"
        "A folder opens with a list of its files. / searches, g shows all that matches,\n"
        "e tunes the timing, Space pauses, q quits, and ? lists the other keys.\n",
    .examples = "  kineo .\n"
                "  kineo hero.plist\n"
                "  kineo play moves.plist -a 'walk*' --speed 0.5\n"
                "  kineo play assets/ --terminal\n"
                "  kineo play duel.json --record take.jsonl\n",
    .groups =
        (const kn_flag_group[]){
            {flags, 0},
            {kn_animation_flags, offsetof(playing, selection)},
            {kn_timing_flags, offsetof(playing, selection)},
            {tuning_flags, 0},
            {kn_scale_flags, offsetof(playing, selection.appearance.scale)},
            {kn_filter_flags, offsetof(playing, selection.appearance.filter)},
            {kn_background_flags, offsetof(playing, selection.appearance)},
            {kn_role_input_flags, offsetof(playing, commands)},
            {kn_loading_flags, offsetof(playing, loading)},
            {0},
        },
    .run = run_subcommand,
};
