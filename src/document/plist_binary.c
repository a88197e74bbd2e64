/* Binary property lists, through libplist. It copies an object for each reference to it, and
 * recurses without limit, so a walk of the object table first measures what it would build. */
#include "document/builder.h"

#include "base/utf8.h"
#include "document/encoding.h"

#include <inttypes.h>
#include <math.h>
#include <plist/plist.h>
#include <string.h>

enum { HEADER_BYTES = 8, TRAILER_BYTES = 32, LONG_COUNT = 0xF };
enum { INTEGER = 0x1, DATA = 0x4, ASCII = 0x5, UTF16 = 0x6, ARRAY = 0xA, SET = 0xC, DICT = 0xD };

/* libplist compares each object with all of its ancestors. */
enum { MOST_ANCESTORS = 16 * KN_MAX_DOCUMENT_VALUES };

typedef struct {
    kn_builder *builder;
    const uint8_t *data;
    size_t table; /* where the objects end and their offsets start */
    size_t offset_bytes;
    size_t reference_bytes;
    uint64_t object_count;
    size_t values, text_bytes, ancestors; /* so far, with shared objects expanded */
    uint64_t open[KN_MAX_DOCUMENT_DEPTH];
} scan;

static uint64_t big_endian(const uint8_t *at, size_t bytes)
{
    uint64_t number = 0;
    while (bytes--)
        number = number << 8 | *at++;
    return number;
}

static bool damaged(kn_builder *builder, const char *cause)
{
    return kn_builder_fail(builder, NULL, "this binary plist is damaged: %s", cause);
}

/* Reads the count in an object's marker, or in the integer after it, and passes both. */
static bool read_count(const scan *walk, size_t *at, uint64_t *count)
{
    *count = walk->data[(*at)++] & 0xF;
    if (*count != LONG_COUNT)
        return true;
    if (*at >= walk->table || walk->data[*at] >> 4 != INTEGER)
        return false;
    size_t bytes = (size_t)1 << (walk->data[(*at)++] & 0xF);
    if (bytes > sizeof *count || bytes > walk->table - *at)
        return false;
    *count = big_endian(walk->data + *at, bytes);
    *at += bytes;
    return *count <= walk->table;
}

static bool has_nul(const uint8_t *text, uint64_t bytes, size_t unit_bytes)
{
    for (uint64_t i = 0; i < bytes; i += unit_bytes) {
        if (big_endian(text + i, unit_bytes) == 0)
            return true;
    }
    return false;
}

static bool scan_object(scan *walk, uint64_t index, size_t depth, bool is_key);

static bool scan_members(scan *walk, uint64_t index, size_t at, uint64_t keys, uint64_t values,
                         size_t depth)
{
    uint64_t count = keys + values;
    for (size_t i = 0; i < depth; i++) {
        if (walk->open[i] == index)
            return damaged(walk->builder, "an object contains itself");
    }
    if (depth == KN_MAX_DOCUMENT_DEPTH)
        return kn_builder_too_deep(walk->builder, NULL);
    if (count * walk->reference_bytes > walk->table - at)
        return damaged(walk->builder, "a list or dictionary runs past the end");
    walk->open[depth] = index;
    for (uint64_t i = 0; i < count; i++, at += walk->reference_bytes) {
        uint64_t member = big_endian(walk->data + at, walk->reference_bytes);
        if (!scan_object(walk, member, depth + 1, i < keys))
            return false;
    }
    return true;
}

static bool scan_object(scan *walk, uint64_t index, size_t depth, bool is_key)
{
    walk->ancestors += depth;
    if (++walk->values > KN_MAX_DOCUMENT_VALUES || walk->ancestors > MOST_ANCESTORS)
        return kn_builder_too_many(walk->builder, NULL);
    if (index >= walk->object_count)
        return damaged(walk->builder, "it refers to an object that it lacks");
    uint64_t start =
        big_endian(walk->data + walk->table + index * walk->offset_bytes, walk->offset_bytes);
    if (start < HEADER_BYTES || start >= walk->table)
        return damaged(walk->builder, "an object lies outside the file");

    size_t at = (size_t)start;
    int type = walk->data[at] >> 4;
    bool has_members = type == ARRAY || type == SET || type == DICT;
    if (!has_members && type != DATA && type != ASCII && type != UTF16)
        return true;
    uint64_t count = 0;
    if (!read_count(walk, &at, &count))
        return damaged(walk->builder, "an object's length makes no sense");
    if (type == DICT && count > KN_MAX_FRAMES)
        return kn_builder_too_wide(walk->builder, NULL);
    if (has_members)
        return scan_members(walk, index, at, type == DICT ? count : 0, count, depth);

    uint64_t bytes = type == UTF16 ? count * 2 : count;
    if (bytes > walk->table - at)
        return damaged(walk->builder, "a string runs past the end");
    walk->text_bytes += bytes;
    if (walk->text_bytes > KN_MAX_DOCUMENT_BYTES) {
        return kn_builder_over_limit(walk->builder, NULL,
                                     "its shared strings expand past the limit of %d MiB",
                                     KN_MAX_DOCUMENT_BYTES >> 20);
    }
    /* libplist would abort on handing it over. */
    if (is_key && has_nul(walk->data + at, bytes, type == UTF16 ? 2 : 1))
        return damaged(walk->builder, "a key has a NUL character in it");
    return true;
}

