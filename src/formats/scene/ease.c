/* An action's `ease`: a curve's name, or an object with the name and the curve's parameter. */
#include "formats/scene/scene_reader.h"

static bool read_curve(kn_reader *reader, const kn_value *name, kn_ease *ease)
{
    if (!kn_expect(reader, name, KN_STRING))
        return false;
    if (kn_ease_find(kn_string(name), ease))
        return true;
    kn_report_unknown_name(reader, name, "ease", kn_ease_name);
    return false;
}

static void read_parameter(kn_reader *reader, const kn_value *value, kn_ease *ease)
{
    double numbers[KN_MAX_EASE_VALUES] = {0};
    size_t count = kn_ease_value_count(ease);
    if (count == 1)
        numbers[0] = kn_read_number(reader, value, ease->values[0]);
    else if (!kn_read_numbers(reader, value, numbers, count))
        return;

    const char *problem = kn_ease_set(ease, numbers, count);
    if (problem) {
        kn_report(reader, value, count == 1 ? KN_RULE_BAD_DELAY : KN_RULE_BAD_NUMBER,
                  "the ease '%s' %s", kn_ease_name(ease->curve), problem);
    }
}

kn_ease kn_read_ease(kn_reader *reader, const kn_value *value)
{
    kn_ease ease = {0};
    if (!kn_is(value, KN_DICT)) {
        read_curve(reader, value, &ease);
        return ease;
    }
    if (!read_curve(reader, kn_require(reader, value, "name", KN_STRING), &ease))
        return ease;

    kn_fields fields = {reader, value, .owner = kn_ease_name(ease.curve)};
    kn_field(&fields, "name", KN_REQUIRED);
    if (kn_ease_parameter(&ease))
        read_parameter(reader, kn_field(&fields, kn_ease_parameter(&ease), KN_OPTIONAL), &ease);
    kn_fields_close(&fields);
    return ease;
}
