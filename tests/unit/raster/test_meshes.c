#include "raster/canvas.h"
#include "support/suite.h"

#include <math.h>

static const uint32_t one_triangle[] = {0, 1, 2};

/* The slanted edge passes through three pixel centres. */
static const struct {
    kn_vertex corners[3];
    const char *picture;
} triangles[] = {
    {{{0, 0, 0, 0}, {3, 0, 3, 0}, {3, 3, 3, 3}}, "abc/.ef/..i"},
    {{{3, 3, 3, 3}, {3, 0, 3, 0}, {0, 0, 0, 0}}, "abc/.ef/..i"},
    {{{0, 0, 0, 0}, {0, 3, 0, 3}, {3, 3, 3, 3}}, ".../d../gh."},
    /* Turned clockwise in the sheet. */
    {{{0, 0, 3, 0}, {3, 0, 3, 3}, {3, 3, 0, 3}}, "cfi/.eh/..g"},
};

START_TEST(a_polygon_frame_shows_only_its_triangles)
{
    canvas *scene = canvas_create(3, 3, 3, 3);
    canvas_spell_sheet(scene, "abc/def/ghi");
    scene->frame.mesh = &(kn_mesh){triangles[_i].corners, 3, one_triangle, 1};
    canvas_draw(scene);
    canvas_expect(scene, triangles[_i].picture);
    canvas_destroy(scene);
}
END_TEST

enum { SPOKES = 12, SIDE = 24 };

typedef struct {
    kn_vertex vertices[SPOKES + 1];
    uint32_t indices[SPOKES][3];
} fan;

/* On half pixels, so that many edges pass through pixel centres. */
static void make_fan(fan *shape, double radius, uint64_t *seed)
{
    shape->vertices[SPOKES] = (kn_vertex){.x = random_below(seed, 2 * SIDE) / 2.0};
    shape->vertices[SPOKES].y = random_below(seed, 2 * SIDE) / 2.0;
    for (uint32_t i = 0; i < SPOKES; i++) {
        double angle = (i + random_between(seed, 0, 0.5)) * 2 * M_PI / SPOKES;
        shape->vertices[i] = (kn_vertex){.x = round(radius * cos(angle) * 2) / 2,
                                         .y = round(radius * sin(angle) * 2) / 2};
        int winding = random_below(seed, 2);
        shape->indices[i][winding] = i;
        shape->indices[i][1 - winding] = (i + 1) % SPOKES;
        shape->indices[i][2] = SPOKES;
    }
}

static const double radii[] = {40, 1e3, 2e6, 3e6, 1e9, 1e14};

/* The texel is translucent, so a second coat would show. */
START_TEST(triangles_that_share_edges_cover_each_pixel_once)
{
    canvas *scene = canvas_create(2, 2, SIDE, SIDE);
    fill_image(&scene->sheet, 0x40404040);
    fan shape;
    scene->frame.mesh = &(kn_mesh){shape.vertices, SPOKES + 1, shape.indices[0], SPOKES};
    uint64_t seed = _i;
    for (int attempt = 0; attempt < 200; attempt++) {
        make_fan(&shape, radii[_i], &seed);
        canvas_draw(scene);
        int wrong = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            wrong += pixel_at(&scene->picture, i % SIDE, i / SIDE) != 0x40404040;
        ck_assert_msg(wrong == 0, "fan %d has %d wrong pixels", attempt, wrong);
    }
    canvas_destroy(scene);
}
END_TEST

SUITE(raster_meshes)
{
    ADD_ROWS(a_polygon_frame_shows_only_its_triangles, triangles);
    ADD_ROWS(triangles_that_share_edges_cover_each_pixel_once, radii);
}
