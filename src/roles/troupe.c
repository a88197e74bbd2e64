#include "roles/troupe.h"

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

static kn_cues cue_file_commands(kn_arena *arena, const kn_cast *cast, const kn_stage *stage)
{
    size_t count = 0;
    for (size_t i = 0; i < cast->role_count; i++)
        count += cast->roles[i].command_count;
    kn_cue *cues = KN_NEW_ARRAY(arena, kn_cue, count);
    size_t order = 0;
    for (size_t i = 0; i < cast->role_count; i++) {
        for (size_t j = 0; j < cast->roles[i].command_count; j++, order++) {
            const kn_timed_command *timed = &cast->roles[i].commands[j];
            cues[order] = (kn_cue){kn_stage_tick_at(stage, timed->at), order, &timed->command};
        }
    }
    kn_sort(cues, count, sizeof *cues, compare_cues);
    return (kn_cues){cues, count};
}

/* Enough for ordinary play. Beyond that the pools grow to the busiest tick, and then no more. */
static void fill_pools(kn_troupe *troupe)
{
    enum { TICKETS_A_ROLE = 4, EVENTS_A_ROLE = 8 };
    kn_queue tickets = {0};
    for (size_t i = 0; i < TICKETS_A_ROLE * troupe->role_count; i++)
        kn_queue_append(&tickets, kn_ticket_obtain(&troupe->tickets, &(kn_role_command){0}, 0));
    while (tickets.count)
        kn_ticket_recycle(&troupe->tickets, kn_queue_take(&tickets));
    for (size_t i = 0; i < troupe->role_count; i++) {
        if (troupe->roles[i].plan->states[KN_STATE_ATTACK].effect)
            kn_effects_reserve(&troupe->effects);
    }
    KN_RESERVE(&troupe->world->events, EVENTS_A_ROLE * troupe->role_count);
}

static void open_role(kn_role *role, kn_troupe *troupe, const kn_role_plan *plan, kn_node *node)
{
    *role = (kn_role){
        .plan = plan,
        .troupe = troupe,
        .node = node,
        .state = KN_STATE_IDLE,
        .direction = plan->direction,
        .rate = plan->rate,
        .told_state = KN_STATE_IDLE,
        .told_position = {node->x, node->y},
    };
    kn_controller_rest(role);
}

static void *open_troupe(kn_world *world)
{
    kn_live_scene *live = world->stack.on_stage;
    kn_arena *arena = &live->manager.arena;
    const kn_cast *cast = live->scene->cast;
    kn_troupe *troupe = KN_NEW(arena, kn_troupe);
    *troupe = (kn_troupe){
        .roles = KN_NEW_ARRAY(arena, kn_role, cast->role_count),
        .role_count = cast->role_count,
        .effects.arena = arena,
        .world = world,
        .scene = live->scene,
        .cues = cue_file_commands(arena, cast, &world->first_scene->stage),
        .tickets.arena = arena,
    };
    for (size_t i = 0; i < cast->role_count; i++)
        open_role(&troupe->roles[i], troupe, &cast->roles[i], &live->nodes[cast->roles[i].node]);
    fill_pools(troupe);
    return troupe;
}

static void deliver(kn_troupe *troupe, const kn_role_command *command)
{
    kn_role *role = kn_troupe_find(troupe, command->role);
    if (role && !troupe->world->overrun)
        kn_role_receive(role, command);
    kn_world_check_memory(troupe->world, troupe->scene->place);
}

/* A file may put any number of lines on one tick, and the role then rejects nearly all. */
static void deliver_from_script(const kn_role_command *command, size_t tick, void *state)
{
    (void)tick;
    kn_troupe *troupe = state;
    size_t told = troupe->world->events.count;
    deliver(troupe, command);
    if (!command->live && troupe->world->events.count > told)
        kn_world_fold_rejection(troupe->world);
}

static void deliver_commands(void *state)
{
    kn_troupe *troupe = state;
    for (size_t i = 0; troupe->has_news && i < troupe->role_count; i++)
        kn_role_tell_state(&troupe->roles[i]);
    troupe->has_news = false;
    kn_cues *cues = &troupe->cues;
    for (; cues->count && cues->items->tick <= troupe->tick; cues->items++, cues->count--)
        deliver(troupe, cues->items->command);
    const kn_world *world = troupe->world;
    const kn_script *script = world->first_scene->script;
    if (script)
        kn_script_visit(script, world->tick, world->tick + 1, deliver_from_script, troupe);
}

static void step_roles(void *state, double seconds)
{
    kn_troupe *troupe = state;
    kn_world_spend(troupe->world, troupe->role_count);
    for (size_t i = 0; i < troupe->role_count; i++) {
        kn_role_step(&troupe->roles[i], seconds);
        kn_role_tell_position(&troupe->roles[i]);
    }
    kn_effects_step(&troupe->effects, troupe->world, seconds);
    troupe->tick++;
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
static size_t ticks_through_last_command(const kn_troupe *troupe)
{
    kn_cues cues = troupe->cues;
    size_t ticks = cues.count ? KN_MAX(cues.items[cues.count - 1].tick - troupe->tick, 1) : 0;
    const kn_script *script = troupe->world->first_scene->script;
    size_t now = troupe->world->tick;
    if (script && script->batches.count && kn_script_last_tick(script) >= now)
        ticks = KN_MAX(ticks, KN_MAX(kn_script_last_tick(script) - now, 1));
    return ticks;
}

static kn_prospect foresee(const void *state)
{
    const kn_troupe *troupe = state;
    const kn_world *world = troupe->world;
    size_t ticks = ticks_through_last_command(troupe);
    if (ticks)
        return (kn_prospect){.busy = true, .ticks = ticks};

    bool time_stands_still = world->scheduler.time_scale == 0;
    bool sparks = troupe->effects.first != NULL;
    kn_prospect prospect = {.busy = sparks, .endless = sparks && time_stands_still};
    for (size_t i = 0; i < troupe->role_count; i++)
        add_role_prospect(&troupe->roles[i], time_stands_still, &prospect);
    return prospect;
}

void kn_scene_set_cast(kn_scene *scene, const kn_cast *cast)
{
    static const kn_extension roles = {open_troupe, deliver_commands, step_roles, foresee};
    scene->cast = cast;
    scene->extension = &roles;
}

kn_troupe *kn_director_troupe(const kn_director *director)
{
    return kn_director_world(director)->stack.on_stage->extension_state;
}

kn_role *kn_troupe_find(const kn_troupe *troupe, const char *name)
{
    const kn_role_plan *plan = troupe ? kn_cast_find(troupe->scene->cast, name) : NULL;
    return plan ? &troupe->roles[plan - troupe->scene->cast->roles] : NULL;
}
