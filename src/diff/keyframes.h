/* Whether two animations of trees move their nodes alike. */
#ifndef KN_DIFF_KEYFRAMES_H
#define KN_DIFF_KEYFRAMES_H

#include "model/animation.h"

/* Tracks of frames are left to the steps. True for two animations without a tree. */
bool kn_same_keyframes(const kn_animation *old, const kn_animation *new);

#endif
