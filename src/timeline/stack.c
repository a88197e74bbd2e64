#include "timeline/stack.h"

#include "timeline/world.h"

static kn_stack_slot *top_of(kn_stack *stack)
{
    return &stack->slots[stack->depth - 1];
}

static void close_scene(kn_live_scene *live)
{
    if (live)
        kn_manager_free(&live->manager);
    free(live);
}

/* Actions look their nodes up on the stage as they begin, so the scene goes there first. */
static void open_top_scene(kn_world *world)
{
    kn_stack_slot *top = top_of(&world->stack);
    const kn_scene *scene = top->scene;
    kn_live_scene *live = kn_alloc(1, sizeof *live);
    top->live = world->stack.on_stage = live;
    live->scene = scene;
    live->manager.world = world;
    live->nodes = KN_NEW_ARRAY(&live->manager.arena, kn_node, scene->node_count);
    for (size_t i = 0; i < scene->node_count; i++)
        live->nodes[i] = scene->nodes[i].start;
    if (scene->extension)
        live->extension_state = scene->extension->open(world);
    for (size_t i = 0; i < scene->node_count; i++) {
        for (size_t j = 0; j < scene->nodes[i].action_count; j++)
            kn_manager_run(&live->manager, &live->nodes[i], scene->nodes[i].actions[j]);
    }
    world->stack.fresh = true;
}

static void add_slot(kn_stack *stack, const kn_scene *scene)
{
    stack->slots[stack->depth++] = (kn_stack_slot){.scene = scene, .version = ++stack->versions};
}

/* The scene on stage is in the middle of its tick, so it is closed later. */
static void remove_slot(kn_stack *stack)
{
    kn_live_scene *live = top_of(stack)->live;
    stack->depth--;
    if (live == stack->on_stage)
        stack->stage_left_stack = true;
    else
        close_scene(live);
}

static void note_edit(kn_stack *stack, bool discards_actions, kn_place place)
{
    stack->edited = true;
    stack->discards_actions = discards_actions;
    stack->edit_place = place;
}

void kn_stack_open(kn_world *world, const kn_scene *scene)
{
    add_slot(&world->stack, scene);
    open_top_scene(world);
}

void kn_stack_push(kn_world *world, const kn_scene *scene, kn_place place)
{
    kn_stack *stack = &world->stack;
    if (stack->depth == KN_MAX_SCENE_STACK) {
        kn_world_overrun(world, KN_OVERRUN_STACK, place);
        return;
    }
    top_of(stack)->version = ++stack->versions;
    add_slot(stack, scene);
    note_edit(stack, false, place);
}

void kn_stack_replace(kn_world *world, const kn_scene *scene, kn_place place)
{
    remove_slot(&world->stack);
    add_slot(&world->stack, scene);
    note_edit(&world->stack, true, place);
}

void kn_stack_pop(kn_world *world, kn_place place)
{
    if (world->stack.depth == 1) {
        world->stack.ended = true;
        return;
    }
    remove_slot(&world->stack);
    note_edit(&world->stack, true, place);
}

static size_t covered_bytes(const kn_stack *stack)
{
    size_t bytes = 0;
    for (size_t i = 0; i + 1 < stack->depth; i++)
        bytes += stack->slots[i].live ? stack->slots[i].live->manager.arena.total : 0;
    return bytes;
}

static void leave_stage(kn_stack *stack)
{
    if (stack->stage_left_stack)
        close_scene(stack->on_stage);
    else if (stack->discards_actions)
        kn_manager_stop_everything(&stack->on_stage->manager);
    stack->on_stage = NULL;
    stack->stage_left_stack = false;
}

void kn_stack_settle(kn_world *world)
{
    kn_stack *stack = &world->stack;
    stack->fresh = false;
    if (!stack->edited)
        return;
    stack->edited = false;
    leave_stage(stack);

    stack->on_stage = top_of(stack)->live;
    if (stack->on_stage)
        kn_manager_resume_everything(&stack->on_stage->manager);
    else
        open_top_scene(world);
    stack->covered_bytes = covered_bytes(stack);
    kn_world_check_memory(world, stack->edit_place);
}

size_t kn_stack_bytes(const kn_stack *stack)
{
    return stack->covered_bytes + stack->on_stage->manager.arena.total;
}

void kn_stack_free(kn_stack *stack)
{
    if (stack->stage_left_stack)
        close_scene(stack->on_stage);
    for (size_t i = 0; i < stack->depth; i++)
        close_scene(stack->slots[i].live);
}
