/* Instants that set something on their node, or report an event. Every seek fires them. */
#include "timeline/actions/family.h"

static const kn_action_type nothing_type = {0};

kn_action *kn_action_nothing(kn_arena *arena)
{
    return kn_instant_create(arena, &nothing_type, NULL, 0);
}

static void place(const kn_run *run, double t)
{
    (void)t;
    kn_put_at(run->node, *(const kn_point *)run->action->description);
}

kn_action *kn_action_place(kn_arena *arena, kn_point position)
{
    static const kn_action_type type = {.seek = place};
    return kn_instant_create(arena, &type, &position, sizeof position);
}

/* Sets one of the node's booleans. */
typedef struct setting {
    size_t offset;
    bool value;
} setting;

static void set_flag(const kn_run *run, double t)
{
    (void)t;
    const setting *flag = run->action->description;
    *(bool *)((char *)run->node + flag->offset) = flag->value;
}

static kn_action *setter(kn_arena *arena, size_t offset, bool value);

static kn_action *set_opposite(kn_arena *arena, const kn_action *action)
{
    const setting *flag = action->description;
    return setter(arena, flag->offset, !flag->value);
}

static kn_action *setter(kn_arena *arena, size_t offset, bool value)
{
    static const kn_action_type type = {.seek = set_flag, .reverse = set_opposite};
    return kn_instant_create(arena, &type, &(setting){offset, value}, sizeof(setting));
}

kn_action *kn_action_show(kn_arena *arena)
{
    return setter(arena, offsetof(kn_node, visible), true);
}

kn_action *kn_action_hide(kn_arena *arena)
{
    return setter(arena, offsetof(kn_node, visible), false);
}

kn_action *kn_action_flip_x(kn_arena *arena, bool flipped)
{
    return setter(arena, offsetof(kn_node, flip_x), flipped);
}

kn_action *kn_action_flip_y(kn_arena *arena, bool flipped)
{
    return setter(arena, offsetof(kn_node, flip_y), flipped);
}

static void toggle_visibility(const kn_run *run, double t)
{
    (void)t;
    run->node->visible = !run->node->visible;
}

kn_action *kn_action_toggle_visibility(kn_arena *arena)
{
    static const kn_action_type type = {.seek = toggle_visibility};
    return kn_instant_create(arena, &type, NULL, 0);
}

static void set_frame(const kn_run *run, double t)
{
    (void)t;
    kn_node_show(run->node, run->action->description, NULL);
}

kn_action *kn_action_set_frame(kn_arena *arena, const kn_frame *frame)
{
    static const kn_action_type type = {.seek = set_frame};
    kn_action *action = kn_instant_create(arena, &type, NULL, 0);
    action->description = frame;
    return action;
}

static void emit(const kn_run *run, double t)
{
    (void)t;
    kn_event event = {KN_EVENT_EMIT, .node = run->node->name, .name = run->action->description};
    kn_world_add_event(run->world, event, run->action->place);
}

kn_action *kn_action_emit(kn_arena *arena, const char *event)
{
    static const kn_action_type type = {.seek = emit};
    kn_action *action = kn_instant_create(arena, &type, NULL, 0);
    action->description = event;
    return action;
}
