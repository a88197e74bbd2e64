#include "base/number.h"

#include "base/limits.h"
#include "platform/libc.h"

#include <math.h>
#include <stddef.h>

/* Sheets are mostly short whole numbers, on which strtod would spend a tenth of a check. */
static const char *scan_whole_number(const char *digits, bool negative, double *number)
{
    enum { MOST_DIGITS = 9 };
    const char *at = digits;
    int whole = 0;
    for (; kn_is_digit(*at) && at - digits < MOST_DIGITS; at++)
        whole = whole * 10 + (*at - '0');
    if (kn_is_digit(*at) || *at == '.' || (*at | 0x20) == 'e')
        return NULL;
    *number = negative ? -whole : whole;
    return at;
}

const char *kn_scan_number(const char *text, double *number)
{
    /* strtod would also take blanks, words such as "inf", and 0x10, which is a size to us. */
    const char *digits = text + (*text == '-' || *text == '+');
    if (!kn_is_digit(digits[*digits == '.']))
        return NULL;
    const char *past_whole = scan_whole_number(digits, *text == '-', number);
    if (past_whole)
        return past_whole;

    char *end = NULL;
    double value = kn_strtod(text, &end);
    if (!isfinite(value))
        return NULL;
    *number = value == 0 ? 0 : value;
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

static bool is_side(double pixels)
{
    return pixels >= 1 && pixels <= KN_MAX_PICTURE_SIDE && pixels == floor(pixels);
}

bool kn_parse_picture_size(const char *text, int *width, int *height)
{
    double across = 0;
    double down = 0;
    const char *cross = kn_scan_number(text, &across);
    if (!cross || (*cross != 'x' && *cross != 'X') || !kn_parse_number(cross + 1, &down) ||
        !is_side(across) || !is_side(down))
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

int kn_hex_digit(char character)
{
    if (kn_is_digit(character))
        return character - '0';
    int lower = character | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}
