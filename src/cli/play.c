/* kineo play */
#include "cli/console.h"
#include "cli/role_input.h"
#include "cli/selection_flags.h"
#include "platform/process.h"
#include "viewer/role_control.h"
#include "viewer/terminal/terminal.h"
#include "viewer/window/window.h"

extern const kn_subcommand kn_play_subcommand;

enum { MOST_WITHHELD = 1000 };

typedef struct {
    kn_loading loading;
    kn_selection selection;
    kn_role_input commands;
    bool terminal;
    kn_graphics graphics;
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

static kn_exit play(void *settings)
{
    playing *run = settings;
    run->terminal |= run->graphics != KN_GRAPHICS_DETECT;
    run->status = kn_load_inputs(&run->loading);
    if (!kn_accept_selection(&kn_play_subcommand, &run->loading.plan, &run->selection,
                             &run->status))
        return run->status;

    bool has_commands = run->commands.path || run->commands.record_path;
    kn_viewer_setup setup = {
        .plan = &run->loading.plan,

        .selection = &run->selection,
        .commands = has_commands ? kn_role_input_name(&run->commands) : NULL,
        .report = report,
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

const kn_subcommand kn_play_subcommand = {
    .name = "play",
    .operands = "FILE...",
    .summary = "show animations and scenes in a window or the terminal",
    .description =
        "Plays at the game's timing until you quit, and reloads whenever a file is saved.\n"
        "Space pauses, Left and Right step, Up and Down choose the animation, g shows\n"
        "them all, a shows the atlas, q quits, and ? lists the other keys.\n",
    .examples = "  kineo hero.plist\n"
                "  kineo play moves.plist -a 'walk*' --speed 0.5\n"
                "  kineo play assets/ --terminal\n"
                "  kineo play duel.json --record take.jsonl\n",
    .groups =
        (const kn_flag_group[]){
            {"where", flags, 0},
            {"choosing and timing", kn_choosing_flags, offsetof(playing, selection)},
            {"picture", kn_appearance_flags, offsetof(playing, selection)},
            {"roles", kn_role_input_flags, offsetof(playing, commands)},
            {"loading", kn_loading_flags, offsetof(playing, loading)},
            {0},
        },
    .run = run_subcommand,
};
