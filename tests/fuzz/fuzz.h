/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "base/file.h"
#include "base/memory.h"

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

#endif
