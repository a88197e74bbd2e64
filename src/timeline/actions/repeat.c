/* Repeat, which counts, and repeatForever, which has its own clock. */
#include "timeline/actions/family.h"

typedef struct repeat {
    const kn_action *member;
    size_t times;
    double wait;
} repeat;

typedef struct repeat_state {
    size_t count;
} repeat_state;

static kn_run member_of(const kn_run *run)
{
    const repeat *rounds = run->action->description;
    return kn_run_member(run, rounds->member, 0);
}

static void finish_member(const kn_run *run)
{
    kn_run member = member_of(run);
    kn_run_finish(&member);
}

static void repeat_begin(const kn_run *run)
{
    ((repeat_state *)run->state)->count = 0;
    kn_run member = member_of(run);
    kn_run_begin(&member);
}

static bool repeat_is_full(const kn_run *run)
{
    const repeat *rounds = run->action->description;
    const repeat_state *state = run->state;
    return state->count == rounds->times;
}

/* The t at which that many rounds are over. */
static double boundary(const kn_run *run, size_t count)
{
    const repeat *rounds = run->action->description;
    return (double)count * rounds->member->duration / run->action->duration;
}

static void complete_rounds(const kn_run *run, double t)
{
    repeat_state *state = run->state;
    kn_run member = member_of(run);
    while (!repeat_is_full(run) && !kn_clearly_less(t, boundary(run, state->count + 1)) &&
           !run->world->overrun) {
        kn_run_seek(&member, 1);
        state->count++;
        kn_run_finish(&member);
        kn_run_begin(&member);
    }
}

static void repeat_seek(const kn_run *run, double t)
{
    const repeat *rounds = run->action->description;
    const repeat_state *state = run->state;
    kn_run member = member_of(run);
    bool instant = kn_action_is_instant(member.action);
    if (state->count > 0 && repeat_is_full(run) && !instant)
        return; /* its member has finished; here the engine may crash */
    if (kn_clearly_less(t, boundary(run, state->count + 1))) {
        kn_run_seek(&member, kn_fraction_part(t * (double)rounds->times));
        return;
    }

    complete_rounds(run, t);
    if (instant)
        return;
    if (repeat_is_full(run))
        kn_run_finish(&member);
    else /* the engine does not scale this by the count, so the new round starts too slowly */
        kn_run_seek(&member, kn_difference(t, boundary(run, state->count)));
}

static kn_action *repeat_reverse(kn_arena *arena, const kn_action *action)
{
    const repeat *rounds = action->description;
    return kn_action_repeat(arena, kn_action_reversed(arena, rounds->member), rounds->times);
}

static const kn_action_type repeat_type = {
    .state_size = sizeof(repeat_state),
    .begin = repeat_begin,
    .seek = repeat_seek,
    .finish = finish_member,
    .is_full = repeat_is_full,
    .reverse = repeat_reverse,
};

kn_action *kn_action_repeat(kn_arena *arena, const kn_action *member, size_t times)
{
    repeat rounds = {member, .times = times};
    double duration = member->duration * (double)times;
    kn_action *action = kn_interval_create(arena, &repeat_type, duration, &rounds, sizeof rounds);
    kn_action_include(action, member, 0);
    action->endless &= times > 0;
    return action;
}

typedef struct forever_state {
    kn_clock clock;
    double wait; /* the seconds that are left before the first round */
} forever_state;

static void begin_forever_round(const kn_run *run)
{
    *(forever_state *)run->state = (forever_state){0};
    kn_run member = member_of(run);
    kn_run_begin(&member);
}

static void forever_begin(const kn_run *run)
{
    begin_forever_round(run);
    ((forever_state *)run->state)->wait = ((const repeat *)run->action->description)->wait;
}

/* The member begins again without having finished, and whole rounds within a step are lost. */
static bool forever_step(const kn_run *run, double seconds)
{
    forever_state *state = run->state;
    kn_clock *clock = &state->clock;
    kn_run member = member_of(run);
    double waited = clock->elapsed > 0 ? fmin(seconds, state->wait) : 0;
    state->wait -= waited;
    if (!kn_run_step(&member, clock, seconds - waited))
        return false;

    double duration = member.action->duration;
    double excess = kn_difference(clock->elapsed, duration);
    if (kn_clearly_less(duration, excess))
        excess = kn_remainder(excess, duration);
    begin_forever_round(run);
    kn_run_step(&member, clock, 0);
    kn_run_step(&member, clock, fmax(excess, 0));
    return false;
}

static kn_action *forever_reverse(kn_arena *arena, const kn_action *action)
{
    const repeat *rounds = action->description;
    return kn_action_repeat_forever(arena, kn_action_reversed(arena, rounds->member));
}

static const kn_action_type forever_type = {
    .state_size = sizeof(forever_state),
    .begin = forever_begin,
    .step = forever_step,
    .reverse = forever_reverse,
};

kn_action *kn_action_repeat_forever(kn_arena *arena, const kn_action *member)
{
    return kn_action_repeat_forever_after(arena, member, 0);
}

kn_action *kn_action_repeat_forever_after(kn_arena *arena, const kn_action *member, double wait)
{
    repeat rounds = {.member = member, .wait = wait};
    kn_action *action = kn_interval_create(arena, &forever_type, INFINITY, &rounds, sizeof rounds);
    kn_action_include(action, member, 0);
    action->endless = true;
    return action;
}

bool kn_action_repeats_forever(const kn_action *action)
{
    return action->type == &forever_type;
}
