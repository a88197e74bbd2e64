#include "roles/processor.h"

#include "roles/controllers.h"
#include "roles/role_system.h"

#include <string.h>

static void retire(kn_role *role, kn_ticket *ticket, kn_event_type fate)
{
    kn_role_tell(role, fate, &ticket->command);
    kn_ticket_recycle(&role->role_system->tickets, ticket);
}

static void empty_queue(kn_role *role)
{
    while (role->queue.count)
        retire(role, kn_queue_take(&role->queue), KN_EVENT_COMMAND_DROPPED);
}

static void retire_running(kn_role *role, kn_event_type fate)
{
    if (role->running)
        retire(role, role->running, fate);
    role->running = NULL;
    role->stopping = role->controller.armed = role->controller.travels = false;
}

static void enter(kn_role *role, size_t state)
{
    kn_role_set_state(role, state);
    if (state == KN_STATE_DEAD)
        empty_queue(role);
}

static void start(kn_role *role, kn_ticket *ticket)
{
    role->running = ticket;
    kn_role_tell(role, KN_EVENT_COMMAND_STARTED, &ticket->command);
    if (!ticket->command.ignore_state)
        enter(role, ticket->state);
    kn_controller_start(role);
}

/* Ends the running command, or the state that the role is in without one. */
static void end(kn_role *role, kn_event_type fate)
{
    retire_running(role, fate);
    size_t next = role->plan->states[role->state].next;
    if (next != KN_NOT_FOUND)
        enter(role, next);
    else if (role->state == KN_STATE_DEAD)
        return;
    else if (!role->queue.count)
        enter(role, KN_STATE_IDLE);

    if (role->queue.count)
        start(role, kn_queue_take(&role->queue));
    else
        kn_controller_rest(role);
}

static bool is_at_ease(const kn_role *role)
{
    return !role->running && kn_state_counts_as_idle(role->state);
}

static bool can_stop(const kn_role *role)
{
    if (role->running && role->running->command.has_can_stop)
        return role->running->command.can_stop;
    return role->plan->states[role->controller.state].can_stop;
}

static void stop(kn_role *role, bool immediate)
{
    if (is_at_ease(role) || !(immediate || can_stop(role)))
        return;
    empty_queue(role);
    if (immediate || role->controller.state == KN_STATE_MOVE) {
        end(role, KN_EVENT_COMMAND_STOPPED);
    } else {
        role->stopping = role->running != NULL;
        kn_controller_end_with_pass(role);
    }
}

static void cancel(kn_role *role, const char *kind)
{
    size_t state = kn_role_plan_find_state(role->plan, kind);
    for (size_t left = role->queue.count; left > 0; left--) {
        kn_ticket *ticket = kn_queue_take(&role->queue);
        if (ticket->state == state)
            retire(role, ticket, KN_EVENT_COMMAND_DROPPED);
        else
            kn_queue_append(&role->queue, ticket);
    }
}

static void forget(kn_role *role, const char *target)
{
    if (!role->running)
        return;
    kn_role_command *command = &role->running->command;
    uint32_t kept = 0;
    for (size_t i = 0; i < command->target_count; i++) {
        if (strcmp(command->targets[i], target) != 0)
            command->targets[kept++] = command->targets[i];
    }
    kn_world_spend(role->role_system->world, command->target_count);
    command->target_count = kept;
}

static void abandon_commands(kn_role *role)
{
    empty_queue(role);
    retire_running(role, KN_EVENT_COMMAND_STOPPED);
}

static void reset(kn_role *role)
{
    bool resting = is_at_ease(role);
    abandon_commands(role);
    enter(role, KN_STATE_IDLE);
    if (!resting)
        kn_controller_rest(role);
}

static void accept(kn_role *role, const kn_role_command *command)
{
    size_t state = kn_role_plan_find_state(role->plan, command->name);
    bool has_room = !role->running || (command->queue && role->queue.count < KN_MAX_QUEUE);
    if (state == KN_NOT_FOUND || !has_room) {
        kn_role_tell(role, KN_EVENT_COMMAND_REJECTED, command);
        return;
    }
    kn_ticket *ticket = kn_ticket_obtain(&role->role_system->tickets, command, state);
    if (role->running) {
        kn_queue_append(&role->queue, ticket);
        kn_role_tell(role, KN_EVENT_COMMAND_QUEUED, command);
    } else {
        start(role, ticket);
    }
}

void kn_role_receive(kn_role *role, const kn_role_command *command)
{
    if (role->node->removed || (role->state == KN_STATE_DEAD && command->verb != KN_RESET)) {
        kn_role_tell(role, KN_EVENT_COMMAND_REJECTED, command);
        return;
    }
    switch (command->verb) {
    case KN_STOP:
        stop(role, command->immediate);
        break;
    case KN_CANCEL:
        cancel(role, command->subject);
        break;
    case KN_FORGET:
        forget(role, command->subject);
        break;
    case KN_PAUSE:
        role->paused |= command->what;
        break;
    case KN_RESUME:
        role->paused &= ~(unsigned)command->what;
        break;
    case KN_RATE:
        role->rate = command->rate;
        break;
    case KN_RESET:
        reset(role);
        break;
    case KN_PLAY:
        accept(role, command);
        break;
    }
}

/* A blow that starts at once has its first turn now, so the order of the roles does not matter.
 * Nothing is queued behind it, so that turn strikes nobody. */
static void hit(kn_role *target)
{
    const kn_state *hurt = &target->plan->states[KN_STATE_BE_ATTACK];
    if (!hurt->described)
        return;
    bool was_free = !target->running;
    kn_role_command blow = {.name = hurt->name, .verb = KN_PLAY, .loops = 1, .queue = true};
    kn_role_receive(target, &blow);
    if (was_free && target->running)
        kn_role_step(target, 0);
}

static void strike(kn_role *role)
{
    kn_role_system *role_system = role->role_system;
    const kn_role_command *attack = &role->running->command;
    const kn_animation *effect =
        attack->effect ? attack->effect : role->plan->states[KN_STATE_ATTACK].effect;
    for (size_t i = 0; i < attack->target_count; i++) {
        kn_role *target = kn_role_system_find(role_system, attack->targets[i]);
        if (!target || target->node->removed)
            continue;
        hit(target);
        if (effect)
            kn_effects_add(&role_system->effects, effect, target->node, (kn_point){0, 0});
    }
    for (size_t i = 0; effect && i < attack->target_position_count; i++)
        kn_effects_add(&role_system->effects, effect, NULL, attack->target_positions[i]);
    kn_world_spend(role_system->world, attack->target_count + attack->target_position_count);
    kn_world_check_memory(role_system->world, role_system->scene->place);
}

/* Commands that take no time follow each other within the tick. States without a command wait for
 * the next, since they may lead to each other in a ring. */
void kn_role_step(kn_role *role, double seconds)
{
    if (role->node->removed) {
        abandon_commands(role);
        return;
    }
    while (!role->role_system->world->overrun) {
        bool over = kn_controller_advance(role, seconds);
        if (kn_controller_strikes(role, over))
            strike(role);
        if (!over || (!role->running && role->controller.since == role->role_system->tick))
            return;
        end(role, role->stopping ? KN_EVENT_COMMAND_STOPPED : KN_EVENT_COMMAND_DONE);
        if (role->controller.since != role->role_system->tick)
            return; /* it stays dead */
    }
}
