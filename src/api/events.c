#include "api/api.h"

#include <string.h>

const kineo_event *kineo_player_event(const kineo_player *player, size_t index)
{
    if (kn_player_status(player) != KINEO_OK)
        return NULL;
    size_t count = 0;
    const kn_event *events = kn_director_events(player->player.director, &count);
    return index < count ? &events[index] : NULL;
}

const char *kineo_event_type(const kineo_event *event)
{
    return event ? kn_event_type_name(event->type) : NULL;
}

const char *kineo_event_node(const kineo_event *event)
{
    return event ? event->node : NULL;
}

const char *kineo_event_get(const kineo_event *event, const char *key)
{
    if (!event || !key)
        return NULL;
    kn_event_member member = kn_event_member_at(event, 0);
    for (size_t i = 1; member.key && strcmp(member.key, key) != 0; i++)
        member = kn_event_member_at(event, i);
    return member.text;
}

kineo_status kineo_event_position(const kineo_event *event, double *x, double *y)
{
    if (!event || !x || !y || event->type != KN_EVENT_POSITION)
        return KINEO_BAD_ARGUMENT;
    *x = event->x;
    *y = event->y;
    return KINEO_OK;
}
