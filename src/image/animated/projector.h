/* Any frame of an animated picture, whole. Each is drawn over the one before, so a projector keeps
 * its place: frames that are asked for in order, or nearly so, are decoded once. Safe on any
 * thread. */
#ifndef KN_IMAGE_ANIMATED_PROJECTOR_H
#define KN_IMAGE_ANIMATED_PROJECTOR_H

#include "image/animated/picture.h"

typedef struct kn_projector kn_projector;

/* It takes over the picture. */
kn_projector *kn_projector_create(const kn_animated_picture *picture);
void kn_projector_destroy(kn_projector *projector);

/* `out` must be empty, and stays so on failure. */
bool kn_projector_frame(kn_projector *projector, size_t index, kn_image *out,
                        kn_image_error *error);

/* Decodes every frame, and keeps none. Returns how many are sound. No other thread may be using
 * it. */
size_t kn_projector_verify(kn_projector *projector, kn_image_error *error);

/* Lets go of its pixels and its place. No other thread may be using it. */
void kn_projector_rest(kn_projector *projector);

#endif
