#include "render/canvas.h"
#include "support/suite.h"

#define SIZED(across, down) .whole = {0, 0, across, down, 0, 0, across, down}
#define ANCHORED(x, y) .has_anchor = true, .anchor_x = (x), .anchor_y = (y)

static const struct {
    kn_frame frames[2];
    int width, height;
    int corners[2][2];
} pairs[] = {
    {{{SIZED(4, 8)}, {SIZED(10, 2)}}, 10, 8, {{3, 0}, {0, 3}}},
    /* Halves round left and up. */
    {{{SIZED(5, 5)}, {SIZED(2, 4)}}, 5, 5, {{0, 0}, {1, 0}}},
    {{{SIZED(6, 6)}, {SIZED(3, 1)}}, 6, 6, {{0, 0}, {1, 2}}},
    /* An anchor's y runs up. */
    {{{SIZED(4, 8), ANCHORED(0.5, 0)}, {SIZED(4, 2), ANCHORED(0.5, 0)}}, 4, 8, {{0, 0}, {0, 6}}},
    {{{SIZED(4, 4), ANCHORED(1, 1)}, {SIZED(3, 3), ANCHORED(0, 0)}}, 7, 7, {{0, 3}, {4, 0}}},
    /* A picture sticks out of its frame by 2 on the left and 1 below. */
    {{{.whole = {0, 0, 3, 3, -2, 2, 4, 4}}, {SIZED(4, 4)}}, 6, 5, {{2, 0}, {2, 0}}},
};

START_TEST(the_canvas_is_the_smallest_that_holds_the_aligned_frames)
{
    kn_step steps[] = {{.frame = &pairs[_i].frames[0]}, {.frame = &pairs[_i].frames[1]}};
    kn_canvas canvas = kn_canvas_of(&(kn_animation){.steps = steps, .step_count = 2});
    ck_assert_int_eq(canvas.width, pairs[_i].width);
    ck_assert_int_eq(canvas.height, pairs[_i].height);
    for (size_t i = 0; i < 2; i++) {
        int corner[2] = {0};
        kn_canvas_place(&canvas, &steps[i], &corner[0], &corner[1]);
        ck_assert_mem_eq(corner, pairs[_i].corners[i], sizeof corner);
    }
}
END_TEST

START_TEST(a_placed_step_goes_where_its_clip_says)
{
    kn_frame frame = {SIZED(4, 4), ANCHORED(1, 1)};
    kn_step steps[] = {{&frame, .placed = true, .x = -10}, {&frame, .placed = true, .y = 3}};
    kn_canvas canvas = kn_canvas_of(&(kn_animation){.steps = steps, .step_count = 2});
    ck_assert_int_eq(canvas.width, 14);
    ck_assert_int_eq(canvas.height, 7);
}
END_TEST

START_TEST(blank_steps_and_broken_frames_take_no_room)
{
    kn_frame broken = {SIZED(900, 900), .broken = true};
    kn_step steps[] = {{.frame = NULL}, {.frame = &broken}};
    kn_canvas canvas = kn_canvas_of(&(kn_animation){.steps = steps, .step_count = 2});
    ck_assert(canvas.width == 1 && canvas.height == 1);
}
END_TEST

SUITE(canvas)
{
    ADD_ROWS(the_canvas_is_the_smallest_that_holds_the_aligned_frames, pairs);
    tcase_add_test(tests, a_placed_step_goes_where_its_clip_says);
    tcase_add_test(tests, blank_steps_and_broken_frames_take_no_room);
}
