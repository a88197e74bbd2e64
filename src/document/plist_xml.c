/* XML property lists, through libplist. A scan of the tags comes first, for what libplist drops:
 * positions, and the reason for a failure. It builds the tree's shape and respells the text, with
 * dictionaries as arrays and keys and numbers as strings. Otherwise libplist would hide repeated
 * keys, read "0,5" as 0, and take quadratic time on a large dictionary. */
#include "document/builder.h"

#include "base/names.h"
#include "base/number.h"

#include <plist/plist.h>
#include <string.h>

enum { LONGEST_TAG_QUOTED = 40, LONGEST_REFERENCE = 10 };

/* libplist moves the rest of a string for each entity in it. This many moved bytes take a second.
 */
static const double most_bytes_moved = 4e9;

typedef struct {
    const char *name;
    size_t length;
    kn_kind kind;
} element;

/* The most frequent first. A key is no value, so it has no kind. */
static const element elements[] = {
    {"key", 3, KN_NULL},       {"string", 6, KN_STRING}, {"dict", 4, KN_DICT},
    {"integer", 7, KN_NUMBER}, {"false", 5, KN_BOOL},    {"true", 4, KN_BOOL},
    {"real", 4, KN_NUMBER},    {"array", 5, KN_ARRAY},   {"data", 4, KN_STRING},
    {"date", 4, KN_STRING},
};

typedef struct {
    const char *start;
    const char *name;
    int length;
    bool closes;
    bool empty;
} tag;

typedef struct {
    kn_builder *builder;
    const char *at;
    const char *key; /* the tag of a key that still waits for its value */
    kn_text respelt;
    double bytes_moved;
} scanner;

#define ADD_LITERAL(scan, literal) kn_text_append(&(scan)->respelt, literal, sizeof(literal) - 1)

static const char *past(const char *at, const char *end_mark)
{
    const char *end = strstr(at, end_mark);
    return end ? end + strlen(end_mark) : NULL;
}

static const char *past_doctype(const char *at)
{
    at += strcspn(at, "[>");
    if (*at == '[')
        at = strchr(at, ']');
    return at ? past(at, ">") : NULL;
}

const char *kn_skip_xml_trivia(const char *at)
{
    for (;;) {
        at = kn_skip_blanks(at);
        const char *end = NULL;
        if (at[0] != '<' || (at[1] != '?' && at[1] != '!'))
            return at;
        if (at[1] == '?')
            end = past(at + 2, "?>");
        else if (kn_starts_with(at, "<!--"))
            end = past(at + 4, "-->");
        else if (kn_starts_with(at, "<!DOCTYPE"))
            end = past_doctype(at);
        if (!end)
            return at;
        at = end;
    }
}

static bool is_name_character(char character)
{
    return ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') || kn_is_digit(character);
}

static bool read_tag(scanner *scan, tag *out)
{
    const char *at = scan->at;
    *out = (tag){.start = at, .name = at};
    if (!*at)
        return kn_builder_fail_at_end(scan->builder, at);
    if (*at != '<')
        return kn_builder_fail(scan->builder, at, "text outside of any <string> or <key>");
    if (at[1] == '?' || kn_starts_with(at, "<!--"))
        return kn_builder_fail(scan->builder, at, "this comment or declaration has no end");
    out->closes = at[1] == '/';
    out->name = at += 1 + out->closes;
    while (is_name_character(*at) && at - out->name < LONGEST_TAG_QUOTED)
        at++;
    out->length = (int)(at - out->name);
    if (*at != '>')
        at += strcspn(at, "<>");
    if (!*at)
        return kn_builder_fail_at_end(scan->builder, at);
    if (*at != '>' || !out->length)
        return kn_builder_fail(scan->builder, out->start, "this tag is malformed");
    out->empty = at[-1] == '/';
    scan->at = at + 1;
    return true;
}

static bool is_named(const tag *found, const char *name)
{
    return strlen(name) == (size_t)found->length && kn_starts_with(found->name, name);
}

static const element *element_of(const tag *found)
{
    for (const element *known = elements; known < elements + KN_COUNT(elements); known++) {
        if (known->length == (size_t)found->length && known->name[0] == found->name[0] &&
            memcmp(known->name, found->name, known->length) == 0)
            return known;
    }
    return NULL;
}

