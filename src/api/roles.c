#include "api/api.h"

/* The public type is never defined: it only gives a kn_role another name. */
static const kn_role *inside(const kineo_role *role)
{
    return (const kn_role *)role;
}

typedef struct {
    kineo_player *player;
    const char *json;
} sending;

static kineo_status send_line(void *context, kn_diags *diags)
{
    const sending *it = context;
    size_t now = kn_director_next_tick(it->player->player.director);
    return kn_feed_send_line(it->player->feed, it->json, now, diags) ? KINEO_OK : KINEO_BAD_INPUT;
}

kineo_status kineo_player_command(kineo_player *player, const char *json, kineo_diags *diags)
{
    if (kn_player_status(player) != KINEO_OK)
        return kn_player_status(player);
    if (!player->feed || !json)
        return KINEO_BAD_ARGUMENT;
    if (kn_director_ended(player->player.director))
        return KINEO_ENDED;
    return kn_api_call(send_line, &(sending){player, json}, diags);
}

static kn_role_system *roles_of(const kineo_player *player)
{
    return kn_player_status(player) == KINEO_OK ? kn_director_roles(player->player.director) : NULL;
}

kineo_role *kineo_player_role(kineo_player *player, size_t index)
{
    const kn_role_system *role_system = roles_of(player);
    return role_system && index < role_system->role_count ? (kineo_role *)&role_system->roles[index]
                                                          : NULL;
}

kineo_role *kineo_player_find_role(kineo_player *player, const char *name)
{
    kn_role *role = name ? kn_role_system_find(roles_of(player), name) : NULL;
    return role && !role->node->removed ? (kineo_role *)role : NULL;
}

const char *kineo_role_name(const kineo_role *role)
{
    return role ? inside(role)->node->name : NULL;
}

const char *kineo_role_direction(const kineo_role *role)
{
    return role ? kn_direction_name(inside(role)->direction) : NULL;
}

void kineo_role_position(const kineo_role *role, double *x, double *y)
{
    KN_GIVE(x, role ? inside(role)->node->x : 0);
    KN_GIVE(y, role ? inside(role)->node->y : 0);
}

const char *kineo_role_state(const kineo_role *role)
{
    return role ? kn_role_state_name(inside(role), inside(role)->state) : NULL;
}

const char *kineo_role_last_state(const kineo_role *role)
{
    return role ? kn_role_state_name(inside(role), inside(role)->last_state) : NULL;
}

const char *kineo_role_last_busy_state(const kineo_role *role)
{
    return role ? kn_role_state_name(inside(role), inside(role)->last_busy_state) : NULL;
}

int kineo_role_is_idle(const kineo_role *role)
{
    return role && kn_state_counts_as_idle(inside(role)->state);
}

int kineo_role_cancel_state(kineo_role *role, const char *state)
{
    if (!role || !state)
        return 0;
    size_t number = kn_role_plan_find_state(inside(role)->plan, state);
    return number != KN_NOT_FOUND && kn_role_cancel_state((kn_role *)role, number);
}

const char *kineo_role_command(const kineo_role *role)
{
    return role ? kn_role_command_name(inside(role)) : NULL;
}

size_t kineo_role_queued(const kineo_role *role, const char *kind)
{
    if (!role)
        return 0;
    if (!kind)
        return inside(role)->queue.count;
    size_t number = kn_role_plan_find_state(inside(role)->plan, kind);
    return number == KN_NOT_FOUND ? 0 : kn_role_count_queued(inside(role), number);
}
