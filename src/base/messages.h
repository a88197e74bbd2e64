/* What a stage has to say about a request, for the program to print: the faults of the files, and
 * words that are about no place in one. */
#ifndef KN_BASE_MESSAGES_H
#define KN_BASE_MESSAGES_H

#include "base/diags.h"

/* From the least to the most serious. */
typedef enum kn_message_kind {
    KN_REMARK,  /* a warning */
    KN_FAILURE, /* an input is faulty, and the rest of the work can be done */
    KN_REFUSAL, /* the work cannot be done */
    KN_MISUSE,  /* nor can it, and --help would explain */
} kn_message_kind;

typedef struct kn_message {
    kn_message_kind kind;
    const char *text;
} kn_message;

/* Zeroed, it is empty and ready. */
typedef struct kn_messages {
    kn_diags diags;
    KN_VECTOR(kn_message) list;
    kn_message_kind worst; /* of the list */
    kn_arena arena;
} kn_messages;

/* Returns false, so that a check can fail with it. */
KN_PRINTF(3, 4) bool kn_say(kn_messages *messages, kn_message_kind kind, const char *format, ...);

static inline bool kn_is_refused(const kn_messages *messages)
{
    return messages->worst >= KN_REFUSAL;
}

/* Leaves `from` empty. */
void kn_messages_move(kn_messages *to, kn_messages *from);

/* Leaves it empty and ready again. */
void kn_messages_free(kn_messages *messages);

#endif
