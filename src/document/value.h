/* The read-only tree that every syntax is read into. Lookups accept NULL and return it. */
#ifndef KN_DOCUMENT_VALUE_H
#define KN_DOCUMENT_VALUE_H

#include "base/source.h"
#include "base/text.h"

typedef enum kn_kind { KN_NULL, KN_BOOL, KN_NUMBER, KN_STRING, KN_ARRAY, KN_DICT } kn_kind;

typedef struct kn_value {
    kn_trail trail; /* first, so that a trail's parent is the parent value */
    struct kn_value *next;
    union {
        struct kn_value *first; /* of a list or dictionary */
        const char *text;       /* of a string, and of a number as it was written */
    };
    union {
        double number; /* NaN if the text of a KN_NUMBER is none */
        bool truth;
        size_t count; /* of members, superseded ones too */
    };
    uint32_t offset;
    uint32_t key_offset;
    uint8_t kind;
    bool superseded; /* a later member has the same key */
} kn_value;

#define KN_EACH(member, container) \
    for (const kn_value *(member) = kn_first(container); (member); (member) = kn_next(member))

static inline bool kn_is(const kn_value *value, kn_kind kind)
{
    return value && value->kind == kind;
}

/* False for a value that is absent or null. */
static inline bool kn_is_other_than(const kn_value *value, kn_kind kind)
{
    return value && value->kind != KN_NULL && value->kind != kind;
}

static inline bool kn_is_container(const kn_value *value)
{
    return kn_is(value, KN_ARRAY) || kn_is(value, KN_DICT);
}

/* Of two equal keys, these see the last, as the engines do. */
const kn_value *kn_get(const kn_value *dict, const char *key);
const kn_value *kn_first(const kn_value *container);
const kn_value *kn_next(const kn_value *member);
size_t kn_count(const kn_value *container);

/* NULL for an item of a list. */
const char *kn_key(const kn_value *member);
const kn_value *kn_parent(const kn_value *value);

/* A string, or a number as it was written; otherwise NULL. */
const char *kn_string(const kn_value *value);

static inline bool kn_is_text(const kn_value *value, const char *text)
{
    return kn_string(value) && strcmp(kn_string(value), text) == 0;
}

/* A finite number, or a string that is one. */
bool kn_as_number(const kn_value *value, double *number);
double kn_number_or(const kn_value *value, double fallback);
double kn_number(const kn_value *value);

/* A boolean, a number, or a string such as "true" or "NO". */
bool kn_bool_or(const kn_value *value, bool fallback);

bool kn_values_equal(const kn_value *a, const kn_value *b);
void kn_value_to_json(const kn_value *value, kn_text *json);

/* With its article: "a list". */
const char *kn_kind_name(kn_kind kind);

#endif
