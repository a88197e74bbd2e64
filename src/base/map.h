/* A hash table from strings to pointers. A zeroed map is empty and ready. Keys are borrowed.
 * It cannot be iterated, so no output depends on its order. */
#ifndef KN_BASE_MAP_H
#define KN_BASE_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct kn_map {
    struct kn_map_slot *slots;
    size_t count;
    size_t capacity;
} kn_map;

/* NULL if the key is absent. */
void *kn_map_get(const kn_map *map, const char *key);

/* Sets or replaces. The value must not be NULL. */
void kn_map_put(kn_map *map, const char *key, const void *value);

/* Sets an absent key and returns NULL; otherwise returns the value that is there, and keeps it. */
void *kn_map_add(kn_map *map, const char *key, const void *value);

/* Does nothing if the key is absent. */
void kn_map_remove(kn_map *map, const char *key);

/* For a map whose values are numbers instead. */
bool kn_map_get_index(const kn_map *map, const char *key, size_t *index);
void kn_map_put_index(kn_map *map, const char *key, size_t index);

void kn_map_free(kn_map *map);

uint64_t kn_hash(const void *bytes, size_t size);

#endif
