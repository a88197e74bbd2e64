/* Paeth suits painted art. Pixel art, and art that was cut down to a palette, has few colours but
 * many differences between them, and comes out smaller unfiltered. A few rows tell which it is. */

#include "base/memory.h"
#include "image/byte_order.h"
#include "image/png/filter.h"

enum { SAMPLE_ROWS = 8, SAMPLES_A_ROW = 128, HASH_BITS = 13 };

/* Without a clear lead, Paeth is the safer guess: it also turns flat colour into runs. */
enum { CLEAR_LEAD = 20 };

/* Counts different values, a little short where their hashes collide. */
typedef struct variety {
    bool seen[1 << HASH_BITS];
    size_t count;
} variety;

static void note(variety *values, uint32_t value)
{
    bool *seen = &values->seen[value * 0x9E3779B1U >> (32 - HASH_BITS)];
    values->count += !*seen;
    *seen = true;
}

kn_png_filter kn_png_choose_filter(const kn_image *image, uint8_t *scratch)
{
    variety colours = {0};
    variety residues = {0};
    int step = image->height / SAMPLE_ROWS + 1;
    for (int y = step / 2; y < image->height; y += step) {
        kn_png_filter_row(image, y, KN_PNG_PAETH, 4, scratch);
        const uint8_t *row = kn_image_at(image, 0, y);
        size_t samples = 0;
        for (size_t x = 0; x < (size_t)image->width && samples < SAMPLES_A_ROW; x++) {
            uint32_t residue = kn_load_le32(scratch + 1 + x * 4);
            if (residue) {
                note(&residues, residue);
                note(&colours, kn_load_le32(row + x * 4));
                samples++;
            }
        }
    }
    return residues.count > colours.count * 3 / 2 + CLEAR_LEAD ? KN_PNG_NONE : KN_PNG_PAETH;
}
