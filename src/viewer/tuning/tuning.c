#include "viewer/tuning/tuning.h"

#include <string.h>

kn_tuning *kn_history_find(const kn_history *history, const char *path, const char *name)
{
    for (size_t i = history->done; name && i-- > 0;) {
        kn_tuning *tuning = &history->tunings.items[i];
        if (strcmp(tuning->name, name) == 0 && strcmp(tuning->path, path) == 0)
            return tuning;
    }
    return NULL;
}

kn_tuning kn_history_draft(kn_history *history, const char *path, const kn_clip *original)
{
    const kn_tuning *last = kn_history_find(history, path, original->name);
    kn_tuning draft = last ? *last
                           : (kn_tuning){kn_arena_string(&history->arena, path),
                                         kn_arena_string(&history->arena, original->name),
                                         .rate = 1, .ease = original->playback.ease};
    size_t count = original->animation->step_count;
    if (draft.step_count != count) {
        double *units = KN_NEW_ARRAY(&history->arena, double, count);
        for (size_t i = 0; i < KN_MIN(count, draft.step_count); i++)
            units[i] = draft.units[i];
        draft.units = units;
        draft.step_count = count;
    }
    draft.saved = false;
    return draft;
}

void kn_history_add(kn_history *history, const kn_tuning *tuning)
{
    history->tunings.count = history->done++;
    KN_PUSH(&history->tunings, *tuning);
}

size_t kn_history_unsaved(const kn_history *history)
{
    size_t count = 0;
    for (size_t i = 0; i < history->done; i++) {
        const kn_tuning *tuning = &history->tunings.items[i];
        count += !tuning->saved && kn_is_in_force(history, tuning);
    }
    return count;
}

void kn_history_free(kn_history *history)
{
    KN_VECTOR_FREE(&history->tunings);
    kn_arena_free(&history->arena);
    history->done = 0;
}

double kn_tuning_units(const kn_tuning *tuning, const kn_animation *original, size_t step)
{
    bool is_set = step < tuning->step_count && tuning->units[step] > 0;
    return is_set ? tuning->units[step] : original->steps[step].delay_units;
}

void kn_tuning_set_units(kn_history *history, kn_tuning *tuning, size_t step, double units)
{
    double *all = kn_arena_copy(&history->arena, tuning->units, tuning->step_count, sizeof *all);
    all[step] = units;
    tuning->units = all;
}

size_t kn_tuning_original_step(const kn_tuning *tuning, size_t step)
{
    size_t last = tuning->step_count - 1;
    if (tuning->direction == KN_BACKWARD)
        return last - step;
    return step <= last ? step : 2 * last - step;
}

kn_clip kn_tuned_clip(kn_arena *arena, const kn_clip *original, const kn_tuning *tuning)
{
    if (!tuning || !original->animation)
        return *original;
    kn_animation *animation = kn_arena_copy(arena, original->animation, 1, sizeof *animation);
    kn_step *steps = kn_arena_copy(arena, animation->steps, animation->step_count, sizeof *steps);
    for (size_t i = 0; i < animation->step_count; i++)
        steps[i].delay_units = kn_tuning_units(tuning, original->animation, i);
    animation->steps = steps;
    animation->delay_per_unit /= tuning->rate;
    if (tuning->direction == KN_BACKWARD)
        animation = kn_animation_reversed(arena, animation);
    else if (tuning->direction == KN_THERE_AND_BACK)
        animation = kn_animation_pingponged(arena, animation);

    kn_playback playback = original->playback;
    playback.ease = tuning->ease;
    if (tuning->loops) {
        animation->loops = tuning->loops;
        animation->has_loops = true;
        animation->lead_in = tuning->loops == KN_LOOP_FOR_EVER ? animation->lead_in : 0;
        playback.repeat = false;
    }
    return kn_clip_of_animation(arena, animation, &playback, &original->appearance);
}
