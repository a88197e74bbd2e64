/* The viewer in words. They quote files as they are: escape them on the way out. */
#ifndef KN_VIEWER_STATUS_H
#define KN_VIEWER_STATUS_H

#include "viewer/viewer.h"

enum { KN_MOST_FACTS = 6 };

/* A name, and what is worth knowing of it, the most important first. */
typedef struct kn_status {
    const char *name;
    const char *facts[KN_MOST_FACTS];
    size_t fact_count;
} kn_status;

/* Of a step of the animation or a tick of the scene, of the atlas's texture, and of a frame in it.
 */
kn_status kn_status_of_moment(kn_arena *arena, const kn_viewer *viewer, size_t index);
kn_status kn_status_of_texture(kn_arena *arena, const kn_viewer *viewer);
kn_status kn_status_of_frame(kn_arena *arena, const kn_frame *frame);

/* Its state, then its command if that is another, and its queue. */
kn_status kn_status_of_role(kn_arena *arena, const kn_role *role);

/* "2/5", or "" for the only one. */
const char *kn_status_position(kn_arena *arena, size_t index, size_t count);

/* "12 animations", or how far the listing has got. */
const char *kn_status_tally(kn_arena *arena, const kn_viewer *viewer);

/* "walk - hero.plist (paused) - kineo", safe to print. */
void kn_status_title(const kn_viewer *viewer, kn_text *title);

/* What the faults mean for the picture, and where one of them is. */
const char *kn_status_trouble(kn_arena *arena, const kn_viewer *viewer);
const char *kn_status_fault(kn_arena *arena, const kn_diag *fault);

#endif
