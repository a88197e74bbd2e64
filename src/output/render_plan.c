/* Which pictures `render` takes of each clip of a job, and where they go. */
#include "output/plan.h"

#include "base/limits.h"
#include "base/path.h"
#include "output/contact_sheet.h"
#include "output/file_names.h"
#include "timeline/keyframes.h"

#include <string.h>

typedef struct {
    const kn_output_request *request;
    bool several_jobs;
    kn_planned_job *job;
    kn_messages *messages;
    const kn_clip *clips;
    kn_extent *extents; /* one for each clip; of no pictures where it is faulty */
    kn_file_name *names;
    const char *file; /* what {file} stands for */
} planning;

/* One that only sampling in time can show. */
static const char *sampling_flag(const kn_output_request *request)
{
    if (!kn_ease_is_linear(&request->selection.ease))
        return "--ease";
    if (kn_span_is_given(&request->span))
        return request->span.ticks >= 0 ? "--ticks" : "--duration";
    return NULL;
}

static const char *flag_that_only_changes_time(const kn_output_request *request)
{
    const kn_selection *selection = &request->selection;
    if (selection->delay >= 0)
        return "--delay";
    if (selection->loops >= 0)
        return "--loops";
    return selection->speed >= 0 ? "--speed" : sampling_flag(request);
}

/* Among several jobs, one that is too long by itself is a bad file, which stops no other. */
static kn_message_kind blame_for_length(const planning *it)
{
    bool own_fault = it->request->selection.fps < 0 && !flag_that_only_changes_time(it->request);
    return own_fault && it->several_jobs ? KN_FAILURE : KN_REFUSAL;
}

static bool extent_by_step(const planning *it, const kn_clip *clip, kn_extent *extent)
{
    const char *flag = it->request->format ? NULL : flag_that_only_changes_time(it->request);
    *extent = (kn_extent){.count = clip->animation->step_count};
    return !flag || kn_say(it->messages, KN_MISUSE,
                           "%s only changes time, and one picture for each frame does not show "
                           "that; add --fps N, or write a .gif, .apng or .webp",
                           flag);
}

/* Plays up to the tick, because a scene that ends before it would give no picture and no word. */
static bool extent_at_tick(const planning *it, const kn_clip *clip, kn_extent *extent)
{
    *extent = (kn_extent){true, (size_t)it->request->at_tick, 1};
    kn_sampler sampler = kn_sampler_of(clip, *extent);
    size_t reports = it->messages->diags.list.count;
    bool reached = kn_sampler_next(&sampler, &(kn_sample){0}, &it->messages->diags);
    if (!reached && it->messages->diags.list.count == reports)
        kn_say(it->messages, KN_REFUSAL, "'%s' ends on tick %zu, so it has no tick %zu",
               kn_clip_title(clip), sampler.position - 1, extent->first);
    kn_player_free(&sampler.player);
    return reached;
}

static bool extent_in_time(const planning *it, const kn_clip *clip, kn_extent *extent)
{
    *extent = (kn_extent){.by_tick = true};
    if (!kn_span_ticks(&it->request->span, clip, false, blame_for_length(it), it->messages,
                       &extent->count))
        return false;
    /* A file that loops would jump without a ping-pong's way back. */
    if (clip->keyframed && it->request->format && !kn_span_is_given(&it->request->span) &&
        clip->keyframed->loops == KN_LOOP_FOR_EVER) {
        double cycle = kn_tree_cycle_seconds(clip->keyframed, &clip->playback);
        extent->count = KN_MAX(kn_stage_tick_at(&clip->scene->stage, cycle), 1);
    }
    if (extent->count > KN_MAX_PICTURES)
        return kn_say(it->messages, KN_REFUSAL,
                      "%zu pictures are past the limit of %d; ask for fewer", extent->count,
                      KN_MAX_PICTURES);
    return extent->count || !kn_writes_whole_clips(it->request) ||
           kn_say(it->messages, KN_MISUSE, "a length of 0 leaves no picture to write");
}

