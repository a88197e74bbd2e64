/* JSON, through cJSON. A scan comes first, because cJSON gives no positions and no reason for a
 * failure. The scan builds the tree's shape and mends what cJSON would trip on, in a copy of the
 * same length. cJSON then supplies the keys and strings. */
#include "document/builder.h"

#include "base/names.h"
#include "base/number.h"

#include <cJSON.h>
#include <string.h>

/* cJSON copies a number into a buffer of 64 bytes. */
enum { LONGEST_NUMBER = 60, ESCAPE_LENGTH = 6 };

typedef struct {
    kn_builder *builder;
    const char *at;
    char *mended; /* NULL until something needs mending */
} scanner;

/* The byte of the copy that stands for `at`. */
static char *mendable(scanner *scan, const char *at)
{
    const kn_source *source = scan->builder->document->source;
    if (!scan->mended)
        scan->mended = memcpy(kn_resize(NULL, source->size + 1, 1), source->text, source->size + 1);
    return scan->mended + (at - source->text);
}

static void blank_out(scanner *scan, const char *start, const char *end)
{
    memset(mendable(scan, start), ' ', (size_t)(end - start));
}

static void skip_space(scanner *scan)
{
    for (;;) {
        const char *start = scan->at = kn_skip_blanks(scan->at);
        if (start[0] != '/' || (start[1] != '/' && start[1] != '*'))
            return;
        const char *end =
            start[1] == '/' ? start + strcspn(start, "\r\n") : strstr(start + 2, "*/");
        if (!end)
            return;
        scan->at = start[1] == '/' ? end : end + 2;
        blank_out(scan, start, scan->at);
        kn_builder_relaxed_leniency(scan->builder, start,
                                    "JSON has no comments, so a game may refuse this");
    }
}

static bool unexpected(scanner *scan, const char *wanted)
{
    if (!*scan->at)
        return kn_builder_fail_at_end(scan->builder, scan->at);
    if (kn_starts_with(scan->at, "/*"))
        return kn_builder_fail(scan->builder, scan->at, "this comment has no end");
    return kn_builder_fail(scan->builder, scan->at, "expected %s%s", wanted,
                           *scan->at == '\'' ? "; JSON strings take double quotes" : "");
}

/* The UTF-16 unit of a \uXXXX escape, or -1. */
static long escaped_unit(const char *at)
{
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    long unit = 0;
    for (int i = 2; i < ESCAPE_LENGTH; i++) {
        int digit = kn_hex_digit(at[i]);
        if (digit < 0)
            return -1;
        unit = unit * 16 + digit;
    }
    return unit;
}

/* Passes a sound escape. False, without moving, at any other backslash. */
static bool pass_escape(scanner *scan)
{
    const char *at = scan->at;
    if (at[1] && strchr("\"\\/bfnrt", at[1])) {
        scan->at += 2;
        return true;
    }
    long unit = escaped_unit(at);
    if (unit < 0)
        return false;
    scan->at += ESCAPE_LENGTH;
    if ((unit & 0xFC00) == 0xD800 && (escaped_unit(scan->at) & 0xFC00) == 0xDC00) {
        scan->at += ESCAPE_LENGTH;
    } else if (unit == 0 || (unit & 0xF800) == 0xD800) {
        /* cJSON would cut the string at a NUL, and refuse half a pair. */
        static const char replacement[ESCAPE_LENGTH] = {'\\', 'u', 'f', 'f', 'f', 'd'};
        memcpy(mendable(scan, at), replacement, sizeof replacement);
    }
    return true;
}

/* Whether the quote at `at` can be the end of a string, rather than the start of the next. */
static bool ends_string(const char *at)
{
    const char *next = *at == '"' ? kn_skip_blanks(at + 1) : "";
    return *next && strchr(",:]}", *next);
}

/* One backslash that starts no escape shows that none does: it is a Windows path, as in
 * "C:\art\new.png". */
static bool scan_as_written(scanner *scan, const char *start, const char **as_written)
{
    static const char cause[] = "this backslash starts no JSON escape; write \\\\ or use /";
    const char *end = start + 1 + strcspn(start + 1, "\"\r\n");
    if (!*end)
        return kn_builder_fail_at_end(scan->builder, end);
    if (end < scan->at || !ends_string(end))
        return kn_builder_fail(scan->builder, scan->at, "%s", cause);
    kn_builder_leniency(scan->builder, scan->at, cause);
    *as_written = kn_arena_substring(scan->builder->arena, start + 1, (size_t)(end - start - 1));
    blank_out(scan, start + 1, end);
    scan->at = end + 1;
    return true;
}

/* Sets *as_written only where cJSON cannot supply the text. */
static bool scan_string(scanner *scan, const char **as_written)
{
    const char *start = scan->at++;
    const char *line_end = NULL;
    while (*(scan->at += strcspn(scan->at, "\"\\\n\r")) && *scan->at != '"') {
        if (*scan->at != '\\')
            line_end = scan->at++;
        else if (!pass_escape(scan))
            return scan_as_written(scan, start, as_written);
    }
    if (line_end && !ends_string(scan->at))
        return kn_builder_fail(scan->builder, start, "this string has no closing quote");
    if (!*scan->at)
        return kn_builder_fail_at_end(scan->builder, scan->at);
    /* Aseprite leaves the line breaks in a note as they are. */
    if (line_end)
        kn_builder_leniency(scan->builder, start,
                            "a line break in a JSON string must be written \\n");
    scan->at++;
    return true;
}

