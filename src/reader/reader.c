#include "reader/reader.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

/* One edit turns any short key into another: x into y. */
enum { SHORTEST_MISSPELLING = 4, LONGEST_QUOTE = 60 };

kn_place kn_place_of(const kn_reader *reader, const kn_value *value)
{
    return kn_document_place(reader->document, value);
}

kn_place kn_place_of_key(const kn_reader *reader, const kn_value *value)
{
    return kn_document_key_place(reader->document, value);
}

size_t kn_extent_of(const kn_reader *reader, const kn_value *value)
{
    const kn_value *last = value;
    while (last && !last->next)
        last = kn_parent(last);
    size_t end = last ? last->next->key_offset : reader->document->source->size;
    return value && end > value->key_offset ? end - value->key_offset : 0;
}

kn_diag *kn_report(kn_reader *reader, const kn_value *at, kn_rule rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_place place = kn_place_of(reader, at);
    kn_diag *diag = kn_diags_vadd(reader->diags, place, rule, format, arguments);
    va_end(arguments);
    return diag;
}

kn_diag *kn_report_key(kn_reader *reader, const kn_value *at, kn_rule rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_place place = kn_place_of_key(reader, at);
    kn_diag *diag = kn_diags_vadd(reader->diags, place, rule, format, arguments);
    va_end(arguments);
    return diag;
}

void kn_refuse(kn_reader *reader, const char *kind, const char *format, ...)
{
    kn_file *file = reader->file;
    file->outcome = KN_FILE_FOREIGN;
    file->foreign_kind = kind;
    file->interests_walk = file->may_be_sheet = false;
    kn_diags_free(reader->diags);
    va_list arguments;
    va_start(arguments, format);
    kn_diags_vadd(reader->diags, kn_place_of(reader, NULL), KN_RULE_UNKNOWN_FORMAT, format,
                  arguments);
    va_end(arguments);
}

size_t kn_report_count(const kn_reader *reader)
{
    return reader->diags->list.count;
}

void kn_forgive_since(kn_reader *reader, size_t count)
{
    for (size_t i = count; i < kn_report_count(reader); i++)
        reader->diags->list.items[i].drops_data = false;
}

const char *kn_describe(kn_reader *reader, const kn_value *value)
{
    const kn_value *parent = kn_parent(value);
    if (!parent)
        return "the file";
    if (kn_key(value))
        return kn_arena_printf(reader->arena, "'%.255s'", kn_key(value));
    if (!kn_key(parent))
        return kn_arena_printf(reader->arena, "item %u", value->trail.index + 1);
    return kn_arena_printf(reader->arena, "item %u of '%.255s'", value->trail.index + 1,
                           kn_key(parent));
}

static void report_bad_number(kn_reader *reader, const kn_value *value)
{
    const char *text = kn_string(value);
    const char *comma = strchr(text, ',');
    bool decimal_comma = comma && comma > text && kn_is_digit(comma[-1]) && kn_is_digit(comma[1]);
    kn_report(reader, value, KN_RULE_BAD_NUMBER, "%s is '%.*s', which is not a number%s",
              kn_describe(reader, value), LONGEST_QUOTE, text,
              decimal_comma ? "; use a decimal point, not a comma" : "");
}

static bool will_do(const kn_value *value, kn_kind kind)
{
    if (kind == KN_NUMBER)
        return kn_as_number(value, &(double){0});
    if (kind == KN_STRING)
        return kn_string(value) != NULL;
    if (kind == KN_BOOL)
        return kn_bool_or(value, true) == kn_bool_or(value, false);
    return kn_is(value, kind);
}

bool kn_expect(kn_reader *reader, const kn_value *value, kn_kind kind)
{
    if (!value)
        return false;
    if (will_do(value, kind))
        return true;
    if (kind == KN_NUMBER && kn_string(value)) {
        report_bad_number(reader, value);
    } else {
        kn_report(reader, value, KN_RULE_WRONG_TYPE, "%s must be %s, not %s",
                  kn_describe(reader, value), kn_kind_name(kind), kn_kind_name(value->kind));
    }
    return false;
}

static const kn_value *find_misspelling(const kn_value *dict, const char *key)
{
    size_t length = strlen(key);
    if (length < SHORTEST_MISSPELLING || !kn_is(dict, KN_DICT))
        return NULL;
    KN_EACH (member, dict) {
        /* This runs for every frame. One edit leaves the start or the end alone. */
        const char *own = kn_key(member);
        bool may_be = *own == *key || (*own && own[strlen(own) - 1] == key[length - 1]);
        if (may_be && kn_edit_distance(own, key, 1) == 1)
            return member;
    }
    return NULL;
}

