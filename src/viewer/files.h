/* The viewer's list of files: opening one, and loading it again when it is saved. */
#ifndef KN_VIEWER_FILES_H
#define KN_VIEWER_FILES_H

#include "viewer/viewer.h"

/* Each passes over files that have nothing to show, and is false if all of them are such. */
bool kn_viewer_open_first(kn_viewer *viewer);
bool kn_viewer_open_later(kn_viewer *viewer);

/* To the next file, or with a negative `direction` the one before, round the ends. */
void kn_viewer_turn_file(kn_viewer *viewer, int direction);

/* Opens one of the files at the clip or frame of that name. False if it has nothing to show. */
bool kn_viewer_show(kn_viewer *viewer, size_t file, const char *name);

/* SIZE_MAX if it is none of them. */
size_t kn_viewer_find_file(const kn_viewer *viewer, const char *path);

/* What is chosen of a file, and that loaded. */
kn_selection kn_viewer_selection(const kn_viewer *viewer, size_t file);
kn_loaded_job *kn_viewer_load(const kn_viewer *viewer, size_t file);

/* Puts the whole plan, which it borrows, in the place of a partial one. */
void kn_viewer_take_plan(kn_viewer *viewer, const kn_job_plan *plan);

/* Adds a file, or those in a folder, to the list and opens it. */
void kn_viewer_drop(kn_viewer *viewer, const char *path);

/* Keeps the clip and the place in it. If the files are now more broken than they were, it keeps
 * the old job too, and has their faults. If a tuning that is not saved no longer fits, it asks. */
void kn_viewer_reload(kn_viewer *viewer);

/* The same once it has asked. */
void kn_viewer_reload_anyway(kn_viewer *viewer);

/* Reloads after a save, and otherwise uses the time to decode textures. */
void kn_viewer_look_at_files(kn_viewer *viewer);

/* Shows and reports those that are new, and empties the list. */
void kn_viewer_take_faults(kn_viewer *viewer, kn_diags *diags);

static inline const char *kn_viewer_path(const kn_viewer *viewer)
{
    return viewer->files.items[viewer->file].path;
}

#endif
