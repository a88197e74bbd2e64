#include "roles/role_system.h"

#include "roles/controllers.h"
#include "roles/processor.h"

#include <math.h>

static int compare_cues(const void *first, const void *second)
{
    const kn_cue *a = first;
    const kn_cue *b = second;
    size_t mine = a->tick == b->tick ? a->order : a->tick;
    size_t other = a->tick == b->tick ? b->order : b->tick;
    return (mine > other) - (mine < other);
}

static kn_cues cue_file_commands(kn_arena *arena, const kn_role_definitions *definitions,
                                 const kn_stage *stage)
{
    size_t count = 0;
    for (size_t i = 0; i < definitions->role_count; i++)
        count += definitions->roles[i].command_count;
    kn_cue *cues = KN_NEW_ARRAY(arena, kn_cue, count);
    size_t order = 0;
    for (size_t i = 0; i < definitions->role_count; i++) {
        for (size_t j = 0; j < definitions->roles[i].command_count; j++, order++) {
            const kn_timed_command *timed = &definitions->roles[i].commands[j];
            cues[order] = (kn_cue){kn_stage_tick_at(stage, timed->at), order, &timed->command};
        }
    }
    kn_sort(cues, count, sizeof *cues, compare_cues);
    return (kn_cues){cues, count};
}

/* Enough for ordinary play. Beyond that the pools grow to the busiest tick, and then no more. */
static void fill_pools(kn_role_system *role_system)
{
    enum { TICKETS_A_ROLE = 4, EVENTS_A_ROLE = 8 };
    kn_queue tickets = {0};
    for (size_t i = 0; i < TICKETS_A_ROLE * role_system->role_count; i++)
        kn_queue_append(&tickets,
                        kn_ticket_obtain(&role_system->tickets, &(kn_role_command){0}, 0));
    while (tickets.count)
        kn_ticket_recycle(&role_system->tickets, kn_queue_take(&tickets));
    for (size_t i = 0; i < role_system->role_count; i++) {
        if (role_system->roles[i].plan->states[KN_STATE_ATTACK].effect)
            kn_effects_reserve(&role_system->effects);
    }
    KN_RESERVE(&role_system->world->events, EVENTS_A_ROLE * role_system->role_count);
}

static void open_role(kn_role *role, kn_role_system *role_system, const kn_role_plan *plan,
                      kn_node *node)
{
    *role = (kn_role){
        .plan = plan,
        .role_system = role_system,
        .node = node,
        .state = KN_STATE_IDLE,
        .direction = plan->direction,
        .rate = plan->rate,
        .told_state = KN_STATE_IDLE,
        .told_position = {node->x, node->y},
    };
    kn_controller_rest(role);
}

static void *open_system(kn_world *world)
{
    kn_live_scene *live = world->stack.on_stage;
    kn_arena *arena = &live->manager.arena;
    const kn_role_definitions *definitions = live->scene->definitions;
    kn_role_system *role_system = KN_NEW(arena, kn_role_system);
    *role_system = (kn_role_system){
        .roles = KN_NEW_ARRAY(arena, kn_role, definitions->role_count),
        .role_count = definitions->role_count,
        .effects.arena = arena,
        .world = world,
        .scene = live->scene,
        .cues = cue_file_commands(arena, definitions, &world->first_scene->stage),
        .tickets.arena = arena,
    };
    for (size_t i = 0; i < definitions->role_count; i++)
        open_role(&role_system->roles[i], role_system, &definitions->roles[i],
                  &live->nodes[definitions->roles[i].node]);
    fill_pools(role_system);
    return role_system;
}

static void deliver(kn_role_system *role_system, const kn_role_command *command)
{
    kn_role *role = kn_role_system_find(role_system, command->role);
    if (role && !role_system->world->overrun)
        kn_role_receive(role, command);
    kn_world_check_memory(role_system->world, role_system->scene->place);
}

/* A file may put any number of lines on one tick, and the role then rejects nearly all. */
static void deliver_from_script(const kn_role_command *command, size_t tick, void *state)
{
    (void)tick;
    kn_role_system *role_system = state;
    size_t told = role_system->world->events.count;
    deliver(role_system, command);
    if (!command->live && role_system->world->events.count > told)
        kn_world_fold_rejection(role_system->world);
}

