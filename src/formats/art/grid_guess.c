#include "formats/art/grid_guess.h"

#include "base/limits.h"
#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* A glow or a shadow that is fainter than this may spill over a gutter. */
enum { FAINT_ALPHA = 16, SMALLEST_CELL = 6 };

/* Smaller numbers in a name, as in 4x4, are as likely to count the cells as to measure them. */
enum { SMALLEST_NAMED_SIDE = 12 };

/* What a cut severs, as a share of what one through a sprite does. Up to the first it is in a
 * gutter, and up to the second it may be between frames that touch. */
static const double clean_cut = 0.03;
static const double doubtful_cut = 0.45;

/* The picture, as seen along one side. */
typedef struct {
    int length;
    int *mass;   /* the visible pixels of each line */
    int *joints; /* those that touch one in the line before */
    double usual_joints;
} profile;

static profile profile_of(const kn_image *picture, bool across)
{
    int length = across ? picture->width : picture->height;
    profile side = {length, kn_alloc((size_t)length, sizeof(int)),
                    .joints = kn_alloc((size_t)length, sizeof(int))};
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            int line = across ? x : y;
            if (kn_image_at(picture, x, y)[KN_ALPHA] < FAINT_ALPHA)
                continue;
            side.mass[line]++;
            side.joints[line] +=
                line && kn_image_at(picture, x - across, y - !across)[KN_ALPHA] >= FAINT_ALPHA;
        }
    }
    double total = 0;
    int occupied = 0;
    for (int i = 0; i < length; i++) {
        total += side.joints[i];
        occupied += side.joints[i] > 0;
    }
    side.usual_joints = occupied ? total / occupied : 1;
    return side;
}

static double sum_of(const int *values, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum;
}

/* What the cuts between that many cells sever, on average. Beside an empty cell, none counts. */
static double cost_of(const profile *side, int count)
{
    int size = side->length / count;
    double severed = 0;
    int cuts = 0;
    for (int at = size; at < side->length; at += size) {
        severed += side->joints[at];
        cuts += sum_of(side->mass + at - size, size) > 0 && sum_of(side->mass + at, size) > 0;
    }
    return cuts ? severed / cuts / side->usual_joints : 1;
}

/* An effect may start or end with empty cells, but gaps between cells mean that they are larger. */
static bool fills_cells(const profile *side, int count)
{
    int size = side->length / count;
    int first = -1;
    int filled = 0;
    for (int cell = 0; cell < count; cell++) {
        if (sum_of(side->mass + (size_t)cell * (size_t)size, size) == 0)
            continue;
        first = first < 0 ? cell : first;
        if (cell != first + filled++)
            return false;
    }
    return first <= 1 && filled * 2 > count;
}

/* The stretches between empty lines, leaving out specks. */
static int count_islands(const profile *side, int cells)
{
    double least = sum_of(side->mass, side->length) / cells / 6;
    double mass = 0;
    int islands = 0;
    for (int i = 0; i <= side->length; i++) {
        if (i == side->length || !side->joints[i]) {
            islands += mass > least;
            mass = 0;
        }
        mass += i < side->length ? side->mass[i] : 0;
    }
    return islands;
}

/* Sprites that merely lie side by side do not keep to the middle of equal cells. */
static bool is_regular(const profile *side, int count)
{
    int size = side->length / count;
    double least = size;
    double most = 0;
    for (const int *cell = side->mass; cell < side->mass + side->length; cell += size) {
        double mass = sum_of(cell, size);
        double moment = 0;
        for (int i = 0; i < size; i++)
            moment += (double)cell[i] * i;
        least = mass > 0 ? KN_MIN(least, moment / mass) : least;
        most = mass > 0 ? KN_MAX(most, moment / mass) : most;
    }
    return most - least <= size * (count > 3 ? 0.5 : 0.25);
}

/* The cells along that side, or 0 if that is unclear. */
static int count_by_gutters(const profile *side)
{
    int best = 1;
    int doubtful = 0;
    for (int count = 2; count <= side->length / SMALLEST_CELL; count++) {
        if (side->length % count || !fills_cells(side, count))
            continue;
        double cost = cost_of(side, count);
        best = cost <= clean_cut ? count : best;
        doubtful = cost <= doubtful_cut ? count : doubtful;
    }
    bool is_clear =
        doubtful <= best && count_islands(side, best) * 2 <= best * 3 && is_regular(side, best);
    return is_clear ? best : 0;
}

static kn_grid_guess guess_by_gutters(const profile *across, const profile *down)
{
    /* Frames far longer than wide are more likely several that touch. */
    enum { LONGEST_SHAPE = 3 };
    if (sum_of(across->mass, across->length) == (double)across->length * down->length)
        return (kn_grid_guess){.reason = "it has no transparent pixels"};
    int columns = count_by_gutters(across);
    int rows = count_by_gutters(down);
    if (columns == 1 && rows == 1)
        return (kn_grid_guess){.reason = "it has no gutters"};
    int width = columns ? across->length / columns : 0;
    int height = rows ? down->length / rows : 0;
    if (!width || !height || KN_MAX(width, height) >= LONGEST_SHAPE * KN_MIN(width, height))
        return (kn_grid_guess){.reason = "its gutters fit no one grid"};
    return (kn_grid_guess){columns, rows, "by its transparent gutters"};
}

static int number_at(const char *text, char **end)
{
    long number = kn_is_digit(*text) ? strtol(text, end, 10) : 0;
    return number <= KN_MAX_PICTURE_SIDE ? (int)number : 0;
}

/* GameMaker's run_strip8.png, or a cell's size as in "Run (32x32).png". */
static kn_grid_guess guess_by_name(const kn_image *picture, const char *name)
{
    char *end = NULL;
    const char *strip = strcasestr(name, "strip");
    int count = strip ? number_at(strip + strlen("strip"), &end) : 0;
    if (count > 1 && *end != 'x' && picture->width % count == 0)
        return (kn_grid_guess){count, 1, "by its name"};
    for (const char *at = name; *at; at++) {
        int width = at == name || !kn_is_digit(at[-1]) ? number_at(at, &end) : 0;
        const char *rest = width ? kn_skip_blanks(end) : "";
        int height = *rest == 'x' || *rest == 'X' ? number_at(kn_skip_blanks(rest + 1), &end) : 0;
        if (width && height && KN_MAX(width, height) >= SMALLEST_NAMED_SIDE &&
            picture->width % width == 0 && picture->height % height == 0 &&
            (width < picture->width || height < picture->height))
            return (kn_grid_guess){picture->width / width, picture->height / height, "by its name"};
    }
    return (kn_grid_guess){0};
}

static bool cuts_sprites(const profile *side, int count)
{
    return count > 1 && cost_of(side, count) > doubtful_cut;
}

kn_grid_guess kn_guess_grid(const kn_image *picture, const char *file_name)
{
    profile across = profile_of(picture, true);
    profile down = profile_of(picture, false);
    kn_grid_guess guess = guess_by_gutters(&across, &down);
    kn_grid_guess named = guess_by_name(picture, file_name);
    /* A name may give the size of the game's tiles, of which a sprite takes several. */
    if (named.columns && guess.columns &&
        (cuts_sprites(&across, named.columns) || cuts_sprites(&down, named.rows)))
        guess = (kn_grid_guess){.reason = "its name and its gutters disagree"};
    else if (named.columns)
        guess = named;
    free(across.mass);
    free(across.joints);
    free(down.mass);
    free(down.joints);
    return guess;
}
