/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "platform/file.h"
#include "timeline/director.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A macro, so that the stack trace names the line. */
#define require(condition) ((condition) ? (void)0 : abort())

/* As kn_file_read would give them. */
static inline kn_bytes copy_bytes(const uint8_t *data, size_t size)
{
    return (kn_bytes){memcpy(kn_alloc(size + 1, 1), data, size), size};
}

static inline void run_scene(const kn_scene *scene, kn_diags *diags)
{
    enum { TICKS = 24 };
    kn_director *director = kn_director_create(scene);
    for (int tick = 0; tick < TICKS && kn_director_tick(director, diags); tick++)
        continue;
    kn_director_destroy(director);
}

#endif
