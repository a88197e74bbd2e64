/* Phaser's asset packs, as an animation file sees them: they say how its pictures are cut. */
#ifndef KN_FORMATS_PHASER_PACK_H
#define KN_FORMATS_PHASER_PACK_H

#include "reader/animation_reader.h"

/* Set the reader, whose file gets the frames of the entries that are used. */
typedef struct kn_phaser_packs {
    kn_reader *reader;
    kn_map opened; /* by key */
    kn_map reported;
} kn_phaser_packs;

/* Adds the step, or all that it stands for, if its texture's key is that of a sprite sheet or a
 * picture in some pack. False if it is not. */
bool kn_phaser_add_packed(kn_phaser_packs *packs, kn_draft_step step);

void kn_phaser_packs_free(kn_phaser_packs *packs);

#endif
