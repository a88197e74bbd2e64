#include "packing/layout/skyline.h"

#include <string.h>

/* A level stretch of the skyline. Its neighbours are at other heights. */
typedef struct kn_ledge {
    int x, width, y;
} ledge;

typedef struct {
    int width, room;   /* the room reaches to the top of the bin */
    int higher, lower; /* the neighbours, from its own level */
} gap;

typedef struct {
    int score;
    size_t batch;
    int width, height;
} choice;

enum { NO_FIT = -1, FITS, MEETS_HIGHER, FILLS, FILLS_AND_MEETS_LOWER, FILLS_AND_MEETS_HIGHER };

/* What placing a box costs beside the search for it, in looks at a batch. */
enum { STEPS_A_GAP = 8 };

static inline void offer(const gap *hole, size_t batch, int width, int height, choice *best)
{
    if (width > hole->width || height > hole->room)
        return;
    int score = height == hole->higher ? MEETS_HIGHER : FITS;
    if (width == hole->width)
        score = height == hole->higher  ? FILLS_AND_MEETS_HIGHER
                : height == hole->lower ? FILLS_AND_MEETS_LOWER
                                        : FILLS;
    if (score > best->score)
        *best = (choice){score, batch, width, height};
}

static choice choose(kn_skyline *skyline, const gap *hole)
{
    choice best = {.score = NO_FIT};
    const kn_batch *waiting = skyline->waiting.items;
    size_t count = skyline->waiting.count;
    size_t i = 0;
    for (; i < count && best.score < FILLS_AND_MEETS_HIGHER; i++) {
        int width = waiting[i].width;
        int height = waiting[i].height;
        /* Once one fits, only a side that matches the gap can do better. */
        if (best.score != NO_FIT && width != hole->width && height != hole->width &&
            width != hole->higher && height != hole->higher)
            continue;
        offer(hole, i, width, height, &best);
        if (waiting[i].rotates)
            offer(hole, i, height, width, &best);
    }
    skyline->steps += (int64_t)(i + skyline->ledges.count / 2) + STEPS_A_GAP;
    return best;
}

static void remove_ledge(kn_skyline *skyline, size_t at)
{
    ledge *ledges = skyline->ledges.items;
    memmove(ledges + at, ledges + at + 1, (--skyline->ledges.count - at) * sizeof *ledges);
}

static void raise_ledge(kn_skyline *skyline, size_t at, int by)
{
    ledge *ledges = skyline->ledges.items;
    ledges[at].y += by;
    if (at + 1 < skyline->ledges.count && ledges[at + 1].y == ledges[at].y) {
        ledges[at].width += ledges[at + 1].width;
        remove_ledge(skyline, at + 1);
    }
    if (at && ledges[at - 1].y == ledges[at].y) {
        ledges[at - 1].width += ledges[at].width;
        remove_ledge(skyline, at);
    }
}

static void split_ledge(kn_skyline *skyline, size_t at, int left_width)
{
    KN_RESERVE(&skyline->ledges, skyline->ledges.count + 1);
    ledge *ledges = skyline->ledges.items;
    memmove(ledges + at + 1, ledges + at, (skyline->ledges.count++ - at) * sizeof *ledges);
    ledges[at].width = left_width;
    ledges[at + 1].x += left_width;
    ledges[at + 1].width -= left_width;
}

static void place(kn_skyline *skyline, size_t at, const choice *best, bool on_the_left)
{
    int spare = skyline->ledges.items[at].width - best->width;
    if (spare) {
        split_ledge(skyline, at, on_the_left ? best->width : spare);
        at += !on_the_left;
    }
    ledge under = skyline->ledges.items[at];
    kn_batch *batch = &skyline->waiting.items[best->batch];
    KN_PUSH(&skyline->spots, (kn_spot){batch->first++, under.x, under.y, best->width});
    if (!--batch->count)
        memmove(batch, batch + 1, (--skyline->waiting.count - best->batch) * sizeof *batch);
    skyline->used.width = KN_MAX(skyline->used.width, under.x + best->width);
    skyline->used.height = KN_MAX(skyline->used.height, under.y + best->height);
    skyline->left_over -= (int64_t)best->width * best->height;
    raise_ledge(skyline, at, best->height);
}

static size_t lowest_ledge(const kn_skyline *skyline)
{
    const ledge *ledges = skyline->ledges.items;
    size_t lowest = 0;
    for (size_t i = 1; i < skyline->ledges.count; i++)
        lowest = ledges[i].y < ledges[lowest].y ? i : lowest;
    return lowest;
}

static void start(kn_skyline *skyline, const kn_batch *batches, size_t count, kn_bin bin)
{
    skyline->spots.count = skyline->ledges.count = 0;
    skyline->used = (kn_bin){0};
    KN_PUSH(&skyline->ledges, (ledge){.width = bin.width});
    KN_RESERVE(&skyline->waiting, count);
    memcpy(skyline->waiting.items, batches, count * sizeof *batches);
    skyline->waiting.count = count;
    skyline->left_over = 0;
    for (size_t i = 0; i < count; i++)
        skyline->left_over += (int64_t)batches[i].width * batches[i].height * batches[i].count;
    skyline->steps += (int64_t)count + STEPS_A_GAP;
}

void kn_skyline_fill(kn_skyline *skyline, const kn_batch *batches, size_t count, kn_bin bin,
                     int64_t most_left_over)
{
    start(skyline, batches, count, bin);
    int64_t shortfall = skyline->left_over - (int64_t)bin.width * bin.height;
    while (skyline->waiting.count && shortfall <= most_left_over) {
        size_t at = lowest_ledge(skyline);
        const ledge *lowest = &skyline->ledges.items[at];
        int room = bin.height - lowest->y;
        int left = at ? lowest[-1].y - lowest->y : room;
        int right = at + 1 < skyline->ledges.count ? lowest[1].y - lowest->y : room;
        gap hole = {lowest->width, room, KN_MAX(left, right), KN_MIN(left, right)};
        choice best = choose(skyline, &hole);
        if (best.score != NO_FIT) {
            place(skyline, at, &best, left >= right);
        } else if (skyline->ledges.count > 1) {
            shortfall += (int64_t)hole.width * hole.lower;
            raise_ledge(skyline, at, hole.lower);
        } else {
            break;
        }
    }
}

void kn_skyline_free(kn_skyline *skyline)
{
    KN_VECTOR_FREE(&skyline->spots);
    KN_VECTOR_FREE(&skyline->ledges);
    KN_VECTOR_FREE(&skyline->waiting);
}
