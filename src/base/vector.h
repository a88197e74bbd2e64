/* A growable array of any type. A zeroed vector is empty and ready. The macros evaluate their
 * vector argument more than once. */
#ifndef KN_BASE_VECTOR_H
#define KN_BASE_VECTOR_H

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define KN_VECTOR(type)          \
    struct {                     \
        __typeof__(type) *items; \
        size_t count;            \
        size_t capacity;         \
    }

#define KN_RESERVE(vector, wanted)                                                       \
    ((vector)->items = kn_vector_reserve((vector)->items, &(vector)->capacity, (wanted), \
                                         sizeof(*(vector)->items)))

/* The value must not mention the vector, which may have moved by then. */
#define KN_PUSH(vector, ...) \
    (KN_RESERVE(vector, (vector)->count + 1), (vector)->items[(vector)->count++] = (__VA_ARGS__))

#define KN_SORT(vector, compare) \
    kn_sort((vector)->items, (vector)->count, sizeof(*(vector)->items), compare)

#define KN_VECTOR_FREE(vector)                              \
    (free((void *)(vector)->items), (vector)->items = NULL, \
     (vector)->count = (vector)->capacity = 0)

typedef KN_VECTOR(const char *) kn_strings;

static inline void *kn_vector_reserve(void *items, size_t *capacity, size_t wanted, size_t size)
{
    if (items && wanted <= *capacity)
        return items;
    size_t grown = KN_MAX(wanted, *capacity * 2 + 4);
    items = kn_resize(items, grown, size);
    *capacity = grown;
    return items;
}

/* Unlike qsort, accepts an empty array at NULL. */
static inline void kn_sort(void *items, size_t count, size_t size,
                           int (*compare)(const void *, const void *))
{
    if (count > 1)
        qsort(items, count, size, compare);
}

/* For KN_SORT and bsearch. */
static inline int kn_compare_uint64(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static inline int kn_compare_strings(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

#endif
