/* kineo render */
#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "cli/console.h"
#include "cli/output/manifest.h"
#include "cli/output/pattern.h"
#include "cli/output/preflight.h"
#include "cli/output/render_files.h"
#include "cli/output/render_measure.h"
#include "export/batch.h"
#include "export/stream.h"

#include <string.h>
#include <unistd.h>

static const kn_command *const self = &kn_render_command;

static bool names_a_video(const char *out)
{
    static const char *const suffixes[] = {".avi", ".mkv", ".mov", ".mp4", ".webm"};
    for (size_t i = 0; i < KN_COUNT(suffixes); i++) {
        if (kn_ends_with_any_case(out, suffixes[i]))
            return true;
    }
    return false;
}

static kn_exit check_output(const kn_rendering *run)
{
    const char *out = run->output.out;
    if (names_a_video(out))
        return kn_usage_error(self, "render writes no video; pipe '-o -' into ffmpeg for '%s'",
                              out);
    if (!run->film_format && kn_picture_suffix_length(out) && !kn_ends_with_any_case(out, ".png"))
        return kn_usage_error(self, "render writes .png, .gif, .apng and .webp, not '%s'", out);
    if (run->kind == KN_RENDER_STREAM && isatty(STDOUT_FILENO))
        return kn_usage_error(self, "'-o -' writes raw pixels; pipe them on, not to a terminal");
    if (run->output.manifest && strcmp(run->output.manifest, "-") == 0)
        return kn_usage_error(self, "--manifest needs a file, such as /dev/stdout");
    const char *record = run->commands.record_path;
    if (run->kind == KN_RENDER_STREAM && record && strcmp(record, "-") == 0)
        return kn_usage_error(self, "-o and --record cannot both take standard output");
    kn_text problem = {0};
    kn_exit status = KN_EXIT_DONE;
    if (!kn_pattern_is_sound(out, &problem))
        status = kn_usage_error(self, "in -o, %s", problem.bytes);
    kn_text_free(&problem);
    return status;
}

static kn_exit check_whole_shows(const kn_rendering *run)
{
    const char *out = run->output.out;
    const char *what = run->contact_sheet ? "a contact sheet" : "an animated file";
    if (run->contact_sheet && (run->film_format || kn_output_is_stream(&run->output)))
        return kn_usage_error(self, "a contact sheet is a PNG file, so -o cannot be '%s'", out);
    if (kn_pattern_has(out, KN_INDEX_PART) || kn_pattern_has(out, KN_FRAME_PART))
        return kn_usage_error(self, "%s holds all frames, so -o has no {index} or {frame}", what);
    if (run->at_tick >= 0)
        return kn_usage_error(self, "--at-tick gives one PNG picture, not %s", what);
    return KN_EXIT_DONE;
}

/* A film's loops are a count in the file: they need no end, and a scene can have them too. */
static kn_selection selection_to_check(const kn_rendering *run)
{
    kn_selection selection = run->selection;
    selection.loops = run->film_format ? -1 : selection.loops;
    return selection;
}

static kn_exit check_usage(const kn_rendering *run)
{
    if (check_output(run) || ((run->film_format || run->contact_sheet) && check_whole_shows(run)))
        return KN_EXIT_USAGE;
    kn_selection selection = selection_to_check(run);
    if (run->at_tick < 0)
        return kn_check_span(self, &run->span, &selection);
    if (kn_span_is_given(&run->span))
        return kn_usage_error(self, "--at-tick gives one picture, so it takes no length");
    return KN_EXIT_DONE;
}

static kn_render_kind kind_of(const kn_rendering *run)
{
    if (run->contact_sheet)
        return KN_RENDER_CONTACT_SHEETS;
    if (run->film_format)
        return KN_RENDER_FILMS;
    return kn_output_is_stream(&run->output) ? KN_RENDER_STREAM : KN_RENDER_PICTURES;
}

static bool is_one_scene(const kn_rendering *run)
{
    const kn_plan *plan = &run->inputs.plan;
    if (plan->jobs.count != 1 || kn_selection_names_some(&run->selection))
        return false;
    kn_assets *assets = kn_job_open(plan, plan->jobs.items[0]);
    bool is_scene = assets->scene != NULL;
    kn_job_close(plan->jobs.items[0], assets);
    return is_scene;
}

static const char *advice_on_shared_paths(const kn_rendering *run)
{
    bool several = run->inputs.plan.jobs.count > 1;
    const char *out = run->output.out;
    if (several && !kn_pattern_has(out, KN_FILE_PART) && !kn_pattern_is_folder(out))
        return "put {file} in -o";
    if (run->film_format && !kn_pattern_has(out, KN_ANIMATION_PART))
        return "choose one animation with -a, or put {animation} in -o";
    if (run->kind == KN_RENDER_PICTURES && !kn_pattern_is_folder(out))
        return "give -o a folder, or a pattern with {animation} and {index}";
    return several ? "take files that share a name one at a time" : "give each its own";
}

static kn_exit preflight(kn_rendering *run, bool one_scene)
{
    const char *out = run->output.out;
    kn_measuring measuring = {.run = run};
    kn_picture_source source = kn_render_source(run, (kn_share){0, run->inputs.plan.jobs.count});
    bool numbered = kn_pattern_is_folder(out) || kn_pattern_has(out, KN_INDEX_PART);
    return kn_run_preflight(&(kn_preflight){
        .source = &source,
        .inputs = &run->inputs,
        .output = &run->output,
        .measure = kn_measure_job,
        .context = &measuring,
        .other_path = run->commands.record_path,
        .paths_differ = one_scene && numbered && !strstr(out, ".."),
        .advice = advice_on_shared_paths(run),
    });
}

