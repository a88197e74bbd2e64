#include "reader/options.h"

#include "base/limits.h"
#include "base/number.h"

#include <string.h>

/* Returns the end of a whole number up to `most`, or NULL. */
static const char *scan_whole(const char *text, int most, int *whole)
{
    double number = 0;
    const char *end = kn_scan_number(text, &number);
    if (!end || number < 0 || number > most || number != (int)number)
        return NULL;
    *whole = (int)number;
    return end;
}

bool kn_parse_cell_size(const char *text, kn_grid *grid)
{
    grid->width = grid->height = 0;
    grid->is_guessed = strcmp(text, "auto") == 0;
    return grid->is_guessed || kn_parse_picture_size(text, &grid->width, &grid->height);
}

bool kn_parse_cell_count(const char *text, kn_grid *grid)
{
    const char *end = scan_whole(text, KN_MAX_PICTURE_SIDE, &grid->columns);
    grid->rows = 1;
    return end && !*end ? grid->columns > 0
                        : kn_parse_picture_size(text, &grid->columns, &grid->rows);
}

bool kn_parse_gap(const char *text, kn_gap *gap)
{
    const char *end = scan_whole(kn_skip_blanks(text), KN_MAX_PICTURE_SIDE, &gap->x);
    gap->y = gap->x;
    if (end && *end == ',')
        end = scan_whole(kn_skip_blanks(end + 1), KN_MAX_PICTURE_SIDE, &gap->y);
    return end && !*kn_skip_blanks(end);
}

bool kn_parse_range(const char *text, kn_range *range)
{
    int first = 0;
    const char *end = scan_whole(text, INT32_MAX, &first);
    int last = first;
    if (end && *end == '-')
        end = scan_whole(end + 1, INT32_MAX, &last);
    *range = (kn_range){(size_t)first, (size_t)last + 1};
    return end && !*end && first <= last;
}
