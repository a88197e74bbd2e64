/* kineo render */
#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "cli/console.h"
#include "cli/role_input.h"
#include "cli/writing.h"
#include "formats/table.h"

#include <string.h>

typedef struct {
    kn_loading loading;
    kn_output_request output;
    kn_role_input commands;
    bool contact_sheet;
} rendering;

static const kn_subcommand *const self = &kn_render_subcommand;

static bool names_a_video(const char *out)
{
    static const char *const suffixes[] = {".avi", ".mkv", ".mov", ".mp4", ".webm"};
    for (size_t i = 0; i < KN_COUNT(suffixes); i++) {
        if (kn_ends_with_any_case(out, suffixes[i]))
            return true;
    }
    return false;
}

/* Nobody wants a folder called run.plist: it is a slip, or a wish to convert. */
static bool names_a_data_file(const char *out)
{
    for (const kn_format *const *format = kn_formats; *format; format++) {
        for (const char *const *suffix = (*format)->suffixes; suffix && *suffix; suffix++) {
            if (kn_ends_with_any_case(out, *suffix))
                return !kn_picture_suffix_length(out) && !kn_is_folder(out);
        }
    }
    return false;
}

static kn_exit check_output(const rendering *run)
{
    const char *out = run->output.out;
    if (names_a_video(out))
        return kn_usage_error(self, "render writes no video; pipe '-o -' into ffmpeg for '%s'",
                              out);
    if (!run->output.format && names_a_data_file(out))
        return kn_usage_error(
            self, "render writes pictures, not '%s'; for a folder of that name, end -o with '/'",
            out);
    if (!run->output.format && kn_picture_suffix_length(out) && !kn_ends_with_any_case(out, ".png"))
        return kn_usage_error(self, "render writes .png, .gif, .apng and .webp, not '%s'", out);
    if (run->output.kind == KN_OUTPUT_STREAM && kn_is_terminal(stdout))
        return kn_usage_error(self, "'-o -' writes raw pixels; pipe them on, not to a terminal");
    if (run->output.manifest && strcmp(run->output.manifest, "-") == 0)
        return kn_usage_error(self, "--manifest needs a file, such as /dev/stdout");
    const char *record = run->commands.record_path;
    if (run->output.kind == KN_OUTPUT_STREAM && record && strcmp(record, "-") == 0)
        return kn_usage_error(self, "-o and --record cannot both take standard output");
    kn_text problem = {0};
    kn_exit status = KN_EXIT_DONE;
    if (!kn_pattern_is_sound(out, &problem))
        status = kn_usage_error(self, "in -o, %s", problem.bytes);
    kn_text_free(&problem);
    return status;
}

static kn_exit check_whole_clips(const rendering *run)
{
    const char *out = run->output.out;
    const char *what = run->contact_sheet ? "a contact sheet" : "an animated file";
    if (run->contact_sheet && (run->output.format || strcmp(out, "-") == 0))
        return kn_usage_error(self, "a contact sheet is a PNG file, so -o cannot be '%s'", out);
    if (kn_pattern_has(out, KN_INDEX_PART) || kn_pattern_has(out, KN_FRAME_PART))
        return kn_usage_error(self, "%s holds all frames, so -o has no {index} or {frame}", what);
    if (run->output.at_tick >= 0)
        return kn_usage_error(self, "--at-tick gives one PNG picture, not %s", what);
    return KN_EXIT_DONE;
}

/* An animated file's loops are a count in the file: they need no end, and a scene can have them
 * too. */
static kn_selection selection_to_check(const rendering *run)
{
    kn_selection selection = run->output.selection;
    selection.loops = run->output.format ? -1 : selection.loops;
    return selection;
}

static kn_exit check_usage(const rendering *run)
{
    if (check_output(run) || ((run->output.format || run->contact_sheet) && check_whole_clips(run)))
        return KN_EXIT_USAGE;
    kn_selection selection = selection_to_check(run);
    if (run->output.at_tick < 0)
        return kn_check_span_flags(self, &run->output.span, &selection);
    if (kn_span_is_given(&run->output.span))
        return kn_usage_error(self, "--at-tick gives one picture, so it takes no length");
    return KN_EXIT_DONE;
}

static kn_output_kind kind_of(const rendering *run)
{
    if (run->contact_sheet)
        return KN_OUTPUT_CONTACT_SHEETS;
    if (run->output.format)
        return KN_OUTPUT_ANIMATED_FILES;
    return strcmp(run->output.out, "-") == 0 ? KN_OUTPUT_STREAM : KN_OUTPUT_PICTURES;
}

