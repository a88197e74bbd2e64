/* A temporary folder for one test. It and the paths returned last until the test ends. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <stddef.h>

const char *scratch_path(const char *name);

/* Both return the file's path. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);

void scratch_remove(void);

#endif
