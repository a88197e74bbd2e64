#include "base/number.h"
#include "support/suite.h"

static const struct {
    const char *text;
    double number;
} sound[] = {{"-0", 0},      {"007", 7},   {"999999999", 999999999}, {"-4294967297", -4294967297.0},
             {"12E2", 1200}, {"010", 10},  {" -1.5e3\n", -1500},     {".5", 0.5},
             {"5.", 5},      {"+0.1", 0.1}};

START_TEST(a_decimal_number_is_read)
{
    double number = 0;
    ck_assert(kn_parse_number(sound[_i].text, &number));
    ck_assert_double_eq(number, sound[_i].number);
}
END_TEST

static const char *const unsound[] = {"", "-", ".", "1,5", "0x10", "nan", "inf", "1e999", "1 2"};

START_TEST(anything_else_is_no_number)
{
    double number = 0;
    ck_assert(!kn_parse_number(unsound[_i], &number));
}
END_TEST

SUITE(numbers)
{
    ADD_ROWS(a_decimal_number_is_read, sound);
    ADD_ROWS(anything_else_is_no_number, unsound);
}
