#include "formats/cocos_braces.h"

#include "base/number.h"

bool kn_parse_braces(const char *text, double *numbers, size_t count)
{
    const char *shape = count == KN_POINT ? "{n,n}" : "{{n,n},{n,n}}";
    for (; *shape && text; shape++) {
        text = kn_skip_blanks(text);
        if (*shape == 'n')
            text = kn_scan_number(text, numbers++);
        else
            text = *text == *shape ? text + 1 : NULL;
    }
    return text && !*kn_skip_blanks(text);
}

bool kn_read_braces(kn_reader *reader, const kn_value *value, double *numbers, size_t count)
{
    if (!kn_expect(reader, value, KN_STRING))
        return false;
    if (kn_parse_braces(kn_string(value), numbers, count))
        return true;
    kn_report(reader, value, KN_RULE_BAD_NUMBER, "%s of %s is '%.60s'; write it as %s",
              kn_describe(reader, value), kn_describe(reader, kn_parent(value)), kn_string(value),
              count == KN_POINT ? "{x,y}" : "{{x,y},{width,height}}");
    return false;
}
