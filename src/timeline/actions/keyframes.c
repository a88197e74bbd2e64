/* Sets nodes from tracks. Their values depend on the time alone, so the action has no state. */
#include "timeline/keyframes.h"

#include "timeline/actions/family.h"

typedef struct playing {
    kn_keyframes keyframes;
    double cycles;
    bool reverse;
    bool pingpong; /* the user's, which makes a cycle there and back */
    kn_ease ease;  /* of each cycle */
} playing;

static double own_cycle(const kn_keyframes *keyframes)
{
    return keyframes->length * (keyframes->looping == KN_PINGPONG ? 2 : 1);
}

static kn_moment moment_of(const playing *play, double t)
{
    const kn_keyframes *keyframes = &play->keyframes;
    double cycle = own_cycle(keyframes);
    double cycles = t * play->cycles;
    bool is_plain = !play->reverse && !play->pingpong && kn_ease_is_linear(&play->ease);
    if (is_plain && keyframes->looping != KN_ONCE && t < 1)
        return kn_moment_at(keyframes->looping, keyframes->length, cycles * cycle);

    double done = fmin(fmax(floor(cycles + KN_KEY_TOLERANCE / cycle), 0), play->cycles - 1);
    double share = kn_ease_at(&play->ease, fmax(cycles - done, 0));
    share = play->pingpong ? 1 - fabs(1 - 2 * share) : share;
    double elapsed = fmin(fmax(play->reverse ? 1 - share : share, 0), 1) * cycle;
    int pass = elapsed > keyframes->length;
    return (kn_moment){keyframes->looping, keyframes->length, pass,
                       elapsed - pass * keyframes->length};
}

static void set_value(const kn_run *run, const kn_track *track, const kn_keyframe *value)
{
    kn_node *node = kn_run_node(run, track->node);
    if (track->property == KN_FRAME)
        kn_node_show(node, value->item, NULL);
    for (size_t i = 0; i < track->width; i++)
        kn_node_set(node, (kn_property)(track->property + i), value->value[i]);
}

static void keyframes_seek(const kn_run *run, double t)
{
    const playing *play = run->action->description;
    const kn_track *tracks = play->keyframes.tracks;
    size_t count = play->keyframes.track_count;
    if (!kn_world_spend(run->world, count))
        return;
    for (size_t i = 0; i < count; i++) {
        if (tracks[i].has_saved)
            set_value(run, &tracks[i], &tracks[i].saved);
    }
    kn_moment moment = moment_of(play, t);
    for (size_t i = 0; i < count; i++) {
        kn_keyframe value;
        if (kn_track_value(&tracks[i], moment, &value))
            set_value(run, &tracks[i], &value);
    }
}

static kn_action *keyframes_reverse(kn_arena *arena, const kn_action *action)
{
    playing play = *(const playing *)action->description;
    play.reverse = !play.reverse;
    return kn_interval_create(arena, action->type, action->duration, &play, sizeof play);
}

static const kn_action_type keyframes_type = {
    .seek = keyframes_seek,
    .reverse = keyframes_reverse,
};

kn_action *kn_action_keyframes(kn_arena *arena, const kn_keyframes *keyframes)
{
    playing play = {*keyframes, .cycles = 1};
    play.keyframes.length = fmax(keyframes->length, KN_EPSILON);
    return kn_interval_create(arena, &keyframes_type, keyframes->length, &play, sizeof play);
}

double kn_tree_cycle_seconds(const kn_animation *animation, const kn_playback *playback)
{
    const kn_tree_animation *tree = animation->tree;
    return own_cycle(&tree->keyframes) * (playback->pingpong ? 2 : 1) / tree->speed;
}

kn_scene *kn_scene_of_tree(kn_arena *arena, const kn_animation *animation,
                           const kn_playback *playback)
{
    const kn_tree_animation *tree = animation->tree;
    bool for_ever = animation->loops == KN_LOOP_FOR_EVER;
    double cycle = kn_tree_cycle_seconds(animation, playback);
    double cycles = (double)KN_MAX(animation->loops, 1);
    playing play = {tree->keyframes, for_ever || playback->repeat ? KN_ENDLESS_COUNT : cycles,
                    playback->reverse, playback->pingpong, playback->ease};
    kn_action *action =
        kn_interval_create(arena, &keyframes_type, cycle * play.cycles, &play, sizeof play);
    action->place = animation->place;

    kn_scene *scene = kn_arena_copy(arena, tree->scene, 1, sizeof *scene);
    kn_node_plan *nodes = kn_arena_copy(arena, scene->nodes, scene->node_count, sizeof *nodes);
    /* A sprite whose frames are keyed does not also run by itself. */
    for (size_t i = 0; i < tree->keyframes.track_count; i++) {
        if (tree->keyframes.tracks[i].property == KN_FRAME)
            nodes[tree->keyframes.tracks[i].node].action_count = 0;
    }
    const kn_action **actions = KN_NEW_ARRAY(arena, const kn_action *, nodes->action_count + 1);
    for (size_t i = 0; i < nodes->action_count; i++)
        actions[i] = nodes->actions[i];
    actions[nodes->action_count++] = action;
    nodes->actions = actions;

    bool is_half = for_ever && tree->keyframes.looping == KN_PINGPONG && !playback->pingpong &&
                   !playback->repeat;
    scene->nodes = nodes;
    scene->place = animation->place;
    scene->stage.fps = playback->fps;
    scene->stage.speed = playback->speed;
    scene->stage.has_duration = true;
    scene->stage.duration = is_half ? cycle / 2 : cycle * cycles;
    return scene;
}
