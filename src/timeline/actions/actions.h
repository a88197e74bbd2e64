/* Makes actions. Each lives in the arena and borrows what it is given, unless that is a list.
 * Durations are seconds, and no duration or rate is negative. man/kineo-scene.5 says what each
 * does. */
#ifndef KN_TIMELINE_ACTIONS_ACTIONS_H
#define KN_TIMELINE_ACTIONS_ACTIONS_H

#include "timeline/action.h"
#include "timeline/ease.h"
#include "timeline/scene.h"

typedef struct kn_point {
    double x, y;
} kn_point;

/* Whether an action's numbers are a change or a goal. Only splines can be reversed either way. */
typedef enum kn_aim { KN_BY, KN_TO } kn_aim;

/* In place of a node's index in its scene. */
#define KN_THIS_NODE SIZE_MAX

/* motion.c */
kn_action *kn_action_move(kn_arena *arena, double duration, kn_aim aim, kn_point end);
kn_action *kn_action_jump(kn_arena *arena, double duration, kn_aim aim, kn_point end, double height,
                          double jumps);
kn_action *kn_action_bezier(kn_arena *arena, double duration, kn_aim aim, kn_point control1,
                            kn_point control2, kn_point end);

/* spline.c: `count` is at least 1. */
kn_action *kn_action_spline(kn_arena *arena, double duration, kn_aim aim, const kn_point *points,
                            size_t count, double tension);

/* transform.c */
kn_action *kn_action_rotate(kn_arena *arena, double duration, kn_aim aim, double degrees);
kn_action *kn_action_scale(kn_arena *arena, double duration, kn_aim aim, kn_point factors);
kn_action *kn_action_skew(kn_arena *arena, double duration, kn_aim aim, kn_point degrees);

/* appearance.c */
kn_action *kn_action_fade_to(kn_arena *arena, double duration, double opacity);
kn_action *kn_action_fade_in(kn_arena *arena, double duration);
kn_action *kn_action_fade_out(kn_arena *arena, double duration);
kn_action *kn_action_tint(kn_arena *arena, double duration, kn_aim aim, const double color[3]);
kn_action *kn_action_blink(kn_arena *arena, double duration, double times);

/* animate.c: takes time in proportion to the animation's steps. */
kn_action *kn_action_animate(kn_arena *arena, const kn_animation *animation);

/* sequence.c and spawn.c: `count` is at least 1, and no member has its own clock. */
kn_action *kn_action_delay(kn_arena *arena, double duration);
kn_action *kn_action_sequence(kn_arena *arena, const kn_action *const *members, size_t count);
kn_action *kn_action_spawn(kn_arena *arena, const kn_action *const *members, size_t count);

/* repeat.c: no member has its own clock, and that of the second is no instant. */
kn_action *kn_action_repeat(kn_arena *arena, const kn_action *member, size_t times);
kn_action *kn_action_repeat_forever(kn_arena *arena, const kn_action *member);
kn_action *kn_action_repeat_forever_after(kn_arena *arena, const kn_action *member, double wait);
bool kn_action_repeats_forever(const kn_action *action);

/* wrappers.c: only speed takes a member with its own clock, and only target takes an instant.
 * A linear ease gives the member itself. */
kn_action *kn_action_eased(kn_arena *arena, kn_action *member, const kn_ease *ease);
kn_action *kn_action_speed(kn_arena *arena, const kn_action *member, double rate);
kn_action *kn_action_target(kn_arena *arena, size_t node, const kn_action *member);

/* instants.c */
kn_action *kn_action_nothing(kn_arena *arena);
kn_action *kn_action_place(kn_arena *arena, kn_point position);
kn_action *kn_action_show(kn_arena *arena);
kn_action *kn_action_hide(kn_arena *arena);
kn_action *kn_action_toggle_visibility(kn_arena *arena);
kn_action *kn_action_flip_x(kn_arena *arena, bool flipped);
kn_action *kn_action_flip_y(kn_arena *arena, bool flipped);
kn_action *kn_action_set_frame(kn_arena *arena, const kn_frame *frame);
kn_action *kn_action_emit(kn_arena *arena, const char *event);

/* control.c: instants too. A scene need not be complete until it is played. */
kn_action *kn_action_run(kn_arena *arena, size_t node, const kn_action *action);
kn_action *kn_action_stop(kn_arena *arena, size_t node, int tag);
kn_action *kn_action_stop_all(kn_arena *arena, size_t node);
kn_action *kn_action_pause(kn_arena *arena, size_t node);
kn_action *kn_action_resume(kn_arena *arena, size_t node);
kn_action *kn_action_remove_self(kn_arena *arena);
kn_action *kn_action_time_scale(kn_arena *arena, double rate);
kn_action *kn_action_push_scene(kn_arena *arena, const kn_scene *scene);
kn_action *kn_action_replace_scene(kn_arena *arena, const kn_scene *scene);
kn_action *kn_action_pop_scene(kn_arena *arena);
kn_action *kn_action_end(kn_arena *arena);

#endif
