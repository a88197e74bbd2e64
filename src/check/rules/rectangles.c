/* Frames that run into each other in their texture: frame-overlap and edge-bleed. */
#include "check/rules/rules.h"

#include <string.h>

/* Far above any real sheet. Past it the rest of a hostile one is let through, in a second or so. */
static const int64_t most_work = 500000000;

typedef struct {
    int left, top, right, bottom;
} box;

typedef struct {
    box at;
    size_t order; /* in the file */
    const kn_frame *frame;
    bool reported;
} slot;

typedef struct {
    kn_page_subject *texture;
    KN_VECTOR(slot) slots;
    int64_t work;
    const slot *bleeding[2]; /* the pair that comes first in the file; the later of them first */
    size_t bleeding_count;
} sweep;

static int compare_slots(const void *first, const void *second)
{
    const slot *a = first;
    const slot *b = second;
    int order = a->at.left - b->at.left;
    order = order ? order : a->at.top - b->at.top;
    order = order ? order : a->at.right - b->at.right;
    order = order ? order : a->at.bottom - b->at.bottom;
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

static bool holds(box outer, box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

/* From left to right, and equal rectangles once. */
static void list_slots(sweep *scan)
{
    const kn_subject *sheet = scan->texture->sheet;
    const kn_page *page = scan->texture->page;
    for (size_t i = 0; i < page->frame_count; i++) {
        const kn_frame *frame = sheet->file->frames.items[page->first_frame + i];
        const kn_cut *cut = &frame->whole;
        box at = {cut->x, cut->y, cut->x + kn_frame_packed_width(frame),
                  cut->y + kn_frame_packed_height(frame)};
        if (cut->width && cut->height && kn_frame_is_sound(sheet, frame))
            KN_PUSH(&scan->slots, (slot){at, i, .frame = frame});
    }
    KN_SORT(&scan->slots, compare_slots);
    slot *slots = scan->slots.items;
    size_t kept = 0;
    for (size_t i = 0; i < scan->slots.count; i++) {
        if (!kept || memcmp(&slots[kept - 1].at, &slots[i].at, sizeof(box)) != 0)
            slots[kept++] = slots[i];
    }
    scan->slots.count = kept;
}

static bool shows_anything(sweep *scan, box area)
{
    const kn_image *pixels = kn_pixels_of(scan->texture);
    for (int y = area.top; pixels && y < area.bottom; y++) {
        scan->work += area.right - area.left;
        for (int x = area.left; x < area.right; x++) {
            if (kn_image_at(pixels, x, y)[KN_ALPHA])
                return true;
        }
    }
    return false;
}

/* A frame that was moved meets several others, and is still one cause. */
static void check_overlap(sweep *scan, slot *earlier, slot *later, box shared)
{
    if (earlier->reported || later->reported || holds(earlier->at, later->at) ||
        holds(later->at, earlier->at) || !shows_anything(scan, shared))
        return;
    earlier->reported = later->reported = true;
    kn_diags_add(scan->texture->sheet->diags, later->frame->place, KN_RULE_FRAME_OVERLAP,
                 "frame '%s' shares %dx%d pixels at (%d, %d) with '%s', so one shows a part of "
                 "the other; export the sheet again",
                 later->frame->name, shared.right - shared.left, shared.bottom - shared.top,
                 shared.left, shared.top, earlier->frame->name);
}

/* `seam` has no width or no height. */
static bool differs_across(sweep *scan, box seam)
{
    const kn_image *pixels = kn_pixels_of(scan->texture);
    int upright = seam.left == seam.right;
    int length = upright ? seam.bottom - seam.top : seam.right - seam.left;
    scan->work += length;
    for (int i = 0; pixels && i < length; i++) {
        int x = seam.left + (upright ? 0 : i);
        int y = seam.top + (upright ? i : 0);
        const uint8_t *after = kn_image_at(pixels, x, y);
        const uint8_t *before = kn_image_at(pixels, x - upright, y - !upright);
        if ((after[KN_ALPHA] || before[KN_ALPHA]) && memcmp(after, before, KN_PIXEL_BYTES) != 0)
            return true;
    }
    return false;
}

static void check_seam(sweep *scan, const slot *earlier, const slot *later, box seam)
{
    if (!differs_across(scan, seam))
        return;
    if (!scan->bleeding_count++ || later->order < scan->bleeding[0]->order) {
        scan->bleeding[0] = later;
        scan->bleeding[1] = earlier;
    }
}

static void check_pair(sweep *scan, slot *a, slot *b)
{
    box shared = {b->at.left, KN_MAX(a->at.top, b->at.top), KN_MIN(a->at.right, b->at.right),
                  KN_MIN(a->at.bottom, b->at.bottom)};
    int width = shared.right - shared.left;
    int height = shared.bottom - shared.top;
    if (height < 0)
        return;
    kn_rule_set rules = scan->texture->sheet->rules;
    slot *earlier = a->order < b->order ? a : b;
    slot *later = a->order < b->order ? b : a;
    if (width > 1 && height > 1 && kn_has_rule(rules, KN_RULE_FRAME_OVERLAP))
        check_overlap(scan, earlier, later, shared);
    else if (!width != !height && kn_has_rule(rules, KN_RULE_EDGE_BLEED))
        check_seam(scan, earlier, later, shared);
}

/* The cause is the packer's padding, so once for the texture. */
static void report_bleeding(const sweep *scan)
{
    kn_subject *sheet = scan->texture->sheet;
    size_t more = scan->bleeding_count - 1;
    kn_diags_add(sheet->diags, scan->bleeding[0]->frame->place, KN_RULE_EDGE_BLEED,
                 "frame '%s' touches other pixels of '%s'%s, which show as a seam when scaled; "
                 "pack with padding",
                 scan->bleeding[0]->frame->name, scan->bleeding[1]->frame->name,
                 more ? kn_arena_printf(&sheet->arena, " (and %zu more pair%s likewise)", more,
                                        kn_plural(more))
                      : "");
}

void kn_check_rectangles(kn_page_subject *texture)
{
    sweep scan = {.texture = texture};
    if (!texture->page->may_hold_polygons)
        list_slots(&scan);
    slot *slots = scan.slots.items;
    for (size_t i = 0; i < scan.slots.count; i++) {
        for (size_t j = i + 1; j < scan.slots.count && slots[j].at.left <= slots[i].at.right &&
                               scan.work++ < most_work;
             j++)
            check_pair(&scan, &slots[i], &slots[j]);
    }
    if (scan.bleeding_count)
        report_bleeding(&scan);
    KN_VECTOR_FREE(&scan.slots);
}
