#include "document/parsing.h"
#include "support/suite.h"

#include <string.h>

static const kn_value *parse(const char *text)
{
    parse_outcome(text, strlen(text));
    return parsed_document()->root;
}

START_TEST(strings_will_do_for_numbers_and_booleans)
{
    const kn_value *root = parse("{\"a\": \" 1.5 \", \"b\": \"1,5\", \"c\": \"NO\", \"d\": 2}");
    ck_assert_double_eq(kn_number_or(kn_get(root, "a"), 9), 1.5);
    ck_assert_double_eq(kn_number_or(kn_get(root, "b"), 9), 9);
    ck_assert(!kn_bool_or(kn_get(root, "c"), true));
    ck_assert(kn_bool_or(kn_get(root, "d"), false));
    ck_assert_str_eq(kn_string(kn_get(root, "d")), "2");
    ck_assert_ptr_null(kn_get(kn_get(kn_get(root, "absent"), "a"), "b"));
}
END_TEST

static const struct {
    const char *first, *second;
    size_t clashes;
} repeats[] = {
    {"1", "1.0", 0},
    {"{\"x\": 1, \"y\": [2]}", "{\"y\": [2], \"x\": 1}", 0},
    {"{\"x\": 1}", "{\"x\": 1, \"y\": 2}", 1},
    {"[1, 2]", "[2, 1]", 1},
    {"true", "null", 1},
};

/* Small and large dictionaries find their repeats in different ways. */
START_TEST(a_repeated_key_clashes_only_if_its_content_differs)
{
    for (int others = 0; others <= 40; others += 40) {
        kn_text json = {0};
        kn_text_printf(&json, "{\"a\": %s,", repeats[_i].first);
        for (int i = 0; i < others; i++)
            kn_text_printf(&json, "\"%d\": 0,", i);
        kn_text_printf(&json, "\"a\": %s}", repeats[_i].second);
        const kn_value *root = parse(json.bytes);
        ck_assert_uint_eq(kn_count(root), (size_t)others + 1);
        ck_assert_uint_eq(kn_get(root, "a")->trail.index, (size_t)others + 1);
        ck_assert_uint_eq(parsed_document()->clashes.count, repeats[_i].clashes);
        kn_text_free(&json);
    }
}
END_TEST

static const struct {
    const char *text;
    unsigned key_column, column;
} places[] = {
    {"\xEF\xBB\xBF{\"é\": 0,\r\n\"日\": 0, \"a\": 1}", 9, 14},
    {"<dict>\r  <key>a</key><true/></dict>", 3, 15},
};

START_TEST(a_value_knows_where_it_and_its_key_stand)
{
    const kn_value *value = kn_get(parse(places[_i].text), "a");
    kn_position key = kn_place_position(kn_document_key_place(parsed_document(), value));
    kn_position own = kn_place_position(kn_document_place(parsed_document(), value));
    ck_assert_uint_eq(key.line, 2);
    ck_assert_uint_eq(key.column, places[_i].key_column);
    ck_assert_uint_eq(own.column, places[_i].column);
}
END_TEST

static const struct {
    const char *opening, *closing;
    int levels; /* an element of XML is a dictionary and a list, below the root */
} nestings[] = {{"[", "]", 256}, {"<array>", "</array>", 256}, {"<a>", "</a>", 127}};

static const char *nest(int row, int levels)
{
    kn_text text = {0};
    for (int i = 0; i < 2 * levels; i++)
        kn_text_add(&text, i < levels ? nestings[row].opening : nestings[row].closing);
    const char *outcome = parse_outcome(text.bytes, text.length);
    kn_text_free(&text);
    return outcome;
}

START_TEST(nesting_is_admitted_up_to_its_limit)
{
    nest(_i, nestings[_i].levels);
    ck_assert_ptr_nonnull(parsed_document()->root);
    ck_assert_ptr_nonnull(strstr(nest(_i, nestings[_i].levels + 1), "over-limit"));
}
END_TEST

SUITE(values)
{
    tcase_add_test(tests, strings_will_do_for_numbers_and_booleans);
    ADD_ROWS(a_repeated_key_clashes_only_if_its_content_differs, repeats);
    ADD_ROWS(a_value_knows_where_it_and_its_key_stand, places);
    ADD_ROWS(nesting_is_admitted_up_to_its_limit, nestings);
}
