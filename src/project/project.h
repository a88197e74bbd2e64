/* What all the jobs of one run share: the options, the settings, the folders and the files. It
 * shows the disk as it was when each was first asked for, so a reload makes a new project. */
#ifndef KN_PROJECT_PROJECT_H
#define KN_PROJECT_PROJECT_H

#include "project/store.h"

#include <stdatomic.h>

typedef struct kn_project {
    kn_load_options options; /* the command line's */
    size_t threads;
    kn_folder_index *folders;
    kn_settings *settings;
    kn_store *store;
    kn_memo findings; /* what linking has learnt of sheets */

    /* If set, only the textures of these files are verified, where the options ask for that. */
    bool (*verifies)(const void *context, const kn_file *file);
    const void *context;

    kn_arena arena;
    atomic_size_t users;
} kn_project;

/* It copies the options. See kn_store_create for `single_pass`. */
kn_project *kn_project_create(const kn_load_options *options, size_t threads, bool single_pass);

/* A fresh one with the same named files and folders. */
kn_project *kn_project_renew(const kn_project *old, const kn_load_options *options);

/* Each job counts as a user, so a project lasts until its last job has gone. */
kn_project *kn_project_retain(kn_project *project);

/* Accepts NULL. */
void kn_project_release(kn_project *project);

/* Frees it whoever uses it, as after running out of memory. Accepts NULL. */
void kn_project_destroy(kn_project *project);

#endif
