/* Aseprite's blend modes, with its rounding, on straight RGBA bytes. */
#ifndef KN_IMAGE_ASEPRITE_BLEND_H
#define KN_IMAGE_ASEPRITE_BLEND_H

#include <stddef.h>
#include <stdint.h>

/* Numbered as in the file. */
typedef enum kn_ase_mode {
    KN_ASE_NORMAL,
    KN_ASE_MULTIPLY,
    KN_ASE_SCREEN,
    KN_ASE_OVERLAY,
    KN_ASE_DARKEN,
    KN_ASE_LIGHTEN,
    KN_ASE_COLOUR_DODGE,
    KN_ASE_COLOUR_BURN,
    KN_ASE_HARD_LIGHT,
    KN_ASE_SOFT_LIGHT,
    KN_ASE_DIFFERENCE,
    KN_ASE_EXCLUSION,
    KN_ASE_HUE,
    KN_ASE_SATURATION,
    KN_ASE_COLOUR,
    KN_ASE_LUMINOSITY,
    KN_ASE_ADDITION,
    KN_ASE_SUBTRACT,
    KN_ASE_DIVIDE,
    KN_ASE_MODE_COUNT
} kn_ase_mode;

/* a x b / 255, rounded. `a` may be negative. */
static inline int kn_ase_multiply(int a, int b)
{
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/* Draws `count` pixels of `source` on those of `canvas`. */
void kn_ase_blend(uint8_t *canvas, const uint8_t *source, size_t count, kn_ase_mode mode,
                  int opacity);

#endif
