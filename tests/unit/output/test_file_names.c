#include "output/file_names.h"
#include "support/suite.h"

#include <string.h>

static const struct {
    const char *name, *path;
    bool changed;
} singles[] = {
    {"a/b c.png", "a/b c.png", false},
    {"a\\b", "a/b", false},
    {"./a//b/", "a/b", false},
    {"..a/b..", "..a/b..", false},
    {"../a", "__/a", true},
    {"a\\..\\..", "a/__/__", true},
    {"/etc/a", "etc/a", true},
    {"", "_", true},
    {".", "_", true},
    {"a\nb\x1b", "a_b_", true},
    {"caf\xE9", "caf_", true},
    {"caf\xC3\xA9", "caf\xC3\xA9", false},
};

START_TEST(a_name_becomes_a_path_inside_the_folder)
{
    kn_arena arena = {0};
    bool changed = false;
    ck_assert_str_eq(kn_safe_path(&arena, singles[_i].name, &changed), singles[_i].path);
    ck_assert_int_eq(changed, singles[_i].changed);
    kn_arena_free(&arena);
}
END_TEST

START_TEST(a_long_name_is_cut_between_characters)
{
    char name[602] = "x";
    for (size_t at = 1; at < 601; at += 2)
        memcpy(name + at, "\xC3\xA9", 3);
    kn_arena arena = {0};
    size_t length = strlen(kn_safe_path(&arena, name, NULL));
    ck_assert(length > 200 && length <= 255 - strlen("~99999.png") && length % 2 == 1);
    kn_arena_free(&arena);
}
END_TEST

static const struct {
    const char *names[3], *paths[3];
} groups[] = {
    {{"a", "b.jpg", "c.v2"}, {"a.png", "b.png", "c.v2.png"}},
    /* A name that needs no change keeps its path, even if it comes later. */
    {{"a", "a.jpg", "a.png"}, {"a~2.png", "a~3.png", "a.png"}},
    {{"a.png", "A.png", "a~2.png"}, {"a.png", "A~2.png", "a~2~2.png"}},
    {{"a.png", "a.png/b.png", "a/b.png"}, {"a~2.png", "a.png/b.png", "a/b.png"}},
};

START_TEST(no_two_names_share_a_file)
{
    kn_arena arena = {0};
    kn_file_name files[3] = {0};
    for (size_t i = 0; i < 3; i++)
        files[i].name = groups[_i].names[i];
    kn_name_files(&arena, files, 3, ".png");
    for (size_t i = 0; i < 3; i++) {
        ck_assert_str_eq(files[i].path, groups[_i].paths[i]);
        ck_assert_int_eq(files[i].changed, strchr(files[i].path, '~') != NULL);
    }
    kn_arena_free(&arena);
}
END_TEST

SUITE(file_names)
{
    ADD_ROWS(a_name_becomes_a_path_inside_the_folder, singles);
    tcase_add_test(tests, a_long_name_is_cut_between_characters);
    ADD_ROWS(no_two_names_share_a_file, groups);
}
