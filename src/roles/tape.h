/* Bytes that are added at the end and read anywhere. Only the last mebibyte or so is in memory; the
 * rest goes to a temporary file, if one can be written. Any number of threads may read at once. */
#ifndef KN_ROLES_TAPE_H
#define KN_ROLES_TAPE_H

#include "base/vector.h"

/* Zeroed, it is empty and ready. */
typedef struct kn_tape {
    KN_VECTOR(char) held; /* what follows the file's bytes */
    size_t filed;
    int descriptor; /* if `filed` */
    bool cannot_file;
} kn_tape;

static inline size_t kn_tape_size(const kn_tape *tape)
{
    return tape->filed + tape->held.count;
}

/* Room at the end, to be filled before the next call. All that was held may go to the file. */
void *kn_tape_extend(kn_tape *tape, size_t size);

/* The bytes must be all held or all filed. They are lent for the call. */
void kn_tape_read(const kn_tape *tape, size_t offset, size_t size,
                  void (*use)(const char *bytes, size_t size, void *context), void *context);

/* Leaves it empty and ready again. */
void kn_tape_free(kn_tape *tape);

#endif
