/* A fixed share of the work, so that several machines can do it between them. */
#ifndef KN_BASE_SHARD_H
#define KN_BASE_SHARD_H

#include "platform/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Zeroed, it is the whole. */
typedef struct kn_shard {
    uint32_t number; /* from 1 */
    uint32_t count;
} kn_shard;

/* From `first` up to, but not including, `end`. */
typedef struct kn_share {
    size_t first, end;
} kn_share;

/* The shard's part of `total` things. The parts follow each other, so the shards' output joins up
 * in order, and the first ones take what is left over. */
static inline kn_share kn_shard_share(kn_shard shard, size_t total)
{
    if (!shard.count)
        return (kn_share){0, total};
    size_t each = total / shard.count;
    size_t spare = total % shard.count;
    size_t before = shard.number - 1;
    size_t first = before * each + KN_MIN(before, spare);
    return (kn_share){first, first + each + (before < spare)};
}

static inline bool kn_share_holds(kn_share share, size_t index)
{
    return index >= share.first && index < share.end;
}

#endif