static bool scan_file(kn_builder *builder, const uint8_t *data, size_t size)
{
    if (size < HEADER_BYTES + TRAILER_BYTES)
        return damaged(builder, "it is cut short");
    if (memcmp(data, "bplist00", HEADER_BYTES) != 0)
        return kn_builder_fail(builder, NULL, "only version 00 of the binary plist can be read");
    size_t end = size - TRAILER_BYTES;
    const uint8_t *trailer = data + end;
    uint64_t table = big_endian(trailer + 24, 8);
    scan walk = {
        .builder = builder,
        .data = data,
        .table = (size_t)table,
        .offset_bytes = trailer[6],
        .reference_bytes = trailer[7],
        .object_count = big_endian(trailer + 8, 8),
    };
    if (walk.offset_bytes < 1 || walk.offset_bytes > 8 || walk.reference_bytes < 1 ||
        walk.reference_bytes > 8 || table > end ||
        walk.object_count > (end - table) / walk.offset_bytes)
        return damaged(builder, "it is cut short, or its table of objects is wrong");
    return scan_object(&walk, big_endian(trailer + 16, 8), 0, false);
}

static const char *copy_as_utf8(kn_arena *arena, const char *string)
{
    size_t length = string ? strlen(string) : 0;
    if (!length || kn_utf8_valid_length(string, length) == length)
        return kn_arena_substring(arena, string, length);
    kn_bytes bytes = {(uint8_t *)kn_copy_string(string), length};
    kn_convert_to_utf8(&bytes, NULL);
    const char *copy = kn_arena_string(arena, (const char *)bytes.data);
    free(bytes.data);
    return copy;
}

static const char *number_text(kn_arena *arena, plist_t node)
{
    if (plist_get_node_type(node) == PLIST_UINT) {
        uint64_t integer = 0;
        plist_get_uint_val(node, &integer);
        return kn_arena_printf(arena, "%" PRId64, (int64_t)integer);
    }
    double real = 0;
    plist_get_real_val(node, &real);
    if (!isfinite(real))
        return isnan(real) ? "nan" : "inf";
    kn_text text = {0};
    kn_text_add_exact_number(&text, real);
    const char *copy = kn_arena_string(arena, text.bytes);
    kn_text_free(&text);
    return copy;
}

static kn_kind kind_of(plist_t node)
{
    switch (plist_get_node_type(node)) {
    case PLIST_BOOLEAN:
        return KN_BOOL;
    case PLIST_UINT:
    case PLIST_REAL:
        return KN_NUMBER;
    case PLIST_STRING:
        return KN_STRING;
    case PLIST_ARRAY:
        return KN_ARRAY;
    case PLIST_DICT:
        return KN_DICT;
    default:
        return KN_NULL;
    }
}

static bool copy_node(kn_builder *builder, plist_t node, const char *key);

static bool copy_members(kn_builder *builder, plist_t node, bool keyed)
{
    void *members = NULL;
    (keyed ? plist_dict_new_iter : plist_array_new_iter)(node, &members);
    bool copied = true;
    while (copied) {
        char *key = NULL;
        plist_t member = NULL;
        if (keyed)
            plist_dict_next_item(node, members, &key, &member);
        else
            plist_array_next_item(node, members, &member);
        const char *own_key = keyed && member ? copy_as_utf8(builder->arena, key) : NULL;
        free(key);
        if (!member)
            break;
        copied = copy_node(builder, member, own_key);
    }
    free(members);
    return copied;
}

static bool copy_node(kn_builder *builder, plist_t node, const char *key)
{
    kn_value *value = kn_builder_add(builder, kind_of(node), NULL);
    if (!value)
        return false;
    value->trail.key = key;
    if (kn_is_container(value)) {
        if (!copy_members(builder, node, value->kind == KN_DICT))
            return false;
        kn_builder_close(builder);
    } else if (value->kind == KN_BOOL) {
        uint8_t truth = 0;
        plist_get_bool_val(node, &truth);
        value->truth = truth;
    } else if (value->kind == KN_NUMBER) {
        kn_builder_set_text(value, number_text(builder->arena, node));
    } else if (value->kind == KN_STRING) {
        kn_builder_set_text(value, copy_as_utf8(builder->arena, plist_get_string_ptr(node, NULL)));
    }
    return true;
}

bool kn_parse_binary_plist(kn_builder *builder, const uint8_t *data, size_t size)
{
    if (!scan_file(builder, data, size))
        return false;
    plist_t tree = NULL;
    plist_from_bin((const char *)data, (uint32_t)size, &tree);
    bool parsed = tree ? copy_node(builder, tree, NULL)
                       : damaged(builder, "an object is of an unknown kind or size");
    plist_free(tree);
    return parsed;
}
