/* What to read: a file, or pictures that together make one sheet. */
#ifndef KN_READER_REQUEST_H
#define KN_READER_REQUEST_H

#include "base/arena.h"
#include "base/vector.h"

typedef struct kn_gathering {
    enum {
        KN_GATHER_TREE,   /* the pictures in and below the folder, less `paths` */
        KN_GATHER_FOLDER, /* those in it, less `paths` */
        KN_GATHER_NAMED,  /* `paths` */
    } kind;
    const char *folder; /* a frame is named by its path from here */
    const char *label;  /* of the job */
    kn_strings paths;
} kn_gathering;

typedef struct kn_file_request {
    const char *path;
    bool found_by_walk;       /* then it must look convincing, and is skipped in silence if not */
    const char *picture_name; /* if set, a plain picture is one frame of this name */
    const kn_gathering *gathering; /* for a folder; without one, all its pictures are gathered */
} kn_file_request;

/* These copy all that they point to as well. */
const kn_gathering *kn_gathering_copy(kn_arena *arena, const kn_gathering *gathering);
kn_file_request kn_request_copy(kn_arena *arena, kn_file_request request);
kn_strings kn_strings_copy(kn_arena *arena, kn_strings strings);

#endif
