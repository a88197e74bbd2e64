#include "viewer/theme.h"

void kn_paint_checks(kn_image *picture, int square)
{
    for (int y = 0; y < picture->height; y++) {
        uint8_t *pixel = kn_image_at(picture, 0, y);
        for (int x = 0; x < picture->width; x++) {
            kn_colour colour =
                (x / square + y / square) % 2 ? KN_OTHER_CHECK_COLOUR : KN_CHECK_COLOUR;
            for (int shift = 24; shift >= 0; shift -= 8)
                *pixel++ = (uint8_t)(colour >> shift);
        }
    }
}
