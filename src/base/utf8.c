#include "base/utf8.h"

#include "base/memory.h"

#include <string.h>

size_t kn_utf8_decode(const char *at, size_t size, uint32_t *code)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)at[0];
    *code = lead;
    if (lead < 0x80)
        return 1;
    size_t length = 2 + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || length > size)
        return 0;
    uint32_t value = lead & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if (!kn_utf8_is_continuation(at[i]))
            return 0;
        value = value << 6 | ((unsigned char)at[i] & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code = value;
    return length;
}

size_t kn_utf8_encode(uint32_t code, char out[4])
{
    static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = 1 + (size_t)(code >= 0x80) + (size_t)(code >= 0x800) + (code >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(lead[length] | code);
    return length;
}

size_t kn_utf8_valid_length(const char *text, size_t size)
{
    size_t at = 0;
    while (at < size) {
        uint64_t word = 0;
        if (size - at >= sizeof word) {
            memcpy(&word, text + at, sizeof word);
            if (!(word & 0x8080808080808080U)) {
                at += sizeof word;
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

static size_t columns_of(uint32_t code)
{
    static const uint32_t wide[][2] = {
        {0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F}, {0xFF00, 0xFF60}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD},
    };
    if (code >= 0x300 && code <= 0x36F)
        return 0;
    for (size_t i = 0; i < KN_COUNT(wide) && code >= wide[i][0]; i++) {
        if (code <= wide[i][1])
            return 2;
    }
    return 1;
}

size_t kn_utf8_columns(const char *text, size_t size)
{
    size_t columns = 0;
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        size_t length = kn_utf8_decode(text + at, size - at, &code);
        columns += columns_of(code);
        at += KN_MAX(length, 1);
    }
    return columns;
}
