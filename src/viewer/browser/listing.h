/* The names in a project: its files, what can be played of each, and what `check` says of it. It
 * holds no frames or pixels, so it is small and quick to search. */
#ifndef KN_VIEWER_BROWSER_LISTING_H
#define KN_VIEWER_BROWSER_LISTING_H

#include "player/selection.h"

#define KN_NO_JOB SIZE_MAX

/* A clip, or a frame that no animation of its file shows. */
typedef struct kn_entry {
    const char *name; /* NULL for a file's own scene */
    const char *text; /* its name and its frames', folded, a line each */
    size_t steps;     /* 0 for what plays by the tick */
    bool is_frame;
} kn_entry;

typedef struct kn_listed_file {
    const char *path;
    const char *folder, *name; /* to show; the folder is below the one that was walked */
    const char *text;          /* those two, folded */
    size_t job;                /* among the viewer's files; KN_NO_JOB if it cannot be opened */
    size_t position;           /* in the listing */
    bool unfolded;             /* the panel lists its entries */
    bool folder_folded;        /* of the first file of a folder: the panel lists none of them */
    kn_diags reports;          /* warnings and errors */
    kn_arena arena;

    /* kn_describe_file sets these. */
    KN_VECTOR(kn_entry) entries;
    kn_strings parts; /* the paths of the files in its job */
    uint64_t fingerprint;
    kn_arena description;
} kn_listed_file;

/* Zeroed, it is empty and ready. */
typedef struct kn_listing {
    KN_VECTOR(kn_listed_file *) files; /* by folder and name, once sorted */
    const char *root;                  /* the folder that was walked, or NULL; borrowed */
} kn_listing;

kn_listed_file *kn_listing_add(kn_listing *listing, const char *path, size_t job);
void kn_listing_sort(kn_listing *listing);
void kn_listing_free(kn_listing *listing);

/* NULL if it is not listed. */
kn_listed_file *kn_listing_file_of(const kn_listing *listing, size_t job);

/* Replaces its entries. Different files may be described on different threads. */
void kn_describe_file(kn_listed_file *file, const kn_assets *assets, const kn_clips *clips,
                      bool with_frames);

/* Gives each report to its own file, or else to the first whose job holds that. A file that has no
 * job is added. */
void kn_listing_take_reports(kn_listing *listing, const kn_diags *reports);

/* What to show for the name of a clip or an entry. */
static inline const char *kn_name_or_scene(const char *name)
{
    return name ? name : "scene";
}

static inline bool kn_entry_is_still(const kn_entry *entry)
{
    return entry->steps == 1;
}

#endif
