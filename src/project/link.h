/* From one file to a job: borrows it and all that it refers to, and binds the names in them. */
#ifndef KN_PROJECT_LINK_H
#define KN_PROJECT_LINK_H

#include "project/project.h"
#include "reader/assets.h"

/* Safe on any thread. What could not be linked is left out, and kn_assets_report says why. NULL
 * only for a file that a walk found and would skip. */
kn_assets *kn_link(kn_project *project, kn_file_request request);

kn_assets *kn_assets_retain(kn_assets *assets);

/* The last user gives the files back. Accepts NULL. */
void kn_assets_release(kn_assets *assets);

/* It differs if the job was linked from other files, or other versions of them. */
uint64_t kn_assets_fingerprint(const kn_assets *assets);

/* Whether the disk now has another version of one of its files or textures. */
bool kn_assets_are_stale(const kn_assets *assets);

/* How a sheet came into a job, which decides how bad a shared frame name is. */
typedef enum kn_tie { KN_TIED_BY_FILE, KN_TIED_BY_COMMAND_LINE, KN_NOT_TIED } kn_tie;

/* Adds the file's frames, and reports once if some names belong to another sheet already. */
void kn_cache_frames(kn_frame_cache *cache, const kn_file *file, kn_tie tie, kn_diags *diags);

#endif
