/* Takes out of the animations what the target has no place for, with one warning for each kind. */
#include "packing/stages.h"

#include <math.h>

static const double time_precision = 0.0005;

/* Each takes its kind out of one animation, and says whether there was any. */
typedef bool fitting(kn_sheet *sheet, kn_animation *animation);

static bool drop_notifications(kn_sheet *sheet, kn_animation *animation)
{
    kn_step *steps = kn_sheet_edit_steps(sheet, animation);
    bool found = false;
    for (size_t i = 0; i < animation->step_count; i++) {
        found |= steps[i].notification != NULL;
        steps[i].notification = NULL;
    }
    return found;
}

static bool drop_restoring(kn_sheet *sheet, kn_animation *animation)
{
    (void)sheet;
    bool found = animation->restore_original_frame;
    animation->restore_original_frame = false;
    return found;
}

static bool drop_instants(kn_sheet *sheet, kn_animation *animation)
{
    kn_step *steps = kn_sheet_edit_steps(sheet, animation);
    size_t count = 0;
    for (size_t i = 0; i < animation->step_count; i++) {
        if (kn_step_seconds(animation, i) > 0)
            steps[count++] = steps[i];
    }
    bool found = count < animation->step_count || !animation->loops;
    if (!count) {
        steps[count] = steps[animation->step_count - 1];
        steps[count++].delay_units = 1;
        animation->delay_per_unit = KN_DEFAULT_DELAY;
    }
    animation->step_count = count;
    animation->loops = animation->loops ? animation->loops : 1;
    return found;
}

static bool drop_timing(kn_sheet *sheet, kn_animation *animation)
{
    (void)sheet;
    bool found = false;
    for (size_t i = 0; i < animation->step_count; i++)
        found |= fabs(kn_step_seconds(animation, i) - KN_DEFAULT_DELAY) > time_precision;
    return found;
}

static bool drop_loops(kn_sheet *sheet, kn_animation *animation)
{
    bool found = animation->loops != 1 && !(animation->loops == KN_LOOP_FOR_EVER &&
                                            kn_sheet_holds(sheet, KN_HOLDS_FOR_EVER));
    animation->loops = found ? 1 : animation->loops;
    return found;
}

static bool drop_lead_in(kn_sheet *sheet, kn_animation *animation)
{
    (void)sheet;
    bool found = animation->lead_in > 0;
    animation->lead_in = 0;
    return found;
}

static void fit_each(kn_sheet *sheet, unsigned needed, fitting *fit, const char *warning)
{
    kn_loss loss = {0};
    for (size_t i = 0; i < sheet->animations.count && !kn_sheet_holds(sheet, needed); i++) {
        kn_animation *animation = sheet->animations.items[i];
        kn_note_loss(&loss, fit(sheet, animation), animation->name);
    }
    kn_sheet_warn(sheet, &loss, warning);
}

/* A movie clip's step says where its frame goes, which is what an anchor does for all steps. The
 * first step of each frame decides. */
static void turn_places_into_anchors(kn_sheet *sheet)
{
    bool anchors = kn_sheet_holds(sheet, KN_HOLDS_ANCHORS) || sheet->target->is_grid;
    kn_loss loss = {0};
    for (size_t i = sheet->animations.count; i-- > 0;) {
        const kn_animation *animation = sheet->animations.items[i];
        bool placed = false;
        for (size_t j = animation->step_count; j-- > 0;) {
            const kn_step *step = &animation->steps[j];
            if (!step->placed || !step->frame)
                continue;
            placed = true;
            kn_frame *frame = &kn_frame_shown(step)->frame;
            if (anchors && kn_has_size(&frame->whole)) {
                frame->has_anchor = true;
                frame->anchor_x = -step->x / frame->whole.source_width;
                frame->anchor_y = 1 + step->y / frame->whole.source_height;
            }
        }
        kn_note_loss(&loss, placed, animation->name);
    }
    kn_sheet_warn(sheet, &loss,
                  anchors ? "has no positions for steps, so each frame's first becomes its anchor"
                          : "has no positions for steps, so they are lost");
}

