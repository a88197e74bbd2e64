/* The text form of protocol buffers, without a schema. */
#include "document/own_syntaxes.h"

#include "base/number.h"
#include "base/utf8.h"

typedef struct {
    kn_builder *builder;
    const char *at;
    kn_text text;
} parser;

static char peek(parser *it)
{
    for (it->at = kn_skip_blanks(it->at); *it->at == '#'; it->at = kn_skip_blanks(it->at))
        it->at += strcspn(it->at, "\r\n");
    return *it->at;
}

static bool fail(const parser *it, const char *expected)
{
    if (!*it->at)
        return kn_builder_fail_at_end(it->builder, it->at);
    return kn_builder_fail(it->builder, it->at, "expected %s here", expected);
}

static const char *read_word(parser *it)
{
    const char *start = it->at;
    it->at += strspn(start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-.");
    return kn_arena_substring(it->builder->arena, start, (size_t)(it->at - start));
}

static uint32_t read_digits(parser *it, int base, int most)
{
    uint32_t code = 0;
    for (int digit; most-- && (digit = kn_hex_digit(*it->at)) >= 0 && digit < base; it->at++)
        code = code * (uint32_t)base + (uint32_t)digit;
    return code;
}

/* From after the backslash. Octal and hexadecimal escapes are bytes of UTF-8. */
static void read_escape(parser *it)
{
    static const char letters[] = "abfnrtv";
    char mark = *it->at;
    const char *letter = strchr(letters, mark);
    bool octal = mark >= '0' && mark <= '7';
    it->at += !octal;
    char bytes[4] = {mark};
    size_t length = 1;
    if (letter)
        bytes[0] = "\a\b\f\n\r\t\v"[letter - letters];
    else if (octal || mark == 'x')
        bytes[0] = (char)(octal ? read_digits(it, 8, 3) : read_digits(it, 16, 2));
    else if (mark == 'u')
        length = kn_utf8_encode(read_digits(it, 16, 4), bytes);
    kn_text_append(&it->text, bytes, length);
}

/* Neighbours join. NULL after a fault. */
static const char *read_strings(parser *it)
{
    kn_text_truncate(&it->text, 0);
    for (char quote; (quote = peek(it)) == '"' || quote == '\''; it->at++) {
        for (it->at++;; read_escape(it)) {
            size_t plain = strcspn(it->at, quote == '"' ? "\"\\\n" : "'\\\n");
            kn_text_append(&it->text, it->at, plain);
            it->at += plain;
            if (*it->at == quote)
                break;
            if (*it->at != '\\' || !*++it->at) {
                fail(it, "a closing quote");
                return NULL;
            }
        }
    }
    return kn_arena_string(it->builder->arena, it->text.bytes);
}

static bool parse_field(parser *it)
{
    const char *name_at = it->at;
    const char *name = read_word(it);
    if (!*name)
        return fail(it, "the name of a field");
    bool has_colon = peek(it) == ':';
    it->at += has_colon;
    char first = peek(it);
    const char *start = it->at;
    if (first == '{')
        return kn_builder_add_member(it->builder, KN_DICT, it->at++, name, name_at) != NULL;
    if (!has_colon)
        return fail(it, "':' or '{'");

    const char *text = first == '"' || first == '\'' ? read_strings(it) : read_word(it);
    if (!text || (it->at == start && !fail(it, "a value")))
        return false;
    kn_value *value = kn_builder_add_member(it->builder, KN_STRING, start, name, name_at);
    if (value)
        value->text = text;
    return value != NULL;
}

static bool parse_fields(parser *it)
{
    kn_builder *builder = it->builder;
    for (char next; (next = peek(it));) {
        if (next == '}' && builder->depth > 1) {
            it->at++;
            kn_builder_close(builder);
        } else if (!parse_field(it)) {
            return false;
        }
        next = peek(it);
        it->at += next == ',' || next == ';';
    }
    bool is_whole = it->at == builder->text + builder->document->source->size;
    return (is_whole && builder->depth == 1) || fail(it, "the end");
}

bool kn_parse_protobuf_text(kn_builder *builder)
{
    parser it = {builder, .at = builder->text};
    bool parsed = kn_builder_add(builder, KN_DICT, it.at) && parse_fields(&it);
    kn_text_free(&it.text);
    return parsed;
}
