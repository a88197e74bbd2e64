/* One side of a comparison: every frame and animation of a file or a folder, by name. */
#ifndef KN_DIFF_VERSION_H
#define KN_DIFF_VERSION_H

#include "project/job_plan.h"

/* A frame under one of its names, or an animation. */
typedef struct kn_item {
    const char *name;
    const kn_file *file;
    const char *path;  /* of its file, below the folder */
    const char *label; /* that without the suffix */
    const kn_frame *frame;
    size_t page; /* the frame's texture, counted through the version */
    const kn_animation *animation;
    struct kn_item *partner; /* the same thing in the other version */
} kn_item;

typedef KN_VECTOR(kn_item) kn_items;

typedef struct kn_version {
    kn_job_plan plan;
    const char *root; /* its folder, with the slash */
    KN_VECTOR(kn_assets *) jobs;
    kn_items frames;     /* each followed by its aliases */
    kn_items animations; /* not the inferred ones, which only repeat the frames' names */
    kn_textures textures;
    bool incomplete; /* a file could not be read, so what seems absent may not be */
    kn_map frame_positions;
    kn_arena arena;
} kn_version;

/* The request has one path. */
void kn_version_load(kn_version *version, const kn_plan_request *request, kn_diags *diags);
void kn_version_free(kn_version *version);

/* The item of a step's frame, under its own name. */
const kn_item *kn_version_frame(const kn_version *version, const kn_frame *frame);

static inline bool kn_differ_in_format(const kn_item *old, const kn_item *new)
{
    return old->file->format != new->file->format;
}

#endif
