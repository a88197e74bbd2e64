/* Zoom and pan. */
#ifndef KN_VIEWER_CAMERA_H
#define KN_VIEWER_CAMERA_H

#include "render/draw_list.h"
#include "viewer/box.h"

/* Zeroed, it fits the picture and centres it. */
typedef struct kn_camera {
    double zoom; /* screen pixels to one of the picture; 0 fits */
    kn_spot pan; /* of the picture's centre from the area's, in the picture's pixels */
} kn_camera;

/* Where a picture lies on the screen. Its corner is on a whole pixel. */
typedef struct kn_placement {
    kn_box box;
    double zoom;
} kn_placement;

/* A picture, and the area that shows it. */
typedef struct kn_framing {
    int width, height;
    kn_box area;
} kn_framing;

/* The largest that shows it all: a whole number, unless it must shrink. */
double kn_fitting_zoom(kn_framing framing);

kn_placement kn_camera_place(const kn_camera *camera, kn_framing framing);

/* One step in, or out if `direction` is negative. What is under `pivot` stays there. */
void kn_camera_zoom(kn_camera *camera, kn_framing framing, int direction, kn_spot pivot);

/* By screen pixels. The picture cannot be lost from sight. */
void kn_camera_pan(kn_camera *camera, kn_framing framing, kn_spot by);

static inline kn_spot kn_to_screen(kn_placement place, kn_spot spot)
{
    return (kn_spot){place.box.x + spot.x * place.zoom, place.box.y + spot.y * place.zoom};
}

static inline kn_spot kn_to_picture(kn_placement place, kn_spot spot)
{
    return (kn_spot){(spot.x - place.box.x) / place.zoom, (spot.y - place.box.y) / place.zoom};
}

static inline kn_spot kn_transformed(const kn_affine *by, kn_spot spot)
{
    return (kn_spot){by->xx * spot.x + by->xy * spot.y + by->x0,
                     by->yx * spot.x + by->yy * spot.y + by->y0};
}

#endif
