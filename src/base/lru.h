/* A queue from the least to the most recently used, which links its members through themselves. */
#ifndef KN_BASE_LRU_H
#define KN_BASE_LRU_H

#include <stddef.h>

typedef struct kn_lru_link {
    struct kn_lru_link *older, *newer;
    size_t bytes;
} kn_lru_link;

/* Zeroed, it is empty and ready. */
typedef struct kn_lru {
    kn_lru_link *oldest, *newest;
    size_t bytes; /* of its members */
} kn_lru;

static inline void kn_lru_add(kn_lru *queue, kn_lru_link *link)
{
    link->older = queue->newest;
    link->newer = NULL;
    *(link->older ? &link->older->newer : &queue->oldest) = link;
    queue->newest = link;
    queue->bytes += link->bytes;
}

static inline void kn_lru_remove(kn_lru *queue, kn_lru_link *link)
{
    *(link->older ? &link->older->newer : &queue->oldest) = link->newer;
    *(link->newer ? &link->newer->older : &queue->newest) = link->older;
    queue->bytes -= link->bytes;
}

#endif
