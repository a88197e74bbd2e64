#include "formats/scene/fields.h"

#include "base/names.h"
#include "base/number.h"
#include "timeline/precision.h"

#include <assert.h>
#include <string.h>

const kn_value *kn_field(kn_fields *fields, const char *key, kn_need need)
{
    const kn_value *value = kn_get(fields->dict, key);
    assert(fields->count < KN_MOST_FIELDS);
    fields->keys[fields->count] = key;
    fields->missed[fields->count++] = need == KN_REQUIRED && fields->dict && !value;
    return need == KN_OPTIONAL && kn_is(value, KN_NULL) ? NULL : value;
}

const kn_value *kn_field_of(kn_fields *fields, const char *key, kn_need need, kn_kind kind)
{
    const kn_value *value = kn_field(fields, key, need);
    return kn_expect(fields->reader, value, kind) ? value : NULL;
}

static size_t index_of(const kn_fields *fields, const char *key)
{
    size_t index = 0;
    while (index < fields->count && strcmp(fields->keys[index], key) != 0)
        index++;
    return index;
}

/* The key that it is nearest to, or else the only one that is missed: `to` for `by`. */
static const char *key_meant(const kn_fields *fields, const char *unknown)
{
    kn_nearest nearest = {.wanted = unknown};
    const char *missed = NULL;
    size_t missed_count = 0;
    for (size_t i = 0; i < fields->count; i++) {
        kn_nearest_offer(&nearest, fields->keys[i]);
        missed = fields->missed[i] ? fields->keys[i] : missed;
        missed_count += fields->missed[i];
    }
    if (nearest.best)
        return nearest.best;
    return missed_count == 1 ? missed : NULL;
}

static void add_to_list(kn_text *list, const char *name)
{
    kn_text_printf(list, "%s%s", list->length ? ", " : "; there are ", name);
}

static void report_unknown_key(kn_fields *fields, const kn_value *member)
{
    const char *meant = key_meant(fields, kn_key(member));
    kn_text keys = {0};
    for (size_t i = 0; i < fields->count; i++)
        add_to_list(&keys, fields->keys[i]);
    kn_report_key(fields->reader, member, KN_RULE_UNKNOWN_NAME, "'%s' is not a key of %s%s",
                  kn_key(member), fields->owner,
                  meant ? kn_suggest(meant).text : kn_text_string(&keys));
    kn_text_free(&keys);
    if (meant)
        fields->missed[index_of(fields, meant)] = false;
}

void kn_fields_close(kn_fields *fields)
{
    KN_EACH (member, fields->dict) {
        if (index_of(fields, kn_key(member)) == fields->count)
            report_unknown_key(fields, member);
    }
    for (size_t i = 0; i < fields->count; i++) {
        if (fields->missed[i]) {
            kn_report_key(fields->reader, fields->dict, KN_RULE_MISSING_KEY, "%s needs '%s'",
                          fields->owner, fields->keys[i]);
        }
    }
}

/* Of equally near names the first offered wins, and a first letter is seldom mistyped. */
static const char *nearest_of(const char *wanted, const char *(*name_at)(size_t index))
{
    kn_nearest nearest = {.wanted = wanted};
    for (size_t i = 0; name_at(i); i++) {
        if (name_at(i)[0] == wanted[0])
            kn_nearest_offer(&nearest, name_at(i));
    }
    for (size_t i = 0; name_at(i); i++)
        kn_nearest_offer(&nearest, name_at(i));
    return nearest.best;
}

void kn_report_unknown_name(kn_reader *reader, const kn_value *name, const char *kind,
                            const char *(*name_at)(size_t index))
{
    const char *nearest = nearest_of(kn_string(name), name_at);
    kn_text all = {0};
    for (size_t i = 0; !nearest && name_at(i); i++)
        add_to_list(&all, name_at(i));
    kn_report(reader, name, KN_RULE_UNKNOWN_NAME, "no %s is called '%s'%s%s", kind, kn_string(name),
              kn_suggest(nearest).text, kn_text_string(&all));
    kn_text_free(&all);
}

size_t kn_read_choice(kn_reader *reader, const kn_value *value, const char *kind,
                      const char *(*name_at)(size_t index), size_t fallback)
{
    if (!kn_expect(reader, value, KN_STRING))
        return fallback;
    for (size_t i = 0; name_at(i); i++) {
        if (strcmp(name_at(i), kn_string(value)) == 0)
            return i;
    }
    kn_report_unknown_name(reader, value, kind, name_at);
    return fallback;
}

double kn_read_number(kn_reader *reader, const kn_value *value, double fallback)
{
    return kn_expect(reader, value, KN_NUMBER) ? kn_bounded(kn_number(value)) : fallback;
}

