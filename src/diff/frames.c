/* Frames that were resized, repainted or renamed. */
#include "diff/stages.h"

#include "base/names.h"
#include "diff/cutout.h"
#include "platform/threads.h"

#include <math.h>
#include <string.h>

enum { MOMENTS = 6, MOST_LIKENESSES_TRIED = 4 };

static const double anchor_precision = 1e-3;

/* Sums over a frame's pixels, which are close for two frames that look alike. */
typedef struct {
    kn_item *item;
    kn_texture_cache *textures;
    bool eligible; /* it has pixels and no partner, and has not been tried for the frame in hand */
    double moments[MOMENTS];
    double total; /* of the moments; two totals are no further apart than their likenesses */
    size_t soft_pixels;
} likeness;

typedef KN_VECTOR(likeness) likenesses;

typedef struct {
    const kn_item *old;
    kn_repainting repainting;
} comparison;

typedef struct {
    const kn_diff *diff;
    KN_VECTOR(comparison) list;
} comparisons;

static bool have_one_size(const kn_item *old, const kn_item *new)
{
    return old->frame->whole.source_width == new->frame->whole.source_width &&
           old->frame->whole.source_height == new->frame->whole.source_height;
}

/* Zeroed where either has no pixels, which has been reported. */
static kn_repainting compare_looks(const kn_diff *diff, const kn_item *old, const kn_item *new)
{
    bool inside = kn_differ_in_format(old, new);
    kn_cutout before = {0};
    kn_cutout after = {0};
    bool seen = kn_cut_out(diff->textures, old, inside, &before) &&
                kn_cut_out(diff->textures, new, inside, &after);
    kn_repainting found =
        seen ? kn_compare_cutouts(&before, &after, diff->tolerance) : (kn_repainting){0};
    kn_image_free(&before.pixels);
    kn_image_free(&after.pixels);
    return found;
}

static void compare_pixels(void *context, size_t index)
{
    comparisons *all = context;
    comparison *pair = &all->list.items[index];
    pair->repainting = compare_looks(all->diff, pair->old, pair->old->partner);
}

static double anchor_of(const kn_frame *frame, bool across)
{
    if (!frame->has_anchor)
        return frame->lines_up_on_corner ? !across : 0.5;
    return across ? frame->anchor_x : frame->anchor_y;
}

/* A format may have no place for an anchor, so losing it in a conversion does not count. */
static void compare_anchors(kn_diff *diff, const kn_item *old, const kn_item *new)
{
    if (!old->frame->has_anchor && !new->frame->has_anchor)
        return;
    double before[] = {anchor_of(old->frame, true), anchor_of(old->frame, false)};
    double after[] = {anchor_of(new->frame, true), anchor_of(new->frame, false)};
    bool converted =
        old->frame->has_anchor !=
        new->frame->has_anchor &&strcmp(old->file->format_name, new->file->format_name) != 0;
    if (converted ||
        fmax(fabs(before[0] - after[0]), fabs(before[1] - after[1])) < anchor_precision)
        return;
    const char *detail = kn_arena_printf(&diff->arena, "anchor (%g, %g), now (%g, %g)", before[0],
                                         before[1], after[0], after[1]);
    KN_PUSH(&diff->changes, (kn_change){KN_CHANGED, old, new, .detail = detail});
}

static void note_resized(kn_diff *diff, const kn_item *old, const kn_item *new)
{
    const kn_cut *before = &old->frame->whole;
    const kn_cut *after = &new->frame->whole;
    const char *detail =
        kn_arena_printf(&diff->arena, "%dx%d, now %dx%d", before->source_width,
                        before->source_height, after->source_width, after->source_height);
    KN_PUSH(&diff->changes, (kn_change){KN_RESIZED, old, new, .detail = detail});
}

/* Texture by texture, so that each is decoded about once. */
static int compare_by_textures(const void *first, const void *second)
{
    const kn_item *a = ((const comparison *)first)->old;
    const kn_item *b = ((const comparison *)second)->old;
    if (a->page != b->page)
        return a->page < b->page ? -1 : 1;
    if (a->partner->page != b->partner->page)
        return a->partner->page < b->partner->page ? -1 : 1;
    return (a > b) - (a < b);
}

static void compare_partners(kn_diff *diff)
{
    comparisons all = {.diff = diff};
    for (size_t i = 0; i < diff->old.frames.count; i++) {
        const kn_item *old = &diff->old.frames.items[i];
        if (!old->partner || old->frame->broken || old->partner->frame->broken)
            continue;
        if (have_one_size(old, old->partner))
            KN_PUSH(&all.list, (comparison){.old = old});
        else
            note_resized(diff, old, old->partner);
    }
    KN_SORT(&all.list, compare_by_textures);
    kn_parallel_for(diff->threads, all.list.count, compare_pixels, &all);
    for (size_t i = 0; i < all.list.count; i++) {
        const kn_item *old = all.list.items[i].old;
        kn_repainting found = all.list.items[i].repainting;
        if (found.pixels) {
            const char *detail = kn_arena_printf(&diff->arena, "%zu pixel%s, by up to %d level%s",
                                                 found.pixels, kn_plural(found.pixels),
                                                 found.levels, kn_plural((size_t)found.levels));
            KN_PUSH(&diff->changes, (kn_change){KN_REPAINTED, old, old->partner, detail, found});
        }
        compare_anchors(diff, old, old->partner);
    }
    KN_VECTOR_FREE(&all.list);
}

