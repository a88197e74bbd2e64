/* Animations whose frames or timing changed, or that were renamed. */
#include "diff/stages.h"

#include "diff/keyframes.h"

#include "base/names.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Some formats count in whole milliseconds. */
static const double time_precision = 0.00051;

/* The search for new names stops after about a second, and the rest count as removed and added.
 * Comparing a step takes as long as many quick tests. */
enum { MOST_SEARCHING = 100000000, COST_OF_A_STEP = 400 };

/* Steps that show one picture in one place, which a player sees as one. */
typedef struct {
    const kn_step *step;
    double seconds;
} pose;

static bool is_same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool is_same_place(const kn_step *a, const kn_step *b)
{
    return !a->frame || (a->x == b->x && a->y == b->y);
}

static pose next_pose(const kn_animation *animation, size_t *index)
{
    pose next = {.step = &animation->steps[*index]};
    for (const kn_step *step = next.step; *index < animation->step_count; step++, ++*index) {
        if (step != next.step && (step->frame != next.step->frame ||
                                  !is_same_place(step, next.step) || step->notification))
            break;
        next.seconds += step->delay_units * animation->delay_per_unit;
    }
    return next;
}

/* Under any of its names, since a packer turns equal frames into aliases. */
static bool is_same_frame(const kn_diff *diff, const kn_frame *old, const kn_frame *new)
{
    if (!old || !new)
        return old == new;
    const kn_item *names = kn_version_frame(&diff->old, old);
    const kn_item *other = kn_version_frame(&diff->new, new);
    for (size_t i = 0; names && other && i <= names->frame->alias_count; i++) {
        if (names[i].partner && names[i].partner->frame == other->frame)
            return true;
    }
    return false;
}

typedef struct {
    bool frames, timing, places, notifications;
} differences;

/* With `merged`, a frame that is listed twice in a row is that frame held twice as long. */
static pose take(const kn_animation *animation, size_t *index, bool merged)
{
    if (merged)
        return next_pose(animation, index);
    const kn_step *step = &animation->steps[(*index)++];
    return (pose){step, step->delay_units * animation->delay_per_unit};
}

static differences compare_poses(const kn_diff *diff, const kn_animation *old,
                                 const kn_animation *new, bool merged)
{
    differences found = {0};
    size_t i = 0;
    size_t j = 0;
    while (i < old->step_count && j < new->step_count) {
        pose before = take(old, &i, merged);
        pose after = take(new, &j, merged);
        if (!is_same_frame(diff, before.step->frame, after.step->frame))
            return (differences){.frames = true};
        found.timing |= fabs(before.seconds - after.seconds) > time_precision;
        found.places |= !is_same_place(before.step, after.step);
        found.notifications |= !is_same_text(before.step->notification, after.step->notification);
    }
    found.frames = i < old->step_count || j < new->step_count;
    return found;
}

static bool any(differences found)
{
    return found.frames || found.timing || found.places || found.notifications;
}

static differences compare_steps(const kn_diff *diff, const kn_animation *old,
                                 const kn_animation *new)
{
    differences found = compare_poses(diff, old, new, false);
    if (!any(found))
        return found;
    differences merged = compare_poses(diff, old, new, true);
    return found.frames || !any(merged) ? merged : found;
}

static const char *loops_of(kn_arena *arena, const kn_animation *animation)
{
    return animation->loops == KN_LOOP_FOR_EVER
               ? "for ever"
               : kn_arena_printf(arena, "%" PRId64 " time%s", animation->loops,
                                 kn_plural((size_t)animation->loops));
}

static void add_phrase(kn_text *detail, bool applies, const char *phrase)
{
    if (applies)
        kn_text_printf(detail, "%s%s", detail->length ? "; " : "", phrase);
}

static bool wait_alike(const kn_animation *old, const kn_animation *new)
{
    return fabs(old->lead_in - new->lead_in) <= time_precision;
}

