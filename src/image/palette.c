/* Colours are counted in cells of 6 bits a channel. The set of cells with the greatest variance is
 * split until there are enough sets, and rounds of k-means then refine their means. */
#include "image/palette.h"

#include "base/vector.h"
#include "image/byte_order.h"

#include <string.h>

enum { MOST_COLOURS = KN_PALETTE_ENTRIES - 1, CELLS = 1 << 18, SLOT_BITS = 11, ROUNDS = 3 };

typedef struct {
    uint64_t count;
    uint64_t sums[3];
} tally;

typedef struct {
    tally pixels;
    uint32_t key;
    int mean[3];
} cell;

typedef struct {
    size_t first, end; /* of its cells */
    tally pixels;
    double spread; /* the squared error along its widest channel */
    int channel;
} box;

/* A channel at a time, so that the search vectorises. */
typedef struct {
    int16_t channels[3][KN_PALETTE_ENTRIES];
    size_t count;
} centres;

struct kn_palette {
    bool has_clear;
    size_t colour_count; /* it stops counting past MOST_COLOURS */
    uint32_t colours[1 << SLOT_BITS];
    uint8_t colour_indices[1 << SLOT_BITS];
    KN_VECTOR(cell) cells;
    uint32_t by_key[CELLS]; /* a cell's position plus one; once chosen, its index less one */
};

kn_palette *kn_palette_create(void)
{
    return kn_alloc(1, sizeof(kn_palette));
}

void kn_palette_destroy(kn_palette *palette)
{
    if (palette)
        KN_VECTOR_FREE(&palette->cells);
    free(palette);
}

/* 0 if it is clear, else 0xFFBBGGRR. */
static uint32_t colour_at(const uint8_t *pixels, size_t index)
{
    uint32_t pixel = kn_load_le32(pixels + index * 4);
    return pixel >> 31 ? pixel | 0xFF000000U : 0;
}

static uint32_t key_of(uint32_t colour)
{
    return (colour >> 2 & 0x3F) | (colour >> 4 & 0xFC0) | (colour >> 6 & 0x3F000);
}

static size_t slot_of(const kn_palette *palette, uint32_t colour)
{
    size_t slot = colour * 0x9E3779B1U >> (32 - SLOT_BITS);
    while (palette->colours[slot] && palette->colours[slot] != colour)
        slot = (slot + 1) % KN_COUNT(palette->colours);
    return slot;
}

static bool is_exact(const kn_palette *palette)
{
    return palette->colour_count <= MOST_COLOURS;
}

static void count_colour(kn_palette *palette, uint32_t colour, size_t count)
{
    size_t slot = is_exact(palette) ? slot_of(palette, colour) : 0;
    if (is_exact(palette) && !palette->colours[slot]) {
        palette->colours[slot] = colour;
        palette->colour_indices[slot] = (uint8_t)++palette->colour_count;
    }
    uint32_t key = key_of(colour);
    if (!palette->by_key[key]) {
        KN_PUSH(&palette->cells, (cell){.key = key});
        palette->by_key[key] = (uint32_t)palette->cells.count;
    }
    tally *pixels = &palette->cells.items[palette->by_key[key] - 1].pixels;
    pixels->count += count;
    for (int i = 0; i < 3; i++)
        pixels->sums[i] += count * (colour >> 8 * i & 0xFF);
}

void kn_palette_study(kn_palette *palette, const kn_image *picture)
{
    size_t count = kn_image_bytes(picture) / 4;
    for (size_t at = 0, end = 0; at < count; at = end) {
        uint32_t colour = colour_at(picture->pixels, at);
        for (end = at + 1; end < count && colour_at(picture->pixels, end) == colour;)
            end++;
        if (colour)
            count_colour(palette, colour, end - at);
        else
            palette->has_clear = true;
    }
}

bool kn_palette_has_clear(const kn_palette *palette)
{
    return palette->has_clear;
}

static void add_tally(tally *sum, const tally *more)
{
    sum->count += more->count;
    for (int i = 0; i < 3; i++)
        sum->sums[i] += more->sums[i];
}

static int mean_of(const tally *pixels, int channel)
{
    return (int)((pixels->sums[channel] + pixels->count / 2) / pixels->count);
}

static box box_of(const cell *cells, size_t first, size_t end)
{
    box made = {.first = first, .end = end};
    for (size_t i = first; i < end; i++)
        add_tally(&made.pixels, &cells[i].pixels);
    for (int channel = 0; channel < 3 && made.pixels.count; channel++) {
        int mean = mean_of(&made.pixels, channel);
        double spread = 0;
        for (size_t i = first; i < end; i++) {
            int error = cells[i].mean[channel] - mean;
            spread += (double)cells[i].pixels.count * error * error;
        }
        made.channel = spread > made.spread ? channel : made.channel;
        made.spread = KN_MAX(spread, made.spread);
    }
    return made;
}

