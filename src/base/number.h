/* Decimal numbers in text, read the same way in any locale. */
#ifndef KN_BASE_NUMBER_H
#define KN_BASE_NUMBER_H

#include <stdbool.h>

/* Reads a finite number such as -1.5e3 and returns its end, or NULL if none starts there. */
const char *kn_scan_number(const char *text, double *number);

/* True if the text is one finite number, apart from blanks round it. */
bool kn_parse_number(const char *text, double *number);

/* WxH, as in 32x16, with sides from 1 to the limit for a picture. */
bool kn_parse_picture_size(const char *text, int *width, int *height);

static inline bool kn_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool kn_is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\n' || character == '\r';
}

static inline const char *kn_skip_blanks(const char *text)
{
    while (kn_is_blank(*text))
        text++;
    return text;
}

/* 0 to 15, or -1 for what is no hexadecimal digit. */
int kn_hex_digit(char character);

#endif
