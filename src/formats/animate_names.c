#include "formats/animate_names.h"

#include "model/inference.h"

#include <string.h>

enum { COUNTER_DIGITS = 4 };

typedef struct {
    const char *stem;   /* before all the digits */
    const char *symbol; /* before the counter */
    const char *digits; /* the end of the symbol */
    bool is_early;      /* the counter is below 100 */
} split_name;

static bool split(kn_arena *arena, const char *name, split_name *parts)
{
    size_t start = 0;
    size_t end = 0;
    if (!kn_find_frame_number(name, &start, &end) || end - start < COUNTER_DIGITS)
        return false;
    size_t counter = end - COUNTER_DIGITS;
    const char *symbol = kn_arena_substring(arena, name, counter);
    *parts = (split_name){kn_arena_substring(arena, name, start), symbol, symbol + start,
                          strncmp(name + counter, "00", 2) == 0};
    return true;
}

/* A symbol counts from 0 or near it, which a date or an id does not. Zeros alone are more padding,
 * as in `walk_00001`, unless the stem has another symbol too. */
void kn_find_animate_counters(kn_reader *reader)
{
    const kn_file *file = reader->file;
    kn_arena scratch = {0};
    kn_map symbols = {0};
    kn_map first_of_stem = {0};
    kn_map shared_stems = {0};
    split_name *names = KN_NEW_ARRAY(&scratch, split_name, file->frames.count);
    for (size_t i = 0; i < file->frames.count; i++) {
        split_name *name = &names[i];
        if (!split(&scratch, file->frames.items[i]->name, name) || !name->is_early)
            continue;
        kn_map_put(&symbols, name->symbol, name);
        const split_name *first = kn_map_add(&first_of_stem, name->stem, name);
        if (first && strcmp(first->digits, name->digits) != 0)
            kn_map_put(&shared_stems, name->stem, name);
    }
    for (size_t i = 0; i < file->frames.count; i++) {
        const split_name *name = &names[i];
        if (name->symbol && *name->digits && kn_map_get(&symbols, name->symbol) &&
            (name->digits[strspn(name->digits, "0")] || kn_map_get(&shared_stems, name->stem)))
            file->frames.items[i]->counter_digits = COUNTER_DIGITS;
    }
    kn_map_free(&symbols);
    kn_map_free(&first_of_stem);
    kn_map_free(&shared_stems);
    kn_arena_free(&scratch);
}