/* Whether a character or entity reference that libplist knows starts at `at`. */
static bool is_reference(const char *at)
{
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    for (size_t i = 0; i < KN_COUNT(entities); i++) {
        if (kn_starts_with(at, entities[i]))
            return true;
    }
    if (at[1] != '#')
        return false;
    int base = at[2] == 'x' ? 16 : 10;
    const char *digit = at + (base == 16 ? 3 : 2);
    long code = 0;
    for (; digit - at < LONGEST_REFERENCE - 1; digit++) {
        int value = kn_hex_digit(*digit);
        if (value < 0 || value >= base)
            break;
        code = code * base + value;
    }
    return *digit == ';' && code > 0 && code <= 0x10FFFF && (code & 0x1FF800) != 0xD800;
}

/* Copies an element's text, up to the next tag. */
static bool copy_content(scanner *scan)
{
    const char *start = scan->at;
    size_t references = 0;
    for (;;) {
        const char *at = scan->at + strcspn(scan->at, "<&");
        kn_text_append(&scan->respelt, scan->at, (size_t)(at - scan->at));
        scan->at = at;
        if (*at == '&') {
            bool bare = !is_reference(at);
            kn_text_add(&scan->respelt, bare ? "&amp;" : "&");
            if (bare)
                kn_builder_lapse(scan->builder, at, "a plain '&' must be written '&amp;' in XML");
            references++;
            scan->at++;
            continue;
        }
        bool comment = *at && at[1] == '!' && kn_starts_with(at, "<!--");
        if (!comment && !(*at && at[1] == '!' && kn_starts_with(at, "<![CDATA[")))
            break;
        scan->at = comment ? past(at + 4, "-->") : past(at, "]]>");
        if (!scan->at)
            return kn_builder_fail(scan->builder, at, "this comment or CDATA section has no end");
        if (!comment)
            kn_text_append(&scan->respelt, at, (size_t)(scan->at - at));
    }
    scan->bytes_moved += (double)references * (double)(scan->at - start);
    if (scan->bytes_moved > most_bytes_moved)
        return kn_builder_over_limit(scan->builder, start,
                                     "this text passes the limit on entities");
    return true;
}

static bool expect_closing(scanner *scan, const element *open)
{
    tag closing;
    if (!read_tag(scan, &closing))
        return false;
    if (closing.closes && element_of(&closing) == open)
        return true;
    return kn_builder_fail(scan->builder, closing.start, "expected </%s>, found <%s%.*s>",
                           open->name, closing.closes ? "/" : "", closing.length, closing.name);
}

static bool scan_text(scanner *scan, const tag *opening, const element *kind)
{
    ADD_LITERAL(scan, "<string>");
    if (!opening->empty && !(copy_content(scan) && expect_closing(scan, kind)))
        return false;
    ADD_LITERAL(scan, "</string>");
    return true;
}

static bool lacks_value(scanner *scan)
{
    return kn_builder_fail(scan->builder, scan->key, "this <key> has no value");
}

static bool scan_key(scanner *scan, const tag *opening, const element *kind)
{
    if (scan->key)
        return lacks_value(scan);
    if (!kn_is(scan->builder->open, KN_DICT))
        return kn_builder_fail(scan->builder, opening->start, "a <key> belongs in a <dict>");
    scan->key = opening->start;
    return scan_text(scan, opening, kind);
}

static void close_container(scanner *scan)
{
    ADD_LITERAL(scan, "</array>");
    kn_builder_close(scan->builder);
}

static bool scan_value(scanner *scan, const tag *opening, const element *kind)
{
    kn_builder *builder = scan->builder;
    if (kn_is(builder->open, KN_DICT) && !scan->key)
        return kn_builder_fail(builder, opening->start, "this <%s> has no <key>", kind->name);
    kn_value *value = kn_builder_add(builder, kind->kind, opening->start);
    if (!value)
        return false;
    if (scan->key)
        value->key_offset = kn_builder_offset(builder, scan->key);
    scan->key = NULL;

    if (kn_is_container(value)) {
        ADD_LITERAL(scan, "<array>");
        if (opening->empty)
            close_container(scan);
        return true;
    }
    if (kind->kind != KN_BOOL)
        return scan_text(scan, opening, kind);
    value->truth = kind->name[0] == 't';
    ADD_LITERAL(scan, "<true/>");
    scan->at = kn_skip_blanks(scan->at);
    return opening->empty || expect_closing(scan, kind);
}

