/* First it tries widths with six sorted orders. Then it climbs: in a bin just smaller than the best
 * so far, it keeps each small change that leaves no more area over. Work is counted and the seed is
 * fixed, so every machine finds the same layout. */
#include "packing/layout/search.h"

#include <math.h>
#include <string.h>

enum {
    BASE_STEPS = 2000000,
    STEPS_A_BOX = 30000,
    MOST_STEPS = 24000000,
    PERCENT_FOR_WIDTHS = 30,
    ORDERS = 6,
};

/* All lengths here include one padding, which a bin's last row and column do not need. */
typedef struct {
    kn_skyline *skyline;
    const kn_box_rules *rules;
    size_t count;
    kn_batch *orders[ORDERS];
    int64_t area;
    int narrowest, longest; /* the least width that a bin can have, and the longest side of a box */
    int largest;
    int64_t end; /* of the budget, in the skyline's steps */
    uint64_t random;

    kn_batch *best_order;
    kn_bin best_bin; /* as it was offered, since the walls take part in the scores */
    int64_t best_cost;
    int64_t best_left_over;
} search;

static int long_side(const kn_batch *batch)
{
    return KN_MAX(batch->width, batch->height);
}

static int64_t measure(const kn_batch *batch, int order)
{
    int64_t width = batch->width;
    int64_t height = batch->height;
    const int64_t measures[ORDERS] = {height,           width * height, width,
                                      long_side(batch), width + height, KN_MIN(width, height)};
    return measures[order] * (1 << 20) + (order ? height : width);
}

typedef struct {
    int64_t measure;
    kn_batch batch;
} ranked;

static int compare_ranks(const void *first, const void *second)
{
    const ranked *a = first;
    const ranked *b = second;
    if (a->measure != b->measure)
        return a->measure > b->measure ? -1 : 1;
    return (a->batch.first > b->batch.first) - (a->batch.first < b->batch.first);
}

static void turn(kn_batch *batch)
{
    *batch = (kn_batch){batch->height, batch->width, batch->rotates, batch->first, batch->count};
}

/* Largest first. Boxes that may rotate are offered lying flat, or in every other order upright. */
static kn_batch *sorted(const kn_batch *batches, size_t count, int order)
{
    ranked *ranks = kn_alloc(count, sizeof *ranks);
    for (size_t i = 0; i < count; i++) {
        kn_batch batch = batches[i];
        if (batch.rotates && (batch.width < batch.height) != (order == 3 || order == 5))
            turn(&batch);
        ranks[i] = (ranked){measure(&batch, order), batch};
    }
    kn_sort(ranks, count, sizeof *ranks, compare_ranks);
    kn_batch *result = kn_alloc(count, sizeof *result);
    for (size_t i = 0; i < count; i++)
        result[i] = ranks[i].batch;
    free(ranks);
    return result;
}

/* From 0 up to but not including `bound`. */
static int random_below(search *it, int64_t bound)
{
    it->random = it->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((it->random >> 33) % (uint64_t)bound);
}

static int64_t side_of(const search *it, int padded)
{
    return kn_side_for(padded - it->rules->padding, it->rules->power_of_two);
}

/* Strips pack more tightly, but waste a square texture's memory and meet size limits sooner. */
static int64_t cost_of(const search *it, kn_bin used)
{
    int64_t width = side_of(it, used.width);
    int64_t height = side_of(it, used.height);
    int64_t allowed =
        2 * KN_MIN(width, height) + (it->rules->power_of_two ? 0 : it->rules->padding);
    bool is_strip = KN_MAX(width, height) > KN_MAX(allowed, side_of(it, it->longest));
    return width * height * (is_strip ? 4 : 1);
}

