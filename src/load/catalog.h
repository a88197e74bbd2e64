/* What the loads of one run share: the options, the files named together, and which sheet holds
 * which frame names. Each folder is read once, when first asked for, however many animation files
 * look there. Safe on any thread; what it returns does not change and lasts until kn_catalog_tidy.
 */
#ifndef KN_LOAD_CATALOG_H
#define KN_LOAD_CATALOG_H

#include "load/file.h"

typedef struct kn_listing {
    const char *path;
    const char *stem;
    bool broken; /* it seems to be a sheet, but its names are not all known */
    kn_strings names;
    kn_map has_name;
} kn_listing;

typedef struct kn_shelf {
    KN_VECTOR(kn_listing *) sheets;
    kn_strings folders; /* those directly below */

    size_t bytes; /* these two are the catalog's own */
    bool asked_for;
} kn_shelf;

/* Borrows its arguments. `named` are the files on the command line. */
kn_catalog *kn_catalog_create(const kn_load_options *options, const char *const *named,
                              size_t named_count);

/* Accepts NULL. */
void kn_catalog_destroy(kn_catalog *catalog);

const kn_load_options *kn_catalog_options(const kn_catalog *catalog);

/* Forgets the folders that it has read, if they take much memory and most have not been asked for
 * since the last call. No load may be under way. */
void kn_catalog_tidy(kn_catalog *catalog);

/* Whether the file is spelt so on the command line. */
bool kn_catalog_is_named(const kn_catalog *catalog, const char *path);

/* The sheets among the named files, in their order. */
const kn_shelf *kn_catalog_named(kn_catalog *catalog);

/* The sheets directly in a folder; of twins, the plain one comes first. */
const kn_shelf *kn_catalog_folder(kn_catalog *catalog, const char *folder);

/* A format's own index of a folder, built by `build` in that arena on first use. */
const kn_map *kn_catalog_index(kn_catalog *catalog, const char *folder,
                               void (*build)(kn_arena *arena, const char *folder, kn_map *index));

#endif
