/* What the threads that write a command's files share: how far they are, and what went wrong. */
#ifndef KN_EXPORT_EXPORT_H
#define KN_EXPORT_EXPORT_H

#include "base/diags.h"
#include "base/map.h"
#include "image/png_write.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct kn_export {
    /* Set by the caller, after kn_export_init. */
    size_t threads;
    kn_compression compression;
    const atomic_int *interrupted;                   /* stops the work unless 0; may be NULL */
    void (*on_progress)(void *context, size_t done); /* called on any thread; may be NULL */
    void *context;

    atomic_size_t pictures_done;
    atomic_size_t files_written;
    atomic_int error;        /* 0, or the errno value that stopped the work */
    const char *failed_path; /* with an error */
    kn_diags diags;          /* of decoding and playing, in no fixed order */
    kn_map lost_paths;       /* not written, because they had nothing to show */

    pthread_mutex_t lock;
    kn_arena arena;
} kn_export;

void kn_export_init(kn_export *export);
void kn_export_free(kn_export *export);

/* The rest is safe on any thread. */
bool kn_export_is_stopped(const kn_export *export);
void kn_export_advance(kn_export *export, size_t pictures);

/* Counts a file or, with an errno value, stops the work. The first error is kept. */
void kn_export_note_file(kn_export *export, const char *path, int error);
void kn_export_note_lost(kn_export *export, const char *path);

/* Empties `diags`. */
void kn_export_take_diags(kn_export *export, kn_diags *diags);

#endif
