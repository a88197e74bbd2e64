/* How many ticks of a show `render` and `trace` take. */
#ifndef KN_CLI_SPAN_H
#define KN_CLI_SPAN_H

#include "cli/command.h"
#include "render/selection.h"

/* A negative number is not given. */
typedef struct kn_span {
    double ticks;
    double duration;
} kn_span;

/* A group of flags over a kn_span. */
extern const kn_flag kn_span_flags[];

static inline bool kn_span_is_given(const kn_span *span)
{
    return span->ticks >= 0 || span->duration >= 0;
}

/* Reports flags that contradict each other, and --loops 0 without an end. */
kn_exit kn_check_span(const kn_command *command, const kn_span *span,
                      const kn_selection *selection);

/* The ticks that the flags ask for, or else the show's own length. That of an animation is its
 * duration or, with `through_last_tick`, includes the tick on which it ends. An animation that its
 * file loops for ever counts one pass. It says why, where there is no length up to `cap`. */
kn_exit kn_span_ticks(const kn_span *span, const kn_show *show, bool through_last_tick, size_t cap,
                      size_t *ticks);

#endif
