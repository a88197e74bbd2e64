/* Things that are worked out once, when first asked for, and then do not change. Safe on any
 * thread: each is built outside the lock, and only those who want the same one wait for it. */
#ifndef KN_BASE_MEMO_H
#define KN_BASE_MEMO_H

#include "base/arena.h"
#include "base/map.h"
#include "base/vector.h"
#include "platform/threads.h"

/* A builder uses whichever of these it needs. They last as long as the memo. */
typedef struct kn_memo_value {
    kn_arena arena;
    kn_map map;
    const void *data;
} kn_memo_value;

/* Start from KN_MEMO_INITIALIZER. */
typedef struct kn_memo {
    kn_lock lock;
    kn_condition built;
    kn_map by_key;
    KN_VECTOR(struct kn_memo_entry *) entries;
} kn_memo;

#define KN_MEMO_INITIALIZER                                            \
    {                                                                  \
        .lock = KN_LOCK_INITIALIZER, .built = KN_CONDITION_INITIALIZER \
    }

/* It may ask the memo for other keys, as long as they do not lead back to its own. */
typedef void kn_memo_builder(kn_memo_value *value, const char *key, void *context);

const kn_memo_value *kn_memo_get(kn_memo *memo, const char *key, kn_memo_builder *build,
                                 void *context);

/* NULL unless it has been built. */
const kn_memo_value *kn_memo_find(kn_memo *memo, const char *key);

void kn_memo_free(kn_memo *memo);

#endif
