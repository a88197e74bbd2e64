/* Ease, speed and target, which change the progress, the clock or the node of one member. */
#include "timeline/actions/family.h"

typedef struct wrapper {
    const kn_action *member;
    size_t node;
    union {
        kn_ease ease;
        double rate;
    };
} wrapper;

static kn_run member_of(const kn_run *run)
{
    const wrapper *outer = run->action->description;
    kn_run member = kn_run_member(run, outer->member, 0);
    member.node = kn_run_node(run, outer->node);
    return member;
}

static void begin_member(const kn_run *run)
{
    kn_run member = member_of(run);
    kn_run_begin(&member);
}

static void finish_member(const kn_run *run)
{
    kn_run member = member_of(run);
    kn_run_finish(&member);
}

static kn_action *create(kn_arena *arena, const kn_action_type *type, double duration,
                         wrapper outer)
{
    kn_action *action = kn_interval_create(arena, type, duration, &outer, sizeof outer);
    kn_action_include(action, outer.member, 0);
    return action;
}

static void ease_seek(const kn_run *run, double t)
{
    const wrapper *outer = run->action->description;
    kn_run member = member_of(run);
    kn_run_seek(&member, kn_ease_at(&outer->ease, t));
}

static kn_action *ease_reverse(kn_arena *arena, const kn_action *action)
{
    const wrapper *outer = action->description;
    kn_ease ease = kn_ease_reversed(&outer->ease);
    return kn_action_eased(arena, kn_action_reversed(arena, outer->member), &ease);
}

static const kn_action_type ease_type = {
    .begin = begin_member,
    .seek = ease_seek,
    .finish = finish_member,
    .reverse = ease_reverse,
};

kn_action *kn_action_eased(kn_arena *arena, kn_action *member, const kn_ease *ease)
{
    if (kn_ease_is_linear(ease))
        return member;
    wrapper outer = {member, KN_THIS_NODE, .ease = *ease};
    return create(arena, &ease_type, member->duration, outer);
}

static void speed_begin(const kn_run *run)
{
    *(kn_clock *)run->state = (kn_clock){0};
    begin_member(run);
}

static bool speed_step(const kn_run *run, double seconds)
{
    const wrapper *outer = run->action->description;
    kn_run member = member_of(run);
    return kn_run_step(&member, run->state, kn_bounded(seconds * outer->rate));
}

static kn_action *speed_reverse(kn_arena *arena, const kn_action *action)
{
    const wrapper *outer = action->description;
    return kn_action_speed(arena, kn_action_reversed(arena, outer->member), outer->rate);
}

static const kn_action_type speed_type = {
    .state_size = sizeof(kn_clock),
    .begin = speed_begin,
    .step = speed_step,
    .finish = finish_member,
    .reverse = speed_reverse,
};

kn_action *kn_action_speed(kn_arena *arena, const kn_action *member, double rate)
{
    wrapper outer = {member, KN_THIS_NODE, .rate = rate};
    double duration = rate > 0 ? member->duration / rate : INFINITY;
    kn_action *action = create(arena, &speed_type, duration, outer);
    action->endless |= rate == 0;
    return action;
}

static void target_seek(const kn_run *run, double t)
{
    kn_run member = member_of(run);
    kn_run_seek(&member, t);
}

static kn_action *target_reverse(kn_arena *arena, const kn_action *action)
{
    const wrapper *outer = action->description;
    return kn_action_target(arena, outer->node, kn_action_reversed(arena, outer->member));
}

static const kn_action_type target_type = {
    .begin = begin_member,
    .seek = target_seek,
    .finish = finish_member,
    .reverse = target_reverse,
};

kn_action *kn_action_target(kn_arena *arena, size_t node, const kn_action *member)
{
    return create(arena, &target_type, member->duration, (wrapper){.member = member, .node = node});
}