static bool scan_closing(scanner *scan, const tag *closing, const element *kind)
{
    const kn_value *open = scan->builder->open;
    if (!open)
        return kn_builder_fail(scan->builder, closing->start, "the plist holds nothing");
    if (!kind || kind->kind != open->kind) {
        return kn_builder_fail(
            scan->builder, closing->start, "found </%.*s>, but the <%s> from line %u is still open",
            closing->length, closing->name, open->kind == KN_DICT ? "dict" : "array",
            kn_builder_line(scan->builder, open));
    }
    if (scan->key)
        return lacks_value(scan);
    close_container(scan);
    return true;
}

static bool scan_tag(scanner *scan)
{
    tag found;
    scan->at = kn_skip_xml_trivia(scan->at);
    if (!read_tag(scan, &found))
        return false;
    const element *kind = element_of(&found);
    if (found.closes)
        return scan_closing(scan, &found, kind);
    if (!kind) {
        return kn_builder_fail(scan->builder, found.start, "a plist has no element <%.*s>",
                               found.length, found.name);
    }
    return kind->kind == KN_NULL ? scan_key(scan, &found, kind) : scan_value(scan, &found, kind);
}

/* The value is whole by now, so only another element can make it doubtful. */
static bool scan_ending(scanner *scan, bool wrapped)
{
    kn_builder *builder = scan->builder;
    const char *at = kn_skip_xml_trivia(scan->at);
    const char *closer = kn_starts_with(at, "</plist") ? kn_skip_blanks(at + 7) : "";
    if (wrapped && *closer == '>') {
        at = kn_skip_xml_trivia(closer + 1);
    } else if (wrapped && strncmp(at, "</plist", strlen(at)) == 0) {
        kn_builder_lapse(builder, scan->at, "the file ends without </plist>");
        return true;
    } else if (*at) {
        return kn_builder_fail(builder, at, "the value from line %u has ended, yet more follows",
                               kn_builder_line(builder, builder->root));
    }
    if (at < builder->text + builder->document->source->size)
        kn_builder_lapse(builder, at, "more text follows the end of the plist");
    return true;
}

static bool scan_document(scanner *scan)
{
    tag wrapper;
    if (!read_tag(scan, &wrapper))
        return false;
    bool wrapped = is_named(&wrapper, "plist");
    if (!wrapped)
        scan->at = wrapper.start;
    ADD_LITERAL(scan, "<plist>");
    do {
        if (!scan_tag(scan))
            return false;
    } while (scan->builder->open);
    ADD_LITERAL(scan, "</plist>");
    return scan_ending(scan, wrapped);
}

static const char *copy_string(kn_arena *arena, plist_t node)
{
    const char *string = node ? plist_get_string_ptr(node, NULL) : NULL;
    return string ? kn_arena_string(arena, string) : NULL;
}

static plist_t next_item(plist_t array, plist_array_iter items)
{
    plist_t item = NULL;
    plist_array_next_item(array, items, &item);
    return item;
}

static bool copy_strings(kn_arena *arena, plist_t node, kn_value *value)
{
    if (!node)
        return false;
    if (value->kind == KN_BOOL)
        return true;
    if (!kn_is_container(value)) {
        const char *text = copy_string(arena, node);
        if (text)
            kn_builder_set_text(value, text);
        return text != NULL;
    }

    plist_array_iter items = NULL;
    plist_array_new_iter(node, &items);
    bool copied = true;
    for (kn_value *member = value->first; member && copied; member = member->next) {
        if (value->kind == KN_DICT) {
            member->trail.key = copy_string(arena, next_item(node, items));
            copied = member->trail.key != NULL;
        }
        copied = copied && copy_strings(arena, next_item(node, items), member);
    }
    free(items);
    return copied;
}

bool kn_parse_xml_plist(kn_builder *builder, const char *root_tag)
{
    scanner scan = {.builder = builder, .at = root_tag};
    plist_t tree = NULL;
    bool parsed = scan_document(&scan);
    if (parsed)
        plist_from_xml(scan.respelt.bytes, (uint32_t)scan.respelt.length, &tree);
    kn_text_free(&scan.respelt);
    if (parsed && !copy_strings(builder->arena, tree, builder->root))
        parsed = kn_builder_fail(builder, root_tag, "libplist cannot read this plist");
    plist_free(tree);
    return parsed;
}
