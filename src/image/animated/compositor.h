/* Any frame of an animated picture, whole. Each is drawn over the one before, so a compositor keeps
 * its place: frames that are asked for in order, or nearly so, are decoded once. Safe on any
 * thread. */
#ifndef KN_IMAGE_ANIMATED_COMPOSITOR_H
#define KN_IMAGE_ANIMATED_COMPOSITOR_H

#include "image/animated/picture.h"

typedef struct kn_compositor kn_compositor;

/* It takes over the picture. */
kn_compositor *kn_compositor_create(const kn_animated_picture *picture);
void kn_compositor_destroy(kn_compositor *compositor);

/* `out` must be empty, and stays so on failure. */
bool kn_compositor_frame(kn_compositor *compositor, size_t index, kn_image *out,
                         kn_image_error *error);

/* Decodes every frame, and keeps none. Returns how many are sound. No other thread may be using
 * it. */
size_t kn_compositor_verify(kn_compositor *compositor, kn_image_error *error);

/* Lets go of its pixels and its place. No other thread may be using it. */
void kn_compositor_rest(kn_compositor *compositor);

#endif
