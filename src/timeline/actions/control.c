/* Instants that act on other actions, on the scheduler or on the scene stack. */
#include "timeline/actions/family.h"

typedef struct order {
    void (*carry_out)(const kn_run *run, const struct order *it);
    size_t node;
    union {
        const kn_action *action;
        const kn_scene *scene;
        double rate;
        int tag;
        bool paused;
    };
} order;

static void order_seek(const kn_run *run, double t)
{
    (void)t;
    const order *it = run->action->description;
    it->carry_out(run, it);
}

static kn_action *create(kn_arena *arena, order it)
{
    static const kn_action_type type = {.seek = order_seek};
    kn_action *action = kn_instant_create(arena, &type, &it, sizeof it);
    action->steers = true;
    return action;
}

static void start(const kn_run *run, const order *it)
{
    kn_node *node = kn_run_node(run, it->node);
    if (kn_node_action_count(node) >= KN_MAX_NODE_ACTIONS) {
        kn_world_overrun(run->world, KN_OVERRUN_NODE_ACTIONS, run->action->place);
        return;
    }
    kn_manager_run(kn_world_manager(run->world), node, it->action);
    kn_world_check_memory(run->world, run->action->place);
}

/* What it starts is no member: it has its own state and lifetime, and is never reversed. */
kn_action *kn_action_run(kn_arena *arena, size_t node, const kn_action *action)
{
    kn_action *starter = create(arena, (order){start, node, .action = action});
    starter->steers = action->steers;
    return starter;
}

static void stop(const kn_run *run, const order *it)
{
    kn_manager_stop(kn_world_manager(run->world), kn_run_node(run, it->node), it->tag);
}

kn_action *kn_action_stop(kn_arena *arena, size_t node, int tag)
{
    return create(arena, (order){stop, node, .tag = tag});
}

static void stop_all(const kn_run *run, const order *it)
{
    kn_manager_stop_all(kn_world_manager(run->world), kn_run_node(run, it->node));
}

kn_action *kn_action_stop_all(kn_arena *arena, size_t node)
{
    return create(arena, (order){stop_all, .node = node});
}

static void set_paused(const kn_run *run, const order *it)
{
    kn_manager_set_paused(kn_run_node(run, it->node), it->paused);
}

kn_action *kn_action_pause(kn_arena *arena, size_t node)
{
    return create(arena, (order){set_paused, node, .paused = true});
}

kn_action *kn_action_resume(kn_arena *arena, size_t node)
{
    return create(arena, (order){set_paused, node, .paused = false});
}

static void remove_self(const kn_run *run, const order *it)
{
    (void)it;
    if (run->node->removed)
        return;
    kn_live_scene *live = run->world->stack.on_stage;
    size_t descendants = live->scene->nodes[run->node - live->nodes].descendant_count;
    for (kn_node *node = run->node; node <= run->node + descendants; node++) {
        node->removed = true;
        kn_manager_set_paused(node, true);
        kn_manager_stop_all(&live->manager, node);
    }
}

kn_action *kn_action_remove_self(kn_arena *arena)
{
    return create(arena, (order){.carry_out = remove_self});
}

static void set_time_scale(const kn_run *run, const order *it)
{
    run->world->time_scale = it->rate;
}

kn_action *kn_action_time_scale(kn_arena *arena, double rate)
{
    return create(arena, (order){set_time_scale, .rate = rate});
}

static void push_scene(const kn_run *run, const order *it)
{
    kn_stack_push(run->world, it->scene, run->action->place);
}

kn_action *kn_action_push_scene(kn_arena *arena, const kn_scene *scene)
{
    return create(arena, (order){push_scene, .scene = scene});
}

static void replace_scene(const kn_run *run, const order *it)
{
    kn_stack_replace(run->world, it->scene, run->action->place);
}

kn_action *kn_action_replace_scene(kn_arena *arena, const kn_scene *scene)
{
    return create(arena, (order){replace_scene, .scene = scene});
}

static void pop_scene(const kn_run *run, const order *it)
{
    (void)it;
    kn_stack_pop(run->world, run->action->place);
}

kn_action *kn_action_pop_scene(kn_arena *arena)
{
    return create(arena, (order){.carry_out = pop_scene});
}

static void end(const kn_run *run, const order *it)
{
    (void)it;
    run->world->stack.ended = true;
}

kn_action *kn_action_end(kn_arena *arena)
{
    return create(arena, (order){.carry_out = end});
}
