#include "base/names.h"
#include "support/suite.h"

static const char *const ascending[][2] = {
    {"walk_2", "walk_10"},
    {"walk_09", "walk_10"},
    {"walk", "walk_1"},
    {"a1b2", "a1b11"},
    {"walk_01", "walk_1"},
    {"f99999999999999999999998", "f99999999999999999999999"},
    {"f99999999999999999999999", "f100000000000000000000000"},
};

START_TEST(numbers_in_names_sort_by_value)
{
    ck_assert_int_lt(kn_natural_compare(ascending[_i][0], ascending[_i][1]), 0);
    ck_assert_int_gt(kn_natural_compare(ascending[_i][1], ascending[_i][0]), 0);
    ck_assert_int_eq(kn_natural_compare(ascending[_i][0], ascending[_i][0]), 0);
}
END_TEST

static const struct {
    const char *name;
    size_t length;
} suffixes[] = {{"a.png", 1},  {"a 0.aseprite", 3}, {"walk.001", 8}, {".png", 4},
                {"x/.png", 6}, {"walk", 4},         {"a.", 2},       {"", 0}};

START_TEST(a_suffix_is_a_dot_and_letters)
{
    ck_assert_uint_eq(kn_length_without_suffix(suffixes[_i].name), suffixes[_i].length);
}
END_TEST

static const struct {
    const char *a, *b;
    size_t distance;
} distances[] = {{"loop", "loops", 1}, {"hpo", "hop", 1}, {"kitten", "sitting", 3},
                 {"", "ab", 2},        {"ab", "", 2},     {"abcdef", "uvwxyz", 4}};

START_TEST(edits_are_counted_up_to_a_limit)
{
    ck_assert_uint_eq(kn_edit_distance(distances[_i].a, distances[_i].b, 3),
                      distances[_i].distance);
}
END_TEST

static const char *const meant[][2] = {
    {"hpo_2.png", "hop_2.png"},   {"HOP_1.PNG", "hop_1.png"}, {"hop_2", "hop_2.png"},
    {"jump.png", "art/jump.png"}, {"swim.png", NULL},
};

START_TEST(the_nearest_name_is_offered_only_when_close)
{
    static const char *const known[] = {"hop_1.png", "hop_2.png", "art/jump.png"};
    kn_nearest nearest = {.wanted = meant[_i][0]};
    for (size_t i = 0; i < KN_COUNT(known); i++)
        kn_nearest_offer(&nearest, known[i]);
    ck_assert_pstr_eq(nearest.best, meant[_i][1]);
}
END_TEST

SUITE(names)
{
    ADD_ROWS(numbers_in_names_sort_by_value, ascending);
    ADD_ROWS(a_suffix_is_a_dot_and_letters, suffixes);
    ADD_ROWS(edits_are_counted_up_to_a_limit, distances);
    ADD_ROWS(the_nearest_name_is_offered_only_when_close, meant);
}
