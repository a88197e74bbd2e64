/* One job: a sheet, an animation file or a scene, linked with all that it refers to. It borrows
 * its files, and owns only what depends on their company. It holds no pixels. Once linked, any
 * number of threads may read it. project/link.h makes and frees it. */
#ifndef KN_READER_ASSETS_H
#define KN_READER_ASSETS_H

#include "model/animation_cache.h"
#include "reader/format.h"

#include <stdatomic.h>

/* A file's place in one job. */
typedef struct kn_linked_file {
    const kn_file *file;
    const kn_file *first_part; /* of the sheet that it is part of; usually the file itself */
    const kn_file **targets;   /* for each of its references; NULL where that is missing */
} kn_linked_file;

typedef struct kineo_assets {
    kn_arena arena;
    KN_VECTOR(kn_linked_file *) files; /* the job's own comes first */
    kn_textures textures;
    kn_frame_cache frames;
    kn_animation_cache defined;      /* by the files */
    bool defines_animations;         /* even if none of them was sound */
    const struct kineo_scene *scene; /* NULL unless the job's own file is a sound scene */
    kn_diags diags;                  /* the faults of linking; each file has its own */
    const kn_load_options *options;

    struct kn_inference *inference;
    struct kn_project *project;
    atomic_size_t users;
} kn_assets;

/* A job while it is linked, as a format's `link` sees it. */
struct kn_linker {
    kn_assets *assets;
    bool incomplete;       /* a file is missing or broken, so a name may be unknown for that */
    size_t names_compared; /* in looking for suggestions */

    /* Links one more file, and what that refers to. NULL, with a report, if it is missing. */
    const kn_file *(*follow)(kn_linker *linker, const kn_file *from, const kn_reference *reference);
};

/* True while a search through so many names is affordable: a file can have as many unknown names
 * as known ones. */
bool kn_linker_may_suggest(kn_linker *linker, size_t names);

/* Without files. kn_assets_free lets go of none either. */
kn_assets *kn_assets_create(const kn_load_options *options);
void kn_assets_free(kn_assets *assets);

static inline const kn_file *kn_assets_file(const kn_assets *assets)
{
    return assets->files.items[0]->file;
}

/* NULL if the file is not in the job. It takes time in proportion to the files. */
const kn_linked_file *kn_assets_link_of(const kn_assets *assets, const kn_file *file);

/* The position of one of its textures. The search starts at `near`, which is a position too. */
size_t kn_assets_texture_index(const kn_assets *assets, const kn_texture *texture, size_t near);

/* Appends the faults of its files and of linking them. */
void kn_assets_report(const kn_assets *assets, kn_diags *diags);

/* The animations that its frames' names make. That is costly, so it waits for the first call. */
const kn_animation_cache *kn_assets_inferred(const kn_assets *assets);

/* The job's animations: those that its files define, or else the inferred ones. */
const kn_animations *kn_assets_animations(const kn_assets *assets);

/* A defined name wins over an inferred one. */
const kn_animation *kn_assets_find_animation(const kn_assets *assets, const char *name);
const char *kn_assets_nearest_animation(const kn_assets *assets, const char *name);

/* The frame of a step of `from` among what is linked, or NULL. */
const kn_frame *kn_frame_of_step(const kn_assets *assets, const kn_linked_file *from,
                                 const kn_draft_step *step);

/* The same in the sheet that the step prefers, which it must have. */
const kn_frame *kn_frame_in_preferred_sheet(const kn_assets *assets, const kn_draft_step *step);

/* The first linked sheet with that stem, or NULL. */
const kn_file *kn_sheet_with_stem(const kn_assets *assets, const char *stem);

#endif
