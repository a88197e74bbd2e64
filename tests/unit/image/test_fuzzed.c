/* Each file in fuzzed/ once made tests/fuzz/fuzz_image.c crash. */
#include "base/path.h"
#include "image/decode.h"
#include "platform/folder.h"
#include "support/suite.h"

#define FUZZED SOURCE_ROOT "/tests/unit/image/fuzzed"

static void assert_refused(void *arena, const char *name, kn_file_kind kind)
{
    kn_image image = {0};
    kn_image_error error;
    ck_assert_int_eq(kind, KN_REGULAR_FILE);
    ck_assert_msg(!kn_image_load(kn_path_join(arena, FUZZED, name), NULL, &image, &error),
                  "%s decodes", name);
}

START_TEST(what_the_fuzzer_found_is_refused)
{
    kn_arena arena = {0};
    ck_assert_int_eq(kn_folder_visit(FUZZED, assert_refused, &arena), 0);
    kn_arena_free(&arena);
}
END_TEST

SUITE(fuzzed_textures)
{
    tcase_add_test(tests, what_the_fuzzer_found_is_refused);
}
