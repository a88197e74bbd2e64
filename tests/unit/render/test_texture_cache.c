#include "image/png_write.h"
#include "platform/threads.h"
#include "render/sketch/sketch.h"
#include "render/texture_cache.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdio.h>

enum { A, B, C, TEXTURES, SIDE = 4, BYTES = SIDE * SIDE * 4 };

static kn_texture textures[TEXTURES];

static kn_texture write_texture(uint32_t id, int width)
{
    static const char *const names[] = {"a", "b", "c"};
    const char *name = names[id];
    kn_image image = {0};
    kn_sketch_begin(&image, width, SIDE, 0xC8643280);
    kn_image_at(&image, width - 1, 1)[3] = UINT8_MAX;
    kn_png_encoder *encoder = kn_png_encoder_create();
    size_t size = 0;
    const uint8_t *png = kn_png_encode(encoder, &image, &size);
    static const kn_source sheet = {.path = "sheet"};
    kn_texture texture = {name,
                          "texture",
                          scratch_write_bytes(name, png, size),
                          .info = {.width = width, .height = SIDE},
                          .readable = true,
                          .place = kn_whole_file(&sheet)};
    kn_png_encoder_destroy(encoder);
    kn_image_free(&image);
    return texture;
}

static kn_texture_cache *cache_with_room_for(size_t count)
{
    for (uint32_t id = 0; id < TEXTURES; id++)
        textures[id] = write_texture(id, SIDE);
    return kn_texture_cache_create(count * BYTES);
}

static bool use(kn_texture_cache *cache, int id)
{
    const kn_image *pixels = kn_texture_acquire(cache, &textures[id], KN_STRAIGHT);
    if (pixels)
        kn_texture_release(cache, pixels);
    return pixels != NULL;
}

/* Without its file, only a texture that is still held can be had. */
static bool is_held(kn_texture_cache *cache, int id)
{
    ck_assert_int_eq(remove(textures[id].path), 0);
    return use(cache, id);
}

START_TEST(the_least_recently_used_goes_first)
{
    kn_texture_cache *cache = cache_with_room_for(2);
    ck_assert_uint_eq(kn_texture_cache_bytes(cache), 0);
    ck_assert(use(cache, A) && use(cache, B) && use(cache, A) && use(cache, C));
    ck_assert_uint_eq(kn_texture_cache_bytes(cache), 2 * (size_t)BYTES);
    ck_assert(is_held(cache, A) && is_held(cache, C) && !is_held(cache, B));
    kn_texture_cache_destroy(cache);
}
END_TEST

START_TEST(a_pinned_texture_outlasts_the_budget)
{
    kn_texture_cache *cache = cache_with_room_for(1);
    const kn_image *pinned = kn_texture_acquire(cache, &textures[A], KN_STRAIGHT);
    ck_assert(use(cache, B) && use(cache, C));
    ck_assert_mem_eq(pinned->pixels, "\xC8\x64\x32\x80", 4);
    ck_assert(is_held(cache, C) && !is_held(cache, B));
    kn_texture_cache_destroy(cache);
}
END_TEST

START_TEST(a_texture_over_the_budget_is_not_decoded_for_each_use)
{
    kn_texture_cache *cache = cache_with_room_for(0);
    ck_assert(use(cache, A) && is_held(cache, A));
    kn_texture_cache_destroy(cache);
}
END_TEST

START_TEST(pixels_go_when_the_last_job_that_was_expected_has_finished)
{
    kn_texture_cache *cache = cache_with_room_for(2);
    kn_texture_expect(cache, "a");
    kn_texture_expect(cache, "a");
    ck_assert(use(cache, A));
    kn_texture_finish(cache, "a");
    ck_assert_uint_eq(kn_texture_cache_bytes(cache), BYTES);
    kn_texture_finish(cache, "a");
    ck_assert_uint_eq(kn_texture_cache_bytes(cache), 0);
    kn_texture_cache_destroy(cache);
}
END_TEST

static const int widths[] = {SIDE, 256};

START_TEST(pixels_for_drawing_are_premultiplied_and_end_in_the_last_column)
{
    kn_texture texture = write_texture(A, widths[_i]);
    kn_texture_cache *cache = kn_texture_cache_create(KN_TEXTURE_BUDGET);
    const kn_image *image = kn_texture_acquire(cache, &texture, KN_PREMULTIPLIED);
    for (int x = 0; x < image->width; x++) {
        const char *second_row = x < widths[_i] - 1 ? "\x64\x32\x19\x80" : "\xC8\x64\x32\xFF";
        ck_assert_mem_eq(kn_image_at(image, x, 1), second_row, 4);
        ck_assert_mem_eq(kn_image_at(image, x, 2), "\x64\x32\x19\x80", 4);
    }
    ck_assert_int_eq(kn_texture_acquire(cache, &texture, KN_STRAIGHT)->width, widths[_i]);
    kn_texture_cache_destroy(cache);
}
END_TEST

START_TEST(a_texture_that_has_changed_size_is_refused_and_reported_once)
{
    kn_texture_cache *cache = cache_with_room_for(1);
    write_texture(A, SIDE - 1);
    kn_diags diags = {0};
    for (int i = 0; i < 2; i++) {
        ck_assert(!use(cache, A));
        kn_texture_cache_report(
            cache, &(kn_textures){.items = (const kn_texture *[]){&textures[A]}, .count = 1},
            &diags);
    }
    ck_assert_uint_eq(diags.list.count, 1);
    ck_assert_int_eq(diags.list.items[0].rule, KN_RULE_TEXTURE_CORRUPT);
    ck_assert_uint_eq(kn_texture_cache_bytes(cache), 0);
    kn_diags_free(&diags);
    kn_texture_cache_destroy(cache);
}
END_TEST

static void read_pixel(void *cache, size_t index)
{
    const kn_texture *texture = &textures[index % TEXTURES];
    const kn_image *image = kn_texture_acquire(cache, texture, KN_STRAIGHT);
    ck_assert_uint_eq(image->pixels[0], 0xC8);
    kn_texture_release(cache, image);
}

START_TEST(threads_may_share_a_cache_that_keeps_evicting)
{
    kn_texture_cache *cache = cache_with_room_for(1);
    kn_parallel_for(4, 300, read_pixel, cache);
    kn_texture_cache_destroy(cache);
}
END_TEST

SUITE(texture_cache)
{
    tcase_add_test(tests, the_least_recently_used_goes_first);
    tcase_add_test(tests, a_pinned_texture_outlasts_the_budget);
    tcase_add_test(tests, a_texture_over_the_budget_is_not_decoded_for_each_use);
    tcase_add_test(tests, pixels_go_when_the_last_job_that_was_expected_has_finished);
    ADD_ROWS(pixels_for_drawing_are_premultiplied_and_end_in_the_last_column, widths);
    tcase_add_test(tests, a_texture_that_has_changed_size_is_refused_and_reported_once);
    tcase_add_test(tests, threads_may_share_a_cache_that_keeps_evicting);
}
