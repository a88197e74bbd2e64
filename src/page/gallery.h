/* A folder with a page on which every animation of a project plays. */
#ifndef KN_PAGE_GALLERY_H
#define KN_PAGE_GALLERY_H

#include "player/selection.h"

typedef struct kn_gallery {
    const kn_job_plan *plan;
    const kn_selection *selection;
    const kn_diags *faults; /* the plan's, which the page lists */
    const char *folder;
    const char *title;
} kn_gallery;

/* The page in a gallery's folder. */
#define KN_GALLERY_PAGE "index.html"

/* Works on all cores, and the files do not depend on their number. Returns how many animations the
 * page has. */
size_t kn_write_gallery(const kn_gallery *gallery, kn_messages *messages);

#endif
