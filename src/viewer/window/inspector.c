/* Beside the stage, the animation's timing and the curve of its ease. */
#include "viewer/tuning/tuner.h"
#include "viewer/window/drawing.h"

enum {
    RADIUS = 5,
    BUTTON = 24,
    CURVE_MARGIN = 14,
    CURVE_PIECES = 96,
    DOTS_A_PIXEL = 16,
    LEAST_CURVE = 48,
    LINE = 22
};

static const char *value_of(kn_arena *words, const kn_viewer *viewer, kn_setting setting)
{
    static const char *const directions[KN_DIRECTIONS] = {"forward", "reverse", "ping-pong"};
    const kn_clip *clip = kn_viewer_clip(viewer);
    const kn_animation *animation = clip->animation;
    const kn_tuning *tuning = kn_viewer_tuning(viewer);
    double units = kn_viewer_step(viewer)->delay_units;
    switch (setting) {
    case KN_SET_FRAME:
        return animation->has_delay_units
                   ? kn_arena_printf(words, "%.4g unit%s", units, units == 1 ? "" : "s")
                   : kn_arena_printf(words, "%.0f ms", units * animation->delay_per_unit * 1000);
    case KN_SET_RATE:
        return kn_arena_printf(words, "%g×", tuning ? tuning->rate : 1);
    case KN_SET_DIRECTION:
        return directions[tuning ? tuning->direction : KN_FORWARD];
    case KN_SET_LOOPS:
        return animation->loops == KN_LOOP_FOR_EVER
                   ? "for ever"
                   : kn_arena_printf(words, "%lld", (long long)animation->loops);
    default:
        return kn_ease_name(clip->playback.ease.curve);
    }
}

static void draw_setting(kn_drawing *drawing, kn_setting setting)
{
    static const char *const names[KN_SETTINGS] = {"Frame", "Rate", "Direction", "Loops", "Ease"};
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    const char *name =
        setting == KN_SET_FRAME
            ? kn_arena_printf(&screen->words, "Frame %zu", kn_playhead_step(&viewer->head) + 1)
            : names[setting];
    kn_draw_text(screen, kn_setting_label(&viewer->layout, setting), KN_ALIGN_LEFT, name,
                 KN_MUTED_COLOUR);
    kn_box field = kn_setting_field(&viewer->layout, setting);
    kn_draw_rounded(screen, field, kn_pt(drawing, RADIUS), KN_STAGE_COLOUR);
    field.x += kn_pt(drawing, BUTTON);
    field.width -= 2 * kn_pt(drawing, BUTTON);
    kn_draw_text(screen, field, KN_ALIGN_CENTRE, value_of(&screen->words, viewer, setting),
                 KN_TEXT_COLOUR);
}

typedef struct {
    kn_box box;
    double low, high; /* a curve may overshoot */
} plot;

static kn_spot spot_in(const plot *it, double time, double way)
{
    return (kn_spot){it->box.x + time * it->box.width,
                     it->box.y + (it->high - way) / (it->high - it->low) * it->box.height};
}

/* The ease spans all the loops. */
static double time_gone(const kn_viewer *viewer)
{
    const kn_clip *clip = kn_viewer_clip(viewer);
    double ticks = kn_clip_pass_seconds(clip) * (double)KN_MAX(clip->animation->loops, 1) *
                   kn_playhead_fps(&viewer->head);
    double waited = kn_clip_lead_in_seconds(clip) * kn_playhead_fps(&viewer->head);
    double played = fmax((double)viewer->head.tick - waited, 0);
    return ticks > 0 && isfinite(ticks) ? fmod(played, ticks) / ticks : 0;
}

