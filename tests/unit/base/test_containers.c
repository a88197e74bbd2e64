#include "base/arena.h"
#include "base/map.h"
#include "base/vector.h"
#include "support/suite.h"

START_TEST(a_map_keeps_every_key_as_it_grows)
{
    kn_arena arena = {0};
    kn_map map = {0};
    for (size_t i = 0; i < 1000; i++)
        kn_map_put_index(&map, kn_arena_printf(&arena, "frame_%zu", i), i);
    for (size_t i = 0; i < 1000; i++) {
        size_t index = 0;
        ck_assert(kn_map_get_index(&map, kn_arena_printf(&arena, "frame_%zu", i), &index));
        ck_assert_uint_eq(index, i);
    }
    ck_assert_ptr_null(kn_map_get(&map, "frame_1000"));
    kn_map_free(&map);
    kn_arena_free(&arena);
}
END_TEST

START_TEST(adding_keeps_the_first_value_and_putting_the_last)
{
    kn_map map = {0};
    ck_assert_ptr_null(kn_map_add(&map, "key", "first"));
    ck_assert_str_eq(kn_map_add(&map, "key", "second"), "first");
    kn_map_put(&map, "key", "third");
    ck_assert_str_eq(kn_map_get(&map, "key"), "third");
    kn_map_free(&map);
}
END_TEST

START_TEST(arena_memory_is_zeroed_and_aligned)
{
    kn_arena arena = {0};
    for (size_t count = 1; count < 1000000; count *= 7) {
        kn_arena_string(&arena, "odd!");
        const double *numbers = KN_NEW_ARRAY(&arena, double, count);
        ck_assert_uint_eq((uintptr_t)numbers % sizeof(double), 0);
        ck_assert(numbers[0] == 0 && numbers[count - 1] == 0);
    }
    kn_arena_free(&arena);
}
END_TEST

static void reserve_too_much(void *context)
{
    kn_strings *strings = context;
    KN_RESERVE(strings, SIZE_MAX / 2);
}

START_TEST(running_out_of_memory_unwinds_and_leaves_the_vector_whole)
{
    kn_strings strings = {0};
    KN_PUSH(&strings, "kept");
    ck_assert(!kn_guard(reserve_too_much, &strings));
    ck_assert_str_eq(strings.items[0], "kept");
    KN_VECTOR_FREE(&strings);
}
END_TEST

SUITE(containers)
{
    tcase_add_test(tests, a_map_keeps_every_key_as_it_grows);
    tcase_add_test(tests, adding_keeps_the_first_value_and_putting_the_last);
    tcase_add_test(tests, arena_memory_is_zeroed_and_aligned);
    tcase_add_test(tests, running_out_of_memory_unwinds_and_leaves_the_vector_whole);
}
