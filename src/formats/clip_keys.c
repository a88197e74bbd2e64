#include "formats/clip_keys.h"

#include "base/path.h"

#include <math.h>

bool kn_key_seconds(kn_reader *reader, const kn_value *time, const kn_value *next, bool is_first,
                    double end, double *seconds)
{
    if (!kn_expect(reader, time, KN_NUMBER))
        return false;
    double start = kn_number(time);
    double until = kn_number_or(next, fmax(end, start));
    if (start < 0) {
        kn_report(reader, time, KN_RULE_BAD_DELAY, "this key is at %g s; use 0 or more", start);
    } else if (until >= 0 && until < start) {
        kn_report(reader, next, KN_RULE_BAD_DELAY,
                  "this key at %g s comes after one at %g s; put the keys in order", until, start);
    }
    *seconds = fmax(fmin(until, end) - (is_first ? 0 : fmin(start, end)), 0);
    return start >= 0;
}

const char *kn_track_name(kn_reader *reader, const char *node, size_t track_count)
{
    const char *stem = kn_path_stem(reader->arena, reader->file->path);
    return track_count > 1 && *node ? kn_arena_printf(reader->arena, "%s/%s", stem, node) : stem;
}
