#include "roles/controllers.h"

#include "roles/role_system.h"
#include "timeline/actions/family.h"

static void activate(kn_role *role, size_t state, double passes)
{
    kn_controller *controller = &role->controller;
    if (controller->state == KN_STATE_MOVE) {
        role->stride = controller->flipbook;
        role->stride_tick = role->role_system->tick;
    } else if (!kn_state_counts_as_idle(controller->state)) {
        role->stride.animation = NULL;
    }
    *controller = (kn_controller){.state = state, .since = role->role_system->tick};

    const kn_state_view *views = role->plan->states[state].views;
    kn_state_view view = views ? views[role->direction] : (kn_state_view){0};
    kn_flipbook_start(&controller->flipbook, role->node, view.animation, passes);
    if (view.animation && view.mirrored != role->mirrored) {
        role->mirrored = view.mirrored;
        role->node->flip_x = !role->node->flip_x;
    }
}

void kn_controller_rest(kn_role *role)
{
    if (kn_state_counts_as_idle(role->state))
        activate(role, KN_STATE_IDLE, INFINITY);
    else
        activate(role, role->state, role->plan->states[role->state].loop ? INFINITY : 1);
}

static void fade_for_destination(kn_role *role, kn_point destination)
{
    const kn_role_definitions *definitions = role->role_system->scene->definitions;
    if (role->faded)
        role->node->opacity = role->own_opacity;
    role->own_opacity = role->node->opacity;
    role->faded = kn_definitions_is_transparent_at(definitions, destination);
    if (role->faded)
        role->node->opacity = definitions->opacity;
    kn_world_spend(role->role_system->world, definitions->transparent_count / 64);
}

static double passes_of(const kn_role *role, const kn_ticket *ticket)
{
    bool walks = ticket->state == KN_STATE_MOVE && ticket->command.has_to;
    return walks || role->plan->states[ticket->state].loop ? INFINITY
                                                           : (double)ticket->command.loops;
}

void kn_controller_start(kn_role *role)
{
    const kn_role_command *command = &role->running->command;
    size_t state = role->running->state;
    if (command->has_position)
        kn_put_at(role->node, command->position);
    if (command->has_direction)
        role->direction = command->direction;
    kn_point from = kn_position_of(role->node);
    kn_point way = kn_point_minus(command->to, from);
    if (state == KN_STATE_MOVE && command->has_to) {
        role->direction =
            kn_direction_towards(way.x, way.y, role->plan->direction_count, role->direction);
        fade_for_destination(role, command->to);
    }

    activate(role, state, passes_of(role, role->running));
    kn_controller *controller = &role->controller;
    controller->armed = state == KN_STATE_ATTACK;
    controller->travels = command->has_to;
    controller->from = from;
    controller->to = command->to;
    controller->duration = command->by_speed ? hypot(way.x, way.y) / command->pace : command->pace;
    if (state == KN_STATE_MOVE && role->stride_tick == role->role_system->tick)
        kn_flipbook_carry_on(&controller->flipbook, role->node, &role->stride);
}

/* True on arrival. */
static bool travel(kn_role *role, double seconds)
{
    kn_controller *controller = &role->controller;
    kn_point to = controller->to;
    controller->elapsed += seconds;
    if (isfinite(controller->duration) &&
        !kn_clearly_less(controller->elapsed, controller->duration)) {
        kn_put_at(role->node, to);
        return true;
    }
    kn_point way = kn_point_minus(to, controller->from);
    double part = controller->elapsed / controller->duration;
    kn_put_at(role->node, kn_point_plus(controller->from, (kn_point){way.x * part, way.y * part}));
    return false;
}

bool kn_controller_advance(kn_role *role, double seconds)
{
    kn_controller *controller = &role->controller;
    seconds = controller->since == role->role_system->tick ? 0 : kn_bounded(seconds * role->rate);
    if (!(role->paused & KN_PAUSE_ANIMATION))
        kn_flipbook_advance(&controller->flipbook, role->node, role->role_system->world, seconds);
    if (role->paused & KN_PAUSE_STATE)
        return false;
    bool played = kn_flipbook_finished(&controller->flipbook);
    if (controller->travels)
        return travel(role, seconds) || (played && role->stopping);
    return played;
}

bool kn_controller_strikes(kn_role *role, bool at_end)
{
    kn_controller *controller = &role->controller;
    if (!controller->armed || (role->paused & KN_PAUSE_STATE))
        return false;
    controller->armed = !at_end && !controller->flipbook.notified;
    return !controller->armed;
}

void kn_controller_end_with_pass(kn_role *role)
{
    kn_flipbook *flipbook = &role->controller.flipbook;
    flipbook->passes_left = fmin(flipbook->passes_left, 1);
}
