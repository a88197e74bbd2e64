#include "cli/output/render_measure.h"

#include "base/limits.h"
#include "cli/console.h"

static const char *name_of(const kn_show *show)
{
    return show->name ? show->name : show->scene->place.source->path;
}

/* One that only sampling in time can show. */
static const char *sampling_flag(const kn_rendering *run)
{
    if (!kn_ease_is_linear(&run->selection.ease))
        return "--ease";
    if (kn_span_is_given(&run->span))
        return run->span.ticks >= 0 ? "--ticks" : "--duration";
    return NULL;
}

static const char *flag_that_only_changes_time(const kn_rendering *run)
{
    const kn_selection *selection = &run->selection;
    if (selection->delay >= 0)
        return "--delay";
    if (selection->loops >= 0)
        return "--loops";
    return selection->speed >= 0 ? "--speed" : sampling_flag(run);
}

static kn_exit extent_by_step(const kn_rendering *run, const kn_show *show, kn_extent *extent)
{
    const char *flag = run->film_format ? NULL : flag_that_only_changes_time(run);
    if (flag) {
        return kn_usage_error(&kn_render_command,
                              "%s only changes time, and one picture for each frame does not show "
                              "that; add --fps N, or write a .gif, .apng or .webp",
                              flag);
    }
    *extent = (kn_extent){.count = show->animation->step_count};
    return KN_EXIT_DONE;
}

/* Plays up to the tick, because a scene that ends before it would give no picture and no word. */
static kn_exit extent_at_tick(const kn_rendering *run, const kn_show *show, kn_extent *extent)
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
        kn_error("'%s' ends on tick %zu, so it has no tick %zu", name_of(show), reel.position - 1,
                 reel.extent.first);
        status = KN_EXIT_USAGE;
    }
    kn_reel_free(&reel);
    return status;
}

/* Among several jobs, one that is too long by itself is a bad file, which stops no other. */
static kn_exit blame_for_length(const kn_rendering *run)
{
    bool own_fault = run->selection.fps < 0 && !flag_that_only_changes_time(run);
    return own_fault && run->inputs.plan.jobs.count > 1 ? KN_EXIT_FAULTY_INPUT : KN_EXIT_USAGE;
}

static kn_exit extent_in_time(const kn_rendering *run, const kn_show *show, kn_extent *extent)
{
    size_t ticks = 0;
    kn_exit status = kn_span_ticks(&run->span, show, false, KN_MAX_PICTURES, &ticks);
    if (status)
        return status == KN_EXIT_USAGE ? blame_for_length(run) : status;
    if (ticks > KN_MAX_PICTURES) {
        kn_error("%zu pictures are past the limit of %d; ask for fewer", ticks, KN_MAX_PICTURES);
        return KN_EXIT_USAGE;
    }
    if (!ticks && (run->film_format || run->contact_sheet))
        return kn_usage_error(&kn_render_command, "a length of 0 leaves no picture to write");
    *extent = (kn_extent){.by_tick = true, .count = ticks};
    return KN_EXIT_DONE;
}

static kn_exit find_extent(const kn_rendering *run, const kn_show *show, kn_extent *extent)
{
    if (run->at_tick >= 0)
        return extent_at_tick(run, show, extent);
    bool sampled = run->selection.fps >= 0 || (run->film_format && sampling_flag(run));
    if (show->animation && !sampled)
        return extent_by_step(run, show, extent);
    return extent_in_time(run, show, extent);
}

static bool suits_stream(kn_measuring *measuring, const kn_show *show, int width, int height)
{
    if (!measuring->stream_width) {
        measuring->stream_width = width;
        measuring->stream_height = height;
    }
    if (width == measuring->stream_width && height == measuring->stream_height)
        return true;
    kn_error("a stream has one size, but '%s' is %dx%d after pictures of %dx%d; choose one "
             "animation with -a, or one file",
             name_of(show), width, height, measuring->stream_width, measuring->stream_height);
    return false;
}

