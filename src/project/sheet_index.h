/* Which sheet holds which frame names. Each index is made once, when first asked for, and lasts as
 * long as the project. Safe on any thread. */
#ifndef KN_PROJECT_SHEET_INDEX_H
#define KN_PROJECT_SHEET_INDEX_H

#include "project/project.h"

typedef struct kn_sheet_summary {
    const char *path;
    bool broken;        /* it seems to be a sheet, but its names are not all known */
    const char **names; /* aliases too */
    size_t name_count;
    const char **textures; /* as written; NULL for one that the sheet does not name */
    size_t texture_count;
} kn_sheet_summary;

typedef struct kn_indexed_sheet {
    const kn_sheet_summary *summary;
    size_t folder_rank; /* equal for the sheets of one folder, and lower for a nearer folder */
} kn_indexed_sheet;

/* One of the sheets that have a name. They follow the order of the index. */
typedef struct kn_name_holder {
    const kn_indexed_sheet *sheet;
    const struct kn_name_holder *next;
} kn_name_holder;

typedef struct kn_sheet_index {
    const kn_indexed_sheet *sheets; /* of a folder's resolution variants, the plain one is first */
    size_t count;
    const kn_sheet_summary *first_broken; /* or NULL */
    const kn_map *holders;                /* kn_name_holders by name */
} kn_sheet_index;

/* The sheets among the named files, in their order. It is empty if only one file was named. */
const kn_sheet_index *kn_named_sheets(kn_project *project);

/* The sheets directly in a folder, and those in the folders below it. */
const kn_sheet_index *kn_sheets_in(kn_project *project, const char *folder);
const kn_sheet_index *kn_sheets_below(kn_project *project, const char *folder);

static inline const kn_name_holder *kn_holders_of(const kn_sheet_index *index, const char *name)
{
    return kn_map_get(index->holders, name);
}

#endif
