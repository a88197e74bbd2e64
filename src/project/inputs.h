/* The files that a command line stands for: those named, and those found by walking its folders.
 * It holds little more than their names, so that a large folder costs little memory. */
#ifndef KN_PROJECT_INPUTS_H
#define KN_PROJECT_INPUTS_H

#include "base/shard.h"
#include "project/project.h"

typedef struct kn_input {
    const char *folder; /* "" if it was named */
    const char *name;
    uint32_t label_start; /* where its path leaves the walked folder */
    bool named;
    bool repeat;           /* another way to an earlier input */
    atomic_bool absorbed;  /* planning has found it to be a sheet in the job of another input */
    bool is_one_frame;     /* a plain picture */
    bool waits_for_sheets; /* art, which is a job only so far as no sheet uses it */
    const kn_gathering *gathering;
} kn_input;

/* Zeroed, it is empty and ready. */
typedef struct kn_inputs {
    KN_VECTOR(kn_input) list;
    kn_strings folders;    /* every folder walked */
    kn_share share;        /* those that this run reports on */
    size_t settings_files; /* that were named, and so are checked as settings */
    kn_strings excluded;   /* the folders that a walk has left out */
    bool excluded_any;
    KN_VECTOR(struct kn_input_key) keys;
    kn_arena arena;
} kn_inputs;

typedef struct kn_inputs_request {
    const char *const *paths; /* files and folders */
    size_t path_count;
    bool for_check; /* it heeds `exclude` in the settings */
    bool takes_art; /* beside sheets too */
    kn_shard shard;
} kn_inputs_request;

#define KN_NOT_LISTED SIZE_MAX

/* It tells the project which files were named. */
void kn_inputs_list(kn_inputs *inputs, kn_project *project, const kn_inputs_request *request,
                    kn_diags *diags);
void kn_inputs_add(kn_inputs *inputs, kn_input input);
void kn_inputs_free(kn_inputs *inputs);

/* The position of the first input that is this file, or KN_NOT_LISTED. */
size_t kn_inputs_find(const kn_inputs *inputs, const kn_file_id *id);

/* Each file, be it an input or not, is in exactly one shard's share. */
bool kn_is_in_share(const kn_inputs *inputs, const char *path, const kn_file_id *id);

kn_file_request kn_input_request(kn_arena *arena, const kn_input *input);

/* A short stand-in for a file's id. */
uint64_t kn_file_key(const kn_file_id *id);

#endif
