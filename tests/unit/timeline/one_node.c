#include "timeline/one_node.h"

#include <check.h>

kn_arena one_node_arena;

static KN_VECTOR(kn_director *) directors;
static uint64_t dice_state;

kn_director *one_node_play(const kn_action *action)
{
    kn_node_plan node = {
        .start = kn_node_named("node"),
        .actions = kn_arena_copy(&one_node_arena, &action, 1, sizeof action),
        .action_count = 1,
    };
    kn_scene *scene = KN_NEW(&one_node_arena, kn_scene);
    scene->stage = kn_default_stage();
    kn_scene_set_nodes(&one_node_arena, scene, &node, 1);
    kn_director *director = kn_director_create(scene);
    KN_PUSH(&directors, director);
    return director;
}

void one_node_tick(kn_director *director)
{
    kn_diags diags = {0};
    if (!kn_director_tick(director, &diags))
        ck_abort_msg("%s", diags.list.items[0].message);
}

const kn_node *one_node_node(const kn_director *director)
{
    size_t count = 0;
    return kn_director_nodes(director, &count);
}

void one_node_end(void)
{
    for (size_t i = 0; i < directors.count; i++)
        kn_director_destroy(directors.items[i]);
    KN_VECTOR_FREE(&directors);
    kn_arena_free(&one_node_arena);
}

void dice_seed(int seed)
{
    dice_state = (uint64_t)seed * 0x9E3779B97F4A7C15U;
}

/* Knuth's 64-bit linear congruential generator, whose high bits are the good ones. */
static uint32_t dice_bits(void)
{
    dice_state = dice_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(dice_state >> 32);
}

size_t dice_below(size_t limit)
{
    return dice_bits() % limit;
}

double dice_between(double low, double high)
{
    return low + (high - low) * dice_bits() / UINT32_MAX;
}