static bool find_extent(const planning *it, const kn_clip *clip, kn_extent *extent)
{
    const kn_output_request *request = it->request;
    if (request->at_tick >= 0)
        return extent_at_tick(it, clip, extent);
    bool sampled = request->selection.fps >= 0 || (request->format && sampling_flag(request));
    return (clip->animation && !sampled ? extent_by_step : extent_in_time)(it, clip, extent);
}

/* A frame that outlasts a format's longest delay is repeated, so time costs room too. */
static bool suits_format(const planning *it, const kn_clip *clip, kn_extent extent, int width,
                         int height)
{
    const kn_animated_format *format = it->request->format;
    double seconds =
        extent.by_tick ? (double)extent.count / clip->scene->stage.fps : kn_clip_pass_seconds(clip);
    if (seconds > KN_MAX_ANIMATED_SECONDS)
        return kn_say(it->messages, blame_for_length(it),
                      "'%s' lasts %g s, past an animated file's limit of %d s; shorten it with "
                      "--delay or --duration",
                      kn_clip_title(clip), seconds, KN_MAX_ANIMATED_SECONDS);
    return KN_MAX(width, height) <= format->longest_side ||
           kn_say(it->messages, KN_REFUSAL,
                  "'%s' is %dx%d, and a %s file holds at most %d pixels a side; use .apng",
                  kn_clip_title(clip), width, height, format->suffix, format->longest_side);
}

static bool measure(const planning *it, const kn_clip *clip, kn_extent *extent)
{
    int width = 0;
    int height = 0;
    if (!kn_clip_size(clip, &width, &height, &it->messages->diags))
        return clip->appearance.scale > 1 &&
               kn_say(it->messages, KN_REFUSAL, "give --scale a smaller number");
    if (!find_extent(it, clip, extent) ||
        (it->request->format && !suits_format(it, clip, *extent, width, height)))
        return false;
    return (double)extent->count * width * height <= KN_MAX_GIGAPIXELS * 1e9 ||
           kn_say(it->messages, KN_REFUSAL,
                  "%zu pictures of %dx%d for '%s' are past the limit of %d gigapixels; ask for "
                  "fewer, or smaller ones",
                  extent->count, width, height, kn_clip_title(clip), KN_MAX_GIGAPIXELS);
}

/* Where nobody has given a count, an animated file repeats, as `play` does. */
static uint32_t plays_of(const planning *it, size_t clip)
{
    const kn_animation *animation = kn_clip_source(&it->clips[clip]);
    double asked = it->request->selection.loops;
    if (!animation)
        return (uint32_t)KN_MAX(asked, 0);
    bool counted = asked >= 0 || animation->loops > 1 || animation->has_loops;
    if (!counted || animation->loops == KN_LOOP_FOR_EVER)
        return 0;
    /* Sampled in time, the loops are in the pictures. */
    if (it->extents[clip].by_tick)
        return 1;
    return (uint32_t)KN_MIN(KN_MAX(animation->loops, 1), INT32_MAX);
}

static void name_picture(const planning *it, const kn_frame *frame, kn_planned_picture *picture)
{
    kn_arena *arena = &it->job->arena;
    picture->frame = kn_arena_string(arena, frame->name);
    if (!kn_pattern_has(it->request->out, KN_FRAME_PART))
        return;
    size_t length = strlen(frame->name) - kn_picture_suffix_length(frame->name);
    bool changed = false;
    picture->part = kn_safe_path(arena, kn_arena_substring(arena, frame->name, length), &changed);
    if (changed) {
        kn_diags_add(&it->job->renamings, frame->place, KN_RULE_OUTPUT_RENAMED,
                     "frame '%s' is written as '%s', since its own name is unsafe", frame->name,
                     picture->part);
    }
}