/* The jobs of this shard. Of a lone scene's pictures it takes some ticks instead. */
static kn_share take_share(kn_rendering *run, bool one_scene)
{
    kn_shard shard = run->output.sharing.shard;
    if (!one_scene || run->film_format || run->contact_sheet)
        return kn_shard_share(shard, run->inputs.plan.jobs.count);
    for (size_t i = 0; i < run->extents[0].count; i++) {
        kn_extent *extent = &run->extents[0].items[i];
        kn_share ticks = kn_shard_share(shard, extent->count);
        extent->first += ticks.first;
        extent->count = ticks.end - ticks.first;
    }
    return (kn_share){0, 1};
}

static size_t pictures_to_paint(const kn_rendering *run, kn_share jobs)
{
    size_t count = 0;
    for (size_t job = jobs.first; job < jobs.end; job++) {
        for (size_t i = 0; i < run->extents[job].count; i++)
            count += run->extents[job].items[i].count;
    }
    return count * (run->film_format ? kn_film_passes(run->film_format) : 1);
}

static kn_exit write_share(const kn_rendering *run, kn_share jobs, kn_exit status)
{
    kn_writing writing;
    kn_writing_begin(&writing, &run->output, &run->inputs, pictures_to_paint(run, jobs));
    kn_export *export = &writing.export;
    kn_picture_source source = kn_render_source(run, jobs);
    if (run->kind == KN_RENDER_PICTURES)
        kn_write_batch(export, &source);
    else if (run->kind == KN_RENDER_STREAM)
        kn_write_stream(export, &source, STDOUT_FILENO, "standard output");
    else
        kn_render_files(export, run, jobs);
    kn_progress_end(&writing.progress);
    if (run->output.manifest && !kn_export_is_stopped(export))
        kn_write_manifest(export, run, jobs);
    return kn_writing_end(&writing, status);
}

static void drop_recording(kn_role_commands *commands)
{
    if (commands->recording)
        kn_file_abandon(&commands->record);
    commands->recording = false;
}

static kn_exit measure_and_write(kn_rendering *run, kn_exit status)
{
    const kn_plan *plan = &run->inputs.plan;
    bool one_scene = is_one_scene(run);
    run->extents = kn_alloc(plan->jobs.count, sizeof *run->extents);
    kn_exit measured = preflight(run, one_scene);
    status = KN_MAX(status, measured);
    if (status != KN_EXIT_USAGE)
        status = write_share(run, take_share(run, one_scene), status);
    else
        drop_recording(&run->commands);
    for (size_t i = 0; i < plan->jobs.count; i++)
        KN_VECTOR_FREE(&run->extents[i]);
    free(run->extents);
    return status;
}

static kn_exit render(void *settings)
{
    kn_rendering *run = settings;
    if (!run->output.out)
        return kn_usage_error(self, "render needs a place to write to: -o OUT");
    run->output.is_pattern = strchr(run->output.out, '{') != NULL;
    run->film_format = kn_film_format_for(run->output.out);
    run->kind = kind_of(run);
    if (check_usage(run))
        return KN_EXIT_USAGE;

    kn_exit status = kn_inputs_load(&run->inputs);
    kn_plan *plan = &run->inputs.plan;
    kn_selection selection = selection_to_check(run);
    if (!kn_check_selection(self, plan, &selection, &status))
        return status;

    if (kn_commands_load(&run->commands, self, plan, &run->selection, &status))
        status = measure_and_write(run, status);
    kn_exit closing = kn_commands_close(&run->commands);
    return KN_MAX(status, closing);
}

static kn_exit run_command(const kn_command *command, char **words)
{
    kn_rendering run = {.selection = kn_default_selection(), .span = {-1, -1}, .at_tick = -1};
    return kn_run_with_inputs(command, words, &run, &run.inputs, render);
}

static const kn_flag flags[] = {
    {.name = "output",
     .letter = 'o',
     .value_name = "OUT",
     .help = "a folder, a file, a pattern, or - for raw RGBA",
     .parse = kn_flag_text,
     .offset = offsetof(kn_rendering, output.out)},
    {.name = "contact-sheet",
     .help = "lay the frames out, labelled, in one PNG",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_rendering, contact_sheet)},
    {.name = "manifest",
     .value_name = "FILE",
     .help = "list what was written, with durations, as JSON",
     .parse = kn_flag_text,
     .offset = offsetof(kn_rendering, output.manifest)},
    {.name = "at-tick",
     .value_name = "T",
     .help = "only the picture of this tick",
     .parse = kn_flag_whole,
     .offset = offsetof(kn_rendering, at_tick),
     .most = KN_MAX_PICTURES},
    {0},
};

const kn_command kn_render_command = {
    .name = "render",
    .operands = "PATH... -o OUT",
    .summary = "write animations and scenes as PNG files, GIF, APNG or WebP",
    .description =
        "An animation gives one picture for each frame, OUT/ANIMATION/0000.png and so on,\n"
        "all on one canvas. With --fps it is sampled in time instead, loops included.\n"
        "A scene gives one picture a tick. With several jobs, each gets a folder.\n"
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
            {"output", flags, 0},
            {NULL, kn_span_flags, offsetof(kn_rendering, span)},
            {NULL, kn_look_flags, offsetof(kn_rendering, selection)},
            {NULL, kn_compression_flags, offsetof(kn_rendering, output)},
            {"choosing and timing", kn_choosing_flags, offsetof(kn_rendering, selection)},
            {"roles", kn_commands_flags, offsetof(kn_rendering, commands)},
            {"batch work", kn_thread_flags, offsetof(kn_rendering, inputs)},
            {NULL, kn_sharing_flags, offsetof(kn_rendering, output.sharing)},
            {"loading", kn_input_flags, offsetof(kn_rendering, inputs)},
            {0},
        },
    .run = run_command,
};
