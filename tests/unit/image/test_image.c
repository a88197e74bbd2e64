#include "sample.h"
#include "support/suite.h"

#include <math.h>

/* Column x has colour x, and row y has alpha y. */
static kn_image every_colour_and_alpha(void)
{
    kn_image image = sample_picture(256, 256);
    for (int y = 0; y < 256; y++) {
        for (int x = 0; x < 256; x++) {
            memset(kn_image_at(&image, x, y), x, 3);
            kn_image_at(&image, x, y)[3] = (uint8_t)y;
        }
    }
    return image;
}

START_TEST(premultiplying_rounds_to_the_nearest_level_and_happens_once)
{
    kn_image image = every_colour_and_alpha();
    kn_image expected = every_colour_and_alpha();
    for (int y = 0; y < 256; y++) {
        for (int x = 0; x < 256; x++)
            memset(kn_image_at(&expected, x, y), (int)lround(x * y / 255.0), 3);
    }
    kn_image_premultiply(&image);
    kn_image_premultiply(&image);
    ck_assert(image.premultiplied);
    sample_expect_same(&image, &expected);
}
END_TEST

START_TEST(straightening_rounds_caps_and_happens_once)
{
    kn_image image = every_colour_and_alpha();
    kn_image expected = every_colour_and_alpha();
    for (int y = 0; y < 256; y++) {
        for (int x = 0; x < 256; x++)
            memset(kn_image_at(&expected, x, y), y ? (int)fmin(round(x * 255.0 / y), 255) : 0, 3);
    }
    image.premultiplied = true;
    kn_image_straighten(&image);
    kn_image_straighten(&image);
    ck_assert(!image.premultiplied);
    sample_expect_same(&image, &expected);
}
END_TEST

START_TEST(resizing_reuses_memory_that_is_large_enough)
{
    kn_image image = {0};
    ck_assert(kn_image_resize(&image, 10, 10));
    const uint8_t *first = image.pixels;
    ck_assert(kn_image_resize(&image, 20, 5));
    ck_assert_ptr_eq(image.pixels, first);
    ck_assert(!kn_image_resize(&image, -1, 5));
    ck_assert_int_eq(image.width, 20);
    kn_image_free(&image);
    ck_assert_ptr_null(image.pixels);
}
END_TEST

SUITE(image)
{
    tcase_add_test(tests, premultiplying_rounds_to_the_nearest_level_and_happens_once);
    tcase_add_test(tests, straightening_rounds_caps_and_happens_once);
    tcase_add_test(tests, resizing_reuses_memory_that_is_large_enough);
}