static void deliver_commands(void *state)
{
    kn_role_system *role_system = state;
    for (size_t i = 0; role_system->has_news && i < role_system->role_count; i++)
        kn_role_tell_state(&role_system->roles[i]);
    role_system->has_news = false;
    kn_cues *cues = &role_system->cues;
    for (; cues->count && cues->items->tick <= role_system->tick; cues->items++, cues->count--)
        deliver(role_system, cues->items->command);
    const kn_world *world = role_system->world;
    const kn_script *script = world->first_scene->script;
    if (script)
        kn_script_visit(script, world->tick, world->tick + 1, deliver_from_script, role_system);
}

static void step_roles(void *state, double seconds)
{
    kn_role_system *role_system = state;
    kn_world_spend(role_system->world, role_system->role_count);
    for (size_t i = 0; i < role_system->role_count; i++) {
        kn_role_step(&role_system->roles[i], seconds);
        kn_role_tell_position(&role_system->roles[i]);
    }
    kn_effects_step(&role_system->effects, role_system->world, seconds);
    role_system->tick++;
}

/* False where states that follow each other without a command do so in a ring. */
static bool comes_to_rest(const kn_role *role)
{
    size_t state = role->state;
    for (size_t i = 0; i < role->plan->state_count; i++) {
        const kn_state *described = &role->plan->states[state];
        if (kn_state_counts_as_idle(state) || described->loop || described->next == KN_NOT_FOUND)
            return true;
        state = described->next;
    }
    return false;
}

/* What the role will do if no more commands come. */
static void add_role_prospect(const kn_role *role, bool time_stands_still, kn_prospect *prospect)
{
    const kn_controller *controller = &role->controller;
    const kn_flipbook *flipbook = &controller->flipbook;
    bool travels = controller->travels;
    bool loops = !travels && isinf(flipbook->passes_left);
    bool stays_dead = role->state == KN_STATE_DEAD && !travels &&
                      role->plan->states[KN_STATE_DEAD].next == KN_NOT_FOUND;
    if (role->node->removed || (loops && (!role->running || stays_dead)) ||
        (stays_dead && kn_flipbook_finished(flipbook)))
        return;

    prospect->busy = true;
    unsigned held = role->paused & (travels ? KN_PAUSE_STATE : KN_PAUSE_BOTH);
    if (loops || held || time_stands_still || role->rate == 0 ||
        (!role->running && !comes_to_rest(role))) {
        prospect->endless = true;
    } else if (travels && !role->stopping) {
        double seconds = (controller->duration - controller->elapsed) / role->rate;
        prospect->seconds = KN_MAX(prospect->seconds, seconds);
    }
}

/* 0 if no command is to come. */
static size_t ticks_through_last_command(const kn_role_system *role_system)
{
    kn_cues cues = role_system->cues;
    size_t ticks = cues.count ? KN_MAX(cues.items[cues.count - 1].tick - role_system->tick, 1) : 0;
    const kn_script *script = role_system->world->first_scene->script;
    size_t now = role_system->world->tick;
    if (script && script->batches.count && kn_script_last_tick(script) >= now)
        ticks = KN_MAX(ticks, KN_MAX(kn_script_last_tick(script) - now, 1));
    return ticks;
}

static kn_prospect foresee(const void *state)
{
    const kn_role_system *role_system = state;
    const kn_world *world = role_system->world;
    size_t ticks = ticks_through_last_command(role_system);
    if (ticks)
        return (kn_prospect){.busy = true, .ticks = ticks};

    bool time_stands_still = world->time_scale == 0;
    bool sparks = role_system->effects.first != NULL;
    kn_prospect prospect = {.busy = sparks, .endless = sparks && time_stands_still};
    for (size_t i = 0; i < role_system->role_count; i++)
        add_role_prospect(&role_system->roles[i], time_stands_still, &prospect);
    return prospect;
}

void kn_scene_set_roles(kn_scene *scene, const kn_role_definitions *definitions)
{
    static const kn_extension roles = {open_system, deliver_commands, step_roles, foresee};
    scene->definitions = definitions;
    scene->extension = &roles;
}

kn_role_system *kn_director_roles(const kn_director *director)
{
    return kn_director_world(director)->stack.on_stage->extension_state;
}

kn_role *kn_role_system_find(const kn_role_system *role_system, const char *name)
{
    const kn_role_plan *plan =
        role_system ? kn_definitions_find(role_system->scene->definitions, name) : NULL;
    return plan ? &role_system->roles[plan - role_system->scene->definitions->roles] : NULL;
}
