#include "folders/locate.h"

#include "base/names.h"
#include "base/path.h"
#include "base/utf8.h"

#include <limits.h>
#include <string.h>

/* The disk is asked about each folder of a name, and "./" may be written any number of times. */
enum { DEEPEST_NAME = 128 };

/* In a large folder only the names that sort near a missing one are compared with it, so that many
 * missing files cost linear time. */
enum { MOST_LEVELS_CLIMBED = 3, WHOLLY_COMPARED = 256, NEIGHBOURS_COMPARED = 64 };

/* Each returns the name as the folder spells it, or NULL. */
static const char *find_exactly(const kn_locator *locator, const char *folder, const char *name)
{
    char *path = kn_path_join(locator->arena, folder, name);
    if (kn_kind_at(locator->index, path) != KN_REGULAR_FILE)
        return NULL;
    /* Where case is ignored, the name's folders may be misspelt too. */
    const char *start = path + strlen(path) - strlen(name);
    for (char *slash; (slash = strrchr(start, '/')) && slash > start;) {
        *slash = '\0';
        if (kn_kind_at(locator->index, path) != KN_FOLDER)
            return NULL;
    }
    return name;
}

static const char *find_in_any_case(const kn_locator *locator, const char *folder, const char *name)
{
    kn_arena *arena = locator->arena;
    size_t prefix = strlen(kn_path_join(arena, folder, ""));
    for (size_t length = 0; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        const char *part = kn_arena_substring(arena, name, length);
        if (kn_kind_at(locator->index, kn_path_join(arena, folder, part)) == KN_NO_FILE) {
            const kn_folder_entry *entry = kn_find_in_any_case(locator->index, folder, part);
            if (!entry)
                return NULL;
            part = entry->name;
        }
        folder = kn_path_join(arena, folder, part);
    }
    return kn_kind_at(locator->index, folder) == KN_REGULAR_FILE ? folder + prefix : NULL;
}

static kn_location find_along(const kn_locator *locator, const char *name, kn_found way)
{
    kn_arena *arena = locator->arena;
    for (size_t i = 0; i <= locator->search_count; i++) {
        const char *folder = i ? locator->search[i - 1] : kn_path_folder(arena, locator->from);
        const char *spelling = (way == KN_FOUND_IN_OTHER_CASE ? find_in_any_case : find_exactly)(
            locator, folder, name);
        if (spelling) {
            return (kn_location){way, kn_usual_path(arena, kn_path_join(arena, folder, spelling)),
                                 spelling};
        }
    }
    return (kn_location){.found = KN_NOT_FOUND};
}

