/* Takes out of the frames what the target has no place for, with one warning for each kind. */
#include "packing/stages.h"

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

void kn_fit_frames(kn_sheet *sheet)
{
    if (!kn_sheet_holds(sheet, KN_HOLDS_FRAMES))
        return;
    if (!sheet->target->is_grid)
        keep_lining_up(sheet);
    if (!kn_sheet_holds(sheet, KN_HOLDS_ANCHORS))
        drop_anchors(sheet);
    drop_borders(sheet);
}