/* Weighing by place tells a frame from its mirror image, and from itself moved. */
static void measure(void *context, size_t index)
{
    likeness *own = &((likenesses *)context)->items[index];
    const kn_cut *cut = &own->item->frame->whole;
    kn_cutout cutout = {0};
    own->eligible = kn_cut_out(own->textures, own->item, true, &cutout);
    for (int y = 0; y < cutout.pixels.height; y++) {
        for (int x = 0; x < cutout.pixels.width; x++) {
            const uint8_t *pixel = kn_image_at(&cutout.pixels, x, y);
            double alpha = pixel[KN_ALPHA];
            double weight = alpha * (pixel[0] + pixel[1] + pixel[2] + UINT8_MAX);
            for (int channel = 0; channel < KN_ALPHA; channel++)
                own->moments[channel] += alpha * pixel[channel];
            own->soft_pixels += alpha > 0 && alpha < UINT8_MAX;
            own->moments[KN_ALPHA] += alpha * UINT8_MAX;
            own->moments[KN_ALPHA + 1] += weight * (cutout.left + x) / (cut->source_width + 1);
            own->moments[KN_ALPHA + 2] += weight * (cutout.top + y) / (cut->source_height + 1);
        }
    }
    kn_image_free(&cutout.pixels);
    for (int moment = 0; moment < MOMENTS; moment++)
        own->total += own->moments[moment];
}

static likenesses list_single(const kn_diff *diff, const kn_version *version)
{
    likenesses single = {0};
    for (size_t i = 0; i < version->frames.count; i++) {
        if (!version->frames.items[i].partner)
            KN_PUSH(&single, (likeness){&version->frames.items[i], .textures = diff->textures});
    }
    return single;
}

/* A level of colour or alpha in one pixel moves the moments by 12 x 255 at most. */
static double greatest_distance(const likeness *old, int tolerance)
{
    const kn_cut *cut = &old->item->frame->whole;
    double area = (double)cut->source_width * cut->source_height;
    return 12.0 * UINT8_MAX * 2 * (tolerance * area + (double)old->soft_pixels) + 1;
}

static int compare_totals(const void *first, const void *second)
{
    const likeness *a = first;
    const likeness *b = second;
    int order = (a->total > b->total) - (a->total < b->total);
    return order ? order : (a->item > b->item) - (a->item < b->item);
}

static size_t first_from(const likenesses *sorted, double total)
{
    size_t low = 0;
    for (size_t high = sorted->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (sorted->items[middle].total < total)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* NULL if no frame that is left can look the same. Of equals, the first. */
static likeness *most_alike(const likeness *old, const likenesses *candidates, int tolerance)
{
    likeness *best = NULL;
    double least = greatest_distance(old, tolerance);
    for (size_t i = first_from(candidates, old->total - least);
         i < candidates->count && least > 0 && candidates->items[i].total <= old->total + least;
         i++) {
        likeness *new = &candidates->items[i];
        if (!new->eligible || !have_one_size(old->item, new->item))
            continue;
        double distance = 0;
        for (int moment = 0; moment < MOMENTS; moment++)
            distance += fabs(old->moments[moment] - new->moments[moment]);
        if (distance < least)
            best = new, least = distance;
    }
    return best;
}

static void find_new_name(kn_diff *diff, const likeness *old, const likenesses *candidates)
{
    likeness *tried[MOST_LIKENESSES_TRIED];
    size_t count = 0;
    for (likeness *new; !old->item->partner &&count < KN_COUNT(tried) &&
                        (new = most_alike(old, candidates, diff->tolerance));) {
        tried[count++] = new;
        new->eligible = false;
        if (compare_looks(diff, old->item, new->item).pixels)
            continue;
        kn_make_partners(old->item, new->item);
        KN_PUSH(&diff->changes, (kn_change){KN_RENAMED, old->item, .new = new->item});
        compare_anchors(diff, old->item, new->item);
    }
    for (size_t i = 0; i < count; i++)
        tried[i]->eligible = !tried[i]->item->partner;
}

static void find_renamed(kn_diff *diff)
{
    likenesses old = list_single(diff, &diff->old);
    likenesses new = list_single(diff, &diff->new);
    if (old.count && new.count) {
        kn_parallel_for(diff->threads, old.count, measure, &old);
        kn_parallel_for(diff->threads, new.count, measure, &new);
        KN_SORT(&new, compare_totals);
    }
    for (size_t i = 0; i < old.count; i++) {
        if (old.items[i].eligible)
            find_new_name(diff, &old.items[i], &new);
    }
    KN_VECTOR_FREE(&old);
    KN_VECTOR_FREE(&new);
}

void kn_compare_frames(kn_diff *diff)
{
    compare_partners(diff);
    find_renamed(diff);
}
