/* Compares random sprites with the engine's rules, worked out slowly in floating point. */
#include "raster/canvas.h"
#include "support/suite.h"

#include <math.h>

enum { SIDE = 40 };

/* The 8-bit weights, the two mixes, the tint and the blend each round, and adding counts alpha's
 * error twice. */
static const double tolerance = 4;

typedef struct {
    double x, y;
} point;

static point in_frame(const canvas *scene, int x, int y)
{
    const kn_affine *m = &scene->sprite.transform;
    double across = x + 0.5 - m->x0;
    double down = y + 0.5 - m->y0;
    double area = m->xx * m->yy - m->xy * m->yx;
    return (point){(across * m->yy - down * m->xy) / area - scene->frame.exact.left,
                   (down * m->xx - across * m->yx) / area - scene->frame.exact.top};
}

/* Negative outside the frame. */
static double depth_inside(const kn_geometry *exact, point at)
{
    return fmin(fmin(at.x, exact->width - at.x), fmin(at.y, exact->height - at.y));
}

static double texel(const kn_image *sheet, double x, double y, int channel)
{
    int column = (int)fmin(fmax(floor(x), 0), sheet->width - 1);
    int row = (int)fmin(fmax(floor(y), 0), sheet->height - 1);
    return kn_image_at(sheet, column, row)[channel] / 255.0;
}

static double sample(const canvas *scene, point at, int channel)
{
    const kn_image *sheet = &scene->sheet;
    double u = scene->frame.exact.x + at.x;
    double v = scene->frame.exact.y + at.y;
    if (scene->list.nearest)
        return texel(sheet, u, v, channel);

    double right = u - 0.5 - floor(u - 0.5);
    double down = v - 0.5 - floor(v - 0.5);
    return texel(sheet, u - 0.5, v - 0.5, channel) * (1 - right) * (1 - down) +
           texel(sheet, u + 0.5, v - 0.5, channel) * right * (1 - down) +
           texel(sheet, u - 0.5, v + 0.5, channel) * (1 - right) * down +
           texel(sheet, u + 0.5, v + 0.5, channel) * right * down;
}

static double expected_level(const canvas *scene, point at, int channel)
{
    const kn_sprite *sprite = &scene->sprite;
    double opacity = depth_inside(&scene->frame.exact, at) > 0 ? sprite->opacity / 255.0 : 0;
    double cover = sample(scene, at, 3) * opacity;
    double under_alpha = scene->list.background[3] / 255.0;
    double alpha = cover + (1 - cover) * under_alpha;
    if (channel == 3)
        return 255 * alpha;

    double source = sample(scene, at, channel) * sprite->color[channel] / 255 * opacity;
    double under = scene->list.background[channel] / 255.0 * under_alpha;
    return 255 *
           (sprite->additive ? fmin(source * cover + under, alpha) : source + (1 - cover) * under);
}

/* Snapping decides the pixels that all but touch an edge, so those are left out. */
static double worst_error(const canvas *scene)
{
    double worst = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        point at = in_frame(scene, i % SIDE, i / SIDE);
        if (fabs(depth_inside(&scene->frame.exact, at)) < 0.02)
            continue;
        const uint8_t *pixel = kn_image_at(&scene->picture, i % SIDE, i / SIDE);
        for (int channel = 0; channel < 4; channel++)
            worst = fmax(worst, fabs(pixel[channel] - expected_level(scene, at, channel)));
    }
    return worst;
}

static kn_affine random_transform(uint64_t *seed)
{
    double angle = random_between(seed, 0, 2 * M_PI);
    double skewed = angle + random_between(seed, -0.7, 0.7);
    double scale_x = random_between(seed, 0.5, 3);
    double scale_y = random_between(seed, 0.5, 3);
    double flip = random_below(seed, 2) ? 1 : -1;
    double x = random_between(seed, 0, SIDE);
    double y = random_between(seed, 0, SIDE);
    return (kn_affine){flip * scale_x * cos(angle), -scale_y * sin(skewed), x,
                       flip * scale_x * sin(angle), scale_y * cos(skewed),  y};
}

static const struct {
    bool nearest, additive;
} modes[] = {{false, false}, {false, true}, {true, false}, {true, true}};

START_TEST(a_transformed_sprite_follows_the_engines_rules)
{
    canvas *scene = canvas_create(20, 16, SIDE, SIDE);
    scene->frame.exact = (kn_geometry){.x = 3, .width = 17, .height = 13, .left = -8.5, .top = -6};
    scene->list.nearest = modes[_i].nearest;
    scene->sprite.additive = modes[_i].additive;
    uint64_t seed = _i;
    for (int attempt = 0; attempt < 50; attempt++) {
        fill_at_random(&scene->sheet, &seed);
        canvas_set_background(scene, random_bits(&seed));
        scene->sprite.transform = random_transform(&seed);
        scene->sprite.opacity = (uint8_t)random_bits(&seed);
        for (int i = 0; i < 3; i++)
            scene->sprite.color[i] = (uint8_t)random_bits(&seed);
        canvas_draw(scene);
        ck_assert_double_le(worst_error(scene), tolerance);
    }
    canvas_destroy(scene);
}
END_TEST

SUITE(raster_model)
{
    ADD_ROWS(a_transformed_sprite_follows_the_engines_rules, modes);
}
