/* Finding the file that another file names. */
#ifndef KN_FOLDERS_LOCATE_H
#define KN_FOLDERS_LOCATE_H

#include "base/diags.h"
#include "folders/folder_index.h"

typedef enum kn_found {
    KN_NOT_FOUND,
    KN_FOUND,
    KN_FOUND_UNPORTABLE,    /* the name has backslashes or is absolute */
    KN_FOUND_IN_OTHER_CASE, /* and perhaps unportable too */
    KN_FOUND_ELSEWHERE,     /* see elsewhere.h */
} kn_found;

typedef struct kn_location {
    kn_found found;
    const char *path;     /* where it is, or else where it was expected */
    const char *spelling; /* the name that would find it everywhere, or NULL */
} kn_location;

/* Where to look. The paths that are found are made in `arena`. */
typedef struct kn_locator {
    kn_folder_index *index;
    kn_arena *arena;
    const char *from;          /* the file that names another */
    const char *const *search; /* folders to try after that file's own */
    size_t search_count;
} kn_locator;

/* Looks beside `from`, then in the search folders: first for the name as it is, then for the one
 * clear reading of a name that works only on some machines. */
kn_location kn_locate(const kn_locator *locator, const char *name);

/* A picture with that stem, preferably in the right letter case. *name is what was sought. */
kn_location kn_locate_by_stem(const kn_locator *locator, const char *stem, const char **name);

/* Reports a find that the engine might not make; `case_rule` is for the wrong letter case. */
void kn_report_location(kn_diags *diags, kn_place place, const char *name, kn_location location,
                        kn_rule case_rule);

/* Ends the message about a name that kn_locate did not find, with what was probably meant. */
const char *kn_advise_on_missing(const kn_locator *locator, kn_location location);

/* Of the files beside a missing one, the name that was probably meant, or NULL. */
const char *kn_nearest_file(kn_folder_index *index, const char *missing_path);

#endif
