#include "render/stage.h"
#include "support/suite.h"

static const kn_texture texture = {.readable = true};
static const kn_frame frame = {
    .name = "frame",
    .texture = &texture,
    .exact = {.width = 40, .height = 20, .source_width = 40, .source_height = 20},
};

static kn_arena arena;
static kn_draw_list list;

static kn_node_plan sprite_at(double x, double y)
{
    kn_node_plan plan = {.start = kn_node_named("node")};
    plan.start.frame = &frame;
    plan.start.x = x;
    plan.start.y = y;
    return plan;
}

/* On the default stage, which is 320 high. */
static void draw(const kn_node_plan *nodes, size_t count, double scale)
{
    kn_scene scene = {.stage = kn_default_stage()};
    kn_scene_set_nodes(&arena, &scene, nodes, count);
    kn_director *director = kn_director_create(&scene);
    kn_stage_draw(director, scale, &list);
    kn_director_destroy(director);
}

static void clean_up(void)
{
    kn_draw_list_free(&list);
    kn_arena_free(&arena);
}

static void assert_top_left(size_t sprite, double x, double y)
{
    ck_assert_uint_gt(list.sprites.count, sprite);
    ck_assert_double_eq(list.sprites.items[sprite].transform.x0, x);
    ck_assert_double_eq(list.sprites.items[sprite].transform.y0, y);
}

START_TEST(scale_enlarges_the_stage_and_all_on_it)
{
    kn_node_plan node = sprite_at(100, 50);
    draw(&node, 1, 2);
    ck_assert_int_eq(list.width, 960);
    ck_assert_int_eq(list.height, 640);
    assert_top_left(0, 2 * (100 - 20), 2 * (320 - 50 - 10));
}
END_TEST

START_TEST(a_right_angle_is_exact)
{
    kn_node_plan node = sprite_at(100, 50);
    node.start.rotation = 90;
    draw(&node, 1, 1);
    assert_top_left(0, 100 + 10, 320 - 50 - 20);
    ck_assert_double_eq(list.sprites.items[0].transform.xx, 0);
}
END_TEST

START_TEST(a_child_is_placed_from_the_corner_of_its_parent)
{
    kn_node_plan nodes[] = {sprite_at(100, 50), sprite_at(0, 0)};
    nodes[0].descendant_count = 1;
    nodes[0].start.flip_x = true;
    draw(nodes, 2, 1);
    assert_top_left(1, 100 - 20 - 20, 320 - (50 - 10) - 10);
}
END_TEST

START_TEST(a_placed_step_ignores_the_anchor)
{
    static const kn_step step = {.frame = &frame, .placed = true, .x = -7, .y = -30};
    kn_node_plan node = sprite_at(100, 50);
    node.start.step = &step;
    draw(&node, 1, 1);
    assert_top_left(0, 100 - 7, 320 - 50 - 30);
}
END_TEST

START_TEST(a_frame_without_pixels_is_left_out_but_not_its_children)
{
    kn_frame broken = frame;
    broken.broken = true;
    kn_node_plan nodes[] = {sprite_at(0, 0), sprite_at(0, 0)};
    nodes[0].start.frame = &broken;
    nodes[0].descendant_count = 1;
    draw(nodes, 2, 1);
    ck_assert_uint_eq(list.sprites.count, 1);
    ck_assert_ptr_eq(list.sprites.items[0].frame, &frame);
}
END_TEST

SUITE(stage)
{
    tcase_add_checked_fixture(tests, NULL, clean_up);
    tcase_add_test(tests, scale_enlarges_the_stage_and_all_on_it);
    tcase_add_test(tests, a_right_angle_is_exact);
    tcase_add_test(tests, a_child_is_placed_from_the_corner_of_its_parent);
    tcase_add_test(tests, a_placed_step_ignores_the_anchor);
    tcase_add_test(tests, a_frame_without_pixels_is_left_out_but_not_its_children);
}
