/* kineo render */
#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "cli/choosing.h"
#include "cli/console.h"
#include "cli/output/pattern.h"
#include "cli/output/writing.h"
#include "cli/span.h"
#include "export/file_names.h"
#include "render/reel.h"

#include <string.h>

extern const kn_command kn_render_command;

typedef KN_VECTOR(kn_extent) extent_list;

typedef struct {
    kn_inputs inputs;
    kn_selection selection;
    kn_span span;
    double at_tick; /* negative if not given */
    const char *out;
    extent_list *extents; /* for each job, one for each show; empty where it cannot be rendered */
} rendering;

typedef struct {
    const rendering *run;
    const extent_list *extents;
    kn_chosen chosen;
    const char *file;
    kn_file_name *animation_folders;
    size_t show;
    kn_reel reel;
} job_state;

static kn_file_name *name_animation_folders(kn_chosen *chosen)
{
    kn_file_name *folders = KN_NEW_ARRAY(&chosen->arena, kn_file_name, chosen->shows.count);
    for (size_t i = 0; i < chosen->shows.count; i++)
        folders[i].name = chosen->shows.items[i].name ? chosen->shows.items[i].name : "scene";
    kn_name_files(&chosen->arena, folders, chosen->shows.count, "");
    return folders;
}

static void *open_job(const void *context, size_t index, size_t *texture_count)
{
    const rendering *run = context;
    job_state *job = kn_alloc(1, sizeof *job);
    job->run = run;
    job->extents = &run->extents[index];
    kn_chosen_open(&job->chosen, &run->inputs.plan, index, &run->selection);
    job->file = kn_safe_path(&job->chosen.arena, job->chosen.job->label, NULL);
    job->animation_folders = name_animation_folders(&job->chosen);
    *texture_count = job->chosen.assets->textures.count;
    return job;
}

static void add_path(const job_state *job, const kn_shot *shot, kn_text *path)
{
    const rendering *run = job->run;
    kn_arena scratch = {0};
    kn_path_parts parts = {
        .file = job->file,
        .animation = shot->step ? job->animation_folders[job->show].path : NULL,
        .index = shot->index,
        .several_jobs = run->inputs.plan.jobs.count > 1,
    };
    if (shot->step && shot->step->frame && kn_pattern_names_frames(run->out)) {
        const char *name = shot->step->frame->name;
        size_t length = strlen(name) - kn_picture_suffix_length(name);
        parts.frame = kn_safe_path(&scratch, kn_arena_substring(&scratch, name, length), NULL);
    }
    kn_pattern_expand(run->out, &parts, path);
    kn_arena_free(&scratch);
}

static void start_show(job_state *job, kn_diags *diags)
{
    const kn_show *show = &job->chosen.shows.items[job->show];
    const kn_file_name *folder = &job->animation_folders[job->show];
    job->reel = (kn_reel){.show = show, .extent = job->extents->items[job->show]};
    if (folder->changed) {
        kn_diags_add(diags, show->animation->place, KN_RULE_OUTPUT_RENAMED,
                     "animation '%s' is written as '%s', since its own name is unsafe or taken",
                     folder->name, folder->path);
    }
}

static bool next_picture(void *state, kn_text *path, kn_draw_list *list, kn_diags *diags)
{
    job_state *job = state;
    /* A file that changes during the run may have other shows by now. */
    size_t show_count = KN_MIN(job->chosen.shows.count, job->extents->count);
    while (job->show < show_count) {
        if (!job->reel.show)
            start_show(job, diags);
        kn_shot shot;
        if (!kn_reel_next(&job->reel, &shot, diags)) {
            kn_reel_free(&job->reel);
            job->reel.show = NULL;
            job->show++;
        } else if (!kn_shot_is_lost(&shot)) {
            add_path(job, &shot, path);
            if (list)
                kn_reel_draw(&job->reel, &shot, list);
            return true;
        }
    }
    return false;
}

