/* What a search finds in a listing, and the rows in which the panel lists it. */
#ifndef KN_VIEWER_BROWSER_MATCHES_H
#define KN_VIEWER_BROWSER_MATCHES_H

#include "viewer/browser/listing.h"

#define KN_NO_MATCH SIZE_MAX

typedef struct kn_match {
    kn_listed_file *file;
    const kn_entry *entry;
} kn_match;

typedef enum kn_row_kind { KN_FOLDER_ROW, KN_FILE_ROW, KN_ENTRY_ROW } kn_row_kind;

typedef struct kn_row {
    kn_row_kind kind;
    kn_listed_file *file; /* of a folder, its first */
    size_t first, count;  /* the matches that it stands for; a faulty file may have none */
    bool unfolded;
} kn_row;

/* Zeroed, it is empty and ready. */
typedef struct kn_matches {
    KN_VECTOR(kn_match) list;
    KN_VECTOR(kn_listed_file *) files; /* those with a match, and faulty ones that are named */
    KN_VECTOR(kn_row) rows;
    size_t stills; /* that match, be they listed or not */
    size_t best;   /* the first that has the query for its name, or else in its name, or else 0 */
    bool searched; /* the query has a word */
} kn_matches;

/* Each word of the query must be in an entry's name, one of its frames' or its file's path. Stills
 * are left out unless they are asked for, or are all that matches. Frames that no animation shows
 * are only ever found by a search. */
void kn_search_listing(kn_matches *matches, const kn_listing *listing, const char *query,
                       bool with_stills);

/* After that, and whenever something is folded or unfolded. A search unfolds everything. */
void kn_list_rows(kn_matches *matches);

void kn_matches_free(kn_matches *matches);

#endif
