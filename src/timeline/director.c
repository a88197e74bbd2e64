#include "timeline/director.h"

#include "timeline/world.h"

struct kn_director {
    kn_world world;
    bool failed;
};

kn_director *kn_director_create(const kn_scene *scene)
{
    kn_director *director = kn_alloc(1, sizeof *director);
    kn_world *world = &director->world;
    world->first_scene = scene;
    world->time_scale = 1;
    kn_stack_open(world, scene);
    return director;
}

void kn_director_destroy(kn_director *director)
{
    if (!director)
        return;
    kn_stack_free(&director->world.stack);
    KN_VECTOR_FREE(&director->world.events);
    free(director);
}

/* The scene on stage changes only at the end. */
static void run_tick(kn_world *world)
{
    double seconds = kn_world_interval(world);
    const kn_live_scene *live = world->stack.on_stage;
    const kn_extension *extension = live->scene->extension;
    if (extension)
        extension->before_actions(live->extension_state);
    kn_manager_step(kn_world_manager(world), seconds);
    if (extension)
        extension->after_actions(live->extension_state, seconds);
    kn_stack_settle(world);
}

bool kn_director_tick(kn_director *director, kn_diags *diags)
{
    kn_world *world = &director->world;
    world->events.count = 0;
    world->work = 0;
    if (director->failed || world->stack.ended)
        return !director->failed;

    run_tick(world);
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
