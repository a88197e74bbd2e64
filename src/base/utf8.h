/* Reading UTF-8 that may be damaged. */
#ifndef KN_BASE_UTF8_H
#define KN_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The length of the character at `at`, or 0 if it is not valid UTF-8. `size` is at least 1. */
size_t kn_utf8_decode(const char *at, size_t size, uint32_t *code);

/* Returns the length, 1 to 4. */
size_t kn_utf8_encode(uint32_t code, char out[4]);

/* The length of the longest valid prefix. */
size_t kn_utf8_valid_length(const char *text, size_t size);

/* True for what can steer a terminal or reorder a line: C0, C1 and the bidirectional controls. */
bool kn_is_control(uint32_t code);

/* Terminal columns, with East Asian wide characters as two. It does not depend on the locale. */
size_t kn_utf8_columns(const char *text, size_t size);

static inline bool kn_utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

#endif
