/* Places on a screen, in its pixels from the top left. */
#ifndef KN_VIEWER_BOX_H
#define KN_VIEWER_BOX_H

#include "base/memory.h"

typedef struct kn_spot {
    double x, y;
} kn_spot;

typedef struct kn_box {
    int x, y, width, height;
} kn_box;

static inline bool kn_box_holds(kn_box box, kn_spot spot)
{
    return spot.x >= box.x && spot.x < box.x + box.width && spot.y >= box.y &&
           spot.y < box.y + box.height;
}

static inline kn_box kn_box_inset(kn_box box, int margin)
{
    return (kn_box){box.x + margin, box.y + margin, KN_MAX(box.width - 2 * margin, 1),
                    KN_MAX(box.height - 2 * margin, 1)};
}

static inline kn_spot kn_box_centre(kn_box box)
{
    return (kn_spot){box.x + box.width / 2.0, box.y + box.height / 2.0};
}

/* Its width or height is 0 if they do not meet. */
static inline kn_box kn_box_overlap(kn_box a, kn_box b)
{
    int x = KN_MAX(a.x, b.x);
    int y = KN_MAX(a.y, b.y);
    int right = KN_MIN(a.x + a.width, b.x + b.width);
    int bottom = KN_MIN(a.y + a.height, b.y + b.height);
    return (kn_box){x, y, KN_MAX(right - x, 0), KN_MAX(bottom - y, 0)};
}

#endif
