/* What reading and writing PNG share. */
#ifndef KN_IMAGE_PNG_FORMAT_H
#define KN_IMAGE_PNG_FORMAT_H

#include <stdint.h>

#define KN_PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

enum {
    KN_PNG_SIGNATURE_BYTES = 8,
    KN_PNG_CHUNK_HEAD_BYTES = 8, /* the length and the type */
    KN_PNG_CHUNK_OVERHEAD = 12,  /* those and the CRC */
    KN_PNG_IHDR_BYTES = 13,
};

typedef enum kn_png_colour {
    KN_PNG_GREY = 0,
    KN_PNG_RGB = 2,
    KN_PNG_PALETTE = 3,
    KN_PNG_GREY_ALPHA = 4,
    KN_PNG_RGBA = 6,
} kn_png_colour;

typedef enum kn_png_filter {
    KN_PNG_NONE,
    KN_PNG_SUB,
    KN_PNG_UP,
    KN_PNG_AVERAGE,
    KN_PNG_PAETH,
} kn_png_filter;

/* Whichever of the three is nearest to left + above - corner. That is the corner only where it
 * lies in the middle third between the other two; otherwise it is the one further from the corner.
 * Put so, no value leaves a byte, and a vector holds twice as many. */
static inline uint8_t kn_png_paeth(uint8_t left, uint8_t above, uint8_t corner)
{
    uint8_t low = left < above ? left : above;
    uint8_t high = left < above ? above : left;
    uint8_t at_least_low = corner < low ? low : corner;
    uint8_t between = at_least_low < high ? at_least_low : high;
    uint8_t over_low = (uint8_t)(between - low);
    uint8_t under_high = (uint8_t)(high - between);
    uint8_t unless_high = under_high <= (uint8_t)(over_low >> 1) ? low : corner;
    return over_low <= (uint8_t)(under_high >> 1) ? high : unless_high;
}

#endif
