#include "render/stage.h"

#include "render/layers.h"
#include "roles/role_system.h"
#include "timeline/precision.h"

/* What a node hands down to its children. */
typedef struct inheritance {
    kn_affine to_picture; /* from the bottom left of its untrimmed frame, y up */
    uint8_t color[3];
    uint8_t opacity;
} inheritance;

typedef struct painter {
    const kn_scene *scene;
    const kn_node *nodes;
    kn_draw_list *list; /* NULL for a visit */
    void (*visit)(void *context, const kn_placed_node *placed);
    void *context;
} painter;

kn_affine kn_affine_compose(const kn_affine *outer, const kn_affine *inner)
{
    return (kn_affine){
        .xx = kn_bounded(outer->xx * inner->xx + outer->xy * inner->yx),
        .xy = kn_bounded(outer->xx * inner->xy + outer->xy * inner->yy),
        .x0 = kn_bounded(outer->xx * inner->x0 + outer->xy * inner->y0 + outer->x0),
        .yx = kn_bounded(outer->yx * inner->xx + outer->yy * inner->yx),
        .yy = kn_bounded(outer->yx * inner->xy + outer->yy * inner->yy),
        .y0 = kn_bounded(outer->yx * inner->x0 + outer->yy * inner->y0 + outer->y0),
    };
}

/* Exact at right angles, so that a turned sprite's edges stay on the pixel grid. */
static double sine_of(double degrees)
{
    if (degrees == 0)
        return 0;
    double sine = sin(fmod(degrees, 360) * M_PI / 180);
    return fmod(degrees, 90) == 0 ? rint(sine) : sine;
}

static double cosine_of(double degrees)
{
    return degrees == 0 ? 1 : sine_of(degrees + 90);
}

static double tangent_of(double degrees)
{
    return degrees == 0 ? 0 : tan(fmod(degrees, 180) * M_PI / 180);
}

/* From the frame's bottom left corner to a space with the node's position at its origin. */
static kn_affine from_corner(const kn_node *node)
{
    kn_affine shift = {.xx = 1, .yy = 1};
    if (!node->frame)
        return shift;
    const kn_geometry *size = &node->frame->exact;
    bool placed = node->step && node->step->placed;
    shift.x0 = placed ? node->step->x : -node->anchor_x * size->source_width;
    shift.y0 =
        placed ? -node->step->y - size->source_height : -node->anchor_y * size->source_height;
    return shift;
}

kn_affine kn_node_to_parent(const kn_node *node)
{
    double sine = sine_of(node->rotation);
    double cosine = cosine_of(node->rotation);
    return (kn_affine){
        cosine * node->scale_x, sine * node->scale_y,   node->x,
        -sine * node->scale_x,  cosine * node->scale_y, node->y,
    };
}

static kn_affine to_parent(const kn_node *node)
{
    kn_affine scale_turn_move = kn_node_to_parent(node);
    kn_affine skew = {
        .xx = 1, .xy = tangent_of(node->skew_x), .yx = tangent_of(node->skew_y), .yy = 1};
    kn_affine shift = from_corner(node);
    kn_affine skewed = kn_affine_compose(&skew, &shift);
    return kn_affine_compose(&scale_turn_move, &skewed);
}

/* A sprite's own space runs down from the top left, and flips mirror it within the frame. */
kn_affine kn_frame_to_node(const kn_node *node)
{
    const kn_geometry *size = &node->frame->exact;
    return (kn_affine){
        .xx = node->flip_x ? -1 : 1,
        .x0 = node->flip_x ? size->source_width : 0,
        .yy = node->flip_y ? 1 : -1,
        .y0 = node->flip_y ? 0 : size->source_height,
    };
}

static uint8_t multiplied(uint8_t a, uint8_t b)
{
    return (uint8_t)(a * b / UINT8_MAX);
}

static inheritance uncoloured(kn_affine to_picture)
{
    return (inheritance){to_picture, {UINT8_MAX, UINT8_MAX, UINT8_MAX}, UINT8_MAX};
}

static inheritance as_drawn(const kn_node *node, const inheritance *parent)
{
    kn_affine local = to_parent(node);
    inheritance drawn = {
        .to_picture = kn_affine_compose(&parent->to_picture, &local),
        .opacity = multiplied(node->opacity, parent->opacity),
    };
    for (size_t i = 0; i < KN_COUNT(drawn.color); i++)
        drawn.color[i] = multiplied(node->color[i], parent->color[i]);
    return drawn;
}