kn_diag *kn_report_missing(kn_reader *reader, const kn_value *dict, const char *key)
{
    const kn_value *near = find_misspelling(dict, key);
    const char *advice =
        near ? kn_arena_printf(reader->arena, ", only '%s'%s", kn_key(near), kn_suggest(key).text)
             : "; add it";
    return kn_report_key(reader, dict, KN_RULE_MISSING_KEY, "%s has no '%s'%s",
                         kn_describe(reader, dict), key, advice);
}

const kn_value *kn_require(kn_reader *reader, const kn_value *dict, const char *key, kn_kind kind)
{
    const kn_value *member = kn_get(dict, key);
    if (dict && !member)
        kn_report_missing(reader, dict, key);
    return kn_expect(reader, member, kind) ? member : NULL;
}

const kn_value *kn_optional(kn_reader *reader, const kn_value *dict, const char *key, kn_kind kind)
{
    const kn_value *member = kn_get(dict, key);
    return !kn_is(member, KN_NULL) && kn_expect(reader, member, kind) ? member : NULL;
}

bool kn_require_number(kn_reader *reader, const kn_value *dict, const char *key, double *number)
{
    return kn_as_number(kn_require(reader, dict, key, KN_NUMBER), number);
}

double kn_optional_number(kn_reader *reader, const kn_value *dict, const char *key, double fallback)
{
    return kn_number_or(kn_optional(reader, dict, key, KN_NUMBER), fallback);
}

bool kn_optional_bool(kn_reader *reader, const kn_value *dict, const char *key, bool fallback)
{
    return kn_bool_or(kn_optional(reader, dict, key, KN_BOOL), fallback);
}

bool kn_require_time(kn_reader *reader, const kn_value *dict, const char *key, double *time)
{
    double number = 0;
    if (!kn_require_number(reader, dict, key, &number))
        return false;
    if (number < 0) {
        kn_report(reader, kn_get(dict, key), KN_RULE_BAD_DELAY, "'%s' of %s is %g; use 0 or more",
                  key, kn_describe(reader, dict), number);
        return false;
    }
    *time = number;
    return true;
}

bool kn_optional_time(kn_reader *reader, const kn_value *dict, const char *key, double *time)
{
    const kn_value *member = kn_get(dict, key);
    return !member || kn_is(member, KN_NULL) || kn_require_time(reader, dict, key, time);
}

static bool is_among(const char *key, const char *const *keys)
{
    while (*keys && strcmp(*keys, key) != 0)
        keys++;
    return *keys != NULL;
}

void kn_check_spelling(kn_reader *reader, const kn_value *dict, const char *const *optional)
{
    if (!kn_is(dict, KN_DICT))
        return;
    for (const char *const *key = optional; *key; key++) {
        const kn_value *near = kn_get(dict, *key) ? NULL : find_misspelling(dict, *key);
        if (near && !is_among(kn_key(near), optional)) {
            kn_report_key(reader, near, KN_RULE_MISSPELT_KEY,
                          "the key '%s' is ignored; did you mean '%s'?", kn_key(near), *key);
        }
    }
}

kn_reference *kn_refer_to_path(kn_reader *reader, const char *path, const kn_value *at,
                               kn_relation relation)
{
    kn_reference *reference = KN_NEW(reader->arena, kn_reference);
    *reference = (kn_reference){path, relation, kn_place_of(reader, at),
                                .index = reader->file->references.count};
    KN_PUSH(&reader->file->references, reference);
    return reference;
}

kn_reference *kn_refer(kn_reader *reader, const kn_value *name, kn_relation relation)
{
    if (kn_expect(reader, name, KN_STRING))
        return kn_refer_to_path(reader, kn_string(name), name, relation);
    reader->file->incomplete = true;
    return NULL;
}

void kn_refer_to_each(kn_reader *reader, const kn_value *dict, const char *key,
                      kn_relation relation)
{
    KN_EACH (name, kn_optional(reader, dict, key, KN_ARRAY))
        kn_refer(reader, name, relation);
    if (kn_is_other_than(kn_get(dict, key), KN_ARRAY))
        reader->file->incomplete = true;
}
