#include "image/aseprite/blend.h"

#include "base/memory.h"
#include "image/image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int channels[KN_PIXEL_BYTES];
} pixel;

/* From 0 to 1. Results are cut and not rounded, so the order of operations shows. */
typedef struct {
    double channels[KN_ALPHA];
} colour;

static int divide(int a, int b)
{
    return (a * 255 + b / 2) / b;
}

static int screen(int b, int s)
{
    return b + s - kn_ase_multiply(b, s);
}

static int hard_light(int under, int above)
{
    return above < 128 ? kn_ase_multiply(under, 2 * above) : screen(under, 2 * above - 255);
}

static int soft_light(double b, double s)
{
    double d = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b);
    double result = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b);
    return (int)floor(result * 255 + 0.5);
}

static int blend_channel(kn_ase_mode mode, int b, int s)
{
    switch (mode) {
    case KN_ASE_MULTIPLY:
        return kn_ase_multiply(b, s);
    case KN_ASE_SCREEN:
        return screen(b, s);
    case KN_ASE_OVERLAY:
        return hard_light(s, b);
    case KN_ASE_DARKEN:
        return KN_MIN(b, s);
    case KN_ASE_LIGHTEN:
        return KN_MAX(b, s);
    case KN_ASE_COLOUR_DODGE:
        return blend_channel(KN_ASE_DIVIDE, b, 255 - s);
    case KN_ASE_COLOUR_BURN:
        return 255 - blend_channel(KN_ASE_DIVIDE, 255 - b, s);
    case KN_ASE_HARD_LIGHT:
        return hard_light(b, s);
    case KN_ASE_SOFT_LIGHT:
        return soft_light(b / 255.0, s / 255.0);
    case KN_ASE_DIFFERENCE:
        return abs(b - s);
    case KN_ASE_EXCLUSION:
        return b + s - 2 * kn_ase_multiply(b, s);
    case KN_ASE_ADDITION:
        return KN_MIN(b + s, 255);
    case KN_ASE_SUBTRACT:
        return KN_MAX(b - s, 0);
    case KN_ASE_DIVIDE:
        if (b >= s)
            return b ? 255 : 0;
        return divide(b, s);
    default:
        return s;
    }
}

static double luminosity(colour c)
{
    return 0.3 * c.channels[0] + 0.59 * c.channels[1] + 0.11 * c.channels[2];
}

static double smallest(colour c)
{
    return fmin(c.channels[0], fmin(c.channels[1], c.channels[2]));
}

static double largest(colour c)
{
    return fmax(c.channels[0], fmax(c.channels[1], c.channels[2]));
}

static colour with_saturation_of(colour c, colour other)
{
    double least = smallest(c);
    double range = largest(c) - least;
    double wanted = largest(other) - smallest(other);
    for (int i = 0; i < KN_ALPHA; i++)
        c.channels[i] = range > 0 ? ((c.channels[i] - least) * wanted) / range : 0;
    return c;
}

static colour with_luminosity_of(colour c, colour other)
{
    double lift = luminosity(other) - luminosity(c);
    for (int i = 0; i < KN_ALPHA; i++)
        c.channels[i] += lift;
    double level = luminosity(c);
    double least = smallest(c);
    double most = largest(c);
    for (double *channel = c.channels; channel < c.channels + KN_ALPHA; channel++) {
        if (least < 0 && level > least)
            *channel = level + ((*channel - level) * level) / (level - least);
        if (most > 1 && most > level)
            *channel = level + ((*channel - level) * (1 - level)) / (most - level);
    }
    return c;
}

static colour colour_of(pixel p)
{
    return (colour){{p.channels[0] / 255.0, p.channels[1] / 255.0, p.channels[2] / 255.0}};
}

static colour blend_colour(kn_ase_mode mode, colour b, colour s)
{
    switch (mode) {
    case KN_ASE_HUE:
        return with_luminosity_of(with_saturation_of(s, b), b);
    case KN_ASE_SATURATION:
        return with_luminosity_of(with_saturation_of(b, s), b);
    case KN_ASE_COLOUR:
        return with_luminosity_of(s, b);
    default:
        return with_luminosity_of(b, s);
    }
}

/* The source, with the mode's colour in place of its own. */
static pixel recoloured(kn_ase_mode mode, pixel b, pixel s)
{
    if (mode >= KN_ASE_HUE && mode <= KN_ASE_LUMINOSITY) {
        colour whole = blend_colour(mode, colour_of(b), colour_of(s));
        for (int i = 0; i < KN_ALPHA; i++)
            s.channels[i] = (int)(255 * whole.channels[i]);
        return s;
    }
    for (int i = 0; i < KN_ALPHA; i++)
        s.channels[i] = blend_channel(mode, b.channels[i], s.channels[i]);
    return s;
}

static pixel over(pixel b, pixel s, int opacity)
{
    int behind = b.channels[KN_ALPHA];
    int cover = kn_ase_multiply(s.channels[KN_ALPHA], opacity);
    int alpha = cover + behind - kn_ase_multiply(behind, cover);
    for (int i = 0; i < KN_ALPHA && behind; i++)
        s.channels[i] = b.channels[i] + (s.channels[i] - b.channels[i]) * cover / alpha;
    s.channels[KN_ALPHA] = alpha;
    return s;
}

static pixel mix(pixel p, pixel q, int share)
{
    pixel mixed;
    for (int i = 0; i < KN_PIXEL_BYTES; i++)
        mixed.channels[i] = p.channels[i] + kn_ase_multiply(q.channels[i] - p.channels[i], share);
    int alpha = mixed.channels[KN_ALPHA];
    if (!alpha)
        return (pixel){{0}};
    if (!p.channels[KN_ALPHA] || !q.channels[KN_ALPHA])
        mixed = p.channels[KN_ALPHA] ? p : q;
    mixed.channels[KN_ALPHA] = alpha;
    return mixed;
}

static pixel blend_pixel(kn_ase_mode mode, pixel b, pixel s, int opacity)
{
    int behind = b.channels[KN_ALPHA];
    pixel normal = over(b, s, opacity);
    if (mode == KN_ASE_NORMAL || !behind)
        return normal;
    pixel blended = over(b, recoloured(mode, b, s), opacity);
    int overlap = kn_ase_multiply(behind, kn_ase_multiply(s.channels[KN_ALPHA], opacity));
    return mix(mix(normal, blended, behind), blended, overlap);
}

static pixel load(const uint8_t *bytes)
{
    return (pixel){{bytes[0], bytes[1], bytes[2], bytes[KN_ALPHA]}};
}

void kn_ase_blend(uint8_t *canvas, const uint8_t *source, size_t count, kn_ase_mode mode,
                  int opacity)
{
    static const uint8_t nothing[KN_PIXEL_BYTES];
    bool may_replace = mode == KN_ASE_NORMAL && opacity == KN_OPAQUE;
    for (; count; count--, canvas += KN_PIXEL_BYTES, source += KN_PIXEL_BYTES) {
        if (may_replace && source[KN_ALPHA] == KN_OPAQUE) {
            memcpy(canvas, source, KN_PIXEL_BYTES);
        } else if (memcmp(source, nothing, sizeof nothing) != 0) {
            pixel result = blend_pixel(mode, load(canvas), load(source), opacity);
            for (int i = 0; i < KN_PIXEL_BYTES; i++)
                canvas[i] = (uint8_t)result.channels[i];
        }
    }
}
