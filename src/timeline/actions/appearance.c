/* Fade, tint and blink. */
#include "timeline/actions/family.h"

/* Truncated as in the engine, but where that wraps round, this stops. */
static uint8_t channel_at(double start, double way, double t)
{
    double value = start + way * t;
    if (value >= UINT8_MAX)
        return UINT8_MAX;
    return value > 0 ? (uint8_t)kn_whole_part(value) : 0;
}

static void fade_begin(const kn_run *run)
{
    double *start = run->state;
    *start = run->node->opacity;
}

static void fade_seek(const kn_run *run, double t)
{
    const double *goal = run->action->description;
    const double *start = run->state;
    run->node->opacity = channel_at(*start, *goal - *start, t);
}

static kn_action *fade_reverse(kn_arena *arena, const kn_action *action)
{
    const double *goal = action->description;
    return *goal == 0 ? kn_action_fade_in(arena, action->duration)
                      : kn_action_fade_out(arena, action->duration);
}

static const kn_action_type fade_type = {
    .state_size = sizeof(double),
    .begin = fade_begin,
    .seek = fade_seek,
    .reverse = fade_reverse,
};

static kn_action *fade(kn_arena *arena, double duration, double goal)
{
    return kn_interval_create(arena, &fade_type, duration, &goal, sizeof goal);
}

kn_action *kn_action_fade_to(kn_arena *arena, double duration, double opacity)
{
    return kn_aimed(fade(arena, duration, opacity), KN_TO);
}

kn_action *kn_action_fade_in(kn_arena *arena, double duration)
{
    return fade(arena, duration, UINT8_MAX);
}

kn_action *kn_action_fade_out(kn_arena *arena, double duration)
{
    return fade(arena, duration, 0);
}

typedef struct tint {
    kn_aim aim;
    double color[3];
} tint;

typedef struct tint_state {
    double start[3];
} tint_state;

static void tint_begin(const kn_run *run)
{
    tint_state *state = run->state;
    for (size_t i = 0; i < KN_COUNT(state->start); i++)
        state->start[i] = run->node->color[i];
}

static void tint_seek(const kn_run *run, double t)
{
    const tint *change = run->action->description;
    const tint_state *state = run->state;
    for (size_t i = 0; i < KN_COUNT(state->start); i++) {
        double way = change->color[i] - (change->aim == KN_TO ? state->start[i] : 0);
        run->node->color[i] = channel_at(state->start[i], way, t);
    }
}

static kn_action *tint_reverse(kn_arena *arena, const kn_action *action)
{
    const tint *change = action->description;
    double opposite[] = {-change->color[0], -change->color[1], -change->color[2]};
    return kn_action_tint(arena, action->duration, KN_BY, opposite);
}

static const kn_action_type tint_type = {
    .state_size = sizeof(tint_state),
    .begin = tint_begin,
    .seek = tint_seek,
    .reverse = tint_reverse,
};

kn_action *kn_action_tint(kn_arena *arena, double duration, kn_aim aim, const double color[3])
{
    tint change = {aim, {color[0], color[1], color[2]}};
    return kn_aimed(kn_interval_create(arena, &tint_type, duration, &change, sizeof change), aim);
}

typedef struct blink_state {
    bool was_visible;
    bool finished;
} blink_state;

static void blink_begin(const kn_run *run)
{
    *(blink_state *)run->state = (blink_state){.was_visible = run->node->visible};
}

static void blink_seek(const kn_run *run, double t)
{
    const double *times = run->action->description;
    run->node->visible = kn_clearly_less(0.5, kn_fraction_part(t * *times));
}

static void blink_finish(const kn_run *run)
{
    blink_state *state = run->state;
    if (!state->finished)
        run->node->visible = state->was_visible;
    state->finished = true;
}

static const kn_action_type blink_type = {
    .state_size = sizeof(blink_state),
    .begin = blink_begin,
    .seek = blink_seek,
    .finish = blink_finish,
};

kn_action *kn_action_blink(kn_arena *arena, double duration, double times)
{
    return kn_interval_create(arena, &blink_type, duration, &times, sizeof times);
}