static void compare_partners(kn_diff *diff, const kn_item *old_item, const kn_item *new_item)
{
    const kn_animation *old = old_item->animation;
    const kn_animation *new = new_item->animation;
    differences found = compare_steps(diff, old, new);
    double seconds[] = {kn_animation_pass_seconds(old), kn_animation_pass_seconds(new)};
    bool recounted = found.frames && old->step_count != new->step_count;
    bool longer = any(found) && fabs(seconds[0] - seconds[1]) > time_precision;

    kn_text detail = {0};
    kn_arena scratch = {0};
    add_phrase(&detail, recounted,
               kn_arena_printf(&scratch, "%zu frame%s, now %zu", old->step_count,
                               kn_plural(old->step_count), new->step_count));
    add_phrase(&detail, found.frames && !recounted, "other frames, or another order");
    add_phrase(&detail, longer,
               kn_arena_printf(&scratch, "%g s, now %g s", seconds[0], seconds[1]));
    add_phrase(&detail, found.timing && !longer, "other timing");
    add_phrase(&detail, found.places, "other positions");
    add_phrase(&detail, !kn_same_keyframes(old, new), "other keyframes");
    add_phrase(&detail, found.notifications, "other notifications");
    add_phrase(&detail, old->loops != new->loops,
               kn_arena_printf(&scratch, "plays %s, now %s", loops_of(&scratch, old),
                               loops_of(&scratch, new)));
    add_phrase(
        &detail, !wait_alike(old, new),
        kn_arena_printf(&scratch, "starts after %g s, now %g s", old->lead_in, new->lead_in));
    add_phrase(&detail, old->restore_original_frame != new->restore_original_frame,
               new->restore_original_frame ? "now restores the original frame"
                                           : "no longer restores the original frame");
    if (detail.length) {
        KN_PUSH(&diff->changes, (kn_change){KN_CHANGED, old_item, new_item,
                                            .detail = kn_arena_string(&diff->arena, detail.bytes)});
    }
    kn_text_free(&detail);
    kn_arena_free(&scratch);
}

static bool play_alike(const kn_diff *diff, const kn_animation *old, const kn_animation *new)
{
    return old->loops == new->loops &&
           old->restore_original_frame == new->restore_original_frame &&wait_alike(old, new) &&
           !any(compare_steps(diff, old, new)) && kn_same_keyframes(old, new);
}

/* A quick test that spares most comparisons. `first` is the old animation's first frame. */
static bool may_start_alike(const kn_item *first, const kn_animation *new)
{
    const kn_frame *frame = new->steps[0].frame;
    for (size_t i = 0; first && frame && i <= first->frame->alias_count; i++) {
        if (first[i].partner && strcmp(first[i].partner->frame->name, frame->name) == 0)
            return true;
    }
    return !first && !frame;
}

static void find_new_name(kn_diff *diff, kn_item *old, size_t *work)
{
    const kn_frame *frame = old->animation->steps[0].frame;
    const kn_item *first = frame ? kn_version_frame(&diff->old, frame) : NULL;
    for (size_t i = 0; i < diff->new.animations.count && !old->partner && ++*work < MOST_SEARCHING;
         i++) {
        kn_item *new = &diff->new.animations.items[i];
        if (new->partner || !may_start_alike(first, new->animation))
            continue;
        *work += COST_OF_A_STEP * KN_MIN(old->animation->step_count, new->animation->step_count);
        if (!play_alike(diff, old->animation, new->animation))
            continue;
        kn_make_partners(old, new);
        KN_PUSH(&diff->changes, (kn_change){KN_RENAMED, old, .new = new});
    }
}

void kn_compare_animations(kn_diff *diff)
{
    size_t work = 0;
    for (size_t i = 0; i < diff->old.animations.count; i++) {
        kn_item *old = &diff->old.animations.items[i];
        if (old->partner)
            compare_partners(diff, old, old->partner);
        else
            find_new_name(diff, old, &work);
    }
}

/* The other format defines none, but the frames' names make the same one. */
bool kn_is_only_converted(const kn_diff *diff, const kn_item *animation, bool is_old)
{
    const kn_version *other = is_old ? &diff->new : &diff->old;
    if (animation->animation->implied)
        return true;
    for (size_t i = 0; i < other->jobs.count && animation->file->content == KN_SHEET; i++) {
        const kn_assets *assets = other->jobs.items[i];
        if (assets->defined.list.count || kn_assets_file(assets)->format == animation->file->format)
            continue;
        /* An export into such a format has lost the tags, and is no staler for that. */
        if (animation->file->format->numbers_frames)
            return true;
        const kn_animation *inferred =
            kn_animation_cache_find(kn_assets_inferred(assets), animation->name);
        if (inferred && play_alike(diff, is_old ? animation->animation : inferred,
                                   is_old ? inferred : animation->animation))
            return true;
    }
    return false;
}
