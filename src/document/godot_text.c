/* Godot's text resources, scenes and settings. document/own_syntaxes.h describes the tree. */
#include "document/own_syntaxes.h"

#include "base/names.h"
#include "base/number.h"
#include "base/utf8.h"

#include <math.h>

typedef struct {
    kn_builder *builder;
    const char *at;
    kn_text text;
} parser;

static bool parse_value(parser *it, const char *key, const char *key_at);

static void skip_trivia(parser *it)
{
    for (it->at = kn_skip_blanks(it->at); *it->at == ';'; it->at = kn_skip_blanks(it->at))
        it->at += strcspn(it->at, "\r\n");
}

static bool take(parser *it, char mark)
{
    skip_trivia(it);
    bool is_there = *it->at == mark;
    it->at += is_there;
    return is_there;
}

static bool fail(const parser *it, const char *expected)
{
    if (!*it->at)
        return kn_builder_fail_at_end(it->builder, it->at);
    return kn_builder_fail(it->builder, it->at, "expected %s here", expected);
}

static size_t word_length(const char *at)
{
    size_t length = 0;
    while (kn_is_digit(at[length]) || at[length] == '_' ||
           ((at[length] | ' ') >= 'a' && (at[length] | ' ') <= 'z'))
        length++;
    return length;
}

static bool is_among(const char *at, size_t length, const char *const *words)
{
    for (; *words; words++) {
        if (strlen(*words) == length && memcmp(*words, at, length) == 0)
            return true;
    }
    return false;
}

static bool read_digits(parser *it, int count, uint32_t *code)
{
    for (*code = 0; count--; it->at++) {
        if (kn_hex_digit(*it->at) < 0)
            return fail(it, "a hexadecimal digit");
        *code = *code << 4 | (uint32_t)kn_hex_digit(*it->at);
    }
    return true;
}

static bool read_code_point(parser *it, int digits)
{
    uint32_t code = 0;
    if (!read_digits(it, digits, &code))
        return false;
    if (code >> 10 == 0xD800 >> 10 && kn_starts_with(it->at, "\\u")) {
        uint32_t low = 0;
        it->at += 2;
        if (!read_digits(it, 4, &low))
            return false;
        code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    }
    bool valid = code && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11;
    char bytes[4];
    kn_text_append(&it->text, bytes, kn_utf8_encode(valid ? code : 0xFFFD, bytes));
    return true;
}

/* From its opening quote. NULL after a fault. */
static const char *read_string(parser *it)
{
    static const char letters[] = "ntrbf";
    kn_text_truncate(&it->text, 0);
    for (it->at++;;) {
        size_t plain = strcspn(it->at, "\"\\");
        kn_text_append(&it->text, it->at, plain);
        it->at += plain;
        if (*it->at == '"')
            break;
        if (!*it->at || !*++it->at) {
            fail(it, "a quote");
            return NULL;
        }
        char escaped = *it->at++;
        const char *letter = strchr(letters, escaped);
        if (escaped != 'u' && escaped != 'U')
            kn_text_append(&it->text, letter ? &"\n\t\r\b\f"[letter - letters] : &escaped, 1);
        else if (!read_code_point(it, escaped == 'u' ? 4 : 6))
            return NULL;
    }
    it->at++;
    return kn_arena_substring(it->builder->arena, it->text.bytes, it->text.length);
}

/* Meshes and tile maps hold millions of numbers, of which no tree is made. */
static bool skip_brackets(parser *it)
{
    size_t depth = 0;
    do {
        it->at += strcspn(it->at, "()[]{}\"<");
        if (!*it->at || *it->at == '<')
            return fail(it, "a value");
        if (*it->at != '"') {
            depth = strchr("([{", *it->at++) ? depth + 1 : depth - 1;
            continue;
        }
        for (it->at++; *(it->at += strcspn(it->at, "\"\\")) == '\\';)
            it->at += it->at[1] ? 2 : 1;
        it->at += *it->at == '"';
    } while (depth);
    return true;
}

