/* XML property lists, through libplist. A scan of the tags comes first, for what libplist drops:
 * positions, and the reason for a failure. It builds the tree's shape, and lists the keys, strings
 * and numbers as one array for libplist to read. Given the dictionaries, libplist would hide
 * repeated keys, read "0,5" as 0, and take quadratic time on a large one. */
#include "base/map.h"
#include "base/names.h"
#include "base/number.h"
#include "document/plist_texts.h"
#include "document/xml_text.h"

#include <string.h>

enum { LONGEST_TAG_QUOTED = 40, TEXTS_REMEMBERED = 128 };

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
    const char *spelling;
    size_t length;
    uint32_t index;
} known_text;

typedef struct {
    kn_builder *builder;
    const char *at;
    const char *key; /* the tag of a key that still waits for its value */
    uint32_t key_index;
    kn_plist_texts texts;
    known_text known[TEXTS_REMEMBERED]; /* the latest of each hash */
} scanner;

#define ADD_LITERAL(scan, literal) \
    kn_text_append(&(scan)->texts.plist, literal, sizeof(literal) - 1)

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
    if (at[1] == '?' || (at[1] == '!' && kn_starts_with(at, "<!--")))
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

/* Half of all tags close a text, and nearly all of those are spelt the plain way. */
static bool skip_plain_closing(scanner *scan, const element *open)
{
    const char *at = scan->at;
    if (at[0] != '<' || at[1] != '/')
        return false;
    at += 2;
    for (const char *letter = open->name; *letter; letter++) {
        if (*at++ != *letter)
            return false;
    }
    if (*at != '>')
        return false;
    scan->at = at + 1;
    return true;
}

static bool expect_closing(scanner *scan, const element *open)
{
    if (skip_plain_closing(scan, open))
        return true;
    tag closing;
    if (!read_tag(scan, &closing))
        return false;
    if (closing.closes && element_of(&closing) == open)
        return true;
    return kn_builder_fail(scan->builder, closing.start, "expected </%s>, found <%s%.*s>",
                           open->name, closing.closes ? "/" : "", closing.length, closing.name);
}

/* Most of a sheet is the same few keys and sizes, so plain text that was met lately is listed only
 * once. Sets the index of the text, and returns true if it has skipped it. */
static bool skip_known_text(scanner *scan, uint32_t *index)
{
    const char *spelling = scan->at;
    size_t length = strcspn(spelling, "<&");
    if (!length || spelling[length] != '<' || spelling[length + 1] != '/')
        return false;
    known_text *known = &scan->known[kn_hash(spelling, length) % TEXTS_REMEMBERED];
    if (known->length != length || memcmp(known->spelling, spelling, length) != 0) {
        *known = (known_text){spelling, length, *index};
        return false;
    }
    scan->at += length;
    *index = known->index;
    return true;
}

static bool scan_text(scanner *scan, const tag *opening, const element *kind, uint32_t *index)
{
    *index = scan->texts.count;
    if (opening->empty || !skip_known_text(scan, index)) {
        scan->texts.count++;
        ADD_LITERAL(scan, "<string>");
        if (!opening->empty && !kn_copy_plist_text(scan->builder, &scan->at, &scan->texts.plist))
            return false;
        ADD_LITERAL(scan, "</string>");
    }
    return opening->empty || expect_closing(scan, kind);
}

static void use_text(scanner *scan, kn_text_use use)
{
    if (!scan->builder->placeholders)
        KN_PUSH(&scan->texts.uses, use);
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
    return scan_text(scan, opening, kind, &scan->key_index);
}

static bool scan_value(scanner *scan, const tag *opening, const element *kind)
{
    kn_builder *builder = scan->builder;
    if (kn_is(builder->open, KN_DICT) && !scan->key)
        return kn_builder_fail(builder, opening->start, "this <%s> has no <key>", kind->name);
    kn_value *value = kn_builder_add(builder, kind->kind, opening->start);
    if (!value)
        return false;
    if (scan->key) {
        value->key_offset = kn_builder_offset(builder, scan->key);
        use_text(scan, (kn_text_use){value, scan->key_index, true});
    }
    scan->key = NULL;

    if (kn_is_container(value)) {
        if (opening->empty)
            kn_builder_close(builder);
        return true;
    }
    if (kind->kind != KN_BOOL) {
        kn_text_use use = {.value = value};
        bool scanned = scan_text(scan, opening, kind, &use.index);
        use_text(scan, use);
        return scanned;
    }
    value->truth = kind->name[0] == 't';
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
    kn_builder_close(scan->builder);
    return true;
}

/* A slip of the hand between two tags. cocos2d-x ignores it; Apple's parser does not. */
static void skip_stray_text(scanner *scan)
{
    while (*(scan->at = kn_skip_xml_trivia(scan->at)) && *scan->at != '<') {
        kn_builder_leniency(scan->builder, scan->at,
                            "this text is outside of any <string> or <key>; remove it");
        scan->at += strcspn(scan->at, "<");
    }
}

/* Most tags open a key or a string, and nearly all of those are spelt the plain way. */
static bool skip_plain_opening(scanner *scan, const char *spelling, size_t length, tag *out)
{
    for (size_t i = 0; i < length; i++) {
        if (scan->at[i] != spelling[i])
            return false;
    }
    *out = (tag){.start = scan->at, .name = scan->at + 1, .length = (int)length - 2};
    scan->at += length;
    return true;
}

static bool scan_tag(scanner *scan)
{
    tag found;
    scan->at = kn_skip_blanks(scan->at);
    if (skip_plain_opening(scan, "<key>", strlen("<key>"), &found))
        return scan_key(scan, &found, &elements[0]);
    if (skip_plain_opening(scan, "<string>", strlen("<string>"), &found))
        return scan_value(scan, &found, &elements[1]);
    skip_stray_text(scan);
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
        kn_builder_leniency(builder, scan->at, "the file ends without </plist>");
        return true;
    } else if (*at) {
        return kn_builder_fail(builder, at, "the value from line %u has ended, yet more follows",
                               kn_builder_line(builder, builder->root));
    }
    if (at < builder->text + builder->document->source->size)
        kn_builder_leniency(builder, at, "more text follows the end of the plist");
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
    ADD_LITERAL(scan, "<plist><array>");
    do {
        if (!scan_tag(scan))
            return false;
        if (scan->builder->placeholders)
            kn_text_truncate(&scan->texts.plist, 0);
    } while (scan->builder->open);
    ADD_LITERAL(scan, "</array></plist>");
    return scan_ending(scan, wrapped);
}

bool kn_parse_xml_plist(kn_builder *builder, const char *root_tag)
{
    scanner scan = {.builder = builder, .at = root_tag};
    enum { USUAL_TEXT_BYTES = 4096, USUAL_USES = 512 };
    scan.texts.plist.bytes =
        kn_vector_reserve(NULL, &scan.texts.plist.capacity, USUAL_TEXT_BYTES, 1);
    KN_RESERVE(&scan.texts.uses, USUAL_USES);
    bool parsed = scan_document(&scan);
    if (parsed && !builder->placeholders && !kn_fill_from_libplist(builder->arena, &scan.texts))
        parsed = kn_builder_fail(builder, root_tag, "libplist cannot read this plist");
    kn_text_free(&scan.texts.plist);
    KN_VECTOR_FREE(&scan.texts.uses);
    return parsed;
}
