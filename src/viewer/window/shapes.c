#include "viewer/window/shapes.h"

#include <math.h>

enum { SAMPLES = 4, CHECKS_A_TILE = 32 };

/* Masks are white, and take their colour when they are stamped. */
#define CLEAR_WHITE 0xFFFFFF00U

int kn_draw_text(kn_screen *screen, kn_box box, kn_align align, const char *text, kn_colour colour)
{
    int full_width = kn_font_width(screen->font, text);
    int width = KN_MIN(full_width, box.width);
    int height = kn_font_line_height(screen->font);
    if (width <= 0)
        return 0;
    const char *key = kn_arena_printf(&screen->words, "text %d %.1000s", width, text);
    const kn_stamp *stamp = kn_screen_find(screen, key);
    if (!stamp) {
        kn_sketch_begin(&screen->scratch, width + 1, height, CLEAR_WHITE);
        kn_font_draw(screen->font, &screen->scratch, 0, 0, width, text, KN_UNTINTED);
        stamp = kn_screen_keep(screen, key, &screen->scratch);
    }
    kn_box to = {box.x + (box.width - width) * (int)align / 2, box.y + (box.height - height) / 2,
                 stamp->width, height};
    kn_screen_stamp(screen, stamp, NULL, to, colour);
    return width;
}

void kn_draw_text_in_turn(kn_screen *screen, kn_box *room, kn_align align, int gap,
                          const char *text, kn_colour colour)
{
    int width = kn_draw_text(screen, *room, align, text, colour);
    int taken = width ? width + gap : 0;
    room->x += align == KN_ALIGN_LEFT ? taken : 0;
    room->width -= taken;
}

static const kn_stamp *icon_stamp(kn_screen *screen, kn_icon icon, int size)
{
    const char *key = kn_arena_printf(&screen->words, "icon %d %d", icon, size);
    const kn_stamp *stamp = kn_screen_find(screen, key);
    if (stamp)
        return stamp;
    kn_sketch_begin(&screen->scratch, size, size, CLEAR_WHITE);
    int samples = size * SAMPLES;
    for (int y = 0; y < samples; y++) {
        for (int x = 0; x < samples; x++) {
            uint8_t *alpha = &kn_image_at(&screen->scratch, x / SAMPLES, y / SAMPLES)[3];
            if (kn_icon_covers(icon, (2. * x + 1) / samples - 1, (2. * y + 1) / samples - 1))
                *alpha = (uint8_t)KN_MIN(*alpha + 256 / (SAMPLES * SAMPLES), UINT8_MAX);
        }
    }
    return kn_screen_keep(screen, key, &screen->scratch);
}

void kn_draw_icon(kn_screen *screen, kn_icon icon, kn_spot centre, int size, kn_colour colour)
{
    kn_box box = {(int)round(centre.x - size / 2.0), (int)round(centre.y - size / 2.0), size, size};
    kn_screen_stamp(screen, icon_stamp(screen, icon, size), NULL, box, colour);
}

void kn_draw_rounded(kn_screen *screen, kn_box box, int radius, kn_colour colour)
{
    radius = KN_MAX(KN_MIN(radius, KN_MIN(box.width, box.height) / 2), 0);
    for (int corner = 0; radius && corner < 4; corner++) {
        int right = corner % 2;
        int lower = corner / 2;
        kn_box quarter = {right * radius, lower * radius, radius, radius};
        kn_box to = {box.x + right * (box.width - radius), box.y + lower * (box.height - radius),
                     radius, radius};
        kn_screen_stamp(screen, icon_stamp(screen, KN_ICON_DISC, 2 * radius), &quarter, to, colour);
    }
    int inner = box.width - 2 * radius;
    kn_screen_fill(screen, (kn_box){box.x + radius, box.y, inner, radius}, colour);
    kn_screen_fill(screen, (kn_box){box.x, box.y + radius, box.width, box.height - 2 * radius},
                   colour);
    kn_screen_fill(screen, (kn_box){box.x + radius, box.y + box.height - radius, inner, radius},
                   colour);
}

void kn_draw_outline(kn_screen *screen, kn_box box, int thickness, kn_colour colour)
{
    int side = box.height - 2 * thickness;
    int top = box.y + thickness;
    kn_screen_fill(screen, (kn_box){box.x, box.y, box.width, thickness}, colour);
    kn_screen_fill(screen, (kn_box){box.x, top + side, box.width, thickness}, colour);
    kn_screen_fill(screen, (kn_box){box.x, top, thickness, side}, colour);
    kn_screen_fill(screen, (kn_box){box.x + box.width - thickness, top, thickness, side}, colour);
}

/* Narrows the stretch of a line, from 0 to 1, to where one coordinate lies between two limits. */
static void keep_between(double start, double change, double low, double high, double stretch[2])
{
    if (change == 0) {
        stretch[1] = start < low || start > high ? -1 : stretch[1];
        return;
    }
    double at_low = (low - start) / change;
    double at_high = (high - start) / change;
    stretch[0] = fmax(stretch[0], fmin(at_low, at_high));
    stretch[1] = fmin(stretch[1], fmax(at_low, at_high));
}

void kn_draw_line(kn_screen *screen, kn_spot from, kn_spot to, int thickness, kn_colour colour)
{
    kn_box clip = kn_box_inset(screen->clip, -thickness);
    kn_spot by = {to.x - from.x, to.y - from.y};
    double stretch[2] = {0, 1};
    keep_between(from.x, by.x, clip.x, clip.x + clip.width, stretch);
    keep_between(from.y, by.y, clip.y, clip.y + clip.height, stretch);
    if (stretch[0] > stretch[1] || !(hypot(by.x, by.y) < 1e12))
        return;
    bool steep = fabs(by.y) > fabs(by.x);
    kn_screen_set_colour(screen, colour);
    for (int shift = -thickness / 2; shift < thickness - thickness / 2; shift++) {
        double x = from.x + (steep ? shift : 0);
        double y = from.y + (steep ? 0 : shift);
        screen->sdl->SDL_RenderDrawLine(
            screen->renderer, (int)floor(x + by.x * stretch[0]), (int)floor(y + by.y * stretch[0]),
            (int)floor(x + by.x * stretch[1]), (int)floor(y + by.y * stretch[1]));
    }
}

static const kn_stamp *checks_stamp(kn_screen *screen, int square)
{
    const char *key = kn_arena_printf(&screen->words, "checks %d", square);
    const kn_stamp *stamp = kn_screen_find(screen, key);
    if (stamp)
        return stamp;
    kn_sketch_begin(&screen->scratch, square * CHECKS_A_TILE, square * CHECKS_A_TILE, 0);
    kn_paint_checks(&screen->scratch, square);
    stamp = kn_screen_keep(screen, key, &screen->scratch);
    if (stamp->texture)
        screen->sdl->SDL_SetTextureBlendMode(stamp->texture, SDL_BLENDMODE_NONE);
    return stamp;
}

void kn_draw_checks(kn_screen *screen, kn_box box, int square)
{
    const kn_stamp *tile = checks_stamp(screen, square);
    kn_box seen = kn_box_overlap(box, screen->clip);
    int side = tile->width;
    for (int y = seen.y - (seen.y - box.y) % side; y < seen.y + seen.height; y += side) {
        for (int x = seen.x - (seen.x - box.x) % side; x < seen.x + seen.width; x += side) {
            kn_box to = kn_box_overlap((kn_box){x, y, side, side}, seen);
            kn_box part = {to.x - x, to.y - y, to.width, to.height};
            kn_screen_stamp(screen, tile, &part, to, KN_UNTINTED);
        }
    }
}
