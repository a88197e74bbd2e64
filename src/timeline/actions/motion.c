/* Move, jump and bezier. Each adds the change of its offset to wherever the node is, so they stack.
 */
#include "timeline/actions/family.h"

typedef struct motion {
    kn_aim aim;
    kn_point end;
    union {
        struct {
            double height, jumps;
        };
        struct {
            kn_point control1, control2;
        };
    };
} motion;

typedef struct motion_state {
    kn_point origin; /* of the motion's points */
    kn_point offset; /* added so far */
} motion_state;

static void motion_begin(const kn_run *run)
{
    const motion *path = run->action->description;
    motion_state *state = run->state;
    *state = (motion_state){0};
    if (path->aim == KN_TO)
        state->origin = kn_position_of(run->node);
}

static kn_point from_origin(const kn_run *run, kn_point point)
{
    const motion_state *state = run->state;
    return kn_point_minus(point, state->origin);
}

static void set_offset(const kn_run *run, kn_point offset)
{
    motion_state *state = run->state;
    kn_point change = kn_point_minus(offset, state->offset);
    kn_put_at(run->node, kn_point_plus(kn_position_of(run->node), change));
    state->offset = offset;
}

static void move_seek(const kn_run *run, double t)
{
    const motion *path = run->action->description;
    kn_point end = from_origin(run, path->end);
    set_offset(run, (kn_point){end.x * t, end.y * t});
}

static void jump_seek(const kn_run *run, double t)
{
    const motion *path = run->action->description;
    kn_point end = from_origin(run, path->end);
    double hop = kn_fraction_part(t * path->jumps);
    set_offset(run, (kn_point){end.x * t, end.y * t + 4 * path->height * hop * (1 - hop)});
}

static void bezier_seek(const kn_run *run, double t)
{
    const motion *path = run->action->description;
    kn_point first = from_origin(run, path->control1);
    kn_point second = from_origin(run, path->control2);
    kn_point end = from_origin(run, path->end);
    set_offset(run, (kn_point){kn_bezier(0, first.x, second.x, end.x, t),
                               kn_bezier(0, first.y, second.y, end.y, t)});
}

static kn_action *create(kn_arena *arena, const kn_action_type *type, double duration, motion path)
{
    return kn_aimed(kn_interval_create(arena, type, duration, &path, sizeof path), path.aim);
}

static kn_action *reverse_end(kn_arena *arena, const kn_action *action)
{
    motion path = *(const motion *)action->description;
    path.end = kn_point_negated(path.end);
    return create(arena, action->type, action->duration, path);
}

static kn_action *bezier_reverse(kn_arena *arena, const kn_action *action)
{
    const motion *path = action->description;
    return kn_action_bezier(arena, action->duration, KN_BY,
                            kn_point_minus(path->control2, path->end),
                            kn_point_minus(path->control1, path->end), kn_point_negated(path->end));
}

static const kn_action_type move_type = {
    .state_size = sizeof(motion_state),
    .begin = motion_begin,
    .seek = move_seek,
    .reverse = reverse_end,
};

static const kn_action_type jump_type = {
    .state_size = sizeof(motion_state),
    .begin = motion_begin,
    .seek = jump_seek,
    .reverse = reverse_end,
};

static const kn_action_type bezier_type = {
    .state_size = sizeof(motion_state),
    .begin = motion_begin,
    .seek = bezier_seek,
    .reverse = bezier_reverse,
};

kn_action *kn_action_move(kn_arena *arena, double duration, kn_aim aim, kn_point end)
{
    return create(arena, &move_type, duration, (motion){.aim = aim, .end = end});
}

kn_action *kn_action_jump(kn_arena *arena, double duration, kn_aim aim, kn_point end, double height,
                          double jumps)
{
    motion path = {.aim = aim, .end = end, .height = height, .jumps = jumps};
    return create(arena, &jump_type, duration, path);
}

kn_action *kn_action_bezier(kn_arena *arena, double duration, kn_aim aim, kn_point control1,
                            kn_point control2, kn_point end)
{
    motion path = {.aim = aim, .end = end, .control1 = control1, .control2 = control2};
    return create(arena, &bezier_type, duration, path);
}