/* Returns the area left over, which is exact up to `most`. */
static int64_t attempt(search *it, const kn_batch *order, kn_bin bin, int64_t most)
{
    kn_skyline_fill(it->skyline, order, it->count, bin, most);
    int64_t left_over = it->skyline->left_over;
    int64_t cost = left_over ? INT64_MAX : cost_of(it, it->skyline->used);
    if (cost < it->best_cost) {
        it->best_cost = cost;
        it->best_left_over = 0;
        it->best_bin = bin;
        memcpy(it->best_order, order, it->count * sizeof *order);
    }
    return left_over;
}

static void fill_largest_bin(search *it)
{
    kn_bin bin = {it->largest, it->largest};
    for (int order = 0; order < ORDERS && it->best_left_over; order++) {
        int64_t left_over = attempt(it, it->orders[order], bin, it->best_left_over);
        if (left_over < it->best_left_over) {
            it->best_left_over = left_over;
            it->best_bin = bin;
            memcpy(it->best_order, it->orders[order], it->count * sizeof *it->best_order);
        }
    }
}

/* The highest bin of that width which would be an improvement. */
static kn_bin smaller_bin(const search *it, int width)
{
    int padding = it->rules->padding;
    int64_t height = (it->best_cost - 1) / KN_MAX(width - padding, 1) + padding;
    height = KN_MIN(height, KN_MAX(2 * width, it->longest));
    return (kn_bin){width, (int)KN_MIN(height, it->largest)};
}

static int widest(const search *it)
{
    double best = it->best_left_over ? (double)it->area * 2 : (double)it->best_cost;
    int width = (int)sqrt(2 * fmin(best, 1.5 * (double)it->area)) + it->rules->padding;
    return KN_MIN(KN_MAX(width, it->longest), it->largest);
}

/* Half of them are sums of boxes' sides, which some row then fills exactly. */
static int random_width(search *it)
{
    int most = widest(it);
    int least = (int)fmax(sqrt((double)it->area / 2), (double)it->area / it->largest);
    least = KN_MIN(KN_MAX(least, it->narrowest), most);
    int width = least + random_below(it, most - least + 1);
    if (random_below(it, 2))
        return width;
    int sum = 0;
    for (;;) {
        const kn_batch *batch = &it->orders[0][random_below(it, (int64_t)it->count)];
        int side = batch->rotates && random_below(it, 2) ? batch->height : batch->width;
        if (sum + side > most)
            return sum < least ? width : sum;
        sum += side;
        if (sum >= width)
            return sum;
    }
}

static void try_widths(search *it, int64_t end)
{
    for (int tries = 0; tries < 2 * ORDERS || it->skyline->steps < end; tries++) {
        int width = tries < ORDERS ? (int)(sqrt((double)it->area) * 1.02) : random_width(it);
        width = KN_MIN(KN_MAX(width, it->narrowest), it->largest);
        attempt(it, it->orders[tries % ORDERS], smaller_bin(it, width), 0);
    }
}

static void mutate(search *it, kn_batch *order, int *width)
{
    size_t from = (size_t)random_below(it, (int64_t)it->count);
    size_t to = (size_t)random_below(it, (int64_t)it->count);
    kn_batch moved = order[from];
    int kind = random_below(it, 20);
    if (kind < 3) {
        int reach = kind ? 3 : 1 + *width / 16;
        *width += random_below(it, 2 * reach + 1) - reach;
        *width = KN_MAX(KN_MIN(*width, widest(it)), it->narrowest);
    } else if (kind < 8 && it->rules->rotates) {
        turn(&order[from]);
        order[from].rotates = random_below(it, 2);
    } else if (kind < 14) {
        order[from] = order[to];
        order[to] = moved;
    } else {
        if (from < to)
            memmove(order + from, order + from + 1, (to - from) * sizeof *order);
        else
            memmove(order + to + 1, order + to, (from - to) * sizeof *order);
        order[to] = moved;
    }
}

