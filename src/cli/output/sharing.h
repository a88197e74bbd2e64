/* Work that is spread over machines, or driven by a build tool: --shard and --depfile. */
#ifndef KN_CLI_OUTPUT_SHARING_H
#define KN_CLI_OUTPUT_SHARING_H

#include "cli/command.h"

#include <stdint.h>

/* Zeroed, it is the whole. */
typedef struct kn_shard {
    uint32_t number; /* from 1 */
    uint32_t count;
} kn_shard;

typedef struct kn_sharing {
    kn_shard shard;
    const char *depfile; /* NULL if not given */
} kn_sharing;

/* A group of flags over a kn_sharing. */
extern const kn_flag kn_sharing_flags[];

/* From `first` up to, but not including, `end`. */
typedef struct kn_share {
    size_t first, end;
} kn_share;

/* The shard's part of `total` things. The parts follow each other, so the shards' output joins up
 * in order, and they differ in size by one at most. */
kn_share kn_shard_share(kn_shard shard, size_t total);

static inline bool kn_share_holds(kn_share share, size_t index)
{
    return index >= share.first && index < share.end;
}

#endif
