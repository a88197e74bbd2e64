/* What a tick reports besides the state of the nodes. */
#ifndef KN_TIMELINE_EVENT_H
#define KN_TIMELINE_EVENT_H

#include "model/frame.h"

typedef enum kn_event_type {
    KN_EVENT_EMIT,
    KN_EVENT_NOTIFICATION,
    KN_EVENT_COMMAND_STARTED,
    KN_EVENT_COMMAND_QUEUED,
    KN_EVENT_COMMAND_REJECTED,
    KN_EVENT_COMMAND_DONE,
    KN_EVENT_COMMAND_STOPPED,
    KN_EVENT_COMMAND_DROPPED,
    KN_EVENT_STATE,
    KN_EVENT_POSITION, /* of a role; the trace leaves it out */
} kn_event_type;

/* All that it points to belongs to the loaded scene. Only its type's own members are set. */
typedef struct kineo_event {
    kn_event_type type;
    uint32_t repeats; /* further rejections just like it, of a file of commands */
    const char *node;
    union {
        const char *name; /* of an emit, or a command's `do` */
        struct {
            const kn_frame *frame;    /* NULL for a blank step */
            const char *notification; /* a JSON object */
        };
        struct {
            const char *from, *to; /* states */
        };
        struct {
            double x, y;
        };
    };
} kn_event;

/* As in the trace. */
const char *kn_event_type_name(kn_event_type type);

/* A member of an event beside `type` and `node`. */
typedef struct kn_event_member {
    const char *key;  /* NULL past the last */
    const char *text; /* may be NULL */
    bool is_json;
} kn_event_member;

/* Its members that are text, in the order of the trace. */
kn_event_member kn_event_member_at(const kn_event *event, size_t index);

#endif
