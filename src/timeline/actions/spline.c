/* Cardinal splines, of which Catmull-Rom is one tension. */
#include "timeline/actions/family.h"

typedef struct spline {
    kn_aim aim;
    const kn_point *points;
    size_t count;
    double tension;
} spline;

typedef struct spline_state {
    kn_point origin;
    kn_point left_at;
    kn_point pushed; /* by other actions, in all */
} spline_state;

static void spline_begin(const kn_run *run)
{
    const spline *path = run->action->description;
    spline_state *state = run->state;
    *state = (spline_state){.left_at = kn_position_of(run->node)};
    if (path->aim == KN_BY)
        state->origin = state->left_at;
}

static kn_point point_at(const spline *path, double index)
{
    return path->points[(size_t)fmin(fmax(index, 0), (double)(path->count - 1))];
}

/* From b to c, with tangents that a and d give. */
static double hermite(double a, double b, double c, double d, double tension, double t)
{
    double third_of_slope = (1 - tension) / 6;
    return kn_bezier(b, b + third_of_slope * (c - a), c - third_of_slope * (d - b), c, t);
}

static kn_point curve_at(const spline *path, double t)
{
    double along = t * (double)(path->count - 1);
    double index = kn_whole_part(along);
    kn_point a = point_at(path, index - 1);
    kn_point b = point_at(path, index);
    kn_point c = point_at(path, index + 1);
    kn_point d = point_at(path, index + 2);
    return (kn_point){hermite(a.x, b.x, c.x, d.x, path->tension, along - index),
                      hermite(a.y, b.y, c.y, d.y, path->tension, along - index)};
}

/* The engine's positions are floats, so it does not feel a push too small to change one. */
static bool same_place(kn_point a, kn_point b)
{
    return (float)a.x == (float)b.x && (float)a.y == (float)b.y;
}

/* Splines only half stack: what others did counts only on a seek before which they did more. */
static void spline_seek(const kn_run *run, double t)
{
    spline_state *state = run->state;
    kn_point goal = kn_point_plus(curve_at(run->action->description, t), state->origin);
    kn_point found_at = kn_position_of(run->node);
    if (!same_place(found_at, state->left_at)) {
        state->pushed = kn_point_plus(state->pushed, kn_point_minus(found_at, state->left_at));
        goal = kn_point_plus(goal, state->pushed);
    }
    kn_put_at(run->node, goal);
    state->left_at = kn_position_of(run->node);
}

static kn_action *create(kn_arena *arena, double duration, spline path);

static kn_action *spline_reverse(kn_arena *arena, const kn_action *action)
{
    spline path = *(const spline *)action->description;
    size_t last = path.count - 1;
    kn_point shift = {0, 0};
    if (path.aim == KN_BY)
        shift = kn_point_plus(path.points[last], path.points[0]);
    kn_point *points = KN_NEW_ARRAY(arena, kn_point, path.count);
    for (size_t i = 0; i <= last; i++)
        points[i] = kn_point_minus(path.points[last - i], shift);
    path.points = points;
    return create(arena, action->duration, path);
}

static const kn_action_type spline_type = {
    .state_size = sizeof(spline_state),
    .begin = spline_begin,
    .seek = spline_seek,
    .reverse = spline_reverse,
};

/* Reversing copies the points, so they count towards the action's size. */
static kn_action *create(kn_arena *arena, double duration, spline path)
{
    kn_action *action = kn_interval_create(arena, &spline_type, duration, &path, sizeof path);
    action->size += path.count * sizeof *path.points / sizeof *action;
    return action;
}

kn_action *kn_action_spline(kn_arena *arena, double duration, kn_aim aim, const kn_point *points,
                            size_t count, double tension)
{
    const kn_point *copy = kn_arena_copy(arena, points, count, sizeof *points);
    return create(arena, duration, (spline){aim, copy, count, tension});
}
