#include "viewer/camera.h"

#include <math.h>

static const double zooms[] = {1. / 32, 1. / 16, 1. / 8, 1. / 6, 1. / 4, 1. / 3, 1. / 2,
                               2. / 3,  1,       2,      3,      4,      6,      8,
                               12,      16,      24,     32,     48,     64,     128};

/* Past this, a speck of a sprite becomes a wall of colour. */
static const double largest_fit = 32;

double kn_fitting_zoom(kn_framing framing)
{
    double zoom = fmin((double)framing.area.width / framing.width,
                       (double)framing.area.height / framing.height);
    return zoom < 1 ? zoom : fmin(floor(zoom), largest_fit);
}

static double zoom_of(const kn_camera *camera, kn_framing framing)
{
    return camera->zoom > 0 ? camera->zoom : kn_fitting_zoom(framing);
}

static kn_spot pan_in_sight(kn_spot pan, kn_framing framing)
{
    return (kn_spot){fmax(-framing.width / 2.0, fmin(pan.x, framing.width / 2.0)),
                     fmax(-framing.height / 2.0, fmin(pan.y, framing.height / 2.0))};
}

kn_placement kn_camera_place(const kn_camera *camera, kn_framing framing)
{
    double zoom = zoom_of(camera, framing);
    kn_spot centre = kn_box_centre(framing.area);
    kn_spot pan = pan_in_sight(camera->pan, framing);
    int width = (int)fmax(round(framing.width * zoom), 1);
    int height = (int)fmax(round(framing.height * zoom), 1);
    kn_box box = {(int)floor(centre.x + pan.x * zoom - width / 2.0),
                  (int)floor(centre.y + pan.y * zoom - height / 2.0), width, height};
    return (kn_placement){box, zoom};
}

static double next_zoom(double zoom, int direction)
{
    const double noticeable = 1.05;
    for (size_t i = 0; i < KN_COUNT(zooms); i++) {
        double other = zooms[direction > 0 ? i : KN_COUNT(zooms) - 1 - i];
        if (direction > 0 ? other > zoom * noticeable : other < zoom / noticeable)
            return other;
    }
    return zoom;
}

void kn_camera_zoom(kn_camera *camera, kn_framing framing, int direction, kn_spot pivot)
{
    double before = zoom_of(camera, framing);
    camera->zoom = next_zoom(before, direction);
    kn_spot centre = kn_box_centre(framing.area);
    double change = 1 / camera->zoom - 1 / before;
    kn_spot pan = {camera->pan.x + (pivot.x - centre.x) * change,
                   camera->pan.y + (pivot.y - centre.y) * change};
    camera->pan = pan_in_sight(pan, framing);
}

void kn_camera_pan(kn_camera *camera, kn_framing framing, kn_spot by)
{
    double zoom = zoom_of(camera, framing);
    kn_spot pan = {camera->pan.x + by.x / zoom, camera->pan.y + by.y / zoom};
    camera->pan = pan_in_sight(pan, framing);
}
