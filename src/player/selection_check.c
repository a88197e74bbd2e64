/* Whether a selection finds anything in a plan's jobs, and what to say if it does not. */
#include "player/selection.h"

#include "base/names.h"

/* What one name on the command line has found so far. */
typedef struct {
    const char *pattern;
    bool names_frames;
    bool matched;
    const char *nearest;
} wanted_name;

static void try_name(kn_arena *arena, wanted_name *wanted, const kn_assets *assets)
{
    kn_arena scratch = {0};
    kn_animations animations = {0};
    kn_frames frames = {0};
    if (wanted->names_frames)
        kn_frame_cache_match(&assets->frames, wanted->pattern, &frames);
    else
        kn_match_animations(&scratch, assets, wanted->pattern, &animations);
    wanted->matched = animations.count || frames.count ||
                      kn_frame_cache_find_loosely(&assets->frames, wanted->pattern);
    if (!wanted->matched && !wanted->nearest) {
        const char *nearest = wanted->names_frames
                                  ? kn_frame_cache_nearest(&assets->frames, wanted->pattern)
                                  : kn_assets_nearest_animation(assets, wanted->pattern);
        wanted->nearest = nearest ? kn_arena_string(arena, nearest) : NULL;
    }
    KN_VECTOR_FREE(&animations);
    KN_VECTOR_FREE(&frames);
    kn_arena_free(&scratch);
}

typedef struct {
    kn_arena arena;
    KN_VECTOR(wanted_name) names;
    bool has_clips;
    bool has_animations;
} findings;

/* Stops at the first job that settles everything, which is usually the first. */
static void look_through_jobs(const kn_job_plan *plan, const kn_selection *selection,
                              findings *found)
{
    bool settled = false;
    for (size_t job = 0; job < plan->jobs.count && !settled; job++) {
        kn_chosen_job chosen;
        kn_chosen_job_open(&chosen, kn_job_open(plan, plan->jobs.items[job]), selection);
        found->has_clips = found->has_clips || chosen.clips.count;
        found->has_animations =
            found->has_animations || (chosen.clips.count && kn_clip_source(chosen.clips.items));
        settled = found->has_animations;
        for (size_t i = 0; i < found->names.count; i++) {
            if (!found->names.items[i].matched)
                try_name(&found->arena, &found->names.items[i], chosen.assets);
            settled = settled && found->names.items[i].matched;
        }
        kn_chosen_job_close(&chosen);
    }
}

static const char *flag_for_animations_only(const kn_selection *selection)
{
    if (selection->delay >= 0)
        return "--delay";
    if (selection->loops >= 0)
        return "--loops";
    if (selection->reverse || selection->pingpong)
        return selection->reverse ? "--reverse" : "--pingpong";
    return kn_ease_is_linear(&selection->ease) ? NULL : "--ease";
}

static bool judge(const kn_selection *selection, const findings *found, kn_messages *messages)
{
    for (size_t i = 0; i < found->names.count; i++) {
        const wanted_name *wanted = &found->names.items[i];
        if (!wanted->matched)
            return kn_say(messages, KN_REFUSAL, "no %s matches '%s'%s",
                          wanted->names_frames ? "frame" : "animation", wanted->pattern,
                          wanted->nearest ? kn_suggest(wanted->nearest).text
                                          : "; 'kineo info' lists them");
    }
    if (!found->has_clips)
        return kn_say(messages, KN_FAILURE, "there is nothing to show: the input has no frames");
    const char *flag = found->has_animations ? NULL : flag_for_animations_only(selection);
    return !flag || kn_say(messages, KN_MISUSE,
                           "%s changes an animation, not a scene; choose one with -a", flag);
}

/* A name that one job lists must not also fetch the raw frames of that name from the others. */
static void find_listed(const kn_job_plan *plan, kn_selection *selection)
{
    const kn_strings *patterns = &selection->animations;
    kn_strings listed = {.items =
                             KN_NEW_ARRAY(&plan->project->arena, const char *, patterns->count)};
    bool *is_found = KN_NEW_ARRAY(&plan->project->arena, bool, patterns->count);
    kn_animations matches = {0};
    for (size_t job = 0; job < plan->jobs.count && listed.count < patterns->count; job++) {
        kn_assets *assets = kn_job_open(plan, plan->jobs.items[job]);
        for (size_t i = 0; i < patterns->count; i++) {
            if (!is_found[i] &&
                (is_found[i] = kn_match_listed(assets, patterns->items[i], &matches)))
                listed.items[listed.count++] = patterns->items[i];
        }
        kn_assets_release(assets);
    }
    KN_VECTOR_FREE(&matches);
    selection->listed = listed;
}

bool kn_check_selection(const kn_job_plan *plan, kn_selection *selection, bool faulty,
                        kn_messages *messages)
{
    find_listed(plan, selection);
    findings found = {0};
    for (size_t i = 0; i < selection->animations.count; i++)
        KN_PUSH(&found.names, (wanted_name){.pattern = selection->animations.items[i]});
    for (size_t i = 0; i < selection->frame_globs.count; i++)
        KN_PUSH(&found.names,
                (wanted_name){.pattern = selection->frame_globs.items[i], .names_frames = true});
    look_through_jobs(plan, selection, &found);
    bool sound = (found.has_clips || !faulty) && judge(selection, &found, messages);
    KN_VECTOR_FREE(&found.names);
    kn_arena_free(&found.arena);
    return sound;
}
