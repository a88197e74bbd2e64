/* Gives each piece a place on a page, and each frame that of its piece. */
#include "base/limits.h"
#include "packing/layout/boxes.h"
#include "packing/stages.h"

enum { USUAL_PADDING = 2 };

int kn_page_side(const kn_pack_layout *layout, int pixels)
{
    return kn_side_for(pixels, layout->power_of_two);
}

int kn_largest_side(const kn_pack_layout *layout)
{
    int side = kn_page_side(layout, layout->max_size);
    return side > layout->max_size ? side / 2 : side;
}

bool kn_check_size(kn_sheet *sheet, const char *name, int width, int height)
{
    const kn_pack_layout *layout = &sheet->request->layout;
    int needed = kn_page_side(layout, KN_MAX(width, height));
    if (needed <= layout->max_size)
        return true;
    if (needed > KN_MAX_PICTURE_SIDE)
        return kn_say(
            sheet->messages, KN_FAILURE,
            "'%s' takes %dx%d pixels, past the limit of %d a side; give a smaller --scale", name,
            width, height, KN_MAX_PICTURE_SIDE);
    return kn_say(sheet->messages, KN_FAILURE,
                  "'%s' takes %dx%d pixels, but a page has at most %d a side; give --max-size %d",
                  name, width, height, kn_largest_side(layout), needed);
}

/* The longest frame is the one to name, since the size for it does for all. */
static bool has_room_for_each(kn_sheet *sheet)
{
    const kn_frame *longest = &sheet->frames.items[0]->frame;
    for (size_t i = 1; i < sheet->frames.count; i++) {
        const kn_frame *frame = &sheet->frames.items[i]->frame;
        if (KN_MAX(frame->whole.width, frame->whole.height) >
            KN_MAX(longest->whole.width, longest->whole.height))
            longest = frame;
    }
    int rim = 2 * sheet->request->layout.extrude;
    return kn_check_size(sheet, longest->name, longest->whole.width + rim,
                         longest->whole.height + rim);
}

static void place_frames(kn_sheet *sheet)
{
    for (size_t i = 0; i < sheet->frames.count; i++) {
        kn_sheet_frame *own = sheet->frames.items[i];
        if (!own->piece)
            continue;
        own->page = own->piece->page;
        own->frame.whole.x = own->piece->x;
        own->frame.whole.y = own->piece->y;
        own->frame.turn = own->piece->turn;
        own->frame.flip_x = own->frame.flip_y = false;
    }
}

static kn_piece *first_of_group(const kn_sheet *sheet, kn_piece *piece)
{
    kn_piece *const *pieces = sheet->pieces.items;
    while (piece->group != piece->index) {
        piece->group = pieces[piece->group]->group;
        piece = pieces[piece->group];
    }
    return piece;
}

static int compare_groups(const void *first, const void *second)
{
    const kn_piece *a = *(kn_piece *const *)first;
    const kn_piece *b = *(kn_piece *const *)second;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* Joins the pieces of each animation, and sorts them all by their groups. */
static void group_by_animation(kn_sheet *sheet)
{
    for (size_t i = 0; i < sheet->pieces.count; i++)
        sheet->pieces.items[i]->index = sheet->pieces.items[i]->group = i;
    for (size_t i = 0; i < sheet->animations.count; i++) {
        const kn_animation *animation = sheet->animations.items[i];
        kn_piece *first = NULL;
        for (size_t j = 0; j < animation->step_count; j++) {
            kn_piece *piece = kn_frame_shown(&animation->steps[j])->piece;
            if (!piece)
                continue;
            piece = first_of_group(sheet, piece);
            first = first ? first : piece;
            piece->group = first->index;
        }
    }
    for (size_t i = 0; i < sheet->pieces.count; i++)
        sheet->pieces.items[i]->group = first_of_group(sheet, sheet->pieces.items[i])->index;
    KN_SORT(&sheet->pieces, compare_groups);
}

/* libGDX would draw a rotated nine-slice frame on its side. */
static bool may_rotate(const kn_sheet *sheet)
{
    bool may = !sheet->request->layout.no_rotate && sheet->target->turn != KN_UPRIGHT;
    for (size_t i = 0; i < sheet->frames.count && kn_sheet_holds(sheet, KN_HOLDS_NINE_PATCHES); i++)
        may &= !sheet->frames.items[i]->frame.nine_slice;
    return may;
}

bool kn_place_pieces(kn_sheet *sheet)
{
    if (!has_room_for_each(sheet))
        return false;
    const kn_pack_layout *layout = &sheet->request->layout;
    kn_box_rules rules = {
        .max_size = kn_largest_side(layout),
        .padding = layout->padding < 0 ? USUAL_PADDING : layout->padding,
        .rotates = may_rotate(sheet),
        .power_of_two = layout->power_of_two,
    };
    bool has_groups = sheet->animations.count && kn_sheet_holds(sheet, KN_HOLDS_ANIMATIONS) &&
                      !kn_sheet_holds(sheet, KN_HOLDS_PAGES | KN_HOLDS_SPANS);
    if (has_groups)
        group_by_animation(sheet);
    size_t count = sheet->pieces.count;
    kn_box *boxes = kn_alloc(count, sizeof *boxes);
    for (size_t i = 0; i < count; i++) {
        boxes[i].group = sheet->pieces.items[i]->group;
        boxes[i].width = sheet->pieces.items[i]->pixels.width + 2 * layout->extrude;
        boxes[i].height = sheet->pieces.items[i]->pixels.height + 2 * layout->extrude;
    }
    kn_bins bins = {0};
    kn_arrange_boxes(boxes, count, &rules, &bins);
    if (has_groups && bins.count > 1) {
        bins.count = 0;
        kn_arrange_groups(boxes, count, &rules, &bins);
    }
    if (!count)
        KN_PUSH(&bins, (kn_bin){1, 1});
    for (size_t i = 0; i < bins.count; i++)
        KN_PUSH(&sheet->pages, (kn_sheet_page){kn_sheet_path(sheet, i, ".png"), bins.items[i].width,
                                               .height = bins.items[i].height});
    for (size_t i = 0; i < count; i++) {
        kn_piece *piece = sheet->pieces.items[i];
        piece->page = boxes[i].bin;
        piece->x = boxes[i].x + layout->extrude;
        piece->y = boxes[i].y + layout->extrude;
        piece->turn = boxes[i].turned ? sheet->target->turn : KN_UPRIGHT;
    }
    place_frames(sheet);
    KN_VECTOR_FREE(&bins);
    free(boxes);
    return true;
}
