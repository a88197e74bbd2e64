/* The stages of a comparison, once things of one name are partners. Each finds partners for what
 * was renamed, and adds the changes of all that has one. */
#ifndef KN_DIFF_STAGES_H
#define KN_DIFF_STAGES_H

#include "diff/diff.h"

void kn_compare_frames(kn_diff *diff);
void kn_compare_animations(kn_diff *diff);

/* True for an animation without a partner that only a change of format has added or removed. */
bool kn_is_only_converted(const kn_diff *diff, const kn_item *animation, bool is_old);

static inline void kn_make_partners(kn_item *old, kn_item *new)
{
    old->partner = new;
    new->partner = old;
}

/* Pairs the frames of a file that only numbers them with those of its export. */
void kn_pair_numbered_frames(kn_diff *diff);

#endif
