#include "base/text.h"
#include "model/frame_cache.h"
#include "model/inference.h"
#include "support/suite.h"

#include <string.h>

static kn_arena arena;
static kn_frame_cache cache;

static const char *add_frame(const char *name, const char *alias)
{
    kn_frame *frame = KN_NEW(&arena, kn_frame);
    frame->name = name;
    frame->aliases = kn_arena_copy(&arena, (const void *)&alias, 1, sizeof alias);
    frame->alias_count = alias != NULL;
    return kn_frame_cache_add(&cache, frame);
}

static void add_frames(const char *names)
{
    char *rest = kn_arena_string(&arena, names);
    for (const char *name; (name = strsep(&rest, " "));)
        add_frame(name, NULL);
}

static const char *spell(const kn_animation *animation)
{
    const char *text = kn_arena_printf(&arena, "%s:", animation->name);
    for (size_t i = 0; i < animation->step_count; i++)
        text = kn_arena_printf(&arena, "%s %s", text, animation->steps[i].frame->name);
    return text;
}

static const char *const series[][2] = {
    {"walk_12.png", "walk"}, {"walk0001", "walk"},       {"hero/run/3.png", "hero/run"},
    {"hit (2).png", "hit"},  {"orc2_die_7", "orc2_die"}, {"fly_3@2x.png", "fly@2x"},
    {"a__1", "a_"},          {"01_idle.png", "idle"},    {"7.png", ""},
    {"walk.png", NULL},      {"icon@2x.png", NULL},
};

START_TEST(a_series_is_named_without_its_suffix_number_and_separator)
{
    ck_assert_pstr_eq(kn_series_name(&arena, series[_i][0]), series[_i][1]);
}
END_TEST

START_TEST(numbered_names_make_animations_in_natural_order)
{
    static const char *const expected[] = {"sheet: 0 1", "sun: sun.png",
                                           "walk: walk_2.png walk_10.png", "walk.png: walk.png"};
    add_frames("walk_10.png walk.png 1 sun.png walk_2.png 0");
    kn_animation_cache inferred = {0};
    kn_infer_animations(&arena, &cache, "sheet", 0.1, &inferred);
    ck_assert_uint_eq(inferred.list.count, KN_COUNT(expected));
    for (size_t i = 0; i < KN_COUNT(expected); i++)
        ck_assert_str_eq(spell(inferred.list.items[i]), expected[i]);
    ck_assert_double_eq(kn_animation_pass_seconds(kn_animation_cache_find(&inferred, "walk")), 0.2);
    kn_animation_cache_free(&inferred);
}
END_TEST

START_TEST(the_first_frame_of_a_name_wins)
{
    ck_assert_ptr_null(add_frame("a", "first"));
    ck_assert_str_eq(add_frame("a", NULL), "a");
    ck_assert_str_eq(add_frame("b", "first"), "first");
    ck_assert_ptr_eq(kn_frame_cache_find(&cache, "a"), cache.list.items[0]);
    ck_assert_ptr_eq(kn_frame_cache_find(&cache, "first"), cache.list.items[0]);
    ck_assert_uint_eq(cache.list.count, 2);
}
END_TEST

START_TEST(a_suffix_may_be_left_out_where_one_frame_fits)
{
    add_frames("a.png b.png b.jpg");
    ck_assert_ptr_null(kn_frame_cache_find(&cache, "a"));
    ck_assert_str_eq(kn_frame_cache_find_loosely(&cache, "a")->name, "a.png");
    ck_assert_ptr_null(kn_frame_cache_find_loosely(&cache, "b"));
}
END_TEST

START_TEST(a_glob_gives_its_frames_in_natural_order)
{
    add_frames("a10.png b1.png a9.png");
    kn_frames matches = {0};
    kn_frame_cache_match(&cache, "a*[0-9]", &matches);
    ck_assert_str_eq(
        spell(kn_animation_from_frames(&arena, "x", matches.items, matches.count, 0.1)),
        "x: a9.png a10.png");
    KN_VECTOR_FREE(&matches);
}
END_TEST

static const char *const orders[][3] = {
    {"a", "x: a", "x: a"},
    {"a b", "x: b a", "x: a b"},
    {"a b c d", "x: d c b a", "x: a b c d c b"},
};

START_TEST(steps_reverse_and_return)
{
    add_frames(orders[_i][0]);
    kn_animation *plain =
        kn_animation_from_frames(&arena, "x", cache.list.items, cache.list.count, 0.1);
    ck_assert_str_eq(spell(kn_animation_reversed(&arena, plain)), orders[_i][1]);
    ck_assert_str_eq(spell(kn_animation_pingponged(&arena, plain)), orders[_i][2]);
}
END_TEST

START_TEST(the_last_animation_of_a_name_wins_and_keeps_the_first_place)
{
    const kn_animation all[] = {{.name = "walk"}, {.name = "jump"}, {.name = "walk"}};
    kn_animation_cache animations = {0};
    kn_animation_cache_add(&animations, &all[0]);
    kn_animation_cache_add(&animations, &all[1]);
    ck_assert_ptr_eq(kn_animation_cache_add(&animations, &all[2]), &all[0]);
    ck_assert_ptr_eq(animations.list.items[0], &all[2]);
    ck_assert_str_eq(kn_animation_cache_nearest(&animations, "jmup"), "jump");
    kn_animation_cache_free(&animations);
}
END_TEST

static void forget(void)
{
    kn_frame_cache_free(&cache);
    kn_arena_free(&arena);
}

SUITE(assets)
{
    tcase_add_checked_fixture(tests, NULL, forget);
    ADD_ROWS(a_series_is_named_without_its_suffix_number_and_separator, series);
    tcase_add_test(tests, numbered_names_make_animations_in_natural_order);
    tcase_add_test(tests, the_first_frame_of_a_name_wins);
    tcase_add_test(tests, a_suffix_may_be_left_out_where_one_frame_fits);
    tcase_add_test(tests, a_glob_gives_its_frames_in_natural_order);
    ADD_ROWS(steps_reverse_and_return, orders);
    tcase_add_test(tests, the_last_animation_of_a_name_wins_and_keeps_the_first_place);
}