/* Moves the cells below the box's mean to its front, and returns where the others start. */
static size_t partition(cell *cells, const box *whole)
{
    double mean = (double)whole->pixels.sums[whole->channel] / (double)whole->pixels.count;
    size_t middle = whole->first;
    for (size_t i = whole->first; i < whole->end; i++) {
        if (cells[i].mean[whole->channel] < mean) {
            cell lower = cells[i];
            cells[i] = cells[middle];
            cells[middle++] = lower;
        }
    }
    return middle;
}

static void set_centre(centres *chosen, size_t index, const tally *pixels)
{
    for (int channel = 0; channel < 3 && pixels->count; channel++)
        chosen->channels[channel][index] = (int16_t)mean_of(pixels, channel);
}

static void split_boxes(cell *cells, size_t cell_count, centres *chosen)
{
    box boxes[MOST_COLOURS] = {box_of(cells, 0, cell_count)};
    for (chosen->count = 1; chosen->count < MOST_COLOURS;) {
        box *widest = boxes;
        for (box *other = boxes; other < boxes + chosen->count; other++)
            widest = other->spread > widest->spread ? other : widest;
        if (widest->spread == 0)
            break;
        size_t middle = partition(cells, widest);
        if (middle == widest->first || middle == widest->end) {
            widest->spread = 0;
            continue;
        }
        boxes[chosen->count++] = box_of(cells, middle, widest->end);
        *widest = box_of(cells, widest->first, middle);
    }
    for (size_t i = 0; i < chosen->count; i++)
        set_centre(chosen, i, &boxes[i].pixels);
}

static size_t nearest_centre(const centres *chosen, const int colour[3])
{
    int best = INT32_MAX;
    for (int i = 0; i < (int)chosen->count; i++) {
        int16_t red = (int16_t)(chosen->channels[0][i] - colour[0]);
        int16_t green = (int16_t)(chosen->channels[1][i] - colour[1]);
        int16_t blue = (int16_t)(chosen->channels[2][i] - colour[2]);
        int rank = (red * red + green * green + blue * blue) << 8 | i;
        best = KN_MIN(best, rank);
    }
    return (size_t)best & 0xFF;
}

static void refine(const cell *cells, size_t cell_count, centres *chosen)
{
    tally members[MOST_COLOURS] = {0};
    for (size_t i = 0; i < cell_count; i++)
        add_tally(&members[nearest_centre(chosen, cells[i].mean)], &cells[i].pixels);
    for (size_t i = 0; i < chosen->count; i++)
        set_centre(chosen, i, &members[i]);
}

static size_t approximate(kn_palette *palette, uint8_t rgb[KN_PALETTE_ENTRIES][3])
{
    cell *cells = palette->cells.items;
    size_t count = palette->cells.count;
    for (size_t i = 0; i < count * 3; i++)
        cells[i / 3].mean[i % 3] = mean_of(&cells[i / 3].pixels, (int)(i % 3));
    centres chosen = {0};
    split_boxes(cells, count, &chosen);
    for (int round = 0; round < ROUNDS; round++)
        refine(cells, count, &chosen);
    for (size_t i = 0; i < count; i++)
        palette->by_key[cells[i].key] = (uint32_t)nearest_centre(&chosen, cells[i].mean);
    for (size_t i = 0; i < chosen.count * 3; i++)
        rgb[1 + i / 3][i % 3] = (uint8_t)chosen.channels[i % 3][i / 3];
    return 1 + chosen.count;
}

size_t kn_palette_choose(kn_palette *palette, uint8_t rgb[KN_PALETTE_ENTRIES][3])
{
    memset(rgb, 0, KN_PALETTE_ENTRIES * sizeof *rgb);
    if (!is_exact(palette))
        return approximate(palette, rgb);
    for (size_t slot = 0; slot < KN_COUNT(palette->colours); slot++) {
        for (int i = 0; i < 3; i++)
            rgb[palette->colour_indices[slot]][i] = (uint8_t)(palette->colours[slot] >> 8 * i);
    }
    return 1 + palette->colour_count;
}

void kn_palette_map(const kn_palette *palette, const kn_image *picture, uint8_t *indices)
{
    const uint8_t *pixels = picture->pixels;
    size_t count = kn_image_bytes(picture) / 4;
    bool exact = is_exact(palette);
    for (size_t at = 0; at < count; at++) {
        uint32_t colour = colour_at(pixels, at);
        if (!colour)
            indices[at] = KN_CLEAR_INDEX;
        else if (exact)
            indices[at] = palette->colour_indices[slot_of(palette, colour)];
        else
            indices[at] = (uint8_t)(palette->by_key[key_of(colour)] + 1);
    }
}
