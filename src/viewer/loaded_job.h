/* One job as it was at one moment, with what can be shown of it. Saving one of its files loads
 * another, and the old one stays whole until that has proved sound. */
#ifndef KN_VIEWER_LOADED_JOB_H
#define KN_VIEWER_LOADED_JOB_H

#include "player/selection.h"
#include "render/texture_cache.h"
#include "viewer/watch.h"

typedef struct kn_loaded_job {
    kn_assets *assets;
    kn_arena arena;
    kn_clips clips;             /* a scene comes first, then the animations that it loads */
    kn_clips originals;         /* the same before any tuning */
    kn_texture_cache *textures; /* the viewer's, so a texture that is not saved outlives a reload */
    size_t textures_warmed;
    kn_diags diags;
} kn_loaded_job;

/* What the viewer can show of a job. `diags` may be NULL. */
void kn_viewer_clips(kn_arena *arena, const kn_assets *assets, const kn_selection *selection,
                     kn_clips *clips, kn_diags *diags);

/* Takes over the assets. */
kn_loaded_job *kn_loaded_job_create(kn_assets *assets, kn_texture_cache *textures,
                                    const kn_selection *selection);

/* Accepts NULL. */
void kn_loaded_job_destroy(kn_loaded_job *loaded);

/* How many of its faults drop data. */
size_t kn_loaded_job_fault_count(const kn_loaded_job *loaded);

/* The index of the clip of that name, where NULL is the scene; else `otherwise`. */
size_t kn_loaded_job_find(const kn_loaded_job *loaded, const char *name, size_t otherwise);

/* Adds a frame as a still, which moves the clips. Returns its index, or else `otherwise`. */
size_t kn_loaded_job_add_frame(kn_loaded_job *loaded, const char *name,
                               const kn_selection *selection, size_t otherwise);

/* Decodes one more texture ahead of need, while the budget lasts, so that it outlives a broken
 * save. False if there was none left. */
bool kn_loaded_job_warm(kn_loaded_job *loaded);

/* Adds every file that it read, and those that it missed. */
void kn_loaded_job_watch(const kn_loaded_job *loaded, kn_watch *watch);

#endif
