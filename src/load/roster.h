/* The files that a command line stands for: those named, and those found by walking its folders.
 * It holds little more than their names, so that a large folder costs little memory. */
#ifndef KN_LOAD_ROSTER_H
#define KN_LOAD_ROSTER_H

#include "load/file.h"

#include <stdatomic.h>

typedef struct kn_input {
    const char *folder; /* "" if it was named */
    const char *name;
    uint32_t label_start; /* where its path leaves the walked folder */
    bool named;
    bool repeat; /* another way to an earlier input */

    /* What a survey learns. */
    atomic_bool absorbed; /* it is a sheet in the job of another input */
    uint8_t glance;
} kn_input;

/* Zeroed, it is empty and ready. */
typedef struct kn_roster {
    KN_VECTOR(kn_input) inputs;
    kn_strings named;   /* the paths that are not walked */
    kn_strings folders; /* every folder walked */
    KN_VECTOR(struct kn_input_key) keys;
    kn_arena arena;
} kn_roster;

typedef struct kn_roster_request {
    const char *const *paths; /* files and folders */
    size_t path_count;
    bool walks_picture_folders; /* otherwise a folder of numbered pictures is one input */
    bool (*excludes)(void *context, const char *path); /* from a walk; may be NULL */
    void *context;
} kn_roster_request;

#define KN_NOT_LISTED SIZE_MAX

void kn_roster_make(kn_roster *roster, const kn_roster_request *request, kn_diags *diags);
void kn_roster_free(kn_roster *roster);

/* The position of the first input that is this file, or KN_NOT_LISTED. */
size_t kn_roster_find(const kn_roster *roster, const kn_file_id *id);
size_t kn_roster_find_path(const kn_roster *roster, const char *path);

kn_file_request kn_input_request(kn_arena *arena, const kn_input *input);

/* A short stand-in for a file's id. */
uint64_t kn_file_key(const kn_file_id *id);

#endif
