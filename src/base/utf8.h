/* UTF-8 that may be damaged, through utf8proc. Nothing here depends on the locale. */
#ifndef KN_BASE_UTF8_H
#define KN_BASE_UTF8_H

#include "base/arena.h"

#include <stdint.h>

/* The length of the character at `at`, or 0 if it is not valid UTF-8; *code is then the byte.
 * `size` is at least 1. */
size_t kn_utf8_decode(const char *at, size_t size, uint32_t *code);

/* Returns the length, 1 to 4. */
size_t kn_utf8_encode(uint32_t code, char out[4]);

/* The length of the longest valid prefix. */
size_t kn_utf8_valid_length(const char *text, size_t size);

/* True for what can steer a terminal or reorder a line: C0, C1 and the bidirectional controls. */
bool kn_is_control(uint32_t code);

/* Terminal columns. A damaged byte takes one. */
size_t kn_utf8_columns(const char *text, size_t size);

/* The one spelling of all names that a disk which ignores letter case and Unicode normalisation
 * takes for the same. Damaged text stays as it is. */
char *kn_utf8_folded(kn_arena *arena, const char *text);

/* In NFC if `composed`, and otherwise in NFD. Damaged text stays as it is. */
char *kn_utf8_normalised(kn_arena *arena, const char *text, bool composed);

static inline bool kn_utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

#endif