static bool parse_items(parser *it, char end)
{
    while (!take(it, end)) {
        if (!parse_value(it, NULL, NULL))
            return false;
        if (!take(it, ',') && *it->at != end)
            return fail(it, end == ']' ? "',' or ']'" : "',' or ')'");
    }
    kn_builder_close(it->builder);
    return true;
}

static bool at_string(parser *it)
{
    it->at += *it->at && strchr("&^@", *it->at) && it->at[1] == '"';
    return *it->at == '"';
}

/* A key that is no string is kept as it is written. */
static const char *read_dictionary_key(parser *it)
{
    if (at_string(it))
        return read_string(it);
    const char *start = it->at;
    it->at += strcspn(it->at, "([{:,}\r\n");
    while (*it->at && strchr("([{", *it->at)) {
        if (!skip_brackets(it))
            return NULL;
    }
    return kn_arena_substring(it->builder->arena, start, (size_t)(it->at - start));
}

static bool parse_dictionary(parser *it)
{
    while (!take(it, '}')) {
        const char *key_at = it->at;
        const char *key = read_dictionary_key(it);
        if (!key || !(take(it, ':') || fail(it, "':'")) || !parse_value(it, key, key_at))
            return false;
        if (!take(it, ',') && *it->at != '}')
            return fail(it, "',' or '}'");
    }
    kn_builder_close(it->builder);
    return true;
}

static bool parse_call(parser *it, const char *name, size_t length)
{
    static const char *const kept[] = {
        "Vector2",     "Vector2i",    "Rect2",         "Rect2i",
        "Color",       "NodePath",    "PoolRealArray", "PackedFloat32Array",
        "ExtResource", "SubResource", "StringName",    "PackedFloat64Array",
        NULL};
    kn_builder *builder = it->builder;
    if (!kn_builder_add_member(builder, KN_ARRAY, name,
                               kn_arena_substring(builder->arena, name, length), name))
        return false;
    if (is_among(name, length, kept)) {
        if (!take(it, '(') || !parse_items(it, ')'))
            return false;
    } else {
        if (!skip_brackets(it))
            return false;
        kn_builder_close(builder);
    }
    kn_builder_close(builder);
    return true;
}

/* Array[int]([1, 2]) stands for the list inside. */
static bool parse_typed(parser *it, const char *key, const char *key_at)
{
    if (!skip_brackets(it) || !(take(it, '(') || fail(it, "'('")))
        return false;
    skip_trivia(it);
    if (*it->at != '[' && *it->at != '{')
        return fail(it, "a list or a dictionary");
    return parse_value(it, key, key_at) && (take(it, ')') || fail(it, "')'"));
}

static bool parse_word(parser *it, const char *key, const char *key_at)
{
    static const char *const endless[] = {"inf", "-inf", "inf_neg", "nan", "-nan", NULL};
    static const char *const nothing[] = {"null", "nil", NULL};
    static const char *const truths[] = {"true", "false", NULL};
    static const char *const typed[] = {"Array", "Dictionary", NULL};
    const char *start = it->at;
    size_t length = (*start == '-') + word_length(start + (*start == '-'));
    it->at += length;
    skip_trivia(it);
    if (*it->at == '[' && is_among(start, length, typed))
        return parse_typed(it, key, key_at);

    kn_kind kind = is_among(start, length, endless)   ? KN_NUMBER
                   : is_among(start, length, truths)  ? KN_BOOL
                   : is_among(start, length, nothing) ? KN_NULL
                                                      : KN_DICT;
    if (kind == KN_DICT && (!length || *it->at != '(')) {
        it->at = *it->at ? start : it->at;
        return fail(it, "a value");
    }
    kn_value *value = kn_builder_add_member(it->builder, kind, start, key, key_at);
    if (value && kind == KN_NUMBER)
        kn_builder_set_text(value, kn_arena_substring(it->builder->arena, start, length));
    if (value && kind == KN_BOOL)
        value->truth = *start == 't';
    return value && (kind != KN_DICT || parse_call(it, start, length));
}

