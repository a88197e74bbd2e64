/* Finds the sheets of an animation file that does not list them all: first among the files named
 * with it, then in and below its folder, then along the search folders. */
#ifndef KN_LOAD_SHEET_SEARCH_H
#define KN_LOAD_SHEET_SEARCH_H

#include "load/catalog.h"
#include "load/loader.h"

typedef KN_VECTOR(const kn_listing *) kn_listings;

/* Adds them to the job. `passed_over` gets the sheets that were looked at and not taken. */
void kn_search_for_sheets(kn_loader *loader, kn_file *file, kn_listings *passed_over);

/* The frame of a step among what is loaded, or NULL. */
const kn_frame *kn_frame_of_step(const kn_assets *assets, const kn_draft_step *step);

#endif
