#include "load/locate.h"

#include "base/folder.h"
#include "base/names.h"
#include "base/path.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

typedef const char *(*finder)(kn_arena *arena, const char *folder, const char *name);

/* One spelling for each file, so that two jobs report it under the same name. */
static const char *tidied_if_same(kn_arena *arena, const char *path, const kn_file_id *id)
{
    const char *tidy = kn_path_tidied(arena, path);
    if (strcmp(tidy, path) == 0)
        return path;
    kn_file_id tidy_id;
    kn_file_identify(tidy, &tidy_id);
    return strcmp(tidy_id.text, id->text) == 0 ? tidy : path;
}

static const char *find_exactly(kn_arena *arena, const char *folder, const char *name)
{
    const char *path = kn_path_join(arena, folder, name);
    kn_file_id id;
    return kn_file_identify(path, &id) == KN_REGULAR_FILE ? tidied_if_same(arena, path, &id) : NULL;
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
    for (size_t length = 0; *name && folder; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        folder = entry_in_any_case(arena, folder, kn_arena_substring(arena, name, length));
    }
    return folder ? find_exactly(arena, "", folder) : NULL;
}

static const char *find_along(kn_arena *arena, const char *own_folder, const char *name,
                              const kn_load_options *options, finder find)
{
    const char *path = find(arena, own_folder, name);
    for (size_t i = 0; i < options->search_count && !path; i++)
        path = find(arena, options->search[i], name);
    return path;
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
        return (kn_location){KN_NOT_FOUND, name};
    const char *folder = kn_path_folder(arena, from);
    const char *path = find_along(arena, folder, name, options, find_exactly);
    if (path)
        return (kn_location){*name == '/' ? KN_FOUND_UNPORTABLE : KN_FOUND, path};

    const char *portable = portable_form(arena, name);
    path = find_along(arena, folder, portable, options, find_exactly);
    if (path)
        return (kn_location){KN_FOUND_UNPORTABLE, path};
    path = find_along(arena, folder, portable, options, find_in_any_case);
    if (path)
        return (kn_location){KN_FOUND_IN_OTHER_CASE, path};
    return (kn_location){KN_NOT_FOUND, kn_path_join(arena, folder, portable)};
}

void kn_report_location(kn_diags *diags, kn_place place, const char *name, kn_location location,
                        kn_rule case_rule)
{
    if (location.found == KN_FOUND_UNPORTABLE) {
        kn_diags_add(diags, place, KN_RULE_UNPORTABLE_PATH,
                     "the path '%s' works only on some machines; the file is '%s', so name it by "
                     "a relative path with '/'",
                     name, location.path);
    } else if (location.found == KN_FOUND_IN_OTHER_CASE) {
        kn_diags_add(diags, place, case_rule,
                     "'%s' is found only where letter case is ignored, so not on Android or "
                     "Linux; the file is '%s'",
                     name, location.path)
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
