#include "base/text.h"

#include "base/utf8.h"
#include "base/vector.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static char *make_room(kn_text *text, size_t extra)
{
    text->bytes = kn_vector_reserve(text->bytes, &text->capacity, text->length + extra + 1, 1);
    return text->bytes + text->length;
}

void kn_text_add(kn_text *text, const char *string)
{
    kn_text_append(text, string, strlen(string));
}

void kn_text_add_char(kn_text *text, char character)
{
    kn_text_append(text, &character, 1);
}

void kn_text_vprintf(kn_text *text, const char *format, va_list arguments)
{
    enum { USUAL_LENGTH = 64 };
    va_list again;
    va_copy(again, arguments);
    int result = vsnprintf(make_room(text, USUAL_LENGTH), USUAL_LENGTH + 1, format, again);
    va_end(again);
    size_t length = (size_t)KN_MAX(result, 0);
    if (length > USUAL_LENGTH)
        vsnprintf(make_room(text, length), length + 1, format, arguments);
    text->length += length;
}

void kn_text_printf(kn_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_text_vprintf(text, format, arguments);
    va_end(arguments);
}

/* A trace is mostly small whole numbers, and printf would take most of its time. */
static void add_integer(kn_text *text, long long number)
{
    char digits[20];
    char *start = digits + sizeof digits;
    for (long long rest = llabs(number); rest || start == digits + sizeof digits; rest /= 10)
        *--start = (char)('0' + rest % 10);
    if (number < 0)
        *--start = '-';
    kn_text_append(text, start, (size_t)(digits + sizeof digits - start));
}

static void add_number(kn_text *text, double number, int digits)
{
    if (!isfinite(number))
        number = 0;
    if (fabs(number) < 1e15 && number == trunc(number)) {
        add_integer(text, (long long)number);
        return;
    }
    size_t start = text->length;
    kn_text_printf(text, "%.*g", digits, number);
    /* A program that embeds us may have chosen a decimal comma. */
    char *comma = strchr(text->bytes + start, ',');
    if (comma)
        *comma = '.';
}

void kn_text_add_number(kn_text *text, double number)
{
    add_number(text, number, 9);
}

void kn_text_add_exact_number(kn_text *text, double number)
{
    add_number(text, number, 15);
}

/* Copies plain characters and hands each of the others to `escape`. */
static void add_escaped(kn_text *text, const char *string,
                        void (*escape)(kn_text *text, uint32_t code, bool valid))
{
    const char *end = string + strlen(string);
    const char *plain = string;
    for (const char *at = string; at < end;) {
        if (*at >= ' ' && *at <= '~') {
            at++;
            continue;
        }
        uint32_t code = 0;
        size_t length = kn_utf8_decode(at, (size_t)(end - at), &code);
        const char *next = at + KN_MAX(length, 1);
        if (!length || kn_is_control(code)) {
            kn_text_append(text, plain, (size_t)(at - plain));
            escape(text, code, length > 0);
            plain = next;
        }
        at = next;
    }
    kn_text_append(text, plain, (size_t)(end - plain));
}

static void escape_for_json(kn_text *text, uint32_t code, bool valid)
{
    kn_text_printf(text, "\\u%04x", valid ? code : 0xFFFD);
}

void kn_text_add_safe_json(kn_text *text, const char *json)
{
    add_escaped(text, json, escape_for_json);
}

static void escape_for_terminal(kn_text *text, uint32_t code, bool valid)
{
    if (code < 0x80 || !valid)
        kn_text_printf(text, "\\x%02x", code);
    else
        kn_text_printf(text, "\\u%04x", code);
}

void kn_text_add_printable(kn_text *text, const char *string)
{
    add_escaped(text, string, escape_for_terminal);
}

const char *kn_text_string(const kn_text *text)
{
    return text->bytes ? text->bytes : "";
}

void kn_text_truncate(kn_text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void kn_text_free(kn_text *text)
{
    free(text->bytes);
    *text = (kn_text){0};
}