bool kn_read_bool(kn_reader *reader, const kn_value *value, bool fallback)
{
    return kn_expect(reader, value, KN_BOOL) ? kn_bool_or(value, fallback) : fallback;
}

bool kn_read_numbers(kn_reader *reader, const kn_value *value, double *numbers, size_t count)
{
    if (!value)
        return false;
    if (!kn_is(value, KN_ARRAY) || kn_count(value) != count) {
        kn_report(reader, value, KN_RULE_WRONG_TYPE, "%s must be a list of %zu numbers",
                  kn_describe(reader, value), count);
        return false;
    }
    bool sound = true;
    const kn_value *item = kn_first(value);
    for (size_t i = 0; i < count; i++, item = kn_next(item)) {
        numbers[i] = kn_read_number(reader, item, NAN);
        sound = sound && !isnan(numbers[i]);
    }
    return sound;
}

kn_point kn_read_point(kn_reader *reader, const kn_value *value, kn_point fallback)
{
    double xy[2] = {0};
    return kn_read_numbers(reader, value, xy, 2) ? (kn_point){xy[0], xy[1]} : fallback;
}

double kn_read_time(kn_reader *reader, const kn_value *value, double fallback)
{
    double time = kn_read_number(reader, value, fallback);
    if (time >= 0)
        return time;
    kn_report(reader, value, KN_RULE_BAD_DELAY, "%s is %g; use 0 or more",
              kn_describe(reader, value), kn_number(value));
    return fallback;
}

int kn_read_whole(kn_reader *reader, const kn_value *value, int least, int most, int fallback)
{
    if (!kn_expect(reader, value, KN_NUMBER))
        return fallback;
    double number = kn_number(value);
    if (number > most) {
        kn_report(reader, value, KN_RULE_OVER_LIMIT, "%s is %.15g, past the limit of %d",
                  kn_describe(reader, value), number, most);
    } else if (number < least) {
        kn_report(reader, value, KN_RULE_BAD_NUMBER, "%s is %.15g; use %d or more",
                  kn_describe(reader, value), number, least);
    } else if (number != floor(number)) {
        kn_report(reader, value, KN_RULE_BAD_NUMBER, "%s is %.15g; use a whole number",
                  kn_describe(reader, value), number);
    } else {
        return (int)number;
    }
    return fallback;
}

uint8_t kn_channel_of(double value)
{
    return (uint8_t)fmin(fmax(value, 0), UINT8_MAX);
}

kn_point kn_read_scale(kn_reader *reader, const kn_value *value)
{
    if (kn_is(value, KN_ARRAY))
        return kn_read_point(reader, value, (kn_point){1, 1});
    double factor = kn_read_number(reader, value, 1);
    return (kn_point){factor, factor};
}

bool kn_read_hex_color(kn_reader *reader, const kn_value *value, uint8_t *color, size_t channels)
{
    if (!kn_expect(reader, value, KN_STRING))
        return false;
    const char *text = kn_string(value);
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 2 * channels) || text[1 + digits]) {
        kn_report(reader, value, KN_RULE_BAD_NUMBER, "%s is '%.60s'; write a colour as #rrggbb%s",
                  kn_describe(reader, value), text, channels > 3 ? " or #rrggbbaa" : "");
        return false;
    }
    memset(color, UINT8_MAX, channels);
    for (size_t i = 0; i < digits / 2; i++)
        color[i] = (uint8_t)(16 * kn_hex_digit(text[1 + 2 * i]) + kn_hex_digit(text[2 + 2 * i]));
    return true;
}

void kn_read_color(kn_reader *reader, const kn_value *value, double color[3])
{
    uint8_t bytes[3] = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    if (kn_is(value, KN_STRING))
        kn_read_hex_color(reader, value, bytes, KN_COUNT(bytes));
    else if (kn_read_numbers(reader, value, color, KN_COUNT(bytes)))
        return;
    for (size_t i = 0; i < KN_COUNT(bytes); i++)
        color[i] = bytes[i];
}

bool kn_read_either(kn_reader *reader, const kn_value *value, const char *usual, const char *other)
{
    if (!kn_expect(reader, value, KN_STRING) || strcmp(kn_string(value), usual) == 0)
        return false;
    if (strcmp(kn_string(value), other) == 0)
        return true;
    kn_nearest nearest = {.wanted = kn_string(value)};
    kn_nearest_offer(&nearest, usual);
    kn_nearest_offer(&nearest, other);
    kn_report(reader, value, KN_RULE_UNKNOWN_NAME, "%s must be '%s' or '%s', not '%s'%s",
              kn_describe(reader, value), usual, other, nearest.wanted,
              kn_suggest(nearest.best).text);
    return false;
}
