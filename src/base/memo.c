#include "base/memo.h"

#include <string.h>

typedef struct kn_memo_entry {
    kn_memo_value value;
    bool ready;
    char key[];
} entry;

const kn_memo_value *kn_memo_get(kn_memo *memo, const char *key, kn_memo_builder *build,
                                 void *context)
{
    kn_lock_acquire(&memo->lock);
    entry *found = kn_map_get(&memo->by_key, key);
    if (!found) {
        size_t size = strlen(key) + 1;
        found = kn_alloc(1, sizeof *found + size);
        memcpy(found->key, key, size);
        KN_PUSH(&memo->entries, found);
        kn_map_put(&memo->by_key, found->key, found);
        kn_lock_release(&memo->lock);
        build(&found->value, found->key, context);
        kn_lock_acquire(&memo->lock);
        found->ready = true;
        kn_condition_wake_all(&memo->built);
    }
    while (!found->ready)
        kn_condition_wait(&memo->built, &memo->lock);
    kn_lock_release(&memo->lock);
    return &found->value;
}

const kn_memo_value *kn_memo_find(kn_memo *memo, const char *key)
{
    kn_lock_acquire(&memo->lock);
    const entry *found = kn_map_get(&memo->by_key, key);
    const kn_memo_value *value = found && found->ready ? &found->value : NULL;
    kn_lock_release(&memo->lock);
    return value;
}

void kn_memo_free(kn_memo *memo)
{
    for (size_t i = 0; i < memo->entries.count; i++) {
        entry *spent = memo->entries.items[i];
        kn_map_free(&spent->value.map);
        kn_arena_free(&spent->value.arena);
        free(spent);
    }
    KN_VECTOR_FREE(&memo->entries);
    kn_map_free(&memo->by_key);
}
