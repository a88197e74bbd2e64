#include "folders/variants.h"

#include "base/path.h"

#include <string.h>
#include <strings.h>

/* The length of a word such as "-hd" at `at`, or 0. */
static size_t word_length(const char *at)
{
    static const char *const words[] = {"hd",        "uhd",    "sd",      "md",       "hdr",
                                        "ipad",      "ipadhd", "iphone",  "iphonehd", "iphone5",
                                        "iphone5hd", "phone",  "phonehd", "tablet",   "tablethd",
                                        "retina",    "1x",     "2x",      "3x",       "4x"};
    if (*at != '-' && *at != '_' && *at != '~')
        return 0;
    size_t length = strcspn(at + 1, "./~@-_");
    for (size_t i = 0; i < KN_COUNT(words); i++) {
        if (strlen(words[i]) == length && strncasecmp(at + 1, words[i], length) == 0)
            return length + 1;
    }
    return 0;
}

/* The length of a mark of resolution at `at` that ends a folder's name or a file's stem, or 0. It
 * may have two words, as in "-ipad-hd". */
static size_t mark_length(const char *at)
{
    if (*at == '@') {
        size_t digits = strspn(at + 1, "0123456789.");
        return digits && at[1 + digits] == 'x' ? digits + 2 : 0;
    }
    size_t length = word_length(at);
    length += length ? word_length(at + length) : 0;
    return at[length] == '-' || at[length] == '_' ? 0 : length;
}

static const char *filter_marks(kn_arena *arena, const char *path, bool keeps_marks)
{
    char *kept = kn_path_tidied(arena, path);
    char *end = kept;
    for (const char *at = kept; *at;) {
        size_t mark = mark_length(at);
        size_t length = mark ? mark : 1;
        if (keeps_marks == (mark > 0)) {
            memmove(end, at, length);
            end += length;
        }
        at += length;
    }
    *end = '\0';
    return kept;
}

const char *kn_without_resolution(kn_arena *arena, const char *path)
{
    return filter_marks(arena, path, false);
}

const char *kn_resolution_marks(kn_arena *arena, const char *path)
{
    return filter_marks(arena, path, true);
}

bool kn_are_variants(const char *path, const char *other_path)
{
    kn_arena scratch = {0};
    bool are_variants = strcmp(kn_without_resolution(&scratch, path),
                               kn_without_resolution(&scratch, other_path)) == 0;
    kn_arena_free(&scratch);
    return are_variants;
}
