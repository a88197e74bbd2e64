#include "base/number.h"

#include <locale.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* With so few digits both operands of one division are exact, so it rounds correctly. */
enum { EXACT_DIGITS = 15 };

static double convert_in_c_locale(const char *text)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return NAN;
    locale_t before = uselocale(plain);
    double number = strtod(text, NULL);
    uselocale(before);
    freelocale(plain);
    return number;
}

static const char *skip_exponent(const char *at)
{
    if (*at != 'e' && *at != 'E')
        return at;
    const char *end = at + 1 + (at[1] == '+' || at[1] == '-');
    if (!kn_is_digit(*end))
        return at;
    while (kn_is_digit(*end))
        end++;
    return end;
}

const char *kn_scan_number(const char *text, double *number)
{
    const char *at = text + (*text == '-' || *text == '+');
    uint64_t mantissa = 0;
    size_t digits = 0;
    double divisor = 1;
    for (; kn_is_digit(*at); at++, digits++)
        mantissa = mantissa * 10 + (uint64_t)(*at - '0');
    if (*at == '.') {
        for (at++; kn_is_digit(*at); at++, digits++) {
            mantissa = mantissa * 10 + (uint64_t)(*at - '0');
            divisor *= 10;
        }
    }
    if (!digits)
        return NULL;

    const char *end = skip_exponent(at);
    double value = (double)mantissa / divisor;
    if (end != at || digits > EXACT_DIGITS)
        value = convert_in_c_locale(text);
    else if (*text == '-' && mantissa)
        value = -value;
    if (!isfinite(value))
        return NULL;
    *number = value;
    return end;
}

bool kn_parse_number(const char *text, double *number)
{
    double value = 0;
    const char *end = kn_scan_number(kn_skip_blanks(text), &value);
    if (!end || *kn_skip_blanks(end))
        return false;
    *number = value;
    return true;
}

int kn_hex_digit(char character)
{
    if (kn_is_digit(character))
        return character - '0';
    int lower = character | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}
