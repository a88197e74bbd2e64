/* One load under way. It follows references and fills the caches. Formats meet it in `link`. */
#ifndef KN_LOAD_LOADER_H
#define KN_LOAD_LOADER_H

#include "load/assets.h"

struct kn_loader {
    kn_assets *assets;
    kn_catalog *catalog;
    const kn_load_options *options;
    kn_map files_by_id;
    size_t files_resolved;  /* how many of the files have had their animations resolved */
    size_t frames_inferred; /* how many frames the inferred animations cover */
    bool incomplete;        /* a file is missing or broken, so a name may be unknown for that */
    size_t names_compared;  /* in looking for suggestions */
};

/* How a sheet came into a job, which decides how bad a shared frame name is. */
typedef enum kn_tie { KN_TIED_BY_FILE, KN_TIED_BY_COMMAND_LINE, KN_NOT_TIED } kn_tie;

/* Adds the file's frames, and reports once if some names belong to another sheet already. */
void kn_cache_frames(kn_frame_cache *cache, kn_file *file, kn_tie tie);

/* Loads a file and what it refers to, once each, and returns it. */
kn_file *kn_loader_add(kn_loader *loader, kn_file_request request, kn_tie tie);

/* Finds and loads what `from` refers to, and brings both animation caches up to date. Sets and
 * returns reference->file, which is NULL, with a report, if the file is missing. */
kn_file *kn_loader_follow(kn_loader *loader, kn_file *from, kn_reference *reference);

/* True while a search through so many names is affordable: a file can have as many unknown names
 * as known ones. */
bool kn_loader_may_suggest(kn_loader *loader, size_t names);

#endif
