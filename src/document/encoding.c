#include "document/encoding.h"

#include "base/names.h"
#include "base/text.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ENCODING_NAME = 31, DECLARATION_BYTES = 200, BYTE_ORDER_MARK = 0xFEFF };

/* No encoding turns one byte into more UTF-8 than this. */
enum { MOST_GROWTH = 4 };

static void replace_bytes(kn_bytes *bytes, kn_text *text)
{
    kn_text_add(text, "");
    free(bytes->data);
    *bytes = (kn_bytes){(uint8_t *)text->bytes, text->length};
}

static uint32_t unit_at(const uint8_t *at, bool big_endian)
{
    return big_endian ? (uint32_t)at[0] << 8 | at[1] : (uint32_t)at[1] << 8 | at[0];
}

/* Every format starts in ASCII, so without a mark the zeros give UTF-16 away. */
static bool starts_as_utf16(const uint8_t *start, bool big_endian)
{
    uint32_t first = unit_at(start, big_endian);
    uint32_t second = unit_at(start + 2, big_endian);
    return first == BYTE_ORDER_MARK ||
           (first && first <= UINT8_MAX && second && second <= UINT8_MAX);
}

bool kn_seems_utf16(const uint8_t *start, size_t size)
{
    return size >= 4 && (starts_as_utf16(start, true) || starts_as_utf16(start, false));
}

bool kn_is_encoding(const char *name)
{
    iconv_t converter = iconv_open("UTF-8", name);
    return (intptr_t)converter != -1 && iconv_close(converter) == 0 && *name;
}

/* Appends as much as is text in that encoding, and returns how many bytes that was. */
static size_t convert(const char *encoding, const uint8_t *data, size_t size, kn_text *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1 && errno == ENOMEM)
        kn_out_of_memory();
    if ((intptr_t)converter == -1)
        return 0;
    size_t room = size * MOST_GROWTH;
    text->bytes = kn_vector_reserve(text->bytes, &text->capacity, text->length + room + 1, 1);
    char *in = (char *)data;
    char *out = text->bytes + text->length;
    size_t left = size;
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    *out = '\0';
    text->length = (size_t)(out - text->bytes);
    return size - left;
}

/* Half of a surrogate pair is replaced, and an odd byte at the end is dropped. */
static void convert_utf16(kn_bytes *bytes)
{
    const char *encoding = starts_as_utf16(bytes->data, true) ? "UTF-16BE" : "UTF-16LE";
    kn_text text = {0};
    for (size_t at = 0;
         (at += convert(encoding, bytes->data + at, bytes->size - at, &text)) + 2 <= bytes->size;
         at += 2)
        kn_text_add(&text, "\xEF\xBF\xBD");
    replace_bytes(bytes, &text);
}

/* False, with the bytes unchanged, unless all of them are text in that encoding. */
static bool convert_from(const char *encoding, kn_bytes *bytes)
{
    kn_text text = {0};
    bool whole = convert(encoding, bytes->data, bytes->size, &text) == bytes->size;

    /* An encoding that changes the first character, as a false "UTF-16" does, is the wrong one. */
    bool converted = whole && text.length &&
                     kn_utf8_valid_length(text.bytes, text.length) == text.length &&
                     (bytes->data[0] >= 0x80 || text.bytes[0] == (char)bytes->data[0]);
    if (converted)
        replace_bytes(bytes, &text);
    else
        kn_text_free(&text);
    return converted;
}

static bool convert_as_declared(kn_bytes *bytes)
{
    char start[DECLARATION_BYTES + 1] = "";
    char name[LONGEST_ENCODING_NAME + 1];
    memcpy(start, bytes->data, KN_MIN(bytes->size, (size_t)DECLARATION_BYTES));
    const char *declaration = strstr(start, "<?xml");
    const char *attribute = declaration ? strstr(declaration, "encoding=") : NULL;
    return attribute && sscanf(attribute, "encoding=%*1[\"']%31[-_A-Za-z0-9]", name) == 1 &&
           convert_from(name, bytes);
}

/* Chinese in GBK is pairs of high bytes; Western text has them one at a time. */
static bool looks_like_gbk(const kn_bytes *bytes)
{
    size_t pairs = 0;
    size_t singles = 0;
    for (size_t at = 0; at < bytes->size; at++) {
        if (bytes->data[at] < 0x80)
            continue;
        bool paired = bytes->data[at] >= 0xA1 && bytes->data[at + 1] >= 0xA1;
        pairs += paired;
        singles += !paired;
        at += paired;
    }
    return pairs > singles * 4;
}

/* Each stray byte becomes its own character, so different names stay different. */
static void convert_stray_bytes(kn_bytes *bytes)
{
    kn_text text = {0};
    const char *data = (const char *)bytes->data;
    for (size_t at = 0; at < bytes->size;) {
        size_t valid = kn_utf8_valid_length(data + at, bytes->size - at);
        kn_text_append(&text, data + at, valid);
        at += valid;
        char encoded[4];
        if (at < bytes->size)
            kn_text_append(&text, encoded, kn_utf8_encode(bytes->data[at++], encoded));
    }
    replace_bytes(bytes, &text);
}

static bool is_mostly_utf8(const kn_bytes *bytes)
{
    size_t valid = 0;
    size_t stray = 0;
    for (size_t at = 0; at < bytes->size;) {
        uint32_t code = 0;
        size_t length = kn_utf8_decode((const char *)bytes->data + at, bytes->size - at, &code);
        valid += length > 2 ? length : 0;
        stray += length == 0;
        at += KN_MAX(length, 1);
    }
    return valid > stray * 2;
}

/* A script that reads and writes a file may add a second mark to the first. */
static void drop_marks(kn_bytes *bytes)
{
    static const char mark[] = "\xEF\xBB\xBF";
    size_t length = 0;
    while (kn_starts_with((const char *)bytes->data + length, mark))
        length += strlen(mark);
    bytes->size -= length;
    if (length)
        memmove(bytes->data, bytes->data + length, bytes->size + 1);
}

const char *kn_convert_to_utf8(kn_bytes *bytes, const char *encoding)
{
    if (kn_seems_utf16(bytes->data, bytes->size))
        convert_utf16(bytes);
    drop_marks(bytes);
    /* DOS editors end a file with Ctrl-Z. */
    while (bytes->size && (!bytes->data[bytes->size - 1] || bytes->data[bytes->size - 1] == 0x1A))
        bytes->data[--bytes->size] = '\0';

    if (kn_utf8_valid_length((const char *)bytes->data, bytes->size) == bytes->size)
        return NULL;
    bool damaged_utf8 = is_mostly_utf8(bytes);
    if ((!damaged_utf8 && convert_as_declared(bytes)) ||
        (encoding && convert_from(encoding, bytes)))
        return NULL;

    /* These guesses are often wrong, but files that 0.1.0 opened must keep their names. */
    const char *guess = looks_like_gbk(bytes) ? "GB18030" : "WINDOWS-1252";
    if (!damaged_utf8 && convert_from(guess, bytes))
        return guess;
    convert_stray_bytes(bytes);
    return "UTF-8 with stray bytes";
}
