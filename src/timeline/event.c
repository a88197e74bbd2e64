#include "timeline/event.h"

const char *kn_event_type_name(kn_event_type type)
{
    static const char *const names[] = {
        [KN_EVENT_EMIT] = "emit",
        [KN_EVENT_NOTIFICATION] = "notification",
        [KN_EVENT_COMMAND_STARTED] = "commandStarted",
        [KN_EVENT_COMMAND_QUEUED] = "commandQueued",
        [KN_EVENT_COMMAND_REJECTED] = "commandRejected",
        [KN_EVENT_COMMAND_DONE] = "commandDone",
        [KN_EVENT_COMMAND_STOPPED] = "commandStopped",
        [KN_EVENT_COMMAND_DROPPED] = "commandDropped",
        [KN_EVENT_STATE] = "state",
        [KN_EVENT_POSITION] = "position",
    };
    return names[type];
}

kn_event_member kn_event_member_at(const kn_event *event, size_t index)
{
    kn_event_member members[2] = {0};
    if (event->type == KN_EVENT_NOTIFICATION) {
        members[0] = (kn_event_member){"frame", .text = event->frame ? event->frame->name : NULL};
        members[1] = (kn_event_member){"notification", event->notification, .is_json = true};
    } else if (event->type == KN_EVENT_STATE) {
        members[0] = (kn_event_member){"from", .text = event->from};
        members[1] = (kn_event_member){"to", .text = event->to};
    } else if (event->type != KN_EVENT_POSITION) {
        const char *key = event->type == KN_EVENT_EMIT ? "event" : "command";
        members[0] = (kn_event_member){key, .text = event->name};
    }
    return index < KN_COUNT(members) ? members[index] : (kn_event_member){0};
}
