/* How many ticks of a clip `render` and `trace` take. */
#ifndef KN_PLAYER_SPAN_H
#define KN_PLAYER_SPAN_H

#include "base/messages.h"
#include "player/clip.h"

/* A negative number is not given. */
typedef struct kn_span {
    double ticks;
    double duration;
} kn_span;

static inline bool kn_span_is_given(const kn_span *span)
{
    return span->ticks >= 0 || span->duration >= 0;
}

/* The ticks that the span asks for, or else the clip's own length. That of an animation is its
 * duration or, with `through_last_tick`, includes the tick on which it ends. An animation that its
 * file loops for ever counts one pass. Where there is no length within the limit, it gives false
 * and a message of that kind. */
bool kn_span_ticks(const kn_span *span, const kn_clip *clip, bool through_last_tick,
                   kn_message_kind kind, kn_messages *messages, size_t *ticks);

#endif
