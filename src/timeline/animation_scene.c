#include "timeline/animation_scene.h"

#include "timeline/actions/actions.h"

static kn_action *playing(kn_arena *arena, const kn_animation *animation,
                          const kn_playback *playback)
{
    bool for_ever = animation->loops == KN_LOOP_FOR_EVER;
    kn_animation *counted = kn_arena_copy(arena, animation, 1, sizeof *animation);
    counted->loops = for_ever ? 1 : animation->loops;
    counted->lead_in = 0; /* It passes once, before the repeats and outside the curve. */

    kn_action *action = kn_action_animate(arena, counted);
    action->place = animation->place;
    action = kn_action_eased(arena, action, &playback->ease);
    if (for_ever || playback->repeat)
        action = kn_action_repeat_forever_after(arena, action, animation->lead_in);
    action = kn_action_speed(arena, action, playback->speed);
    action->place = animation->place;
    return action;
}

const kn_scene *kn_scene_of_animation(kn_arena *arena, const kn_animation *animation,
                                      const kn_playback *playback)
{
    const kn_action **actions = KN_NEW(arena, const kn_action *);
    actions[0] = playing(arena, animation, playback);
    kn_node_plan node = {
        .start = kn_node_named(animation->name),
        .actions = actions,
        .action_count = 1,
    };
    kn_node_show(&node.start, animation->steps[0].frame, &animation->steps[0]);

    kn_scene *scene = KN_NEW(arena, kn_scene);
    scene->stage = kn_default_stage();
    scene->stage.fps = playback->fps;
    scene->place = animation->place;
    kn_scene_set_nodes(arena, scene, &node, 1);
    return scene;
}
