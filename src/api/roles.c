#include "api/player.h"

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
    size_t now = kn_director_next_tick(it->player->director);
    return kn_feed_send_line(it->player->feed, it->json, now, diags) ? KINEO_OK : KINEO_BAD_INPUT;
}

kineo_status kineo_player_command(kineo_player *player, const char *json, kineo_diags *diags)
{
    if (player->failure != KINEO_OK)
        return player->failure;
    if (!player->feed || !json)
        return KINEO_BAD_ARGUMENT;
    if (kn_director_ended(player->director))
        return KINEO_ENDED;
    return kn_api_call(send_line, &(sending){player, json}, diags);
}

static kn_troupe *troupe_of(const kineo_player *player)
{
    return player->failure == KINEO_OK ? kn_director_troupe(player->director) : NULL;
}

kineo_role *kineo_player_role(kineo_player *player, size_t index)
{
    const kn_troupe *troupe = troupe_of(player);
    return troupe && index < troupe->role_count ? (kineo_role *)&troupe->roles[index] : NULL;
}

kineo_role *kineo_player_find_role(kineo_player *player, const char *name)
{
    kn_role *role = kn_troupe_find(troupe_of(player), name);
    return role && !role->node->removed ? (kineo_role *)role : NULL;
}

const char *kineo_role_name(const kineo_role *role)
{
    return inside(role)->node->name;
}

const char *kineo_role_direction(const kineo_role *role)
{
    return kn_direction_name(inside(role)->direction);
}

void kineo_role_position(const kineo_role *role, double *x, double *y)
{
    *x = inside(role)->node->x;
    *y = inside(role)->node->y;
}

const char *kineo_role_state(const kineo_role *role)
{
    return kn_role_state_name(inside(role), inside(role)->state);
}

const char *kineo_role_last_state(const kineo_role *role)
{
    return kn_role_state_name(inside(role), inside(role)->last_state);
}

const char *kineo_role_last_busy_state(const kineo_role *role)
{
    return kn_role_state_name(inside(role), inside(role)->last_busy_state);
}

int kineo_role_is_idle(const kineo_role *role)
{
    return kn_state_counts_as_idle(inside(role)->state);
}

int kineo_role_cancel_state(kineo_role *role, const char *state)
{
    size_t number = kn_role_plan_find_state(inside(role)->plan, state);
    return number != KN_NOT_FOUND && kn_role_cancel_state((kn_role *)role, number);
}

const char *kineo_role_command(const kineo_role *role)
{
    return kn_role_command_name(inside(role));
}

size_t kineo_role_queued(const kineo_role *role, const char *kind)
{
    if (!kind)
        return inside(role)->queue.count;
    size_t number = kn_role_plan_find_state(inside(role)->plan, kind);
    return number == KN_NOT_FOUND ? 0 : kn_role_count_queued(inside(role), number);
}