static void close_job(void *state)
{
    job_state *job = state;
    kn_reel_free(&job->reel);
    kn_chosen_close(&job->chosen);
    free(job);
}

static const char *flag_that_only_changes_time(const rendering *run)
{
    const kn_selection *selection = &run->selection;
    if (selection->delay >= 0)
        return "--delay";
    if (selection->loops >= 0)
        return "--loops";
    if (selection->speed >= 0)
        return "--speed";
    if (!kn_ease_is_linear(&selection->ease))
        return "--ease";
    if (kn_span_is_given(&run->span))
        return run->span.ticks >= 0 ? "--ticks" : "--duration";
    return NULL;
}

static kn_exit extent_by_step(const rendering *run, const kn_show *show, kn_extent *extent)
{
    const char *flag = flag_that_only_changes_time(run);
    if (flag) {
        return kn_usage_error(&kn_render_command,
                              "%s only changes time, and one picture for each frame does not show "
                              "that; add --fps N",
                              flag);
    }
    *extent = (kn_extent){.count = show->animation->step_count};
    return KN_EXIT_DONE;
}

/* Plays up to the tick, because a scene that ends before it would give no picture and no word. */
static kn_exit extent_at_tick(const rendering *run, const kn_show *show, kn_extent *extent)
{
    kn_reel reel = {.show = show, .extent = {true, (size_t)run->at_tick, 1}};
    kn_diags diags = {0};
    kn_exit status = KN_EXIT_DONE;
    kn_shot shot;
    bool reached = kn_reel_next(&reel, &shot, &diags);
    kn_print_faults(&diags, &status);
    if (reached) {
        *extent = reel.extent;
    } else if (!status) {
        kn_error("'%s' ends on tick %zu, so it has no tick %zu", show->scene->place.source->path,
                 reel.position - 1, reel.extent.first);
        status = KN_EXIT_USAGE;
    }
    kn_reel_free(&reel);
    return status;
}

static kn_exit find_extent(const rendering *run, const kn_show *show, kn_extent *extent)
{
    kn_diags diags = {0};
    kn_exit status = KN_EXIT_DONE;
    int width = 0;
    int height = 0;
    if (!kn_show_size(show, &width, &height, &diags)) {
        kn_print_faults(&diags, &status);
        return show->look.scale > 1 ? KN_EXIT_USAGE : status;
    }
    if (run->at_tick >= 0)
        return extent_at_tick(run, show, extent);
    if (show->animation && run->selection.fps < 0)
        return extent_by_step(run, show, extent);

    size_t ticks = 0;
    status = kn_span_ticks(&run->span, show, false, KN_MAX_PICTURES, &ticks);
    if (!status && ticks > KN_MAX_PICTURES) {
        kn_error("%zu pictures are past the limit of %d", ticks, KN_MAX_PICTURES);
        return KN_EXIT_USAGE;
    }
    *extent = (kn_extent){.by_tick = true, .count = status ? 0 : ticks};
    return status;
}

static kn_exit find_extents(rendering *run)
{
    kn_exit status = KN_EXIT_DONE;
    for (size_t job = 0; job < run->inputs.plan.jobs.count && status != KN_EXIT_USAGE; job++) {
        kn_chosen chosen;
        kn_chosen_open(&chosen, &run->inputs.plan, job, &run->selection);
        for (size_t i = 0; i < chosen.shows.count && status != KN_EXIT_USAGE; i++) {
            kn_extent extent = {0};
            kn_exit found = find_extent(run, &chosen.shows.items[i], &extent);
            status = KN_MAX(status, found);
            KN_PUSH(&run->extents[job], extent);
        }
        kn_chosen_close(&chosen);
    }
    return status;
}