static void fill_blank_steps(kn_sheet *sheet)
{
    static const kn_sheet_frame transparent = {
        .frame = {.name = "blank", .whole = {.source_width = 1, .source_height = 1}}};
    const kn_frame *blank = NULL;
    kn_loss loss = {0};
    bool has_frames = kn_sheet_holds(sheet, KN_HOLDS_FRAMES);
    for (size_t i = 0; i < sheet->animations.count; i++) {
        kn_animation *animation = sheet->animations.items[i];
        kn_step *steps = kn_sheet_edit_steps(sheet, animation);
        bool found = false;
        for (size_t j = 0; j < animation->step_count; j++) {
            if (steps[j].frame)
                continue;
            found = true;
            if (has_frames && !blank)
                blank = &kn_sheet_add_frame(sheet, &transparent)->frame;
            if (!has_frames)
                blank = j ? steps[j - 1].frame : &sheet->frames.items[0]->frame;
            steps[j].frame = blank;
        }
        kn_note_loss(&loss, found, animation->name);
    }
    kn_sheet_warn(sheet, &loss,
                  has_frames ? "has no blank steps, so they show a transparent frame"
                             : "has no blank steps, so they hold the frame before");
}

static bool show_the_same(const kn_animation *a, const kn_animation *b)
{
    bool same = a && a->step_count == b->step_count;
    for (size_t i = 0; same && i < a->step_count; i++)
        same = a->steps[i].frame == b->steps[i].frame;
    return same;
}

/* Leaves those that the frames' names make anyway, so that only their timing is warned of. */
static void keep_inferable(kn_sheet *sheet)
{
    kn_animation_cache inferred = {0};
    kn_sheet_infer(sheet, sheet->frames.items, sheet->frames.count, &inferred);
    kn_loss loss = {0};
    size_t count = 0;
    for (size_t i = 0; i < sheet->animations.count; i++) {
        kn_animation *animation = sheet->animations.items[i];
        bool kept = show_the_same(kn_animation_cache_find(&inferred, animation->name), animation) ||
                    (animation->implied && inferred.list.count == 1 &&
                     show_the_same(inferred.list.items[0], animation));
        if (kept)
            sheet->animations.items[count++] = animation;
        kn_note_loss(&loss, !kept, animation->name);
    }
    sheet->animations.count = count;
    kn_sheet_warn(sheet, &loss,
                  "has only the animations that frames' names make, so the others are lost");
    kn_animation_cache_free(&inferred);
}

void kn_fit_animations(kn_sheet *sheet)
{
    if (sheet->animations.count && !kn_sheet_holds(sheet, KN_HOLDS_ANIMATIONS))
        keep_inferable(sheet);
    turn_places_into_anchors(sheet);
    fill_blank_steps(sheet);
    fit_each(sheet, KN_HOLDS_NOTIFICATIONS, drop_notifications,
             "has no notifications, so they are lost");
    fit_each(sheet, KN_HOLDS_RESTORING, drop_restoring,
             "cannot restore the original frame, so the last one stays");
    fit_each(sheet, KN_HOLDS_INSTANTS, drop_instants,
             "has no steps or animations that take no time, so their timing changes");
    fit_each(sheet, KN_HOLDS_TIMING, drop_timing, "has no timing, so the delays are lost");
    fit_each(sheet, KN_HOLDS_LEAD_IN, drop_lead_in,
             "has no delay before an endless loop, so it is lost");
    fit_each(sheet, KN_HOLDS_LOOP_COUNTS, drop_loops,
             kn_sheet_holds(sheet, KN_HOLDS_FOR_EVER)
                 ? "plays once or for ever, so a count of loops becomes once"
                 : "has no loops, so they are lost");
}
