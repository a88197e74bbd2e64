#include "base/map.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct kn_map_slot {
    const char *key;
    union {
        const void *value;
        size_t index;
    };
    uint64_t hash;
};

static uint64_t mix(uint64_t state, uint64_t word)
{
    state = (state ^ word) * 0x9E3779B97F4A7C15U;
    state = (state ^ (state >> 32)) * 0xD6E8FEB86659FD93U;
    return state ^ (state >> 29);
}

uint64_t kn_hash(const void *bytes, size_t size)
{
    const unsigned char *at = bytes;
    uint64_t state = mix(0, size);
    uint64_t word = 0;
    for (; size >= sizeof word; at += sizeof word, size -= sizeof word) {
        memcpy(&word, at, sizeof word);
        state = mix(state, word);
    }
    for (word = 0; size; size--)
        word = word << 8 | *at++;
    return mix(state, word);
}

/* The key's slot, or the free one where it belongs. */
static struct kn_map_slot *find_slot(const kn_map *map, const char *key, uint64_t hash)
{
    size_t mask = map->capacity - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        struct kn_map_slot *slot = &map->slots[i];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0))
            return slot;
    }
}

static void grow(kn_map *map)
{
    kn_map grown = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 32};
    grown.slots = kn_alloc(grown.capacity, sizeof *grown.slots);
    for (size_t i = 0; i < map->capacity; i++) {
        const struct kn_map_slot *slot = &map->slots[i];
        if (slot->key)
            *find_slot(&grown, slot->key, slot->hash) = *slot;
    }
    free(map->slots);
    *map = grown;
}

static struct kn_map_slot *claim_slot(kn_map *map, const char *key)
{
    if (map->count * 2 >= map->capacity)
        grow(map);
    uint64_t hash = kn_hash(key, strlen(key));
    struct kn_map_slot *slot = find_slot(map, key, hash);
    if (!slot->key) {
        *slot = (struct kn_map_slot){.key = key, .hash = hash};
        map->count++;
    }
    return slot;
}

void *kn_map_get(const kn_map *map, const char *key)
{
    if (!map->count)
        return NULL;
    return (void *)find_slot(map, key, kn_hash(key, strlen(key)))->value;
}

void kn_map_put(kn_map *map, const char *key, const void *value)
{
    claim_slot(map, key)->value = value;
}

void *kn_map_add(kn_map *map, const char *key, const void *value)
{
    struct kn_map_slot *slot = claim_slot(map, key);
    if (slot->value)
        return (void *)slot->value;
    slot->value = value;
    return NULL;
}

void kn_map_remove(kn_map *map, const char *key)
{
    struct kn_map_slot *hole = map->count ? find_slot(map, key, kn_hash(key, strlen(key))) : NULL;
    if (!hole || !hole->key)
        return;
    *hole = (struct kn_map_slot){0};
    map->count--;
    /* A search stops at a free slot, so the keys that follow are placed again. */
    size_t mask = map->capacity - 1;
    for (size_t i = ((size_t)(hole - map->slots) + 1) & mask; map->slots[i].key;
         i = (i + 1) & mask) {
        struct kn_map_slot moved = map->slots[i];
        map->slots[i] = (struct kn_map_slot){0};
        *find_slot(map, moved.key, moved.hash) = moved;
    }
}

bool kn_map_get_index(const kn_map *map, const char *key, size_t *index)
{
    if (!map->count)
        return false;
    const struct kn_map_slot *slot = find_slot(map, key, kn_hash(key, strlen(key)));
    if (slot->key)
        *index = slot->index;
    return slot->key != NULL;
}

void kn_map_put_index(kn_map *map, const char *key, size_t index)
{
    claim_slot(map, key)->index = index;
}

void kn_map_free(kn_map *map)
{
    free(map->slots);
    *map = (kn_map){0};
}