static kn_exit check_output(const char *out)
{
    const kn_command *command = &kn_render_command;
    if (!out)
        return kn_usage_error(command, "render needs a place to write to: -o OUT");
    if (strcmp(out, "-") == 0 || kn_ends_with_any_case(out, ".apng") ||
        (kn_picture_suffix_length(out) && !kn_ends_with_any_case(out, ".png")))
        return kn_usage_error(command, "render writes PNG files, so -o cannot be '%s'", out);
    kn_text problem = {0};
    kn_exit status = KN_EXIT_DONE;
    if (!kn_pattern_is_sound(out, &problem))
        status = kn_usage_error(command, "in -o, %s", problem.bytes);
    kn_text_free(&problem);
    return status;
}

static kn_exit check_usage(const rendering *run)
{
    kn_exit status = check_output(run->out);
    if (status || run->at_tick < 0)
        return status ? status : kn_check_span(&kn_render_command, &run->span, &run->selection);
    if (kn_span_is_given(&run->span))
        return kn_usage_error(&kn_render_command,
                              "--at-tick gives one picture, so it takes no length");
    return KN_EXIT_DONE;
}

static kn_exit render(void *settings)
{
    rendering *run = settings;
    kn_exit status = check_usage(run);
    if (status)
        return status;
    status = kn_inputs_load(&run->inputs);
    const kn_plan *plan = &run->inputs.plan;
    if (!kn_check_selection(&kn_render_command, plan, &run->selection, &status))
        return status;

    run->extents = kn_alloc(plan->jobs.count, sizeof *run->extents);
    kn_exit measuring = find_extents(run);
    kn_picture_source source = {plan->jobs.count, run, open_job, next_picture, close_job};
    kn_exit writing =
        measuring == KN_EXIT_USAGE ? measuring : kn_write_pictures(&source, &run->inputs, run->out);
    for (size_t i = 0; i < plan->jobs.count; i++)
        KN_VECTOR_FREE(&run->extents[i]);
    free(run->extents);
    return KN_MAX(status, KN_MAX(measuring, writing));
}

static kn_exit run_command(const kn_command *command, char **words)
{
    rendering run = {.selection = kn_default_selection(), .span = {-1, -1}, .at_tick = -1};
    return kn_run_with_inputs(command, words, &run, &run.inputs, render);
}

static const kn_flag flags[] = {
    {.name = "output",
     .letter = 'o',
     .value_name = "OUT",
     .help = "a folder, one .png file, or a pattern with {file}, {animation}, {frame}, {index} or "
             "{index:04}",
     .parse = kn_flag_text,
     .offset = offsetof(rendering, out)},
    {.name = "at-tick",
     .value_name = "T",
     .help = "only the picture of this tick",
     .parse = kn_flag_whole,
     .offset = offsetof(rendering, at_tick),
     .most = KN_MAX_PICTURES},
    {0},
};

const kn_command kn_render_command = {
    .name = "render",
    .operands = "PATH... -o OUT",
    .summary = "write animations and scenes as PNG files",
    .description =
        "An animation gives one picture for each frame, OUT/ANIMATION/0000.png and so on,\n"
        "all on one canvas. With --fps it is sampled in time instead, loops included.\n"
        "A scene gives one picture a tick. With several jobs, each gets a folder.\n",
    .examples = "  kineo render hero.plist -o out\n"
                "  kineo render moves.plist -a walk --fps 30 --scale 2 -o 'walk_{index:03}.png'\n"
                "  kineo render scene.json --at-tick 90 -o poster.png\n",
    .groups =
        (const kn_flag_group[]){
            {"output", flags, 0},
            {NULL, kn_span_flags, offsetof(rendering, span)},
            {NULL, kn_look_flags, offsetof(rendering, selection)},
            {NULL, kn_thread_flags, offsetof(rendering, inputs)},
            {"choosing and timing", kn_choosing_flags, offsetof(rendering, selection)},
            {"loading", kn_input_flags, offsetof(rendering, inputs)},
            {0},
        },
    .run = run_command,
};