/* A frame without pixels has no file, but keeps its time in a stream. */
static void list_pictures(const planning *it, const kn_clip *clip, kn_output *output)
{
    output->seconds = 1 / clip->scene->stage.fps;
    output->file_count = clip->animation ? 0 : output->extents->count;
    if (!clip->animation)
        return;

    kn_planned_picture *pictures =
        KN_NEW_ARRAY(&it->job->arena, kn_planned_picture, output->extents->count);
    output->pictures = pictures;
    kn_sampler sampler = kn_sampler_of(clip, *output->extents);
    const kn_frame *named = NULL;
    kn_planned_picture picture = {0};
    for (kn_sample sample; kn_sampler_next(&sampler, &sample, &it->messages->diags);) {
        if (kn_sample_is_lost(&sample) && it->request->kind != KN_OUTPUT_STREAM)
            continue;
        if (sample.step->frame != named) {
            picture = (kn_planned_picture){0};
            if ((named = sample.step->frame))
                name_picture(it, named, &picture);
        }
        picture.index = sample.index;
        picture.seconds = sample.seconds;
        pictures[output->file_count++] = picture;
    }
    kn_player_free(&sampler.player);
}

static void measure_contact_sheet(const planning *it, kn_output *output)
{
    double width = 0;
    double height = 0;
    kn_contact_sheet_size(it->clips + output->clip, output, &width, &height);
    if (KN_MAX(width, height) <= KN_MAX_PICTURE_SIDE) {
        output->width = (int)width;
        output->height = (int)height;
        return;
    }
    kn_text path = {0};
    kn_output_path(it->request, output, 0, &path);
    kn_say(it->messages, KN_REFUSAL,
           "'%s' would be %.0fx%.0f, past the limit of %d pixels a side; make the pictures smaller "
           "with --scale, or take fewer with -a or --fps",
           path.bytes, width, height, KN_MAX_PICTURE_SIDE);
    kn_text_free(&path);
}

static void add_output(const planning *it, size_t first, size_t count)
{
    const kn_output_request *request = it->request;
    const kn_clip *clip = &it->clips[first];
    const kn_file_name *name = &it->names[first];
    kn_output output = {
        first,
        count,
        &it->extents[first],
        .name = clip->name && count == 1 ? kn_arena_string(&it->job->arena, clip->name) : NULL,
        .plays = plays_of(it, first),
        .parts = {it->file, clip->name ? name->path : NULL, .several_jobs = it->several_jobs},
        .file_count = 1,
    };
    kn_clip_size(clip, &output.width, &output.height, NULL);
    if (request->kind == KN_OUTPUT_CONTACT_SHEETS)
        measure_contact_sheet(it, &output);
    else if (request->kind != KN_OUTPUT_ANIMATED_FILES)
        list_pictures(it, clip, &output);
    KN_PUSH(&it->job->outputs, output);

    bool in_path = kn_pattern_has(request->out, KN_ANIMATION_PART) ||
                   (request->kind == KN_OUTPUT_PICTURES && kn_pattern_is_folder(request->out));
    if (name->changed && in_path) {
        kn_diags_add(&it->job->renamings, clip->scene->place, KN_RULE_OUTPUT_RENAMED,
                     "animation '%s' is written as '%s', since its own name is unsafe or taken",
                     name->name, name->path);
    }
}

void kn_plan_rendering(const kn_output_plan *plan, kn_planned_job *job, const kn_chosen_job *chosen)
{
    size_t count = chosen->clips.count;
    planning it = {
        plan->request,
        plan->job_count > 1,
        job,
        &job->messages,
        chosen->clips.items,
        KN_NEW_ARRAY(&job->arena, kn_extent, count),
        kn_alloc(count, sizeof(kn_file_name)),
        kn_safe_path(&job->arena, job->job->label, NULL),
    };
    for (size_t i = 0; i < count; i++) {
        it.names[i].name = it.clips[i].name ? it.clips[i].name : "scene";
        if (kn_is_refused(it.messages) || !measure(&it, &it.clips[i], &it.extents[i]))
            it.extents[i].count = 0;
    }
    kn_name_files(&job->arena, it.names, count, "");

    bool together = plan->request->kind == KN_OUTPUT_CONTACT_SHEETS &&
                    !kn_pattern_has(plan->request->out, KN_ANIMATION_PART);
    for (size_t i = 0; i < count && !kn_is_refused(it.messages); i++) {
        if (!it.extents[i].count)
            continue;
        add_output(&it, i, together ? count - i : 1);
        if (together)
            break;
    }
    free(it.names);
}
