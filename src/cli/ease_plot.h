/* Easing curves as a labelled picture. */
#ifndef KN_CLI_EASE_PLOT_H
#define KN_CLI_EASE_PLOT_H

#include "render/sketch/font.h"
#include "timeline/ease.h"

typedef struct kn_named_ease {
    const char *name;
    kn_ease ease;
} kn_named_ease;

/* One curve gets a large plot, and several a gallery. NULL, or why the labels are missing. */
const char *kn_plot_eases(const kn_named_ease *curves, size_t count, kn_image *picture);

#endif
