#include "base/text.h"
#include "base/utf8.h"
#include "document/json_writer.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

static const char *const json[][2] = {
    {"a\"b\\c", "\"a\\\"b\\\\c\""},
    {"\x1b[2J", "\"\\u001b[2J\""},
    {"\xe8\xb5\xb0", "\"\xe8\xb5\xb0\""},
    {NULL, "null"},
};

START_TEST(a_json_string_is_escaped)
{
    kn_text text = {0};
    kn_json_print_string(json[_i][0], &text);
    ck_assert_str_eq(text.bytes, json[_i][1]);
    kn_text_free(&text);
}
END_TEST

/* Escape, bell, return, C1's CSI, a right-to-left override, a lone byte, an overlong slash, a
 * surrogate, and a character that is cut short. */
static const char *const hostile[] = {
    "\x1b]0;x", "\a",       "a\rb",         "\xc2\x9b", "\xe2\x80\xae\xe2\x80\xac",
    "\xff",     "\xc0\xaf", "\xed\xa0\x80", "\xe8\xb5",
};

START_TEST(hostile_text_comes_out_as_plain_characters)
{
    kn_text printable = {0};
    kn_text_add_printable(&printable, hostile[_i]);
    ck_assert_uint_gt(printable.length, 0);
    for (const char *at = printable.bytes; *at; at++)
        ck_assert(*at >= ' ' && *at <= '~');

    kn_text quoted = {0};
    kn_json_print_string(hostile[_i], &quoted);
    ck_assert_uint_eq(kn_utf8_valid_length(quoted.bytes, quoted.length), quoted.length);
    kn_text_free(&printable);
    kn_text_free(&quoted);
}
END_TEST

static const struct {
    double number;
    const char *text;
} numbers[] = {{0, "0"},   {-0.0, "0"},     {0.1, "0.1"},  {1.0 / 3, "0.333333333"},
               {NAN, "0"}, {INFINITY, "0"}, {-240, "-240"}};

START_TEST(a_number_is_valid_json)
{
    kn_text text = {0};
    kn_text_add_number(&text, numbers[_i].number);
    ck_assert_str_eq(text.bytes, numbers[_i].text);
    kn_text_free(&text);
}
END_TEST

static const uint32_t codes[] = {1, 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF};

START_TEST(each_length_of_utf8_comes_back)
{
    char bytes[4];
    uint32_t code = 0;
    size_t length = kn_utf8_encode(codes[_i], bytes);
    ck_assert_uint_eq(length, (size_t)_i / 2 + 1);
    ck_assert_uint_eq(kn_utf8_decode(bytes, length, &code), length);
    ck_assert_uint_eq(code, codes[_i]);
}
END_TEST

START_TEST(a_wide_character_takes_two_columns)
{
    const char *text = "a\xc3\xa9\xe8\xb5\xb0";
    ck_assert_uint_eq(kn_utf8_columns(text, strlen(text)), 4);
}
END_TEST

SUITE(text)
{
    ADD_ROWS(a_json_string_is_escaped, json);
    ADD_ROWS(hostile_text_comes_out_as_plain_characters, hostile);
    ADD_ROWS(a_number_is_valid_json, numbers);
    ADD_ROWS(each_length_of_utf8_comes_back, codes);
    tcase_add_test(tests, a_wide_character_takes_two_columns);
}
