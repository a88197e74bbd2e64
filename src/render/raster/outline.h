/* The outline of a convex shape in the picture, in pixels from its top left. */
#ifndef KN_RENDER_RASTER_OUTLINE_H
#define KN_RENDER_RASTER_OUTLINE_H

/* Each of the four cuts adds one corner to a convex shape. Rounding can dent a very thin one, and
 * a cut may then add half as many again: 4, 6, 9, 13, 19. */
enum { KN_MAX_OUTLINE_CORNERS = 19 };

/* In pixels either way from the origin. Coverage's products fit 64 bits up to here. */
enum { KN_OUTLINE_REACH = 1 << 21 };

typedef struct kn_outline {
    double corners[KN_MAX_OUTLINE_CORNERS][2]; /* x and y, in either winding */
    int count;
} kn_outline;

/* Cuts off what lies beyond KN_OUTLINE_REACH. Takes up to four finite corners. Two outlines that
 * share an edge still do afterwards. */
void kn_outline_clip(kn_outline *outline);

#endif
