#include "raster/canvas.h"
#include "support/suite.h"

#include <float.h>
#include <math.h>

static const struct {
    kn_affine transform;
    const char *picture;
} extremes[] = {
    {{0, 0, 0.5, 0, 0, 0.5}, "../.."},
    {{1, 1, 0, 1, 1, 0}, "../.."},
    {{1e-300, 0, 0.5, 0, 1e-300, 0.5}, "../.."},
    {{NAN, 0, 0, 0, 1, 0}, "../.."},
    {{1, 0, 0, 0, 1, NAN}, "../.."},
    {{INFINITY, 0, 0, 0, 1, 0}, "../.."},
    {{1, 0, -INFINITY, 0, 1, 0}, "../.."},
    {{1, 0, 1e12, 0, 1, 0}, "../.."},
    {{DBL_MAX, 0, 0, 0, DBL_MAX, 0}, "../.."},
    /* Huge, but still meaningful. */
    {{1e9, 0, -1.5e9, 0, 1e9, -1.5e9}, "dd/dd"},
    {{1e9, 0, 1, 0, 1, 0}, ".a/.c"},
};

START_TEST(an_extreme_transform_draws_what_it_means_or_nothing)
{
    canvas *scene = canvas_create(2, 2, 2, 2);
    canvas_spell_sheet(scene, "ab/cd");
    scene->sprite.transform = extremes[_i].transform;
    canvas_draw(scene);
    canvas_expect(scene, extremes[_i].picture);
    canvas_destroy(scene);
}
END_TEST

static double awkward_number(uint64_t *seed)
{
    static const double numbers[] = {0,     0.5,     1,   5e-324, 1e-160,  1e-9,     0.002, 32767,
                                     32768, 2097152, 1e9, 1e15,   DBL_MAX, INFINITY, NAN};
    if (random_below(seed, 4) > 0)
        return random_between(seed, -4, 12);
    double number = numbers[random_below(seed, KN_COUNT(numbers))];
    return random_below(seed, 2) ? number : -number;
}

static void make_awkward(uint64_t *seed, double *a, double *b, double *c)
{
    *a = awkward_number(seed);
    *b = awkward_number(seed);
    *c = awkward_number(seed);
}

static void scramble(canvas *scene, kn_vertex corners[3], uint64_t *seed)
{
    kn_affine *transform = &scene->sprite.transform;
    kn_geometry *exact = &scene->frame.exact;
    make_awkward(seed, &transform->xx, &transform->xy, &transform->x0);
    make_awkward(seed, &transform->yx, &transform->yy, &transform->y0);
    make_awkward(seed, &exact->x, &exact->width, &exact->left);
    make_awkward(seed, &exact->y, &exact->height, &exact->top);
    make_awkward(seed, &corners[0].x, &corners[1].x, &corners[2].x);
    make_awkward(seed, &corners[0].y, &corners[1].y, &corners[2].y);
    make_awkward(seed, &corners[0].u, &corners[1].u, &corners[2].u);
    make_awkward(seed, &corners[0].v, &corners[1].v, &corners[2].v);
    scene->list.nearest = random_below(seed, 2);
}

/* The sanitizers do most of the checking here. */
START_TEST(any_numbers_paint_only_the_sheets_colour)
{
    enum { SIDE = 11, COLOR = 0x10203040 };
    canvas *scene = canvas_create(1 + _i % 3, 1 + _i / 3, SIDE, SIDE);
    fill_image(&scene->sheet, COLOR);
    kn_vertex corners[3];
    kn_mesh mesh = {corners, 3, (const uint32_t[]){0, 1, 2}, 1};
    uint64_t seed = _i;
    int painted = 0;
    int wrong = 0;
    for (int attempt = 0; attempt < 5000; attempt++) {
        scramble(scene, corners, &seed);
        scene->frame.mesh = attempt % 2 ? &mesh : NULL;
        canvas_draw(scene);
        for (int i = 0; i < SIDE * SIDE; i++) {
            uint32_t pixel = pixel_at(&scene->picture, i % SIDE, i / SIDE);
            painted += pixel == COLOR;
            wrong += pixel != COLOR && pixel != 0;
        }
    }
    ck_assert_int_gt(painted, 0);
    ck_assert_int_eq(wrong, 0);
    canvas_destroy(scene);
}
END_TEST

SUITE(raster_extremes)
{
    ADD_ROWS(an_extreme_transform_draws_what_it_means_or_nothing, extremes);
    tcase_add_loop_test(tests, any_numbers_paint_only_the_sheets_colour, 0, 9);
}
