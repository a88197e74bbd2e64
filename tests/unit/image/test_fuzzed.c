/* Each file in fuzzed/ once made tests/fuzz/fuzz_image.c crash. */
#include "base/folder.h"
#include "base/path.h"
#include "image/decode.h"
#include "support/suite.h"

START_TEST(what_the_fuzzer_found_is_refused)
{
    const char *path = SOURCE_ROOT "/tests/unit/image/fuzzed";
    kn_arena arena = {0};
    kn_folder folder;
    ck_assert_int_eq(kn_folder_list(&arena, path, &folder), 0);
    for (size_t i = 0; i < folder.count; i++) {
        const char *file = kn_path_join(&arena, path, folder.entries[i].name);
        kn_image image = {0};
        kn_image_error error;
        ck_assert_msg(!kn_image_load(file, NULL, &image, &error), "%s decodes", file);
    }
    kn_arena_free(&arena);
}
END_TEST

SUITE(fuzzed_textures)
{
    tcase_add_test(tests, what_the_fuzzer_found_is_refused);
}
