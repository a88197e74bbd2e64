#include "timeline/manager.h"

#include "timeline/world.h"

enum { SMALLEST_STATE = 16 };

static size_t size_class(const kn_action *action)
{
    size_t index = 0;
    while ((size_t)SMALLEST_STATE << index < action->state_size)
        index++;
    return index;
}

static kn_running *obtain(kn_manager *manager, const kn_action *action)
{
    size_t index = size_class(action);
    kn_running *running = manager->spare[index];
    if (!running) {
        size_t size = sizeof *running + ((size_t)SMALLEST_STATE << index);
        return kn_arena_alloc(&manager->arena, 1, size);
    }
    manager->spare[index] = running->newer;
    return running;
}

static void recycle(kn_manager *manager, kn_running *running)
{
    size_t index = size_class(running->action);
    running->newer = manager->spare[index];
    manager->spare[index] = running;
}

/* The engine holds back the actions of a node that is off the stage. */
static void enlist(kn_manager *manager, kn_node *node)
{
    node->actions =
        (kn_node_actions){.earlier = manager->last, .listed = true, .paused = node->removed};
    *(manager->last ? &manager->last->actions.later : &manager->first) = node;
    manager->last = node;
}

/* A node keeps its place, and its pause, until its own turn is over. */
static void delist_if_empty(kn_manager *manager, kn_node *node)
{
    kn_node_actions *entry = &node->actions;
    if (!entry->listed || entry->count > 0 || node == manager->turn.node)
        return;
    *(entry->earlier ? &entry->earlier->actions.later : &manager->first) = entry->later;
    *(entry->later ? &entry->later->actions.earlier : &manager->last) = entry->earlier;
    *entry = (kn_node_actions){0};
}

static void unlink_action(kn_node *node, const kn_running *running)
{
    *(running->older ? &running->older->newer : &node->actions.first) = running->newer;
    *(running->newer ? &running->newer->older : &node->actions.last) = running->older;
    node->actions.count--;
}

/* An action that is dropped during its own step completes that step. */
static void drop(kn_manager *manager, kn_node *node, kn_running *running)
{
    unlink_action(node, running);
    if (node == manager->turn.node)
        manager->turn.shifted = true;
    if (running == manager->turn.stepping)
        manager->turn.dropped = true;
    else
        recycle(manager, running);
}

static kn_run run_of(const kn_manager *manager, kn_node *node, kn_running *running)
{
    return (kn_run){running->action, running->state, node, manager->world};
}

void kn_manager_run(kn_manager *manager, kn_node *node, const kn_action *action)
{
    if (!node->actions.listed)
        enlist(manager, node);
    kn_running *running = obtain(manager, action);
    *running = (kn_running){.older = node->actions.last, .action = action};
    *(running->older ? &running->older->newer : &node->actions.first) = running;
    node->actions.last = running;
    node->actions.count++;

    kn_run run = run_of(manager, node, running);
    kn_run_begin(&run);
}

void kn_manager_stop(kn_manager *manager, kn_node *node, int tag)
{
    size_t index = 0;
    kn_running *running = node->actions.first;
    for (; running && !(running->action->has_tag && running->action->tag == tag); index++)
        running = running->newer;
    kn_world_spend(manager->world, index);
    if (!running)
        return;

    if (node == manager->turn.node && index < manager->turn.next_index)
        manager->turn.next_index--;
    drop(manager, node, running);
    delist_if_empty(manager, node);
}

/* Like the engine, this leaves the index of the turn alone, so the turn passes over as many of the
 * actions that the node gets next. */
void kn_manager_stop_all(kn_manager *manager, kn_node *node)
{
    while (node->actions.first)
        drop(manager, node, node->actions.first);
    delist_if_empty(manager, node);
}

void kn_manager_stop_everything(kn_manager *manager)
{
    for (kn_node *node = manager->first, *later; node; node = later) {
        later = node->actions.later;
        kn_manager_stop_all(manager, node);
    }
}

void kn_manager_set_paused(kn_node *node, bool paused)
{
    node->actions.paused = paused && node->actions.listed;
}

void kn_manager_resume_everything(kn_manager *manager)
{
    for (kn_node *node = manager->first; node; node = node->actions.later)
        node->actions.paused &= node->removed;
}

static kn_running *action_at(const kn_manager *manager, const kn_node *node, size_t index)
{
    kn_world_spend(manager->world, index);
    kn_running *running = node->actions.first;
    for (; running && index > 0; index--)
        running = running->newer;
    return running;
}

/* Returns the action to step next. */
static kn_running *step_action(kn_manager *manager, kn_running *running, double seconds)
{
    kn_turn_of_node *turn = &manager->turn;
    kn_node *node = turn->node;
    *turn = (kn_turn_of_node){node, running, .next_index = turn->next_index + 1};

    kn_run run = run_of(manager, node, running);
    bool done = kn_run_step(&run, &running->clock, seconds) && !turn->dropped;
    kn_running *next = turn->shifted ? action_at(manager, node, turn->next_index) : running->newer;
    if (done) {
        kn_run_finish(&run);
        unlink_action(node, running);
        turn->next_index--;
    }
    if (done || turn->dropped)
        recycle(manager, running);
    return next;
}

void kn_manager_step(kn_manager *manager, double seconds)
{
    for (kn_node *node = manager->first, *later; node; node = later) {
        manager->turn.node = node;
        kn_running *running = node->actions.paused ? NULL : node->actions.first;
        while (running && !manager->world->overrun)
            running = step_action(manager, running, seconds);
        manager->turn = (kn_turn_of_node){0};
        later = node->actions.later;
        delist_if_empty(manager, node);
    }
}

bool kn_manager_idle(const kn_manager *manager)
{
    const kn_node *node = manager->first;
    while (node && node->actions.paused)
        node = node->actions.later;
    return !node;
}

void kn_manager_free(kn_manager *manager)
{
    kn_arena_free(&manager->arena);
}
