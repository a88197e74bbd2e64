/* kineo play */
#include "cli/choosing.h"
#include "cli/console.h"
#include "viewer/signals.h"
#include "viewer/window/window.h"

extern const kn_command kn_play_command;

typedef struct {
    kn_inputs inputs;
    kn_selection selection;
    kn_viewer viewer;
    kn_exit status;
} playing;

/* What goes wrong in the user's own editing is for them to see, and no fault of the run. */
static void report(void *context, kn_diags *diags)
{
    playing *run = context;
    kn_exit ignored = KN_EXIT_DONE;
    kn_print_faults(diags, run->viewer.reloaded ? &ignored : &run->status);
}

static void show(playing *run)
{
    kn_text problem = {0};
    kn_catch_interrupts();
    if (!kn_window_play(&run->viewer, &problem)) {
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
    return run->status;
}

static kn_exit run_command(const kn_command *command, char **words)
{
    playing run = {.selection = kn_default_selection()};
    run.selection.repeats = true;
    return kn_run_with_inputs(command, words, &run, &run.inputs, play);
}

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
                "  kineo play assets/\n",
    .groups =
        (const kn_flag_group[]){
            {"choosing and timing", kn_choosing_flags, offsetof(playing, selection)},
            {"picture", kn_look_flags, offsetof(playing, selection)},
            {"loading", kn_input_flags, offsetof(playing, inputs)},
            {0},
        },
    .run = run_command,
};
