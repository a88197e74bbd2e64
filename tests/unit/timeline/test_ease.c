#include "support/suite.h"
#include "timeline/ease.h"

#include <math.h>
#include <string.h>

static kn_ease named(const char *name)
{
    kn_ease ease;
    ck_assert_msg(kn_ease_find(name, &ease), "no curve %s", name);
    return ease;
}

static const struct {
    const char *name;
    double t, value;
} points[] = {
    {"linear", 0.3, 0.3},
    {"in", 0.5, 0.25},
    {"out", 0.25, 0.5},
    {"inOut", 0.75, 0.875},
    {"quadOut", 0.25, 1 - 0.75 * 0.75},
    {"cubicIn", 0.5, 0.125},
    {"quartInOut", 0.25, 1.0 / 32},
    {"quintOut", 0.5, 31.0 / 32},
    {"sineIn", 2.0 / 3, 0.5},
    {"circIn", 0.6, 0.2},
    {"expoIn", 0.9, 0.499},
    {"expoIn", 1, 0.999},
    {"expoOut", 0.1, 0.5},
    {"expoInOut", 0.45, 0.25},
    {"elasticIn", 0.7, 0.125},
    {"elasticOut", 0.3, 0.875},
    {"bounceOut", 1.5 / 2.75, 0.75},
    {"bounceOut", 2.25 / 2.75, 15.0 / 16},
    {"bounceIn", 1 - 2.625 / 2.75, 1.0 / 64},
    {"backInOut", 0.25, (0.5 - 0.5 * 1.525 * 1.70158) / 8},
    {"bezier", 0.25, 3 * 0.0625 - 2 * 0.015625},
    /* Half way along CSS's `ease`, x is 3/8 (0.25 + 0.25) + 1/8 and y is 3/8 (0.1 + 1) + 1/8. */
    {"cubicBezier", 0.3125, 0.5375},
};

START_TEST(a_curve_passes_through_its_known_points)
{
    kn_ease ease = named(points[_i].name);
    ck_assert_double_eq_tol(kn_ease_at(&ease, points[_i].t), points[_i].value, 1e-9);
}
END_TEST

START_TEST(every_curve_but_expo_in_runs_from_0_to_1)
{
    for (size_t i = 0; kn_ease_name(i); i++) {
        kn_ease ease = named(kn_ease_name(i));
        ck_assert(kn_ease_at(&ease, 0) == 0);
        ck_assert((kn_ease_at(&ease, 1) == 1) == (strcmp(kn_ease_name(i), "expoIn") != 0));
    }
}
END_TEST

START_TEST(every_curve_is_finite_far_outside_its_range)
{
    static const double times[] = {-1e15, -200, -0.1, 1.1, 200, 1e15};
    for (size_t i = 0; kn_ease_name(i); i++) {
        kn_ease ease = named(kn_ease_name(i));
        for (size_t j = 0; j < KN_COUNT(times); j++)
            ck_assert_msg(isfinite(kn_ease_at(&ease, times[j])), "%s", kn_ease_name(i));
    }
}
END_TEST

START_TEST(back_in_dips_by_a_tenth)
{
    kn_ease ease = named("backIn");
    double lowest = 0;
    for (int i = 0; i <= 10000; i++) {
        if (kn_ease_at(&ease, i / 10000.0) < kn_ease_at(&ease, lowest))
            lowest = i / 10000.0;
    }
    ck_assert_double_eq_tol(lowest, 0.4199, 1e-9);
    ck_assert_double_eq_tol(kn_ease_at(&ease, lowest), -0.1, 1e-5);
}
END_TEST

START_TEST(elastic_in_out_reads_a_period_of_0_as_0_45)
{
    kn_ease zero = named("elasticInOut");
    kn_ease meant = zero;
    ck_assert_ptr_null(kn_ease_set(&zero, &(double){0}, 1));
    ck_assert_ptr_null(kn_ease_set(&meant, &(double){0.45}, 1));
    ck_assert_double_eq_tol(kn_ease_at(&zero, 0.4), kn_ease_at(&meant, 0.4), 1e-12);
}
END_TEST

static const struct {
    const char *name;
    size_t count;
    double values[KN_MAX_EASE_VALUES];
} refused[] = {
    {"sineIn", 1, {2}},   {"in", 1, {0}},
    {"out", 1, {-1}},     {"elasticIn", 1, {-1}},
    {"backIn", 1, {NAN}}, {"backIn", 2, {1, 2}},
    {"bezier", 1, {1}},   {"cubicBezier", 4, {0, 0, 1.5, 1}},
};

START_TEST(a_bad_parameter_is_refused_and_changes_nothing)
{
    kn_ease ease = named(refused[_i].name);
    double before = kn_ease_at(&ease, 0.3);
    ck_assert_ptr_nonnull(kn_ease_set(&ease, refused[_i].values, refused[_i].count));
    ck_assert(kn_ease_at(&ease, 0.3) == before);
}
END_TEST

static const char *const reverses[][2] = {
    {"sineIn", "sineOut"},       {"expoOut", "expoIn"},      {"backIn", "backOut"},
    {"elasticOut", "elasticIn"}, {"bounceIn", "bounceOut"},  {"quadIn", "quadIn"},
    {"circOut", "circOut"},      {"backInOut", "backInOut"}, {"in", "in"},
};

START_TEST(only_some_families_swap_in_and_out_when_reversed)
{
    kn_ease ease = named(reverses[_i][0]);
    ck_assert_str_eq(kn_ease_name(kn_ease_reversed(&ease).curve), reverses[_i][1]);
}
END_TEST

SUITE(ease)
{
    ADD_ROWS(a_curve_passes_through_its_known_points, points);
    tcase_add_test(tests, every_curve_but_expo_in_runs_from_0_to_1);
    tcase_add_test(tests, every_curve_is_finite_far_outside_its_range);
    tcase_add_test(tests, back_in_dips_by_a_tenth);
    tcase_add_test(tests, elastic_in_out_reads_a_period_of_0_as_0_45);
    ADD_ROWS(a_bad_parameter_is_refused_and_changes_nothing, refused);
    ADD_ROWS(only_some_families_swap_in_and_out_when_reversed, reverses);
}
