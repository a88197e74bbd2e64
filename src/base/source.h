/* A file's text, and places in it. A place is a byte offset until a report needs its line. */
#ifndef KN_BASE_SOURCE_H
#define KN_BASE_SOURCE_H

#include "base/arena.h"

#include <stdint.h>

typedef struct kn_source {
    const char *path;
    const char *text; /* UTF-8 that ends in a NUL; NULL for a binary file */
    size_t size;
    const struct kn_source_mark *marks;
} kn_source;

/* The keys that lead to a value: a chain from the value up to the root. */
typedef struct kn_trail {
    const struct kn_trail *parent;
    const char *key; /* NULL in a list */
    uint32_t index;
} kn_trail;

#define KN_NO_OFFSET UINT32_MAX

/* Valid while its file stays loaded. */
typedef struct kn_place {
    const kn_source *source;
    const kn_trail *trail; /* may be NULL */
    uint32_t offset;       /* or KN_NO_OFFSET */
} kn_place;

/* Both count from 1; a column counts characters. Both are 0 where there is no text. */
typedef struct kn_position {
    uint32_t line;
    uint32_t column;
} kn_position;

/* Borrows the text, which may be NULL. */
kn_source *kn_source_create(kn_arena *arena, const char *path, const char *text, size_t size);

static inline kn_place kn_whole_file(const kn_source *source)
{
    return (kn_place){.source = source, .offset = KN_NO_OFFSET};
}

kn_position kn_place_position(kn_place place);

/* The place's line without its indent, cut down if long, and the place's byte offset in that.
 * NULL where there is no text. */
char *kn_place_excerpt(kn_arena *arena, kn_place place, size_t *offset);

#endif
