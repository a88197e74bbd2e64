/* What the steps of one link share: link.c, link_animations.c and sheet_search.c. */
#ifndef KN_PROJECT_LINKING_H
#define KN_PROJECT_LINKING_H

#include "project/link.h"
#include "project/sheet_index.h"

typedef struct kn_linking {
    kn_linker linker; /* first, so that a format's view of it leads here */
    kn_project *project;
    kn_map files_by_id;
    size_t files_resolved; /* how many of the files have had their animations resolved */
} kn_linking;

typedef KN_VECTOR(const kn_sheet_index *) kn_sheet_indexes;

/* Links a sheet and what it refers to, once each. */
const kn_file *kn_link_sheet(kn_linking *linking, const char *path, kn_tie tie);

/* Turns a file's drafts into animations, and links the further sheets that they need. As in the
 * engine, an unknown frame is dropped. */
void kn_link_animations(kn_linking *linking, const kn_linked_file *part);

/* Links the sheets of an animation file that does not list them all. `searched` gets the places
 * where a frame that is still unknown might have been. */
void kn_search_for_sheets(kn_linking *linking, const kn_linked_file *part,
                          kn_sheet_indexes *searched);

#endif