/* The name as a relative path with slashes. An absolute one keeps only its last part. */
static const char *portable_form(kn_arena *arena, const char *name)
{
    char *portable = kn_arena_string(arena, name);
    for (char *backslash = portable; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    bool absolute = portable[0] == '/' || (portable[0] && portable[1] == ':' && portable[2] == '/');
    return absolute ? kn_path_name(portable) : portable;
}

kn_location kn_locate(const kn_locator *locator, const char *name)
{
    if (strnlen(name, PATH_MAX) == PATH_MAX || kn_path_depth(name) > DEEPEST_NAME)
        return (kn_location){KN_NOT_FOUND, name, name};
    kn_arena *arena = locator->arena;
    kn_location location = {.found = KN_NOT_FOUND};
    if (!kn_root_length(name))
        location = find_along(locator, name, KN_FOUND);
    else if (kn_is_file(name))
        location = (kn_location){KN_FOUND_UNPORTABLE, kn_usual_path(arena, name), NULL};
    if (location.found)
        return location;

    /* A path with backslashes may be from another machine's layout, as an absolute one is. */
    const char *portable = portable_form(arena, name);
    const char *readings[] = {portable, strchr(name, '\\') ? kn_path_name(portable) : NULL};
    const kn_found ways[] = {KN_FOUND_UNPORTABLE, KN_FOUND_IN_OTHER_CASE};
    for (size_t way = 0; way < KN_COUNT(ways); way++) {
        for (size_t i = 0; i < KN_COUNT(readings) && readings[i] && !location.found; i++)
            location = find_along(locator, readings[i], ways[way]);
    }
    if (location.found)
        return location;
    const char *folder = kn_path_folder(arena, locator->from);
    return (kn_location){KN_NOT_FOUND, kn_path_join(arena, folder, portable), portable};
}

kn_location kn_locate_by_stem(const kn_locator *locator, const char *stem, const char **name)
{
    static const char *const suffixes[] = {".png",  ".pvr.ccz", ".pvr.gz", ".pvr",
                                           ".webp", ".jpg",     ".jpeg",   ".pkm"};
    kn_location best = {0};
    for (size_t i = 0; i < KN_COUNT(suffixes) && best.found != KN_FOUND; i++) {
        const char *candidate = kn_arena_printf(locator->arena, "%s%s", stem, suffixes[i]);
        kn_location location = kn_locate(locator, candidate);
        if (!i || location.found == KN_FOUND || (location.found && !best.found)) {
            best = location;
            *name = candidate;
        }
    }
    return best;
}

static bool differ_only_in_normalisation(const char *a, const char *b)
{
    kn_arena scratch = {0};
    bool same =
        !strcmp(kn_utf8_normalised(&scratch, a, true), kn_utf8_normalised(&scratch, b, true));
    kn_arena_free(&scratch);
    return same;
}

void kn_report_location(kn_diags *diags, kn_place place, const char *name, kn_location location,
                        kn_rule case_rule)
{
    if (location.found == KN_FOUND_UNPORTABLE) {
        kn_diags_add(diags, place, KN_RULE_UNPORTABLE_PATH,
                     "the path '%s' works only on some machines%s", name,
                     location.spelling ? kn_suggest(location.spelling).text
                                       : "; make it relative to this file");
    } else if (location.found == KN_FOUND_ELSEWHERE) {
        kn_diags_add(diags, place, KN_RULE_FOUND_ELSEWHERE,
                     "'%s' is not at that path from this file, so '%s' is used", name,
                     location.path);
    } else if (location.found == KN_FOUND_IN_OTHER_CASE &&
               differ_only_in_normalisation(name, location.spelling)) {
        kn_diags_add(diags, place, case_rule,
                     "'%s' differs from the file's name only in Unicode normalisation, so it is "
                     "found on macOS alone; rename the file to the name as it is written here",
                     name)
            ->drops_data = false;
    } else if (location.found == KN_FOUND_IN_OTHER_CASE) {
        kn_diags_add(diags, place, case_rule,
                     "'%s' is found only where letter case is ignored, so not on Android or "
                     "Linux%s",
                     name, kn_suggest(location.spelling).text)
            ->drops_data = false;
    }
}

const char *kn_nearest_file(kn_folder_index *index, const char *missing_path)
{
    kn_arena scratch = {0};
    const kn_folder *folder = kn_folder_list(index, kn_path_folder(&scratch, missing_path));
    kn_arena_free(&scratch);

    kn_nearest nearest = {.wanted = kn_path_name(missing_path)};
    size_t reach = folder->count <= WHOLLY_COMPARED ? folder->count : NEIGHBOURS_COMPARED;
    size_t middle = kn_folder_position(folder, nearest.wanted);
    bool wants_picture = kn_picture_suffix_length(missing_path) > 0;
    for (size_t i = middle - KN_MIN(middle, reach); i < KN_MIN(middle + reach, folder->count);
         i++) {
        const kn_folder_entry *entry = &folder->entries[i];
        if (entry->is_picture == wants_picture && entry->name[0] != '.' &&
            strcmp(entry->name, nearest.wanted) != 0)
            kn_nearest_offer(&nearest, entry->name);
    }
    return nearest.best;
}

/* Games name files from their resource folder, which is usually a little above. */
static const char *find_root(const kn_locator *locator, const char *folder, const char *name)
{
    kn_arena *arena = locator->arena;
    for (int level = 0; level < MOST_LEVELS_CLIMBED; level++) {
        folder = kn_path_join(arena, folder, "..");
        if (find_exactly(locator, folder, name))
            return kn_usual_path(arena, folder);
    }
    return NULL;
}

const char *kn_advise_on_missing(const kn_locator *locator, kn_location location)
{
    kn_arena *arena = locator->arena;
    const char *folder = kn_path_folder(arena, locator->from);
    const char *root = find_root(locator, folder, location.spelling);
    if (root) {
        return kn_arena_printf(arena,
                               "; it is there from '%s', so did you mean to give that "
                               "folder with --search?",
                               *root ? root : ".");
    }
    const char *nearest = find_exactly(locator, folder, kn_path_name(location.spelling));
    nearest = nearest ? nearest : kn_nearest_file(locator->index, location.path);
    return nearest ? kn_arena_string(arena, kn_suggest(nearest).text)
                   : "; if it is relative to another folder, give that with --search";
}
