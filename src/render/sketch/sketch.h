/* Plain drawing for plots, labels and overlays, over pictures in straight alpha. Whatever falls
 * outside the picture is cut off. */
#ifndef KN_RENDER_SKETCH_SKETCH_H
#define KN_RENDER_SKETCH_SKETCH_H

#include "image/image.h"

/* 0xRRGGBBAA */
typedef uint32_t kn_colour;

/* The background and the text of contact sheets, plots and pictures of changes. */
#define KN_PAPER 0xFFFFFFFFU
#define KN_INK 0x20262EFFU
#define KN_FAINT_INK 0x6B7480FFU

/* Gives the picture that size and one colour. */
void kn_sketch_begin(kn_image *picture, int width, int height, kn_colour colour);

/* `coverage`, from 0 to 255, multiplies the colour's alpha. */
void kn_sketch_pixel(kn_image *picture, int x, int y, kn_colour colour, unsigned coverage);

void kn_sketch_box(kn_image *picture, int x, int y, int width, int height, kn_colour colour);

/* A smooth line through the points, which are pairs of x and y. */
void kn_sketch_path(kn_image *picture, const double *points, size_t count, double thickness,
                    kn_colour colour);

/* Lays `other` over the picture with its top left at (x, y). */
void kn_sketch_image(kn_image *picture, int x, int y, const kn_image *other);

#endif
