/* One job as it was at one moment: loaded, with what can be shown of it. Saving one of its files
 * makes a new edition, and the old one stays whole until that has proved sound. */
#ifndef KN_VIEWER_EDITION_H
#define KN_VIEWER_EDITION_H

#include "load/plan.h"
#include "render/selection.h"
#include "render/texture_cache.h"
#include "viewer/watch.h"

typedef struct kn_edition {
    kn_catalog *catalog;
    kn_assets *assets;
    kn_arena arena;
    kn_shows shows; /* a scene comes first, then the animations that it loads */
    kn_texture_cache *textures;
    size_t textures_warmed;
    kn_diags diags;
} kn_edition;

/* Never NULL. It borrows `named`, the files that may hold its frames, and the options. */
kn_edition *kn_edition_load(kn_file_request request, const kn_strings *named,
                            const kn_load_options *options, const kn_selection *selection);

/* Accepts NULL. */
void kn_edition_destroy(kn_edition *edition);

/* How many of its faults lose something. */
size_t kn_edition_losses(const kn_edition *edition);

/* The index of the show of that name, where NULL is the scene; else `otherwise`. */
size_t kn_edition_find(const kn_edition *edition, const char *name, size_t otherwise);

/* Decodes one more texture ahead of need, while the budget lasts, so that it outlives a broken
 * save. False if there was none left. */
bool kn_edition_warm(kn_edition *edition);

/* Adds every file that it read, and those that it missed. */
void kn_edition_watch(const kn_edition *edition, kn_watch *watch);

#endif
