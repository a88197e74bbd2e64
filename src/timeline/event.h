/* What a tick reports besides the state of the nodes. */
#ifndef KN_TIMELINE_EVENT_H
#define KN_TIMELINE_EVENT_H

#include "assets/frame.h"

typedef enum kn_event_type { KN_EVENT_EMIT, KN_EVENT_NOTIFICATION } kn_event_type;

/* All that it points to belongs to the loaded scene. */
typedef struct kineo_event {
    kn_event_type type;
    const char *node;
    const char *name;         /* of an emit */
    const kn_frame *frame;    /* of a notification; NULL for a blank step */
    const char *notification; /* a JSON object */
} kn_event;

#endif
