#include "api/player.h"

#include <string.h>

const kineo_event *kineo_player_event(const kineo_player *player, size_t index)
{
    size_t count = 0;
    const kn_event *events = kn_director_events(player->director, &count);
    return player->failure == KINEO_OK && index < count ? &events[index] : NULL;
}

const char *kineo_event_type(const kineo_event *event)
{
    return event->type == KN_EVENT_EMIT ? "emit" : "notification";
}

const char *kineo_event_node(const kineo_event *event)
{
    return event->node;
}

const char *kineo_event_get(const kineo_event *event, const char *key)
{
    if (strcmp(key, "event") == 0)
        return event->name;
    if (strcmp(key, "frame") == 0)
        return event->frame ? event->frame->name : NULL;
    return strcmp(key, "notification") == 0 ? event->notification : NULL;
}
