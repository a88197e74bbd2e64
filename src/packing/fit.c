/* Takes out of a sheet what its target has no place for, with one warning for each kind. */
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

static void fit_animations(kn_sheet *sheet, unsigned needed, fitting *fit, const char *warning)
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
            if (anchors && frame->whole.source_width && frame->whole.source_height) {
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

static void drop_anchors(kn_sheet *sheet)
{
    kn_loss loss = {0};
    for (size_t i = 0; i < sheet->frames.count; i++) {
        const kn_frame *frame = &sheet->frames.items[i]->frame;
        kn_note_loss(&loss, kn_is_off_centre(frame), frame->name);
    }
    kn_sheet_warn(sheet, &loss, "has no anchors, so they are lost");
}

static void drop_borders(kn_sheet *sheet)
{
    kn_loss borders = {0};
    kn_loss padding = {0};
    kn_loss unread = {0};
    const kn_file *file = NULL;
    for (size_t i = 0; i < sheet->frames.count; i++) {
        kn_sheet_frame *own = sheet->frames.items[i];
        kn_frame *frame = &own->frame;
        if (own->file != file) {
            file = own->file;
            kn_note_loss(&unread, file->has_unread_borders, file->path);
        }
        if (!frame->nine_slice)
            continue;
        if (kn_sheet_holds(sheet, KN_HOLDS_BORDERS)) {
            kn_note_loss(&padding, frame->nine_slice->has_padding, frame->name);
        } else {
            kn_note_loss(&borders, true, frame->name);
            frame->nine_slice = NULL;
        }
    }
    kn_sheet_warn(sheet, &borders, "has no nine-slice borders, so they are lost");
    kn_sheet_warn(sheet, &unread, "is written without the nine-slice borders of this format");
    if (!kn_sheet_holds(sheet, KN_HOLDS_NINE_PATCHES))
        kn_sheet_warn(sheet, &padding, "has no padding inside nine-slice borders, so it is lost");
}

static bool lines_up_otherwise(const kn_sheet *sheet, const kn_frame *frame)
{
    return frame && !frame->has_anchor &&
           frame->lines_up_on_corner != sheet->target->lines_up_on_corners;
}

/* Frames of one size that all go from their middles to their corners, or back, move as one. */
static bool would_shift(const kn_sheet *sheet, const kn_animation *animation)
{
    const kn_frame *first = NULL;
    bool moves = false;
    bool apart = false;
    for (size_t i = 0; i < animation->step_count; i++) {
        const kn_frame *frame = animation->steps[i].frame;
        if (!frame || animation->steps[i].placed)
            continue;
        first = first ? first : frame;
        moves |= lines_up_otherwise(sheet, frame);
        apart |= !lines_up_otherwise(sheet, frame) ||
                 frame->whole.source_width != first->whole.source_width ||
                 frame->whole.source_height != first->whole.source_height;
    }
    return moves && apart;
}

static void anchor_frames(const kn_sheet *sheet, const kn_animation *animation)
{
    for (size_t i = 0; i < animation->step_count; i++) {
        if (!lines_up_otherwise(sheet, animation->steps[i].frame))
            continue;
        kn_frame *frame = &kn_frame_shown(&animation->steps[i])->frame;
        frame->has_anchor = true;
        frame->anchor_x = frame->lines_up_on_corner ? 0 : 0.5;
        frame->anchor_y = 1 - frame->anchor_x;
    }
}

/* Sparrow lines frames up on their corners and the others on their middles. Where that shows, it
 * takes an anchor. A game may play the animations of the frames' names beside those defined. */
static void keep_lining_up(kn_sheet *sheet)
{
    bool any = false;
    for (size_t i = 0; i < sheet->frames.count; i++)
        any |= lines_up_otherwise(sheet, &sheet->frames.items[i]->frame);
    if (!any)
        return;
    kn_animation_cache all = {0};
    kn_sheet_infer(sheet, sheet->frames.items, sheet->frames.count, &all);
    for (size_t i = 0; i < sheet->animations.count; i++)
        KN_PUSH(&all.list, sheet->animations.items[i]);
    bool anchors = kn_sheet_holds(sheet, KN_HOLDS_ANCHORS);
    kn_loss loss = {0};
    for (size_t i = 0; i < all.list.count; i++)
        kn_note_loss(&loss, would_shift(sheet, all.list.items[i]), all.list.items[i]->name);
    /* Animations share frames, so all get an anchor or none. */
    for (size_t i = 0; i < all.list.count && loss.count && anchors; i++)
        anchor_frames(sheet, all.list.items[i]);
    if (!anchors)
        kn_sheet_warn(sheet, &loss,
                      "lines frames up on their middles, so those of unequal size shift");
    kn_animation_cache_free(&all);
}

void kn_fit_to_target(kn_sheet *sheet)
{
    if (kn_sheet_holds(sheet, KN_HOLDS_FRAMES)) {
        if (!sheet->target->is_grid)
            keep_lining_up(sheet);
        if (!kn_sheet_holds(sheet, KN_HOLDS_ANCHORS))
            drop_anchors(sheet);
        drop_borders(sheet);
    }
    if (sheet->animations.count && !kn_sheet_holds(sheet, KN_HOLDS_ANIMATIONS))
        keep_inferable(sheet);
    turn_places_into_anchors(sheet);
    fill_blank_steps(sheet);
    fit_animations(sheet, KN_HOLDS_NOTIFICATIONS, drop_notifications,
                   "has no notifications, so they are lost");
    fit_animations(sheet, KN_HOLDS_RESTORING, drop_restoring,
                   "cannot restore the original frame, so the last one stays");
    fit_animations(sheet, KN_HOLDS_INSTANTS, drop_instants,
                   "has no steps or animations that take no time, so their timing changes");
    fit_animations(sheet, KN_HOLDS_TIMING, drop_timing, "has no timing, so the delays are lost");
    fit_animations(sheet, KN_HOLDS_LEAD_IN, drop_lead_in,
                   "has no delay before an endless loop, so it is lost");
    fit_animations(sheet, KN_HOLDS_LOOP_COUNTS, drop_loops,
                   kn_sheet_holds(sheet, KN_HOLDS_FOR_EVER)
                       ? "plays once or for ever, so a count of loops becomes once"
                       : "has no loops, so they are lost");
}

void kn_spell_out_aliases(kn_sheet *sheet)
{
    size_t count = kn_sheet_holds(sheet, KN_HOLDS_ALIASES) ? 0 : sheet->frames.count;
    kn_loss loss = {0};
    for (size_t i = 0; i < count; i++) {
        kn_sheet_frame *own = sheet->frames.items[i];
        size_t aliases = own->frame.alias_count;
        own->frame.alias_count = 0;
        for (size_t alias = 0; alias < aliases; alias++) {
            if (kn_sheet_holds(sheet, KN_HOLDS_STILLS))
                kn_sheet_add_frame(sheet, own)->frame.name = own->frame.aliases[alias];
            else
                kn_note_loss(&loss, true, own->frame.aliases[alias]);
        }
    }
    kn_sheet_warn(sheet, &loss, "has no aliases, so those names are lost");
}
