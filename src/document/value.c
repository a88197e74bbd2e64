#include "document/value.h"

#include "base/number.h"
#include "document/json_writer.h"

#include <math.h>
#include <string.h>
#include <strings.h>

/* Larger dictionaries are equal only in the same order, which keeps the comparison linear. */
enum { MOST_KEYS_IN_ANY_ORDER = 64 };

static const kn_value *skip_superseded(const kn_value *member)
{
    while (member && member->superseded)
        member = member->next;
    return member;
}

const kn_value *kn_first(const kn_value *container)
{
    return kn_is_container(container) ? skip_superseded(container->first) : NULL;
}

const kn_value *kn_next(const kn_value *member)
{
    return member ? skip_superseded(member->next) : NULL;
}

const kn_value *kn_get(const kn_value *dict, const char *key)
{
    if (!kn_is(dict, KN_DICT))
        return NULL;
    for (const kn_value *member = dict->first; member; member = member->next) {
        const char *own = member->trail.key;
        if (own[0] == key[0] && !member->superseded && strcmp(own, key) == 0)
            return member;
    }
    return NULL;
}

size_t kn_count(const kn_value *container)
{
    if (!kn_is(container, KN_DICT))
        return kn_is(container, KN_ARRAY) ? container->count : 0;
    size_t count = 0;
    KN_EACH (member, container)
        count++;
    return count;
}

const char *kn_key(const kn_value *member)
{
    return member ? member->trail.key : NULL;
}

const kn_value *kn_parent(const kn_value *value)
{
    return value ? (const kn_value *)value->trail.parent : NULL;
}

const char *kn_string(const kn_value *value)
{
    return kn_is(value, KN_STRING) || kn_is(value, KN_NUMBER) ? value->text : NULL;
}

bool kn_as_number(const kn_value *value, double *number)
{
    if (kn_is(value, KN_STRING))
        return kn_parse_number(value->text, number);
    if (!kn_is(value, KN_NUMBER) || !isfinite(value->number))
        return false;
    *number = value->number;
    return true;
}

double kn_number_or(const kn_value *value, double fallback)
{
    double number = 0;
    return kn_as_number(value, &number) ? number : fallback;
}

double kn_number(const kn_value *value)
{
    return kn_number_or(value, 0);
}

bool kn_bool_or(const kn_value *value, bool fallback)
{
    double number = 0;
    if (kn_is(value, KN_BOOL))
        return value->truth;
    if (kn_as_number(value, &number))
        return number != 0;
    if (!kn_is(value, KN_STRING))
        return fallback;
    if (strcasecmp(value->text, "true") == 0 || strcasecmp(value->text, "yes") == 0)
        return true;
    if (strcasecmp(value->text, "false") == 0 || strcasecmp(value->text, "no") == 0)
        return false;
    return fallback;
}

static bool members_equal(const kn_value *a, const kn_value *b)
{
    if (kn_count(a) != kn_count(b))
        return false;
    const kn_value *in_step = kn_first(b);
    KN_EACH (member, a) {
        const kn_value *other = in_step;
        if (a->kind == KN_DICT && other && strcmp(member->trail.key, other->trail.key) != 0)
            other = b->count <= MOST_KEYS_IN_ANY_ORDER ? kn_get(b, member->trail.key) : NULL;
        if (!kn_values_equal(member, other))
            return false;
        in_step = kn_next(in_step);
    }
    return true;
}

bool kn_values_equal(const kn_value *a, const kn_value *b)
{
    if (!a || !b || a->kind != b->kind)
        return a == b;
    switch (a->kind) {
    case KN_NULL:
        return true;
    case KN_BOOL:
        return a->truth == b->truth;
    case KN_NUMBER:
        return a->number == b->number || strcmp(a->text, b->text) == 0;
    case KN_STRING:
        return strcmp(a->text, b->text) == 0;
    default:
        return members_equal(a, b);
    }
}

/* An identifier of 64 bits would not survive being a double. */
static bool is_plain_integer(const char *text)
{
    text += *text == '-';
    return *text >= '1' && *text <= '9' && !text[strspn(text, "0123456789")];
}

static void add_value(kn_json *parent, const char *key, const kn_value *value)
{
    if (kn_is_container(value)) {
        bool keyed = kn_is(value, KN_DICT);
        kn_json *container = (keyed ? kn_json_add_object : kn_json_add_list)(parent, key);
        KN_EACH (member, value)
            add_value(container, keyed ? kn_key(member) : NULL, member);
    } else if (kn_is(value, KN_BOOL)) {
        kn_json_add_bool(parent, key, value->truth);
    } else if (kn_is(value, KN_NUMBER) && is_plain_integer(value->text)) {
        kn_json_add_raw(parent, key, value->text);
    } else if (kn_is(value, KN_NUMBER) && isfinite(value->number)) {
        kn_json_add_exact_number(parent, key, value->number);
    } else {
        kn_json_add_string(parent, key, kn_string(value));
    }
}

void kn_value_to_json(const kn_value *value, kn_text *json)
{
    kn_json *holder = kn_json_create();
    add_value(holder, NULL, value);
    kn_json_print_member(holder, json);
}

const char *kn_kind_name(kn_kind kind)
{
    static const char *const names[] = {
        [KN_NULL] = "null",       [KN_BOOL] = "a boolean", [KN_NUMBER] = "a number",
        [KN_STRING] = "a string", [KN_ARRAY] = "a list",   [KN_DICT] = "a dictionary",
    };
    return names[kind];
}
