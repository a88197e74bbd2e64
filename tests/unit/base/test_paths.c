#include "base/path.h"
#include "support/suite.h"

static const char *const tidied[][2] = {
    {"./a//b/./c", "a/b/c"}, {"a/b/../c", "a/c"}, {"../a", "../a"},
    {"a/../../b", "../b"},   {"/a/../b", "/b"},
};

START_TEST(tidying_keeps_where_a_path_leads)
{
    kn_arena arena = {0};
    ck_assert_str_eq(kn_path_tidied(&arena, tidied[_i][0]), tidied[_i][1]);
    kn_arena_free(&arena);
}
END_TEST

static const struct {
    const char *path, *folder, *name, *stem;
} parts[] = {
    {"art/hero.plist", "art", "hero.plist", "hero"},
    {"hero", "", "hero", "hero"},
    {"v1.2/hero", "v1.2", "hero", "hero"},
    {"/hero.a.json", "/", "hero.a.json", "hero.a"},
};

START_TEST(a_path_comes_apart_and_joins_again)
{
    kn_arena arena = {0};
    ck_assert_str_eq(kn_path_folder(&arena, parts[_i].path), parts[_i].folder);
    ck_assert_str_eq(kn_path_name(parts[_i].path), parts[_i].name);
    ck_assert_str_eq(kn_path_stem(&arena, parts[_i].path), parts[_i].stem);
    ck_assert_str_eq(kn_path_join(&arena, parts[_i].folder, parts[_i].name), parts[_i].path);
    kn_arena_free(&arena);
}
END_TEST

SUITE(paths)
{
    ADD_ROWS(tidying_keeps_where_a_path_leads, tidied);
    ADD_ROWS(a_path_comes_apart_and_joins_again, parts);
}