static bool suits_output(kn_measuring *measuring, const kn_show *show, size_t count, int width,
                         int height)
{
    const kn_film_format *format = measuring->run->film_format;
    if ((double)count * width * height > KN_MAX_GIGAPIXELS * 1e9) {
        kn_error("%zu pictures of %dx%d for '%s' are past the limit of %d gigapixels; ask for "
                 "fewer, or smaller ones",
                 count, width, height, name_of(show), KN_MAX_GIGAPIXELS);
        return false;
    }
    if (format && KN_MAX(width, height) > format->longest_side) {
        kn_error("'%s' is %dx%d, and a %s file holds at most %d pixels a side; use .apng",
                 name_of(show), width, height, format->suffix, format->longest_side);
        return false;
    }
    return measuring->run->kind != KN_RENDER_STREAM || suits_stream(measuring, show, width, height);
}

/* A frame that outlasts a format's longest delay is repeated, so time costs room too. */
static kn_exit limit_film_time(const kn_rendering *run, const kn_show *show, kn_extent *extent)
{
    double seconds = extent->by_tick
                         ? (double)extent->count / show->scene->stage.fps
                         : kn_animation_pass_seconds(show->animation) / show->playback.speed;
    if (seconds <= KN_MAX_FILM_SECONDS)
        return KN_EXIT_DONE;
    kn_error("'%s' lasts %g seconds, past an animated file's limit of %d; shorten it with --delay "
             "or --duration",
             name_of(show), seconds, KN_MAX_FILM_SECONDS);
    extent->count = 0;
    return blame_for_length(run);
}

static kn_exit measure_show(kn_measuring *measuring, const kn_show *show, kn_extent *extent)
{
    kn_diags diags = {0};
    kn_exit status = KN_EXIT_DONE;
    int width = 0;
    int height = 0;
    if (!kn_show_size(show, &width, &height, &diags)) {
        kn_print_faults(&diags, &status);
        return show->look.scale > 1 ? KN_EXIT_USAGE : status;
    }
    status = find_extent(measuring->run, show, extent);
    if (!status && measuring->run->film_format)
        status = limit_film_time(measuring->run, show, extent);
    if (!status && !suits_output(measuring, show, extent->count, width, height))
        return KN_EXIT_USAGE;
    return status;
}

static bool contact_sheets_fit(kn_render_job *job)
{
    kn_text path = {0};
    kn_diags reported_later = {0};
    bool fit = true;
    for (kn_render_item item; fit && kn_render_job_next(job, &item, &path, &reported_later);) {
        kn_contact_sheet sheet = kn_render_contact_sheet(job, &item);
        double width = 0;
        double height = 0;
        kn_contact_sheet_size(&sheet, &width, &height);
        fit = KN_MAX(width, height) <= KN_MAX_PICTURE_SIDE;
        if (!fit) {
            kn_error("'%s' would be %.0fx%.0f, past the limit of %d pixels a side; make the "
                     "pictures smaller with --scale, or take fewer with -a or --fps",
                     path.bytes, width, height, KN_MAX_PICTURE_SIDE);
        }
        kn_text_truncate(&path, 0);
    }
    job->next_show = 0;
    kn_diags_free(&reported_later);
    kn_text_free(&path);
    return fit;
}

kn_exit kn_measure_job(void *state, void *context)
{
    kn_render_job *job = state;
    kn_measuring *measuring = context;
    kn_extents *extents = &measuring->run->extents[job->index];
    kn_exit status = KN_EXIT_DONE;
    for (size_t i = 0; i < job->chosen.shows.count && status != KN_EXIT_USAGE; i++) {
        kn_extent extent = {0};
        kn_exit found = measure_show(measuring, kn_render_show(job, i), &extent);
        status = KN_MAX(status, found);
        KN_PUSH(extents, extent);
    }
    if (status != KN_EXIT_USAGE && job->run->contact_sheet && !contact_sheets_fit(job))
        return KN_EXIT_USAGE;
    return status;
}
