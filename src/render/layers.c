#include "render/layers.h"

#include "timeline/precision.h"

/* A longer or larger animation is measured at fewer moments. */
enum { MOST_NODES_MEASURED = 500000, FEWEST_MOMENTS = 8, MOST_MOMENTS = 20000 };

enum { WIDEST_MARGIN = 1024 };

typedef struct {
    const kn_scene *scene;
    const kn_node *nodes;
    kn_layer top;
    kn_layers *layers;
} lister;

typedef struct {
    double left, top, right, bottom;
} bounds;

static kn_affine frame_to_picture(const kn_node *node, const kn_affine *to_picture)
{
    const kn_geometry *size = &node->frame->exact;
    const kn_layering *layering = &node->layering;
    kn_affine shift = kn_frame_to_node(node);
    shift.x0 += layering->offset[0] - (layering->centred ? size->source_width / 2 : 0);
    shift.y0 -= layering->offset[1] + size->source_height / (layering->centred ? 2 : 1);
    return kn_affine_compose(to_picture, &shift);
}

/* `parent` has the transform for its children in place of its frame's. A hidden node's children
 * are still visited, since a detached one shows. KN_MAX_NODE_DEPTH bounds the recursion. */
static void list_node(const lister *it, size_t index, const kn_layer *parent, bool shows)
{
    const kn_node *node = &it->nodes[index];
    const kn_layering *layering = &node->layering;
    parent = layering->detached ? &it->top : parent;
    shows = (shows || layering->detached) && node->visible;

    const kn_affine *above = &parent->placed.frame_to_picture;
    kn_affine local = kn_node_to_parent(node);
    kn_layer layer = {{node, index, *above, kn_affine_compose(above, &local)},
                      .z = layering->z + (layering->z_is_relative ? parent->z : 0)};
    for (size_t i = 0; i < KN_COUNT(layer.tint); i++)
        layer.tint[i] = kn_bounded(parent->tint[i] * layering->tint[i]);

    const kn_siblings *children = &it->scene->nodes[index].children;
    for (int behind = 1; behind >= 0; behind--) {
        for (size_t i = 0; i < children->count; i++) {
            if (it->nodes[children->indices[i]].layering.behind_parent == behind)
                list_node(it, children->indices[i], &layer, shows);
        }
        if (!behind || !shows)
            continue;
        kn_layer own = layer;
        own.order = it->layers->count;
        for (size_t i = 0; i < KN_COUNT(own.tint); i++)
            own.tint[i] *= layering->own_tint[i];
        if (node->frame)
            own.placed.frame_to_picture = frame_to_picture(node, &layer.placed.frame_to_picture);
        KN_PUSH(it->layers, own);
    }
}

static int compare_layers(const void *first, const void *second)
{
    const kn_layer *a = first;
    const kn_layer *b = second;
    return a->z != b->z ? a->z - b->z : (a->order > b->order) - (a->order < b->order);
}

void kn_list_layers(const kn_director *director, const kn_affine *to_picture, kn_layers *layers)
{
    size_t count = 0;
    lister it = {kn_director_scene(director),
                 kn_director_nodes(director, &count),
                 {.placed.frame_to_picture = *to_picture, .tint = {1, 1, 1, 1}},
                 layers};
    layers->count = 0;
    for (size_t i = 0; i < it.scene->roots.count; i++)
        list_node(&it, it.scene->roots.indices[i], &it.top, true);
    KN_SORT(layers, compare_layers);
}

static bool draws(const kn_layer *layer)
{
    const kn_frame *frame = layer->placed.node->frame;
    return frame && kn_frame_has_pixels(frame) && layer->tint[3] > 0;
}

void kn_draw_layer(const kn_layer *layer, kn_draw_list *list)
{
    if (!draws(layer))
        return;
    kn_sprite sprite = {layer->placed.node->frame, .transform = layer->placed.frame_to_picture};
    for (size_t i = 0; i < KN_COUNT(layer->tint); i++) {
        uint8_t *level = i < KN_COUNT(sprite.color) ? &sprite.color[i] : &sprite.opacity;
        *level = (uint8_t)round(fmin(fmax(layer->tint[i], 0), 1) * UINT8_MAX);
        sprite.glow[i] = (float)fmin(fmax(layer->tint[i] - 1, 0), UINT8_MAX);
    }
    KN_PUSH(&list->sprites, sprite);
}

static void enclose(bounds *all, const kn_affine *to_picture, double left, double top, double width,
                    double height)
{
    for (int corner = 0; corner < 4; corner++) {
        double across = left + (corner & 1 ? width : 0);
        double down = top + (corner & 2 ? height : 0);
        double x = to_picture->xx * across + to_picture->xy * down + to_picture->x0;
        double y = to_picture->yx * across + to_picture->yy * down + to_picture->y0;
        *all = (bounds){fmin(all->left, x), fmin(all->top, y), fmax(all->right, x),
                        fmax(all->bottom, y)};
    }
}

static bounds measure(const kn_scene *scene, size_t ticks)
{
    bounds all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    kn_director *director = kn_director_create(scene);
    kn_diags ignored = {0};
    kn_layers layers = {0};
    for (size_t tick = 0; tick <= ticks && kn_director_tick(director, &ignored); tick++) {
        kn_list_layers(director, &(kn_affine){.xx = 1, .yy = -1}, &layers);
        for (size_t i = 0; i < layers.count; i++) {
            const kn_placed_node *placed = &layers.items[i].placed;
            if (!draws(&layers.items[i]))
                continue;
            const kn_geometry *cut = &placed->node->frame->exact;
            /* A background that Godot tiles has a vast margin here, in which nothing shows. */
            if (fmax(cut->source_width - cut->width, cut->source_height - cut->height) <
                WIDEST_MARGIN)
                enclose(&all, &placed->frame_to_picture, 0, 0, cut->source_width,
                        cut->source_height);
            enclose(&all, &placed->frame_to_picture, cut->left, cut->top, cut->width, cut->height);
        }
    }
    KN_VECTOR_FREE(&layers);
    kn_diags_free(&ignored);
    kn_director_destroy(director);
    return all.left <= all.right ? all : (bounds){0};
}

void kn_fit_stage(kn_scene *scene, double seconds, double fps)
{
    /* An action's first microsecond must not add a row of pixels. */
    const double slack = 0.01;
    size_t most = MOST_NODES_MEASURED / scene->node_count;
    most = KN_MIN(KN_MAX(most, (size_t)FEWEST_MOMENTS), (size_t)MOST_MOMENTS);
    kn_scene trial = *scene;
    trial.stage.fps = fmin(fps, (double)most / seconds);
    bounds all = measure(&trial, KN_MIN(kn_ticks_in(seconds, trial.stage.fps), most));

    double left = floor(all.left + slack);
    double bottom = ceil(all.bottom - slack);
    scene->stage.width = (int)fmin(fmax(ceil(all.right - slack) - left, 1), INT32_MAX);
    scene->stage.height = (int)fmin(fmax(bottom - floor(all.top + slack), 1), INT32_MAX);
    scene->origin_x = -left;
    scene->origin_y = bottom;
}