static bool scan_number(scanner *scan)
{
    const char *start = scan->at;
    size_t length = strspn(start, "+-.0123456789eE");
    kn_value *value = kn_builder_add(scan->builder, KN_NUMBER, start);
    if (!value)
        return false;
    scan->at += length;
    kn_builder_set_text(value, kn_arena_substring(scan->builder->arena, start, length));

    /* A malformed number is reported where it is read. cJSON only has to get past it. */
    if (length > LONGEST_NUMBER || !kn_as_number(value, &(double){0})) {
        blank_out(scan, start, scan->at);
        *mendable(scan, start) = '0';
    }
    return true;
}

static bool scan_word(scanner *scan)
{
    static const struct {
        const char *word;
        kn_kind kind;
    } words[] = {{"true", KN_BOOL}, {"false", KN_BOOL}, {"null", KN_NULL}};
    for (size_t i = 0; i < KN_COUNT(words); i++) {
        if (!kn_starts_with(scan->at, words[i].word))
            continue;
        kn_value *value = kn_builder_add(scan->builder, words[i].kind, scan->at);
        if (value)
            value->truth = *scan->at == 't';
        scan->at += strlen(words[i].word);
        return value != NULL;
    }
    if (kn_starts_with(scan->at, "NaN") || kn_starts_with(scan->at, "Infinity"))
        return kn_builder_fail(scan->builder, scan->at,
                               "JSON has no NaN or Infinity; write a number");
    return unexpected(scan, "a value");
}

static bool scan_value(scanner *scan);

static bool scan_member(scanner *scan)
{
    const char *key = scan->at;
    const char *as_written = NULL;
    if (kn_is_digit(key[0]) && key[-1] == ',' && kn_is_digit(key[-2]))
        return kn_builder_fail(scan->builder, key - 1, "use a decimal point, not a comma");
    if (*key != '"')
        return unexpected(scan, "a key in double quotes");
    if (!scan_string(scan, &as_written))
        return false;
    skip_space(scan);
    if (*scan->at != ':')
        return unexpected(scan, "':' after the key");
    scan->at++;
    skip_space(scan);
    if (!scan_value(scan))
        return false;
    kn_builder *builder = scan->builder;
    builder->last[builder->depth]->key_offset = kn_builder_offset(builder, key);
    builder->last[builder->depth]->trail.key = as_written;
    return true;
}

static bool scan_container(scanner *scan, kn_kind kind)
{
    char closer = kind == KN_DICT ? '}' : ']';
    if (!kn_builder_add(scan->builder, kind, scan->at++))
        return false;
    skip_space(scan);
    while (*scan->at != closer) {
        if (!(kind == KN_DICT ? scan_member(scan) : scan_value(scan)))
            return false;
        skip_space(scan);
        if (*scan->at == closer)
            break;
        if (*scan->at != ',')
            return unexpected(scan, kind == KN_DICT ? "',' or '}'" : "',' or ']'");
        const char *comma = scan->at++;
        skip_space(scan);
        if (*scan->at == closer) {
            blank_out(scan, comma, comma + 1);
            kn_builder_relaxed_leniency(scan->builder, comma,
                                        "JSON has no trailing comma, so a game may refuse this");
        }
    }
    scan->at++;
    kn_builder_close(scan->builder);
    return true;
}

static bool scan_value(scanner *scan)
{
    char first = *scan->at;
    if (first == '{' || first == '[')
        return scan_container(scan, first == '{' ? KN_DICT : KN_ARRAY);
    if (first == '"') {
        kn_value *value = kn_builder_add(scan->builder, KN_STRING, scan->at);
        return value && scan_string(scan, &value->text);
    }
    return first == '-' || kn_is_digit(first) ? scan_number(scan) : scan_word(scan);
}

static bool copy_strings(kn_arena *arena, const cJSON *item, kn_value *value)
{
    if (item->string && !value->trail.key)
        value->trail.key = kn_arena_string(arena, item->string);
    if (value->kind == KN_STRING && !value->text) {
        value->text = item->valuestring ? kn_arena_string(arena, item->valuestring) : NULL;
        return value->text != NULL;
    }
    if (!kn_is_container(value))
        return true;
    const cJSON *child = item->child;
    for (kn_value *member = value->first; member; member = member->next, child = child->next) {
        if (!child || !copy_strings(arena, child, member))
            return false;
    }
    return true;
}

static bool scan_document(scanner *scan)
{
    kn_builder *builder = scan->builder;
    skip_space(scan);
    if (!scan_value(scan))
        return false;
    skip_space(scan);
    if (scan->at < builder->text + builder->document->source->size)
        return kn_builder_fail(builder, scan->at, "more text follows the end of the JSON");
    return true;
}

bool kn_parse_json(kn_builder *builder)
{
    scanner scan = {.builder = builder, .at = builder->text};
    bool parsed = scan_document(&scan);
    if (parsed && !builder->placeholders) {
        /* Each parse clears a global in cJSON. We never read it, so threads need no lock. */
        const char *text = scan.mended ? scan.mended : builder->text;
        const char *end = text;
        cJSON *tree = cJSON_ParseWithLengthOpts(text, builder->document->source->size, &end, false);
        if (!tree || !copy_strings(builder->arena, tree, builder->root))
            parsed =
                kn_builder_fail(builder, builder->text + (end - text), "cJSON cannot read this");
        cJSON_Delete(tree);
    }
    free(scan.mended);
    return parsed;
}
