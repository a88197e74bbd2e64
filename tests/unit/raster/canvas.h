/* A sheet, a frame, a sprite and a picture, ready for a test to adjust and draw. */
#ifndef TESTS_RASTER_CANVAS_H
#define TESTS_RASTER_CANVAS_H

#include "render/raster/rasteriser.h"

typedef struct canvas {
    kn_image sheet, picture;
    kn_texture texture;
    kn_frame frame;   /* the whole sheet, upright */
    kn_sprite sprite; /* white and opaque, at the top left */
    kn_draw_list list;
} canvas;

/* The sheet and the background are transparent, and the filter is linear. */
canvas *canvas_create(int sheet_width, int sheet_height, int width, int height);
void canvas_destroy(canvas *scene);

void canvas_draw(canvas *scene);

/* Colours are written 0xRRGGBBAA. */
void canvas_set_background(canvas *scene, uint32_t color);
uint32_t pixel_at(const kn_image *image, int x, int y);
void set_pixel(kn_image *image, int x, int y, uint32_t color);
void fill_image(kn_image *image, uint32_t color);

/* Compares the picture with rows of letters that are joined by `/`. A letter is an opaque pixel
 * with that code for its red, and `.` is a transparent one. */
void canvas_expect(const canvas *scene, const char *rows);
void canvas_spell_sheet(canvas *scene, const char *rows);

/* The same numbers on every machine. */
uint32_t random_bits(uint64_t *seed);
int random_below(uint64_t *seed, int limit);
double random_between(uint64_t *seed, double low, double high);

/* Valid premultiplied pixels, with runs of transparent and of opaque ones. */
void fill_at_random(kn_image *image, uint64_t *seed);

#endif
