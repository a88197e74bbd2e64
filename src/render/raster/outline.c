#include "render/raster/outline.h"

#include <math.h>
#include <stdbool.h>

static bool is_within_reach(const kn_outline *outline)
{
    for (int i = 0; i < outline->count; i++) {
        const double *corner = outline->corners[i];
        if (fabs(corner[0]) > KN_OUTLINE_REACH || fabs(corner[1]) > KN_OUTLINE_REACH)
            return false;
    }
    return true;
}

static void add_corner(kn_outline *outline, int axis, double along, double across)
{
    outline->corners[outline->count][axis] = along;
    outline->corners[outline->count][1 - axis] = across;
    outline->count++;
}

/* Always measured from the inner end, so that both owners of an edge round alike. */
static void add_crossing(kn_outline *outline, const double *inner, const double *outer, int axis,
                         double limit)
{
    int other = 1 - axis;
    double share = (limit - inner[axis]) / (outer[axis] - inner[axis]);
    add_corner(outline, axis, limit, inner[other] + share * (outer[other] - inner[other]));
}

/* `side` is 1 or -1. */
static void cut(kn_outline *outline, int axis, double side)
{
    kn_outline kept = {.count = 0};
    for (int i = 0; i < outline->count; i++) {
        const double *from = outline->corners[i];
        const double *to = outline->corners[(i + 1) % outline->count];
        bool keeps_from = from[axis] * side <= KN_OUTLINE_REACH;
        bool keeps_to = to[axis] * side <= KN_OUTLINE_REACH;
        if (keeps_from)
            add_corner(&kept, axis, from[axis], from[1 - axis]);
        if (keeps_from != keeps_to) {
            add_crossing(&kept, keeps_from ? from : to, keeps_from ? to : from, axis,
                         side * KN_OUTLINE_REACH);
        }
    }
    *outline = kept;
}

void kn_outline_clip(kn_outline *outline)
{
    if (is_within_reach(outline))
        return;
    for (int axis = 0; axis < 2; axis++) {
        cut(outline, axis, -1);
        cut(outline, axis, 1);
    }
}
