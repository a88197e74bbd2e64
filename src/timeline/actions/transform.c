/* Rotate, scale and skew. Each overwrites its value, so the last one stepped wins. */
#include "timeline/actions/family.h"

/* A rotation uses only x. */
typedef struct change {
    kn_aim aim;
    kn_point amount;
} change;

typedef struct change_state {
    kn_point start;
    kn_point way;
} change_state;

static kn_point value_at(const kn_run *run, double t)
{
    const change_state *state = run->state;
    return (kn_point){kn_bounded(state->start.x + state->way.x * t),
                      kn_bounded(state->start.y + state->way.y * t)};
}

/* The engine takes off one turn at most, so a goal of 720 degrees still goes round once. */
static double shorter_way(double start, double goal)
{
    double way = goal - start;
    return kn_clearly_less(180, fabs(way)) ? way - copysign(360, way) : way;
}

static void rotate_begin(const kn_run *run)
{
    const change *turn = run->action->description;
    change_state *state = run->state;
    *state = (change_state){.start.x = run->node->rotation, .way = turn->amount};
    if (turn->aim == KN_TO) {
        state->start.x = kn_remainder(state->start.x, 360);
        state->way.x = shorter_way(state->start.x, turn->amount.x);
    }
}

static void rotate_seek(const kn_run *run, double t)
{
    run->node->rotation = value_at(run, t).x;
}

static void scale_begin(const kn_run *run)
{
    const change *scale = run->action->description;
    kn_point start = {run->node->scale_x, run->node->scale_y};
    kn_point goal = scale->amount;
    if (scale->aim == KN_BY)
        goal = (kn_point){start.x * goal.x, start.y * goal.y};
    *(change_state *)run->state = (change_state){start, kn_point_minus(goal, start)};
}

static void scale_seek(const kn_run *run, double t)
{
    kn_point scale = value_at(run, t);
    run->node->scale_x = scale.x;
    run->node->scale_y = scale.y;
}

/* The two divisors differ in the engine, too. */
static void skew_begin(const kn_run *run)
{
    const change *skew = run->action->description;
    kn_point start = {kn_remainder(run->node->skew_x, 180), kn_remainder(run->node->skew_y, 360)};
    kn_point way = skew->amount;
    if (skew->aim == KN_TO)
        way = (kn_point){shorter_way(start.x, way.x), shorter_way(start.y, way.y)};
    *(change_state *)run->state = (change_state){start, way};
}

static void skew_seek(const kn_run *run, double t)
{
    kn_point skew = value_at(run, t);
    run->node->skew_x = skew.x;
    run->node->skew_y = skew.y;
}

static kn_action *create(kn_arena *arena, const kn_action_type *type, double duration, change what)
{
    return kn_aimed(kn_interval_create(arena, type, duration, &what, sizeof what), what.aim);
}

static kn_action *negate(kn_arena *arena, const kn_action *action)
{
    const change *what = action->description;
    change opposite = {KN_BY, kn_point_negated(what->amount)};
    return create(arena, action->type, action->duration, opposite);
}

/* Nothing undoes a factor of 0; its reverse leaves the scale alone. */
static double reciprocal(double factor)
{
    return factor == 0 ? 1 : kn_bounded(1 / factor);
}

static kn_action *scale_reverse(kn_arena *arena, const kn_action *action)
{
    const change *scale = action->description;
    kn_point factors = {reciprocal(scale->amount.x), reciprocal(scale->amount.y)};
    return kn_action_scale(arena, action->duration, KN_BY, factors);
}

static const kn_action_type rotate_type = {
    .state_size = sizeof(change_state),
    .begin = rotate_begin,
    .seek = rotate_seek,
    .reverse = negate,
};

static const kn_action_type scale_type = {
    .state_size = sizeof(change_state),
    .begin = scale_begin,
    .seek = scale_seek,
    .reverse = scale_reverse,
};

static const kn_action_type skew_type = {
    .state_size = sizeof(change_state),
    .begin = skew_begin,
    .seek = skew_seek,
    .reverse = negate,
};

kn_action *kn_action_rotate(kn_arena *arena, double duration, kn_aim aim, double degrees)
{
    return create(arena, &rotate_type, duration, (change){aim, {degrees, 0}});
}

kn_action *kn_action_scale(kn_arena *arena, double duration, kn_aim aim, kn_point factors)
{
    return create(arena, &scale_type, duration, (change){aim, factors});
}

kn_action *kn_action_skew(kn_arena *arena, double duration, kn_aim aim, kn_point degrees)
{
    return create(arena, &skew_type, duration, (change){aim, degrees});
}
