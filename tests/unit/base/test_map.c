#include "base/arena.h"
#include "base/map.h"
#include "support/suite.h"

enum { KEYS = 1000 };

START_TEST(removing_a_key_leaves_every_other_to_be_found)
{
    kn_arena arena = {0};
    kn_map map = {0};
    char *keys[KEYS];
    for (int i = 0; i < KEYS; i++) {
        keys[i] = kn_arena_printf(&arena, "%d", i);
        kn_map_put(&map, keys[i], keys[i]);
    }
    for (int i = 0; i < KEYS; i += 3)
        kn_map_remove(&map, keys[i]);
    kn_map_remove(&map, "absent");
    for (int i = 0; i < KEYS; i++)
        ck_assert_ptr_eq(kn_map_get(&map, keys[i]), i % 3 ? keys[i] : NULL);
    kn_map_free(&map);
    kn_arena_free(&arena);
}
END_TEST

SUITE(map)
{
    tcase_add_test(tests, removing_a_key_leaves_every_other_to_be_found);
}
