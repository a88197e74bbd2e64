#include "roles/role.h"

#include "roles/controllers.h"
#include "roles/role_system.h"

size_t kn_role_count_queued(const kn_role *role, size_t state)
{
    size_t count = 0;
    for (const kn_ticket *ticket = role->queue.first; ticket; ticket = ticket->next)
        count += ticket->state == state;
    return count;
}

static void tell(const kn_role *role, kn_event event)
{
    event.node = role->plan->name;
    kn_world_add_event(role->role_system->world, event, role->role_system->scene->place);
}

void kn_role_tell(const kn_role *role, kn_event_type type, const kn_role_command *command)
{
    tell(role, (kn_event){type, .name = command->name});
}

void kn_role_tell_state(kn_role *role)
{
    if (role->told_state == role->state)
        return;
    tell(role, (kn_event){KN_EVENT_STATE, .from = kn_role_state_name(role, role->told_state),
                          .to = kn_role_state_name(role, role->state)});
    role->told_state = role->state;
}

void kn_role_tell_position(kn_role *role)
{
    const kn_node *node = role->node;
    if (node->x == role->told_position.x && node->y == role->told_position.y)
        return;
    tell(role, (kn_event){KN_EVENT_POSITION, .x = node->x, .y = node->y});
    role->told_position = (kn_point){node->x, node->y};
}

static void change_state(kn_role *role, size_t state)
{
    role->last_state = role->state;
    if (state != role->state && !kn_state_counts_as_idle(role->state))
        role->last_busy_state = role->state;
    role->state = state;
}

void kn_role_set_state(kn_role *role, size_t state)
{
    change_state(role, state);
    kn_role_tell_state(role);
}

bool kn_role_cancel_state(kn_role *role, size_t state)
{
    if (role->state != state)
        return false;
    change_state(role, KN_STATE_NONE);
    role->role_system->has_news = true;
    if (!role->running && !kn_state_counts_as_idle(state))
        kn_controller_rest(role);
    return true;
}
