#include "packing/layout/search.h"

/* Up to here each box is a batch of its own, which gives the search the most freedom. */
enum { MOST_SINGLE_BOXES = 200 };

typedef struct {
    kn_box *box;
    int width, height; /* padded, and lying flat if it may rotate */
    bool placed;
} entry;

static int compare_sizes(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    if (a->width != b->width)
        return a->width - b->width;
    if (a->height != b->height)
        return a->height - b->height;
    return (a->box > b->box) - (a->box < b->box);
}

static size_t make_batches(const entry *entries, size_t count, bool rotates, kn_batch *batches)
{
    size_t made = 0;
    for (size_t i = 0; i < count; i++) {
        const entry *own = &entries[i];
        if (count > MOST_SINGLE_BOXES && i && own->width == own[-1].width &&
            own->height == own[-1].height)
            batches[made - 1].count++;
        else
            batches[made++] = (kn_batch){own->width, own->height, rotates, (uint32_t)i, 1};
    }
    return made;
}

static int side_of(const kn_box_rules *rules, int padded)
{
    return kn_side_for(padded - rules->padding, rules->power_of_two);
}

/* Returns how many entries are left, which it moves to the front. */
static size_t take_spots(const kn_skyline *skyline, entry *entries, size_t count, int padding,
                         size_t bin)
{
    for (size_t i = 0; i < skyline->spots.count; i++) {
        const kn_spot *spot = &skyline->spots.items[i];
        kn_box *box = entries[spot->box].box;
        entries[spot->box].placed = true;
        box->bin = bin;
        box->x = spot->x;
        box->y = spot->y;
        box->turned = spot->width != box->width + padding;
    }
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        if (!entries[i].placed)
            entries[left++] = entries[i];
    }
    return left;
}

void kn_arrange_boxes(kn_box *boxes, size_t count, const kn_box_rules *rules, kn_bins *bins)
{
    entry *entries = kn_alloc(count, sizeof *entries);
    kn_batch *batches = kn_alloc(count, sizeof *batches);
    for (size_t i = 0; i < count; i++) {
        int width = boxes[i].width + rules->padding;
        int height = boxes[i].height + rules->padding;
        bool turns = rules->rotates && width < height;
        entries[i] = (entry){&boxes[i], turns ? height : width, .height = turns ? width : height};
    }
    kn_sort(entries, count, sizeof *entries, compare_sizes);
    kn_skyline skyline = {0};
    while (count) {
        kn_search_for_bin(&skyline, batches, make_batches(entries, count, rules->rotates, batches),
                          rules);
        count = take_spots(&skyline, entries, count, rules->padding, bins->count);
        KN_PUSH(bins,
                (kn_bin){side_of(rules, skyline.used.width), side_of(rules, skyline.used.height)});
    }
    kn_skyline_free(&skyline);
    free(batches);
    free(entries);
}

static bool fit_one_bin(kn_box *boxes, size_t count, const kn_box_rules *rules)
{
    int64_t room = (int64_t)(rules->max_size + rules->padding) * (rules->max_size + rules->padding);
    for (size_t i = 0; i < count; i++)
        room -= (int64_t)(boxes[i].width + rules->padding) * (boxes[i].height + rules->padding);
    kn_bins bins = {0};
    if (room >= 0)
        kn_arrange_boxes(boxes, count, rules, &bins);
    bool fit = bins.count == 1;
    KN_VECTOR_FREE(&bins);
    return fit;
}

/* Each bin takes the longest run of groups that a bisection finds room for, and at least one. */
void kn_arrange_groups(kn_box *boxes, size_t count, const kn_box_rules *rules, kn_bins *bins)
{
    KN_VECTOR(size_t) ends = {0};
    for (size_t i = 1; i <= count; i++) {
        if (i == count || boxes[i].group != boxes[i - 1].group)
            KN_PUSH(&ends, i);
    }
    for (size_t last = 0, start = 0; start < count; start = ends.items[last++]) {
        for (size_t too_far = ends.count; last + 1 < too_far;) {
            size_t middle = (last + too_far) / 2;
            *(fit_one_bin(boxes + start, ends.items[middle] - start, rules) ? &last : &too_far) =
                middle;
        }
        kn_arrange_boxes(boxes + start, ends.items[last] - start, rules, bins);
    }
    KN_VECTOR_FREE(&ends);
}
