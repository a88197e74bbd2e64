/* Shows an animation's frames. A cursor passes each in turn, so that all of them notify. */
#include "timeline/actions/family.h"

typedef struct animate {
    const kn_animation *animation;
    double units;
    double loops;
    double lead_in; /* the seconds before the first loop */
    bool backwards;
    bool without_anchors; /* the engine's reverse() copies frames, but not their anchors */
} animate;

typedef struct animate_state {
    size_t cursor;
    double units_passed;
    double loops_done;
    const kn_frame *original_frame;
    const kn_step *original_step;
    bool finished;
} animate_state;

static void animate_begin(const kn_run *run)
{
    *(animate_state *)run->state = (animate_state){
        .original_frame = run->node->frame,
        .original_step = run->node->step,
    };
}

static void show_step(const kn_run *run, const kn_step *step)
{
    const animate *play = run->action->description;
    if (play->without_anchors) {
        run->node->frame = step->frame;
        run->node->step = step;
    } else {
        kn_node_show(run->node, step->frame, step);
    }
    if (step->notification) {
        kn_event event = {KN_EVENT_NOTIFICATION, .node = run->node->name, .frame = step->frame,
                          .notification = step->notification};
        kn_world_add_event(run->world, event, run->action->place);
    }
}

static void show_steps_up_to(const kn_run *run, double units)
{
    const animate *play = run->action->description;
    animate_state *state = run->state;
    size_t count = play->animation->step_count;
    while (state->cursor < count && !kn_clearly_less(units, state->units_passed) &&
           kn_world_spend(run->world, 1)) {
        size_t index = play->backwards ? count - 1 - state->cursor : state->cursor;
        const kn_step *step = &play->animation->steps[index];
        show_step(run, step);
        state->cursor++;
        state->units_passed += step->delay_units;
    }
}

/* As in the engine, the count grows by one even if a long tick has skipped several loops. */
static void animate_seek(const kn_run *run, double t)
{
    const animate *play = run->action->description;
    animate_state *state = run->state;
    if (play->loops == 0)
        return;
    if (kn_clearly_less(t, 1)) {
        if (play->lead_in > 0) {
            double duration = run->action->duration;
            double played = t * duration - play->lead_in;
            t = played > 0 ? played / (duration - play->lead_in) : 0;
        }
        double loops = t * play->loops;
        if (kn_whole_part(loops) > state->loops_done) {
            state->cursor = 0;
            state->units_passed = 0;
            state->loops_done++;
        }
        t = kn_fraction_part(loops);
    }
    show_steps_up_to(run, t * play->units);
}

static void animate_finish(const kn_run *run)
{
    const animate *play = run->action->description;
    animate_state *state = run->state;
    if (play->animation->restore_original_frame && !state->finished)
        kn_node_show(run->node, state->original_frame, state->original_step);
    state->finished = true;
}

static kn_action *create(kn_arena *arena, animate play);

static kn_action *animate_reverse(kn_arena *arena, const kn_action *action)
{
    animate play = *(const animate *)action->description;
    play.backwards = !play.backwards;
    play.without_anchors = true;
    play.lead_in = 0;
    return create(arena, play);
}

static const kn_action_type animate_type = {
    .state_size = sizeof(animate_state),
    .begin = animate_begin,
    .seek = animate_seek,
    .finish = animate_finish,
    .reverse = animate_reverse,
};

static kn_action *create(kn_arena *arena, animate play)
{
    double duration = play.lead_in + play.units * play.animation->delay_per_unit * play.loops;
    kn_action *action = kn_interval_create(arena, &animate_type, duration, &play, sizeof play);
    action->endless = play.animation->loops == KN_LOOP_FOR_EVER && duration > 0;
    return action;
}

kn_action *kn_action_animate(kn_arena *arena, const kn_animation *animation)
{
    animate play = {
        .animation = animation,
        .units = kn_animation_units(animation),
        .loops = animation->loops == KN_LOOP_FOR_EVER ? KN_ENDLESS_COUNT : (double)animation->loops,
        .lead_in = animation->lead_in,
    };
    return create(arena, play);
}