/* The builder's limit on depth bounds the recursion. */
static bool parse_value(parser *it, const char *key, const char *key_at)
{
    kn_builder *builder = it->builder;
    skip_trivia(it);
    const char *start = it->at;
    if (take(it, '['))
        return kn_builder_add_member(builder, KN_ARRAY, start, key, key_at) && parse_items(it, ']');
    if (take(it, '{'))
        return kn_builder_add_member(builder, KN_DICT, start, key, key_at) && parse_dictionary(it);

    double number = NAN;
    const char *end = kn_scan_number(start, &number);
    if (!end && !at_string(it))
        return parse_word(it, key, key_at);
    const char *text =
        end ? kn_arena_substring(builder->arena, start, (size_t)(end - start)) : read_string(it);
    kn_value *value =
        text ? kn_builder_add_member(builder, end ? KN_NUMBER : KN_STRING, start, key, key_at)
             : NULL;
    if (!value)
        return false;
    value->text = text;
    value->number = number;
    it->at = end ? end : it->at;
    return true;
}

static bool parse_assignment(parser *it, const char *stops)
{
    const char *start = it->at;
    const char *key = NULL;
    if (*start == '"') {
        key = read_string(it);
    } else {
        size_t length = strcspn(start, stops);
        if (!length || *start == '<')
            return fail(it, "a key");
        it->at += length;
        while (kn_is_blank(start[length - 1]))
            length--;
        key = kn_arena_substring(it->builder->arena, start, length);
    }
    return key && (take(it, '=') || fail(it, "'='")) && parse_value(it, key, start);
}

static bool begin_section(parser *it, const char *at, const char *tag)
{
    return kn_builder_add_member(it->builder, KN_DICT, at, tag, at) &&
           kn_builder_add_member(it->builder, KN_DICT, at, KN_GODOT_HEADING, at);
}

static bool parse_heading(parser *it)
{
    const char *start = it->at++;
    skip_trivia(it);
    size_t length = strcspn(it->at, " \t\r\n]");
    if (!begin_section(it, start, kn_arena_substring(it->builder->arena, it->at, length)))
        return false;
    for (it->at += length; !take(it, ']');) {
        if (!parse_assignment(it, "= \t\r\n[]"))
            return false;
    }
    kn_builder_close(it->builder);
    return true;
}

/* Another version has another grammar, so only its first heading is read. */
static bool is_of_other_version(const kn_value *section)
{
    double format = kn_number_or(kn_get(kn_get(section, KN_GODOT_HEADING), "format"), 2);
    return kn_starts_with(kn_key(section), "gd_") && (format < 2 || format > 4);
}

static bool parse_sections(parser *it)
{
    kn_builder *builder = it->builder;
    for (skip_trivia(it); *it->at; skip_trivia(it)) {
        if (*it->at == '[') {
            if (!parse_heading(it))
                return false;
            if (is_of_other_version(builder->open))
                return true;
        } else if (begin_section(it, it->at, "")) {
            kn_builder_close(builder);
        } else {
            return false;
        }
        for (skip_trivia(it); *it->at && *it->at != '['; skip_trivia(it)) {
            if (!parse_assignment(it, "=\r\n"))
                return false;
        }
        kn_builder_close(builder);
    }
    return it->at == builder->text + builder->document->source->size || fail(it, "the end");
}

bool kn_parse_godot_text(kn_builder *builder)
{
    parser it = {builder, .at = builder->text};
    bool parsed = kn_builder_add(builder, KN_ARRAY, it.at) && parse_sections(&it);
    kn_text_free(&it.text);
    if (parsed)
        kn_find_repeated_keys(builder->document, builder->root);
    return parsed;
}
