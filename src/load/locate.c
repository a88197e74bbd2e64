#include "load/locate.h"

#include "base/folder.h"
#include "base/names.h"
#include "base/path.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

enum { MOST_LEVELS_CLIMBED = 3 };

/* Returns the name as the folder spells it, or NULL. */
typedef const char *(*finder)(kn_arena *arena, const char *folder, const char *name);

const char *kn_usual_path(kn_arena *arena, const char *path)
{
    const char *tidy = kn_path_tidied(arena, path);
    if (strcmp(tidy, path) == 0)
        return path;
    kn_file_id id;
    kn_file_id tidy_id;
    kn_file_identify(path, &id);
    kn_file_identify(tidy, &tidy_id);
    return *id.text && strcmp(tidy_id.text, id.text) == 0 ? tidy : path;
}

static const char *find_exactly(kn_arena *arena, const char *folder, const char *name)
{
    return kn_is_file(kn_path_join(arena, folder, name)) ? name : NULL;
}

static const char *entry_in_any_case(kn_arena *arena, const char *folder, const char *name)
{
    const char *path = kn_path_join(arena, folder, name);
    if (kn_file_identify(path, NULL) != KN_NO_FILE)
        return path;
    kn_arena scratch = {0};
    kn_folder listing;
    kn_folder_list(&scratch, folder, &listing);
    path = NULL;
    for (size_t i = 0; i < listing.count && !path; i++) {
        if (strcasecmp(listing.entries[i].name, name) == 0)
            path = kn_path_join(arena, folder, listing.entries[i].name);
    }
    kn_arena_free(&scratch);
    return path;
}

static const char *find_in_any_case(kn_arena *arena, const char *folder, const char *name)
{
    size_t prefix = strlen(kn_path_join(arena, folder, ""));
    for (size_t length = 0; *name && folder; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        folder = entry_in_any_case(arena, folder, kn_arena_substring(arena, name, length));
    }
    return folder && kn_is_file(folder) ? folder + prefix : NULL;
}

static kn_location find_along(kn_arena *arena, const char *folder, const char *name,
                              const kn_load_options *options, kn_found way)
{
    finder find = way == KN_FOUND_IN_OTHER_CASE ? find_in_any_case : find_exactly;
    const char *spelling = find(arena, folder, name);
    for (size_t i = 0; i < options->search_count && !spelling; i++) {
        folder = options->search[i];
        spelling = find(arena, folder, name);
    }
    if (!spelling)
        return (kn_location){.found = KN_NOT_FOUND};
    return (kn_location){way, kn_usual_path(arena, kn_path_join(arena, folder, spelling)),
                         spelling};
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

kn_location kn_locate(kn_arena *arena, const char *from, const char *name,
                      const kn_load_options *options)
{
    if (strnlen(name, PATH_MAX) == PATH_MAX)
        return (kn_location){KN_NOT_FOUND, name, name};
    const char *folder = kn_path_folder(arena, from);
    kn_location location = {.found = KN_NOT_FOUND};
    if (*name != '/')
        location = find_along(arena, folder, name, options, KN_FOUND);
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
            location = find_along(arena, folder, readings[i], options, ways[way]);
    }
    if (location.found)
        return location;
    return (kn_location){KN_NOT_FOUND, kn_path_join(arena, folder, portable), portable};
}

void kn_report_location(kn_diags *diags, kn_place place, const char *name, kn_location location,
                        kn_rule case_rule)
{
    if (location.found == KN_FOUND_UNPORTABLE) {
        kn_diags_add(diags, place, KN_RULE_UNPORTABLE_PATH,
                     "the path '%s' works only on some machines%s", name,
                     location.spelling ? kn_suggest(location.spelling).text
                                       : "; make it relative to this file");
    } else if (location.found == KN_FOUND_IN_OTHER_CASE) {
        kn_diags_add(diags, place, case_rule,
                     "'%s' is found only where letter case is ignored, so not on Android or "
                     "Linux%s",
                     name, kn_suggest(location.spelling).text)
            ->loses = false;
    }
}

const char *kn_nearest_file(kn_arena *arena, const char *missing_path)
{
    kn_arena scratch = {0};
    kn_folder listing;
    kn_folder_list(&scratch, kn_path_folder(&scratch, missing_path), &listing);
    kn_nearest nearest = {.wanted = kn_path_name(missing_path)};
    bool wants_picture = kn_picture_suffix_length(missing_path) > 0;
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        if (wants_picture == (kn_picture_suffix_length(name) > 0) &&
            strcmp(name, nearest.wanted) != 0)
            kn_nearest_offer(&nearest, name);
    }
    const char *best = nearest.best ? kn_arena_string(arena, nearest.best) : NULL;
    kn_arena_free(&scratch);
    return best;
}

/* Games name files from their resource folder, which is usually a little above. */
static const char *find_root(kn_arena *arena, const char *folder, const char *name)
{
    for (int level = 0; level < MOST_LEVELS_CLIMBED; level++) {
        folder = kn_path_join(arena, folder, "..");
        if (find_exactly(arena, folder, name))
            return kn_usual_path(arena, folder);
    }
    return NULL;
}

const char *kn_advise_on_missing(kn_arena *arena, const char *from, kn_location location)
{
    const char *folder = kn_path_folder(arena, from);
    const char *root = find_root(arena, folder, location.spelling);
    if (root) {
        return kn_arena_printf(arena,
                               "; it is there from '%s', so did you mean to give that "
                               "folder with --search?",
                               *root ? root : ".");
    }
    const char *nearest = find_exactly(arena, folder, kn_path_name(location.spelling));
    nearest = nearest ? nearest : kn_nearest_file(arena, location.path);
    return nearest ? kn_arena_string(arena, kn_suggest(nearest).text)
                   : "; if it is relative to another folder, give that with --search";
}