static void add_sprite(kn_draw_list *list, const kn_node *node, const inheritance *drawn,
                       bool additive)
{
    if (!node->frame || !kn_frame_has_pixels(node->frame) || drawn->opacity == 0)
        return;
    kn_affine flip = kn_frame_to_node(node);
    kn_sprite sprite = {
        .frame = node->frame,
        .transform = kn_affine_compose(&drawn->to_picture, &flip),
        .color = {drawn->color[0], drawn->color[1], drawn->color[2]},
        .opacity = drawn->opacity,
        .additive = additive,
    };
    KN_PUSH(&list->sprites, sprite);
}

static void visit_node(const painter *it, size_t index, const inheritance *parent,
                       const inheritance *drawn)
{
    const kn_node *node = &it->nodes[index];
    kn_affine flip = node->frame ? kn_frame_to_node(node) : (kn_affine){0};
    kn_placed_node placed = {node, index, parent->to_picture,
                             kn_affine_compose(&drawn->to_picture, &flip)};
    it->visit(it->context, &placed);
}

/* Recurses as deep as the tree, which KN_MAX_NODE_DEPTH bounds. */
static void draw_node(const painter *it, size_t index, const inheritance *parent)
{
    const kn_node *node = &it->nodes[index];
    const kn_node_plan *plan = &it->scene->nodes[index];
    if (node->removed || !node->visible)
        return;
    inheritance drawn = as_drawn(node, parent);
    inheritance handed_down = plan->cascade ? drawn : uncoloured(drawn.to_picture);

    const size_t *children = plan->children.indices;
    size_t next = 0;
    for (; next < plan->children.count && it->scene->nodes[children[next]].z < 0; next++)
        draw_node(it, children[next], &handed_down);
    if (it->list)
        add_sprite(it->list, node, &drawn, plan->additive);
    else
        visit_node(it, index, parent, &drawn);
    for (; next < plan->children.count; next++)
        draw_node(it, children[next], &handed_down);
}

/* For what stands on the stage without being one of its nodes. */
static void draw_apart(kn_draw_list *list, const kn_node *node, const inheritance *picture)
{
    inheritance drawn = as_drawn(node, picture);
    add_sprite(list, node, &drawn, false);
}

static void draw_backdrop(kn_draw_list *list, const kn_scene *scene, const inheritance *picture)
{
    kn_node node = kn_node_named("");
    node.frame = scene->backdrop;
    node.anchor_x = node.anchor_y = 0;
    draw_apart(list, &node, picture);
}

static void draw_effects(kn_draw_list *list, const kn_role_system *role_system,
                         const inheritance *picture)
{
    for (const kn_effect *it = role_system ? role_system->effects.first : NULL; it; it = it->next)
        draw_apart(list, &it->node, picture);
}

static int scaled_side(int side, double scale)
{
    return (int)fmin(fmax(round(side * scale), 1), INT32_MAX);
}

static inheritance whole_picture(const kn_director *director, double scale)
{
    int height = scaled_side(kn_director_stage(director)->height, scale);
    return uncoloured((kn_affine){.xx = scale, .yy = -scale, .y0 = height});
}

static void draw_layers(const painter *it, const kn_director *director, kn_affine to_picture)
{
    to_picture.x0 += to_picture.xx * it->scene->origin_x;
    to_picture.y0 += to_picture.yy * it->scene->origin_y;
    kn_layers layers = {0};
    kn_list_layers(director, &to_picture, &layers);
    for (size_t i = 0; i < layers.count; i++) {
        if (it->list)
            kn_draw_layer(&layers.items[i], it->list);
        else
            it->visit(it->context, &layers.items[i].placed);
    }
    KN_VECTOR_FREE(&layers);
}

static void draw_roots(painter it, const kn_director *director, double scale)
{
    size_t count = 0;
    it.scene = kn_director_scene(director);
    it.nodes = kn_director_nodes(director, &count);
    inheritance picture = whole_picture(director, scale);
    if (it.scene->is_layered) {
        draw_layers(&it, director, picture.to_picture);
        return;
    }
    for (size_t i = 0; i < it.scene->roots.count; i++)
        draw_node(&it, it.scene->roots.indices[i], &picture);
}

void kn_stage_draw(const kn_director *director, double scale, kn_draw_list *list)
{
    const kn_stage *stage = kn_director_stage(director);
    kn_draw_list_reset(list, scaled_side(stage->width, scale), scaled_side(stage->height, scale));
    for (size_t i = 0; i < KN_COUNT(list->background); i++)
        list->background[i] = stage->background[i];
    list->nearest = stage->nearest;

    inheritance picture = whole_picture(director, scale);
    draw_backdrop(list, kn_director_scene(director), &picture);
    draw_roots((painter){.list = list}, director, scale);
    draw_effects(list, kn_director_roles(director), &picture);
}

void kn_stage_visit(const kn_director *director, double scale,
                    void (*visit)(void *context, const kn_placed_node *placed), void *context)
{
    draw_roots((painter){.visit = visit, .context = context}, director, scale);
}
