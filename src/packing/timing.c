/* The flags of `play`, kept: which animations are written, and how long their steps last. */
#include "base/limits.h"
#include "packing/stages.h"

/* A curve is scanned at so many points, since some swing back, and then bisected. */
enum { CURVE_POINTS = 4096, BISECTIONS = 40 };

/* When the curve first reaches that progress, since an animation never steps back. The search
 * goes on from *point. */
static double time_of_progress(const kn_ease *ease, double progress, int *point)
{
    while (*point < CURVE_POINTS && kn_ease_at(ease, (*point + 1.0) / CURVE_POINTS) < progress)
        ++*point;
    if (*point == CURVE_POINTS)
        return 1;
    double early = (double)*point / CURVE_POINTS;
    double late = (*point + 1.0) / CURVE_POINTS;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (early + late) / 2;
        *(kn_ease_at(ease, middle) < progress ? &early : &late) = middle;
    }
    return late;
}

/* The curve spans all of a counted animation's loops, so those become one pass. */
static void apply_ease(kn_arena *arena, kn_animation *animation, const kn_ease *ease)
{
    size_t passes = (size_t)KN_MAX(animation->loops, 1);
    passes = passes <= KN_MAX_STEPS / animation->step_count ? passes : 1;
    size_t count = animation->step_count * passes;
    double total = kn_animation_units(animation) * (double)passes;
    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, count);
    double units = 0;
    double start = 0;
    int point = 0;
    for (size_t i = 0; i < count; i++) {
        steps[i] = animation->steps[i % animation->step_count];
        units += steps[i].delay_units;
        double end = i + 1 < count ? time_of_progress(ease, units / total, &point) : 1;
        steps[i].delay_units = KN_MAX(end - start, 0) * total;
        start = end;
    }
    animation->steps = steps;
    animation->step_count = count;
    animation->loops = passes > 1 ? 1 : animation->loops;
}

kn_animation *kn_animation_as_played(kn_arena *arena, const kn_clip *clip)
{
    kn_animation *animation = kn_arena_copy(arena, clip->animation, 1, sizeof *animation);
    animation->delay_per_unit /= clip->playback.speed;
    animation->lead_in = kn_clip_lead_in_seconds(clip);
    if (!kn_ease_is_linear(&clip->playback.ease) && kn_animation_units(animation) > 0)
        apply_ease(arena, animation, &clip->playback.ease);
    return animation;
}

static bool times_animations(const kn_selection *selection)
{
    return selection->delay >= 0 || selection->loops >= 0 || selection->speed > 0 ||
           selection->reverse || selection->pingpong || !kn_ease_is_linear(&selection->ease);
}

/* The flags choose from the whole sheet, as if it were one job that has been written already. */
static kn_assets *as_one_job(const kn_sheet *sheet, const kn_assets *first)
{
    kn_assets *whole = kn_assets_create(sheet->options);
    kn_file *file = KN_NEW(&whole->arena, kn_file);
    *file = (kn_file){
        .path = sheet->request->path, .format = kn_assets_file(first)->format, .content = KN_SHEET};
    kn_linked_file *link = KN_NEW(&whole->arena, kn_linked_file);
    link->file = link->first_part = file;
    KN_PUSH(&whole->files, link);
    for (size_t i = 0; i < sheet->frames.count; i++)
        kn_frame_cache_add(&whole->frames, &sheet->frames.items[i]->frame);
    for (size_t i = 0; i < sheet->animations.count; i++)
        kn_animation_cache_add(&whole->defined, sheet->animations.items[i]);
    whole->defines_animations = sheet->animations.count;
    return whole;
}

static bool matches_every_name(kn_sheet *sheet, const kn_assets *whole, const kn_job_plan *plan)
{
    const kn_selection *selection = &sheet->request->selection;
    size_t animations = selection->animations.count;
    bool matched = true;
    for (size_t i = 0; i < animations + selection->frame_globs.count && matched; i++) {
        bool is_animation = i < animations;
        const char *name = is_animation ? selection->animations.items[i]
                                        : selection->frame_globs.items[i - animations];
        kn_selection one = kn_default_selection();
        *(is_animation ? &one.animations : &one.frame_globs) = (kn_strings){&name, .count = 1};
        kn_clips clips = {0};
        kn_select(&sheet->arena, whole, &one, &clips);
        matched = clips.count;
        /* That check has the words, and the name that was probably meant. */
        if (!matched && kn_check_selection(plan, &one, false, sheet->messages))
            kn_say(sheet->messages, KN_REFUSAL, "nothing in the new sheet matches '%s'", name);
        KN_VECTOR_FREE(&clips);
    }
    return matched;
}

static bool select_animations(kn_sheet *sheet, const kn_sheet_sources *sources)
{
    const kn_selection *selection = &sheet->request->selection;
    kn_assets *whole = as_one_job(sheet, sources->jobs[0].assets);
    bool matched = matches_every_name(sheet, whole, sources->plan);
    kn_clips clips = {0};
    kn_select(&sheet->arena, whole, selection, &clips);
    kn_map positions = {0};
    sheet->animations.count = 0;
    for (size_t i = 0; i < clips.count; i++) {
        kn_animation *animation = kn_animation_as_played(&sheet->arena, &clips.items[i]);
        animation->name = kn_arena_string(&sheet->arena, animation->name);
        animation->has_loops |= selection->loops >= 0;
        kn_sheet_edit_steps(sheet, animation);
        size_t position = sheet->animations.count;
        if (!kn_map_get_index(&positions, animation->name, &position))
            KN_PUSH(&sheet->animations, animation);
        sheet->animations.items[position] = animation;
        kn_map_put_index(&positions, animation->name, position);
    }
    sheet->animations_are_chosen = kn_selection_names_some(selection);
    kn_map_free(&positions);
    KN_VECTOR_FREE(&clips);
    kn_assets_free(whole);
    return matched;
}

bool kn_choose_animations(kn_sheet *sheet, const kn_sheet_sources *sources)
{
    const kn_pack_request *request = sheet->request;
    bool asked = kn_selection_names_some(&request->selection) ||
                 times_animations(&request->selection) || request->name ||
                 sheet->options->range.end;
    if (asked && sheet->frames.count && !select_animations(sheet, sources))
        return false;
    if (!request->name || !sheet->frames.count)
        return true;
    if (sheet->animations.count != 1)
        return kn_say(sheet->messages, KN_MISUSE,
                      "--name names one animation, but there are %zu; choose one with -a",
                      sheet->animations.count);
    sheet->animations.items[0]->name = request->name;
    sheet->animations.items[0]->implied = false;
    return true;
}
