#include "support/suite.h"
#include "viewer/keyboard.h"

static int last_key(kn_keyboard *keyboard, const char *bytes)
{
    int key = KN_KEY_NONE;
    for (; *bytes; bytes++) {
        ck_assert_int_eq(key, KN_KEY_NONE);
        key = kn_keyboard_feed(keyboard, *bytes);
    }
    return key;
}

static const struct {
    const char *bytes;
    int key;
} keys[] = {
    {"q", 'q'},
    {"\177", KN_KEY_BACKSPACE},
    {"\033[A", KN_KEY_UP},
    {"\033OD", KN_KEY_LEFT},
    {"\033[1;5C", KN_KEY_RIGHT},
    {"\033[6~", KN_KEY_PAGE_DOWN},
    {"\033[1~", KN_KEY_HOME},
    {"\033[F", KN_KEY_END},
    {"\033\033", KN_KEY_ESCAPE},
    {"\033q", KN_KEY_NONE},
    {"\033[99999999999999999999~", KN_KEY_NONE},
    {"\033[6;0;9999t", KN_KEY_NONE},
};

START_TEST(bytes_become_one_key)
{
    kn_keyboard keyboard = {0};
    ck_assert_int_eq(last_key(&keyboard, keys[_i].bytes), keys[_i].key);
    ck_assert_int_eq(keyboard.cell_width, 0);
}
END_TEST

START_TEST(an_escape_is_a_key_only_if_nothing_follows)
{
    kn_keyboard keyboard = {0};
    last_key(&keyboard, "\033");
    ck_assert_int_eq(kn_keyboard_settle(&keyboard), KN_KEY_ESCAPE);
    last_key(&keyboard, "\033[");
    ck_assert_int_eq(kn_keyboard_settle(&keyboard), KN_KEY_NONE);
}
END_TEST

START_TEST(the_terminals_answers_are_no_keys)
{
    kn_keyboard keyboard = {0};
    ck_assert_int_eq(last_key(&keyboard, "\033[?4;6;42c"), KN_KEY_NONE);
    ck_assert(keyboard.answered && !keyboard.has_sixel);
    ck_assert_int_eq(last_key(&keyboard, "\033[6;17;8t\033[?62;4;22c"), KN_KEY_NONE);
    ck_assert(keyboard.has_sixel && keyboard.cell_width == 8 && keyboard.cell_height == 17);
}
END_TEST

START_TEST(an_endless_sequence_is_cut_short)
{
    kn_keyboard keyboard = {0};
    last_key(&keyboard, "\033[");
    for (int i = 0; i < 1000; i++)
        last_key(&keyboard, "1;");
    ck_assert_int_eq(last_key(&keyboard, "m "), ' ');
}
END_TEST

SUITE(viewer_keyboard)
{
    ADD_ROWS(bytes_become_one_key, keys);
    tcase_add_test(tests, an_escape_is_a_key_only_if_nothing_follows);
    tcase_add_test(tests, the_terminals_answers_are_no_keys);
    tcase_add_test(tests, an_endless_sequence_is_cut_short);
}
