#include "timeline/scene.h"

#include "timeline/precision.h"

kn_stage kn_default_stage(void)
{
    return (kn_stage){.width = 480, .height = 320, .fps = 60, .speed = 1};
}

typedef struct layer {
    int z;
    size_t index;
} layer;

static int compare_layers(const void *first, const void *second)
{
    const layer *a = first;
    const layer *b = second;
    if (a->z != b->z)
        return a->z < b->z ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* The topmost nodes from `start` up to `end`. */
static kn_siblings siblings_in(kn_arena *arena, const kn_node_plan *nodes, size_t start, size_t end)
{
    if (start == end)
        return (kn_siblings){0};
    KN_VECTOR(layer) layers = {0};
    for (size_t i = start; i < end; i += 1 + nodes[i].descendant_count)
        KN_PUSH(&layers, (layer){nodes[i].z, i});
    KN_SORT(&layers, compare_layers);

    size_t count = layers.count;
    size_t *indices = KN_NEW_ARRAY(arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        indices[i] = layers.items[i].index;
    KN_VECTOR_FREE(&layers);
    return (kn_siblings){indices, count};
}

void kn_scene_set_nodes(kn_arena *arena, kn_scene *scene, const kn_node_plan *nodes, size_t count)
{
    kn_node_plan *copy = kn_arena_copy(arena, nodes, count, sizeof *nodes);
    for (size_t i = 0; i < count; i++)
        copy[i].children = siblings_in(arena, copy, i + 1, i + 1 + copy[i].descendant_count);
    scene->nodes = copy;
    scene->node_count = count;
    scene->roots = siblings_in(arena, copy, 0, count);
}

size_t kn_ticks_in(double seconds, double fps)
{
    double exact = seconds * fps;
    if (!(exact > 0))
        return 0;
    if (exact >= (double)SIZE_MAX)
        return SIZE_MAX;
    return (size_t)kn_whole_part(exact) + (kn_fraction_part(exact) > 0);
}