static void add_dot(kn_image *mask, kn_spot at, double radius)
{
    for (int y = KN_MAX((int)(at.y - radius - 1), 0); y < fmin(at.y + radius + 1, mask->height);
         y++) {
        for (int x = KN_MAX((int)(at.x - radius - 1), 0); x < fmin(at.x + radius + 1, mask->width);
             x++) {
            double cover = fmin(radius + 0.5 - hypot(x + 0.5 - at.x, y + 0.5 - at.y), 1);
            uint8_t *alpha = &kn_image_at(mask, x, y)[KN_ALPHA];
            *alpha = (uint8_t)fmax(*alpha, cover * UINT8_MAX);
        }
    }
}

/* SDL's lines are jagged, so the curve is a mask of many dots. */
static const kn_stamp *curve_stamp(kn_drawing *drawing, const kn_ease *ease, plot it, kn_box box)
{
    kn_screen *screen = &drawing->screen;
    const char *key =
        kn_arena_printf(&screen->words, "curve %llx %d %d",
                        (unsigned long long)kn_hash(ease, sizeof *ease), box.width, box.height);
    const kn_stamp *stamp = kn_screen_find(screen, key);
    if (stamp)
        return stamp;
    kn_sketch_begin(&screen->scratch, box.width, box.height, kn_with_alpha(KN_UNTINTED, 0));
    it.box.x -= box.x;
    it.box.y -= box.y;
    int dots = box.width * DOTS_A_PIXEL;
    for (int i = 0; i <= dots; i++) {
        double time = (double)i / dots;
        add_dot(&screen->scratch, spot_in(&it, time, kn_ease_at(ease, time)), kn_pt(drawing, 1));
    }
    return kn_screen_keep(screen, key, &screen->scratch);
}

static void draw_curve(kn_drawing *drawing, kn_box box)
{
    kn_screen *screen = &drawing->screen;
    const kn_ease *ease = &kn_viewer_clip(drawing->viewer)->playback.ease;
    plot it = {kn_box_inset(box, kn_pt(drawing, CURVE_MARGIN)), 0, 1};
    for (int i = 0; i <= CURVE_PIECES; i++) {
        it.low = fmin(it.low, kn_ease_at(ease, (double)i / CURVE_PIECES));
        it.high = fmax(it.high, kn_ease_at(ease, (double)i / CURVE_PIECES));
    }
    kn_draw_rounded(screen, box, kn_pt(drawing, RADIUS), KN_STAGE_COLOUR);
    for (int way = 0; way <= 1; way++)
        kn_draw_line(screen, spot_in(&it, 0, way), spot_in(&it, 1, way), kn_pt(drawing, 1),
                     KN_RULE_COLOUR);
    kn_screen_stamp(screen, curve_stamp(drawing, ease, it, box), NULL, box, KN_MARK_COLOUR);
    double now = time_gone(drawing->viewer);
    kn_draw_icon(screen, KN_ICON_DISC, spot_in(&it, now, kn_ease_at(ease, now)), kn_pt(drawing, 9),
                 KN_ACCENT_COLOUR);
}

void kn_draw_inspector(kn_drawing *drawing)
{
    const kn_viewer *viewer = drawing->viewer;
    kn_screen *screen = &drawing->screen;
    kn_box box = viewer->layout.inspector;
    kn_screen_fill(screen, box, KN_BAR_COLOUR);
    kn_screen_fill(screen, (kn_box){box.x, box.y, kn_pt(drawing, 1), box.height}, KN_RULE_COLOUR);
    if (!kn_viewer_clip(viewer)->animation) {
        box.height = kn_pt(drawing, 2 * LINE);
        kn_draw_text(screen, box, KN_ALIGN_CENTRE, "Only frame animations are tuned",
                     KN_MUTED_COLOUR);
        return;
    }
    for (int setting = 0; setting < KN_SETTINGS; setting++)
        draw_setting(drawing, (kn_setting)setting);
    kn_box curve = kn_curve_box(&viewer->layout);
    if (curve.height >= kn_pt(drawing, LEAST_CURVE))
        draw_curve(drawing, curve);
}