static void climb(search *it)
{
    size_t size = it->count * sizeof(kn_batch);
    kn_batch *current = memcpy(kn_alloc(size, 1), it->best_order, size);
    kn_batch *changed = kn_alloc(size, 1);
    int width = KN_MIN(it->best_bin.width, widest(it));
    int64_t left_over = it->area;
    while (it->skyline->steps < it->end) {
        int changed_width = width;
        mutate(it, memcpy(changed, current, size), &changed_width);
        int64_t cost = it->best_cost;
        int64_t now = attempt(it, changed, smaller_bin(it, changed_width), left_over);
        /* A strip holds everything and is no better, so it is no place to go on from. */
        if (now > left_over || (!now && it->best_cost == cost))
            continue;
        kn_batch *spare = current;
        current = changed;
        changed = spare;
        width = changed_width;
        left_over = now ? now : it->area;
    }
    free(current);
    free(changed);
}

/* There are few such bins, so each that could be an improvement is tried, the smallest first. */
static void try_powers_of_two(search *it)
{
    int padding = it->rules->padding;
    size_t size = it->count * sizeof(kn_batch);
    kn_batch *order = kn_alloc(size, 1);
    int64_t most = it->rules->max_size;
    for (int64_t area = 1; area < it->best_cost && area <= most * most; area *= 2) {
        for (int64_t width = KN_MIN(area, most); width && area / width <= most; width /= 2) {
            kn_bin bin = {(int)width + padding, (int)(area / width) + padding};
            if ((int64_t)bin.width * bin.height < it->area || cost_of(it, bin) > area ||
                KN_MAX(bin.width, bin.height) < it->longest)
                continue;
            int64_t end = it->skyline->steps + BASE_STEPS / 4;
            for (int tries = 0;
                 area < it->best_cost && (tries < ORDERS || it->skyline->steps < end); tries++) {
                memcpy(order, it->orders[tries % ORDERS], size);
                for (int i = 0; i < KN_MIN(tries / ORDERS, 4); i++)
                    mutate(it, order, &(int){bin.width});
                attempt(it, order, bin, 0);
            }
        }
    }
    free(order);
}

/* Returns the budget of steps for so many. */
static int64_t measure_boxes(search *it, const kn_batch *batches)
{
    int64_t boxes = 0;
    for (const kn_batch *batch = batches; batch < batches + it->count; batch++) {
        boxes += batch->count;
        it->area += (int64_t)batch->width * batch->height * batch->count;
        it->longest = KN_MAX(it->longest, long_side(batch));
        it->narrowest = KN_MAX(it->narrowest,
                               batch->rotates ? KN_MIN(batch->width, batch->height) : batch->width);
    }
    /* A handful of boxes has few arrangements. */
    int64_t budget = BASE_STEPS + STEPS_A_BOX * boxes;
    return KN_MIN(boxes < 6 ? budget / 64 * boxes * boxes : budget, MOST_STEPS);
}

void kn_search_for_bin(kn_skyline *skyline, const kn_batch *batches, size_t count,
                       const kn_box_rules *rules)
{
    search it = {skyline, rules, count, .largest = rules->max_size + rules->padding};
    int64_t budget = measure_boxes(&it, batches);
    it.end = skyline->steps + budget;
    it.best_order = kn_alloc(count, sizeof *batches);
    it.best_cost = INT64_MAX;
    it.best_left_over = it.area;
    for (int order = 0; order < ORDERS; order++)
        it.orders[order] = sorted(batches, count, order);

    fill_largest_bin(&it);
    bool may_fit = it.area <= (int64_t)it.largest * it.largest;
    if (may_fit && rules->power_of_two) {
        try_powers_of_two(&it);
    } else if (may_fit) {
        try_widths(&it, skyline->steps + budget * PERCENT_FOR_WIDTHS / 100);
        climb(&it);
    }
    kn_skyline_fill(skyline, it.best_order, count, it.best_bin, INT64_MAX);
    free(it.best_order);
    for (int order = 0; order < ORDERS; order++)
        free(it.orders[order]);
}
