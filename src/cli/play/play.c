/* kineo play */
#include "cli/choosing.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "viewer/rehearsal.h"
#include "viewer/signals.h"
#include "viewer/terminal/terminal.h"
#include "viewer/window/window.h"

#include <sys/stat.h>
#include <unistd.h>

extern const kn_command kn_play_command;

enum { MOST_WITHHELD = 1000 };

typedef struct {
    kn_inputs inputs;
    kn_selection selection;
    kn_role_commands commands;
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
    if (!run->terminal || !isatty(STDERR_FILENO))
        kn_print_faults(diags, fails ? &run->status : &ignored);
    else if (fails && run->withheld.list.count < MOST_WITHHELD)
        kn_diags_append(&run->withheld, diags);
    kn_diags_free(diags);
}

/* A file is read at once, so that the timeline has all of it. False if the run cannot go on. */
static bool take_commands(playing *run)
{
    kn_role_commands *commands = &run->commands;
    kn_viewer *viewer = &run->viewer;
    bool suits = viewer->files.count == 1 && kn_scene_has_roles(kn_viewer_show(viewer)->scene);
    kn_exit status = suits ? kn_commands_open(commands, &run->inputs.plan)
                           : kn_commands_refuse(commands, &kn_play_command);
    if (!status && commands->reading && run->terminal && isatty(commands->descriptor))
        status = kn_usage_error(
            &kn_play_command,
            "--terminal takes its keys from the terminal, so --commands needs a file or a pipe");
    run->status = KN_MAX(run->status, status);
    if (status)
        return false;

    struct stat source;
    if (commands->recording)
        kn_feed_record(viewer->rehearsal.feed, &commands->record);
    if (commands->reading && fstat(commands->descriptor, &source) == 0 && S_ISREG(source.st_mode))
        status = kn_commands_read_all(commands, viewer->rehearsal.feed);
    else if (commands->reading)
        kn_viewer_listen(viewer, commands->descriptor);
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
        if (run->commands.recording) {
            kn_feed_record(run->viewer.rehearsal.feed, NULL);
            kn_file_abandon(&run->commands.record);
            run->commands.recording = false;
        }
    } else if (problem.length) {
        kn_warning("%s", problem.bytes);
    }
    kn_text_free(&problem);
}

static kn_exit play(void *settings)
{
    playing *run = settings;
    run->terminal |= run->graphics != KN_GRAPHICS_DETECT;
    run->status = kn_inputs_load(&run->inputs);
    if (!kn_check_selection(&kn_play_command, &run->inputs.plan, &run->selection, &run->status))
        return run->status;

    bool has_commands = run->commands.path || run->commands.record_path;
    kn_viewer_setup setup = {
        .plan = &run->inputs.plan,
        .options = &run->inputs.options,
        .selection = &run->selection,
        .commands = has_commands ? kn_commands_name(&run->commands) : NULL,
        .report = report,
        .context = run,
    };
    if (!kn_viewer_open(&run->viewer, &setup))
        run->status = KN_EXIT_FAULTY_INPUT;
    else if (!has_commands || take_commands(run))
        show(run);
    kn_viewer_close(&run->viewer);
    kn_print_faults(&run->withheld, &run->status);
    kn_exit closing = kn_commands_close(&run->commands);
    return KN_MAX(run->status, closing);
}

static kn_exit run_command(const kn_command *command, char **words)
{
    playing run = {.selection = kn_default_selection()};
    run.selection.repeats = true;
    return kn_run_with_inputs(command, words, &run, &run.inputs, play);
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

const kn_command kn_play_command = {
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
            {"picture", kn_look_flags, offsetof(playing, selection)},
            {"roles", kn_commands_flags, offsetof(playing, commands)},
            {"loading", kn_input_flags, offsetof(playing, inputs)},
            {0},
        },
    .run = run_command,
};
