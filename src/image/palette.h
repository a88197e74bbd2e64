/* One palette for a series of pictures. A pixel is either opaque or, under half alpha, clear. */
#ifndef KN_IMAGE_PALETTE_H
#define KN_IMAGE_PALETTE_H

#include "image/image.h"

enum { KN_CLEAR_INDEX = 0, KN_PALETTE_ENTRIES = 256 };

typedef struct kn_palette kn_palette;

kn_palette *kn_palette_create(void);

/* Accepts NULL. */
void kn_palette_destroy(kn_palette *palette);

/* Counts the colours of a picture in straight alpha. */
void kn_palette_study(kn_palette *palette, const kn_image *picture);

/* Whether any picture had a clear pixel. */
bool kn_palette_has_clear(const kn_palette *palette);

/* Chooses the entries, after the last picture, and returns how many, the clear one included. Up
 * to 255 colours are kept exactly. */
size_t kn_palette_choose(kn_palette *palette, uint8_t rgb[KN_PALETTE_ENTRIES][3]);

/* One index for each pixel of a picture that was studied. Safe on any thread. */
void kn_palette_map(const kn_palette *palette, const kn_image *picture, uint8_t *indices);

#endif
