#include "timeline/world.h"

static const struct {
    const char *before;
    int limit;
    const char *after;
} messages[] = {
    [KN_OVERRUN_WORK] = {"one tick advances actions more than", KN_MAX_TICK_WORK,
                         "times; do they repeat or start each other without end?"},
    [KN_OVERRUN_STARTS] = {"tick after tick begins more than", KN_STEADY_STARTS,
                           "actions; do they repeat or start each other without end?"},
    [KN_OVERRUN_EVENTS] = {"one tick reports more than", KN_MAX_TICK_EVENTS,
                           "events; do actions repeat or start each other without end, or "
                           "do commands flood in?"},
    [KN_OVERRUN_NODE_ACTIONS] = {"'run' piles more than", KN_MAX_NODE_ACTIONS,
                                 "actions on one node; do they start each other without end?"},
    [KN_OVERRUN_MEMORY] = {"the running scenes and actions need more than",
                           KN_MAX_RUNNING_BYTES >> 20,
                           "MiB; do they start each other without end?"},
    [KN_OVERRUN_STACK] = {"'pushScene' stacks more than", KN_MAX_SCENE_STACK,
                          "scenes; does a scene push itself without end?"},
};

void kn_world_overrun(kn_world *world, kn_overrun overrun, kn_place place)
{
    if (world->overrun)
        return;
    world->overrun = overrun;
    world->overrun_place = place;
}

void kn_world_report_overrun(const kn_world *world, kn_diags *diags)
{
    kn_diags_add(diags, world->overrun_place, KN_RULE_OVER_LIMIT, "%s %d %s",
                 messages[world->overrun].before, messages[world->overrun].limit,
                 messages[world->overrun].after);
}

void kn_world_check_memory(kn_world *world, kn_place place)
{
    if (kn_stack_bytes(&world->stack) > KN_MAX_RUNNING_BYTES)
        kn_world_overrun(world, KN_OVERRUN_MEMORY, place);
}

void kn_world_add_event(kn_world *world, kn_event event, kn_place place)
{
    if (world->events.count == KN_MAX_TICK_EVENTS)
        kn_world_overrun(world, KN_OVERRUN_EVENTS, place);
    else
        KN_PUSH(&world->events, event);
}

void kn_world_fold_rejection(kn_world *world)
{
    if (world->events.count < 2)
        return;
    const kn_event *last = &world->events.items[world->events.count - 1];
    kn_event *before = &world->events.items[world->events.count - 2];
    if (last->type == KN_EVENT_COMMAND_REJECTED && before->type == last->type &&
        before->node == last->node && before->name == last->name) {
        before->repeats++;
        world->events.count--;
    }
}

kn_place kn_world_place(const kn_world *world)
{
    const kn_running *stepping = kn_world_manager(world)->turn.stepping;
    return stepping ? stepping->action->place : world->stack.on_stage->scene->place;
}

kn_prospect kn_world_prospect(const kn_world *world)
{
    const kn_live_scene *live = world->stack.on_stage;
    const kn_extension *extension = live->scene->extension;
    return extension ? extension->foresee(live->extension_state) : (kn_prospect){0};
}
