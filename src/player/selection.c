#include "player/selection.h"

#include "base/names.h"
#include "model/inference.h"

kn_selection kn_default_selection(void)
{
    return (kn_selection){.delay = -1, .loops = -1, .fps = -1, .speed = -1, .appearance.scale = 1};
}

static bool match_glob(const kn_animations *among, const char *glob, kn_animations *matches)
{
    size_t before = matches->count;
    for (size_t i = 0; i < among->count; i++) {
        if (kn_glob_matches(glob, among->items[i]->name))
            KN_PUSH(matches, among->items[i]);
    }
    return matches->count > before;
}

bool kn_match_listed(const kn_assets *assets, const char *pattern, kn_animations *matches)
{
    const kn_animation_cache *listed =
        assets->defines_animations ? &assets->defined : kn_assets_inferred(assets);
    const kn_animation *named = kn_animation_cache_find(listed, pattern);
    if (named)
        KN_PUSH(matches, named);
    return named || match_glob(&listed->list, pattern, matches);
}

void kn_match_animations(kn_arena *arena, const kn_assets *assets, const char *pattern,
                         kn_animations *matches)
{
    const kn_animation *named = kn_assets_find_animation(assets, pattern);
    if (named) {
        KN_PUSH(matches, named);
        return;
    }
    if (match_glob(&assets->defined.list, pattern, matches) ||
        match_glob(&kn_assets_inferred(assets)->list, pattern, matches))
        return;
    const kn_frame *frame = kn_frame_cache_find_loosely(&assets->frames, pattern);
    if (frame) {
        const char *name = kn_arena_substring(arena, pattern, kn_length_without_suffix(pattern));
        KN_PUSH(matches,
                kn_animation_from_frames(arena, name, &frame, 1, kn_usual_delay(assets->options)));
    }
}

static void match_frames(kn_arena *arena, const kn_assets *assets, const kn_strings *globs,
                         kn_animations *matches)
{
    kn_frames frames = {0};
    for (size_t i = 0; i < globs->count; i++) {
        const kn_frame *named = kn_frame_cache_find_loosely(&assets->frames, globs->items[i]);
        if (named)
            KN_PUSH(&frames, named);
        else
            kn_frame_cache_match(&assets->frames, globs->items[i], &frames);
    }
    if (frames.count) {
        const char *series = kn_series_of_frame(arena, frames.items[0]);
        const char *name = series && *series ? series : "frames";
        KN_PUSH(matches, kn_animation_from_frames(arena, name, frames.items, frames.count,
                                                  kn_usual_delay(assets->options)));
    }
    KN_VECTOR_FREE(&frames);
}

/* Some formats count in milliseconds or ticks, where --delay means the time of one frame. */
static const kn_animation *with_even_steps(kn_arena *arena, const kn_animation *animation)
{
    kn_animation *even = kn_arena_copy(arena, animation, 1, sizeof *animation);
    kn_step *steps = kn_arena_copy(arena, animation->steps, animation->step_count, sizeof *steps);
    for (size_t i = 0; i < animation->step_count; i++)
        steps[i].delay_units = 1;
    even->steps = steps;
    return even;
}

static const kn_animation *overridden(kn_arena *arena, const kn_animation *animation,
                                      const kn_selection *selection)
{
    if (selection->reverse)
        animation = kn_animation_reversed(arena, animation);
    if (selection->pingpong)
        animation = kn_animation_pingponged(arena, animation);
    if (selection->delay >= 0 && !animation->has_delay_units)
        animation = with_even_steps(arena, animation);

    kn_animation *changed = kn_arena_copy(arena, animation, 1, sizeof *animation);
    if (selection->delay >= 0)
        changed->delay_per_unit = selection->delay;
    if (selection->loops >= 0 || selection->cycles)
        changed->lead_in = 0;
    if (selection->loops >= 0)
        changed->loops = selection->loops ? (int64_t)selection->loops : KN_LOOP_FOR_EVER;
    else if (selection->repeats && !changed->loops)
        changed->loops = 1;
    return changed;
}

static kn_clip clip_of_animation(kn_arena *arena, const kn_animation *animation,
                                 const kn_selection *selection)
{
    kn_playback playback = {
        .fps = selection->fps > 0 ? selection->fps : KN_ANIMATION_FPS,
        .speed = selection->speed > 0 ? selection->speed : 1,
        .ease = selection->ease,
        .repeat = selection->repeats && selection->loops < 0,
        .reverse = selection->reverse,
        .pingpong = selection->pingpong,
    };
    return kn_clip_of_animation(arena, overridden(arena, animation, selection), &playback,
                                &selection->appearance);
}

static kn_clip clip_of_scene(kn_arena *arena, const kn_scene *scene, const kn_selection *selection)
{
    kn_scene *changed = kn_arena_copy(arena, scene, 1, sizeof *scene);
    if (selection->fps > 0)
        changed->stage.fps = selection->fps;
    if (selection->speed > 0)
        changed->stage.speed = selection->speed;
    changed->script = selection->script;
    return kn_clip_of_scene(changed, &selection->appearance);
}

static bool is_listed(const kn_selection *selection, const char *pattern)
{
    for (size_t i = 0; i < selection->listed.count; i++) {
        if (strcmp(selection->listed.items[i], pattern) == 0)
            return true;
    }
    return false;
}

void kn_select(kn_arena *arena, const kn_assets *assets, const kn_selection *selection,
               kn_clips *clips)
{
    bool named = kn_selection_names_some(selection);
    if (!named && !selection->only_animations && kn_assets_file(assets)->content == KN_SCENE) {
        if (assets->scene)
            KN_PUSH(clips, clip_of_scene(arena, assets->scene, selection));
        return;
    }

    kn_animations matches = {0};
    for (size_t i = 0; i < selection->animations.count; i++) {
        const char *pattern = selection->animations.items[i];
        if (is_listed(selection, pattern))
            kn_match_listed(assets, pattern, &matches);
        else
            kn_match_animations(arena, assets, pattern, &matches);
    }
    size_t matched_by_name = matches.count;
    match_frames(arena, assets, &selection->frame_globs, &matches);

    const kn_animations *chosen = named ? &matches : kn_assets_animations(assets);
    kn_map seen = {0};
    for (size_t i = 0; i < chosen->count; i++) {
        const kn_animation *animation = chosen->items[i];
        if (i >= matched_by_name || !kn_map_add(&seen, animation->name, animation))
            KN_PUSH(clips, clip_of_animation(arena, animation, selection));
    }
    kn_map_free(&seen);
    KN_VECTOR_FREE(&matches);
}

void kn_chosen_job_open(kn_chosen_job *job, kn_assets *assets, const kn_selection *selection)
{
    *job = (kn_chosen_job){.assets = assets};
    kn_select(&job->arena, assets, selection, &job->clips);
}

void kn_chosen_job_close(kn_chosen_job *job)
{
    KN_VECTOR_FREE(&job->clips);
    kn_arena_free(&job->arena);
    kn_assets_release(job->assets);
    job->assets = NULL;
}
