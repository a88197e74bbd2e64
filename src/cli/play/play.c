/* kineo play */
#include "cli/choosing.h"
#include "cli/console.h"
#include "viewer/signals.h"
#include "viewer/terminal/terminal.h"
#include "viewer/window/window.h"

extern const kn_command kn_play_command;

typedef struct {
    kn_inputs inputs;
    kn_selection selection;
    bool terminal;
    kn_graphics graphics;
    kn_viewer viewer;
    kn_diags withheld; /* until the terminal is given back */
    kn_exit status;
} playing;

/* What goes wrong while the user edits is for them to see, and no fault of the run. */
static void report(void *context, kn_diags *diags)
{
    playing *run = context;
    kn_exit ignored = KN_EXIT_DONE;
    if (!run->terminal)
        kn_print_faults(diags, run->viewer.reloaded ? &ignored : &run->status);
    else if (!run->viewer.reloaded)
        kn_diags_append(&run->withheld, diags);
    kn_diags_free(diags);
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

    kn_viewer_setup setup = {
        .plan = &run->inputs.plan,
        .options = &run->inputs.options,
        .selection = &run->selection,
        .report = report,
        .context = run,
    };
    if (kn_viewer_open(&run->viewer, &setup))
        show(run);
    else
        run->status = KN_EXIT_FAULTY_INPUT;
    kn_viewer_close(&run->viewer);
    kn_print_faults(&run->withheld, &run->status);
    return run->status;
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
                "  kineo play assets/ --terminal\n",
    .groups =
        (const kn_flag_group[]){
            {"where", flags, 0},
            {"choosing and timing", kn_choosing_flags, offsetof(playing, selection)},
            {"picture", kn_look_flags, offsetof(playing, selection)},
            {"loading", kn_input_flags, offsetof(playing, inputs)},
            {0},
        },
    .run = run_command,
};
