/* What the source does with a literal, as far as the text around it shows. */
#ifndef KN_CHECK_CODE_CALLS_H
#define KN_CHECK_CODE_CALLS_H

#include "check/code/literals.h"

typedef enum kn_literal_use {
    KN_OTHER_USE,
    KN_LOOKS_UP_FRAME, /* it is the whole argument of a known call, perhaps after a `#` */
    KN_ADDS_FRAME,     /* the source puts a frame into the cache under this name */
} kn_literal_use;

/* `source` is where the file's text starts. */
kn_literal_use kn_use_of_literal(const char *source, kn_language language, kn_literal literal);

/* False only if the text cannot have a literal of those two uses. It is much quicker. */
bool kn_may_use_frames(const char *source, kn_language language);

/* Whether it seems to put frames into the cache itself, under any name. */
bool kn_adds_frames(const char *source);

#endif