static kn_exit render(void *settings)
{
    rendering *run = settings;
    kn_output_request *output = &run->output;
    if (!output->out)
        return kn_usage_error(self, "render needs a place to write to: -o OUT");
    output->format = kn_animated_format_for(output->out);
    output->kind = kind_of(run);
    output->recording = run->commands.record_path;
    if (check_usage(run))
        return KN_EXIT_USAGE;

    kn_exit status = kn_load_inputs(&run->loading);
    kn_job_plan *plan = &run->loading.plan;
    kn_selection selection = selection_to_check(run);
    if (!kn_accept_selection(self, plan, &selection, &status))
        return status;
    output->selection.listed = selection.listed;
    output->selection.cycles = output->format && !kn_span_is_given(&output->span);
    if (kn_role_input_load(&run->commands, self, plan, &output->selection, &status) &&
        !kn_plan_and_write(self, output, plan, &status))
        kn_role_input_drop_recording(&run->commands);
    kn_exit closing = kn_role_input_close(&run->commands);
    return KN_MAX(status, closing);
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    rendering run = {
        .output = {.selection = kn_default_selection(), .span = {-1, -1}, .at_tick = -1}};
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, render);
}

static const kn_flag flags[] = {
    {.name = "output",
     .heading = "output",
     .letter = 'o',
     .value_name = "OUT",
     .help = "a folder, a file, a pattern, or - for raw RGBA",
     .parse = kn_flag_text,
     .offset = offsetof(rendering, output.out)},
    {.name = "contact-sheet",
     .help = "lay the frames out, labelled, in one PNG",
     .parse = kn_flag_switch,
     .offset = offsetof(rendering, contact_sheet)},
    {.name = "manifest",
     .elsewhere = "json",
     .value_name = "FILE",
     .help = "list what was written, with durations, as JSON",
     .parse = kn_flag_text,
     .offset = offsetof(rendering, output.manifest)},
    {.name = "at-tick",
     .value_name = "T",
     .help = "only the picture of this tick",
     .parse = kn_flag_whole,
     .offset = offsetof(rendering, output.at_tick),
     .most = KN_MAX_PICTURES},
    {0},
};

const kn_subcommand kn_render_subcommand = {
    .name = "render",
    .operands = "PATH... -o OUT",
    .summary = "write animations and scenes as PNG files, GIF, APNG or WebP",
    .description =
        "An animation gives one picture for each frame, OUT/ANIMATION/0000.png and so on,\n"
        "all on one canvas. With --fps it is sampled in time instead, loops included.\n"
        "A scene gives one picture for each tick of its clock. Where there are several\n"
        "sheets, animation files or scenes, each gets a folder.\n"
        "An OUT that ends in .gif, .apng or .webp is an animated file. OUT may hold\n"
        "{file}, {animation}, {frame}, and {index} or {index:04}.\n",
    .examples = "  kineo render hero.plist -o out\n"
                "  kineo render hero.plist -a walk --scale 2 -o walk.gif\n"
                "  kineo render assets/ -o 'previews/{file}/{animation}.webp'\n"
                "  kineo render hero.plist --contact-sheet -o overview.png\n"
                "  kineo render moves.plist -a walk --fps 30 -o 'walk_{index:03}.png'\n"
                "  kineo render scene.json --at-tick 90 -o poster.png\n"
                "  kineo render scene.json -o - |\n"
                "    ffmpeg -f rawvideo -pix_fmt rgba -s 960x640 -r 60 -i - scene.mp4\n",
    .groups =
        (const kn_flag_group[]){
            {flags, 0},
            {kn_span_flags, offsetof(rendering, output.span)},
            {kn_compression_flags, offsetof(rendering, output.compression)},
            {kn_scale_flags, offsetof(rendering, output.selection.appearance.scale)},
            {kn_filter_flags, offsetof(rendering, output.selection.appearance.filter)},
            {kn_background_flags, offsetof(rendering, output.selection.appearance)},
            {kn_animation_flags, offsetof(rendering, output.selection)},
            {kn_timing_flags, offsetof(rendering, output.selection)},
            {kn_role_input_flags, offsetof(rendering, commands)},
            {kn_depfile_flags, offsetof(rendering, output.depfile)},
            {kn_shard_flags, offsetof(rendering, output.shard)},
            {kn_loading_flags, offsetof(rendering, loading)},
            {0},
        },
    .run = run_subcommand,
};
