#include "model/animation.h"

double kn_animation_units(const kn_animation *animation)
{
    double units = 0;
    for (size_t i = 0; i < animation->step_count; i++)
        units += animation->steps[i].delay_units;
    return units;
}

double kn_animation_pass_seconds(const kn_animation *animation)
{
    return kn_animation_units(animation) * animation->delay_per_unit;
}

static kn_animation *with_steps(kn_arena *arena, const kn_animation *animation,
                                const kn_step *steps, size_t count)
{
    kn_animation *copy = kn_arena_copy(arena, animation, 1, sizeof *animation);
    copy->steps = steps;
    copy->step_count = count;
    return copy;
}

kn_animation *kn_animation_reversed(kn_arena *arena, const kn_animation *animation)
{
    size_t count = animation->step_count;
    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, count);
    for (size_t i = 0; i < count; i++)
        steps[i] = animation->steps[count - 1 - i];
    return with_steps(arena, animation, steps, count);
}

kn_animation *kn_animation_pingponged(kn_arena *arena, const kn_animation *animation)
{
    size_t there = animation->step_count;
    size_t count = KN_MAX(2 * there - 2, 1);
    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, count);
    for (size_t i = 0; i < count; i++)
        steps[i] = animation->steps[i < there ? i : count - i];
    return with_steps(arena, animation, steps, count);
}

kn_animation *kn_animation_from_frames(kn_arena *arena, const char *name,
                                       const kn_frame *const *frames, size_t count, double delay)
{
    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, count);
    for (size_t i = 0; i < count; i++)
        steps[i] = (kn_step){.frame = frames[i], .delay_units = 1};
    kn_animation timing = {
        .name = name,
        .delay_per_unit = delay,
        .loops = 1,
        .has_delay_units = true,
        .inferred = true,
        .place = frames[0]->place,
    };
    return with_steps(arena, &timing, steps, count);
}
