/* One job: a sheet, an animation file or a scene, loaded with all that it refers to. It holds no
 * pixels. Once loaded it does not change, so any number of threads may read it. */
#ifndef KN_LOAD_ASSETS_H
#define KN_LOAD_ASSETS_H

#include "assets/animation_cache.h"
#include "assets/frame_cache.h"
#include "load/format.h"

typedef struct kineo_assets {
    kn_arena arena;
    KN_VECTOR(kn_file *) files;             /* the job's own comes first */
    KN_VECTOR(const kn_texture *) textures; /* by id */
    kn_frame_cache frames;
    kn_animation_cache defined;      /* by the files */
    kn_animation_cache inferred;     /* from frame names */
    const struct kineo_scene *scene; /* NULL unless the job's own file is a sound scene */
} kn_assets;

/* Never NULL. What could not be loaded is left out, and `diags` says why. The catalog holds the
 * options and may be shared with other loads. */
kn_assets *kn_assets_load(kn_file_request request, kn_catalog *catalog, kn_diags *diags);

/* The same with other options than the catalog's. */
kn_assets *kn_assets_load_with(kn_file_request request, const kn_load_options *options,
                               kn_catalog *catalog, kn_diags *diags);

/* Accepts NULL. */
void kn_assets_destroy(kn_assets *assets);

static inline const kn_file *kn_assets_file(const kn_assets *assets)
{
    return assets->files.items[0];
}

/* The job's animations: those that its files define, or else the inferred ones. */
const kn_animations *kn_assets_animations(const kn_assets *assets);

/* A defined name wins over an inferred one. */
const kn_animation *kn_assets_find_animation(const kn_assets *assets, const char *name);
const char *kn_assets_nearest_animation(const kn_assets *assets, const char *name);

static inline bool kn_file_holds(const kn_file *file, kn_content content)
{
    return file->format && file->format->content == content;
}

#endif
