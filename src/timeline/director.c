#include "timeline/director.h"

#include "timeline/world.h"

struct kn_director {
    kn_world world;
    bool failed;
};

static void before_actions(void *world, double seconds)
{
    (void)seconds;
    const kn_live_scene *live = ((kn_world *)world)->stack.on_stage;
    if (live->scene->extension)
        live->scene->extension->before_actions(live->extension_state);
}

static void after_actions(void *world, double seconds)
{
    const kn_live_scene *live = ((kn_world *)world)->stack.on_stage;
    if (live->scene->extension)
        live->scene->extension->after_actions(live->extension_state, seconds);
}

static void step_actions(void *world, double seconds)
{
    kn_manager_step(kn_world_manager(world), seconds);
}

static void change_scene(void *world, double seconds)
{
    (void)seconds;
    kn_stack_settle(world);
}

kn_director *kn_director_create(const kn_scene *scene)
{
    kn_director *director = kn_alloc(1, sizeof *director);
    kn_world *world = &director->world;
    world->first_scene = scene;
    world->scheduler = kn_scheduler_at(scene->stage.fps / scene->stage.speed);
    const kn_task tasks[] = {
        {KN_PRIORITY_BEFORE_ACTIONS, before_actions, world},
        {KN_PRIORITY_ACTIONS, step_actions, world},
        {KN_PRIORITY_AFTER_ACTIONS, after_actions, world},
        {KN_PRIORITY_SCENE_CHANGE, change_scene, world},
    };
    for (size_t i = 0; i < KN_COUNT(tasks); i++)
        kn_scheduler_add(&world->scheduler, tasks[i]);
    kn_stack_open(world, scene);
    return director;
}

void kn_director_destroy(kn_director *director)
{
    if (!director)
        return;
    kn_stack_free(&director->world.stack);
    kn_scheduler_free(&director->world.scheduler);
    KN_VECTOR_FREE(&director->world.events);
    free(director);
}

bool kn_director_tick(kn_director *director, kn_diags *diags)
{
    kn_world *world = &director->world;
    world->events.count = 0;
    world->work = 0;
    if (director->failed || world->stack.ended)
        return !director->failed;

    kn_scheduler_tick(&world->scheduler);
    world->tick++;
    world->starts -= KN_MIN(world->starts, (size_t)KN_STEADY_STARTS);
    if (world->overrun) {
        director->failed = true;
        kn_world_report_overrun(world, diags);
    }
    return !director->failed;
}

size_t kn_director_next_tick(const kn_director *director)
{
    return director->world.tick;
}

bool kn_director_ended(const kn_director *director)
{
    return director->world.stack.ended;
}

bool kn_director_idle(const kn_director *director)
{
    const kn_world *world = &director->world;
    return director->failed || kn_director_ended(director) ||
           (kn_manager_idle(kn_world_manager(world)) && !kn_world_prospect(world).busy);
}

const kn_stage *kn_director_stage(const kn_director *director)
{
    return &director->world.first_scene->stage;
}

const kn_scene *kn_director_scene(const kn_director *director)
{
    return director->world.stack.on_stage->scene;
}

const kn_node *kn_director_nodes(const kn_director *director, size_t *count)
{
    *count = kn_director_scene(director)->node_count;
    return director->world.stack.on_stage->nodes;
}

const kn_event *kn_director_events(const kn_director *director, size_t *count)
{
    *count = director->world.events.count;
    return director->world.events.items;
}

const kn_world *kn_director_world(const kn_director *director)
{
    return &director->world;
}
