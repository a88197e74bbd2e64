/* A growable string, and the escapes that keep a file's text from becoming anything else. */
#ifndef KN_BASE_TEXT_H
#define KN_BASE_TEXT_H

#include "base/vector.h"

#include <stdarg.h>
#include <string.h>

/* Zeroed, it is empty and ready. `bytes` is NULL until the first append, then ends in a NUL. */
typedef struct kn_text {
    char *bytes;
    size_t length;
    size_t capacity;
} kn_text;

/* Inline, since the parsers append a few bytes at a time. */
static inline void kn_text_append(kn_text *text, const char *bytes, size_t length)
{
    text->bytes = kn_vector_reserve(text->bytes, &text->capacity, text->length + length + 1, 1);
    if (length)
        memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void kn_text_add(kn_text *text, const char *string);
void kn_text_add_char(kn_text *text, char character);
KN_PRINTF(2, 3) void kn_text_printf(kn_text *text, const char *format, ...);
KN_PRINTF(2, 0) void kn_text_vprintf(kn_text *text, const char *format, va_list arguments);

/* A JSON number of up to nine significant digits, in any locale. What is not finite is 0. */
void kn_text_add_number(kn_text *text, double number);

/* The same with 15 digits, which repeats any number that a person typed. */
void kn_text_add_exact_number(kn_text *text, double number);

/* Text that is JSON already, with its controls escaped and its damaged UTF-8 replaced. */
void kn_text_add_safe_json(kn_text *text, const char *json);

/* Safe for a terminal: controls and bytes that are not UTF-8 are spelt out, as in \x1b. */
void kn_text_add_printable(kn_text *text, const char *string);

/* Never NULL. */
const char *kn_text_string(const kn_text *text);

/* Keeps the memory for reuse. */
void kn_text_truncate(kn_text *text, size_t length);
void kn_text_free(kn_text *text);

#endif
