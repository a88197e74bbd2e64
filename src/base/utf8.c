#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

size_t kn_utf8_decode(const char *at, size_t size, uint32_t *code)
{
    utf8proc_int32_t decoded = 0;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)at, (utf8proc_ssize_t)size, &decoded);
    *code = length > 0 ? (uint32_t)decoded : (unsigned char)*at;
    return (size_t)KN_MAX(length, 0);
}

size_t kn_utf8_encode(uint32_t code, char out[4])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)out);
}

/* Every text file passes through here, and most are ASCII, so that goes a word at a time. */
size_t kn_utf8_valid_length(const char *text, size_t size)
{
    size_t at = 0;
    while (at < size) {
        uint64_t words[4];
        if (size - at >= sizeof words) {
            memcpy(words, text + at, sizeof words);
            if (!((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U)) {
                at += sizeof words;
                continue;
            }
        }
        uint32_t code = 0;
        size_t length = kn_utf8_decode(text + at, size - at, &code);
        if (!length)
            break;
        at += length;
    }
    return at;
}

bool kn_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

size_t kn_utf8_columns(const char *text, size_t size)
{
    size_t columns = 0;
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        size_t length = kn_utf8_decode(text + at, size - at, &code);
        columns += length ? (size_t)utf8proc_charwidth((utf8proc_int32_t)code) : 1;
        at += KN_MAX(length, 1);
    }
    return columns;
}

static char *mapped(kn_arena *arena, const char *text, utf8proc_option_t options)
{
    utf8proc_uint8_t *folded = NULL;
    utf8proc_ssize_t length = utf8proc_map((const utf8proc_uint8_t *)text, 0, &folded,
                                           UTF8PROC_NULLTERM | UTF8PROC_STABLE | options);
    if (length == UTF8PROC_ERROR_NOMEM)
        kn_out_of_memory();
    char *copy = kn_arena_string(arena, length < 0 ? text : (const char *)folded);
    free(folded);
    return copy;
}

char *kn_utf8_folded(kn_arena *arena, const char *text)
{
    return mapped(arena, text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

char *kn_utf8_normalised(kn_arena *arena, const char *text, bool composed)
{
    return mapped(arena, text, composed ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE);
}
