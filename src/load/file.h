/* What one file says, before any other file or texture is looked at. */
#ifndef KN_LOAD_FILE_H
#define KN_LOAD_FILE_H

#include "assets/animation.h"
#include "base/map.h"
#include "document/document.h"
#include "load/options.h"

typedef struct kn_file kn_file;
typedef struct kn_format kn_format;
typedef struct kn_catalog kn_catalog;

/* A texture, as its sheet describes it. */
typedef struct kn_page {
    kn_texture texture;
    bool name_is_faulty; /* and reported, which explains a texture that is not found */
    double declared_width, declared_height; /* 0 if the sheet does not say */
    kn_place declared_place;
    size_t first_frame, frame_count; /* its share of the file's frames */
} kn_page;

typedef enum kn_relation {
    KN_LOADS,   /* the game loads it too, so they share one set of names */
    KN_JOINS,   /* another part of the same sheet */
    KN_BORROWS, /* only some frames are taken, or the file is opened by itself */
} kn_relation;

typedef struct kn_reference {
    const char *name; /* as written; relative to the file that refers */
    kn_relation relation;
    kn_place place;
    const char *picture_name; /* if set, a plain picture is one frame of this name */
    kn_file *file;            /* once followed; NULL if it is missing */
} kn_reference;

/* A step whose frame may be only a name so far. */
typedef struct kn_draft_step {
    kn_step step;
    const char *frame_name;        /* NULL if `step` is complete */
    const char *sheet_stem;        /* if set, the sheet to prefer */
    const kn_reference *reference; /* if set, the only file to look in */
    bool is_cell;                  /* it names a cell of a picture, or a whole one */
    kn_place place;
} kn_draft_step;

typedef struct kn_draft {
    kn_animation animation; /* without its steps */
    const kn_draft_step *steps;
    size_t step_count;
} kn_draft;

typedef enum kn_outcome {
    KN_FILE_READ,
    KN_FILE_FOREIGN, /* sound, perhaps, but nothing that kineo plays */
    KN_FILE_BROKEN,
} kn_outcome;

struct kn_file {
    kn_arena arena; /* owns all that is read from it */
    const char *path;
    kn_file_id id;
    kn_document document;
    kn_diags diags;

    kn_outcome outcome;
    const kn_format *format; /* NULL unless it was read */
    const char *format_name; /* with the version, where a format has several */
    bool incomplete;         /* it may define names that could not be read */
    bool defines_animations; /* even if none of them was sound */

    KN_VECTOR(kn_page *) pages;
    KN_VECTOR(kn_frame *) frames;
    kn_map frames_by_name;
    KN_VECTOR(kn_draft) drafts;
    KN_VECTOR(kn_reference *) references;

    const kn_file *first_part; /* of the sheet that it is part of; usually itself */
};

typedef struct kn_file_request {
    const char *path;
    bool found_by_walk;       /* then it must look convincing, and is skipped in silence if not */
    const char *picture_name; /* see kn_reference */
} kn_file_request;

/* Never NULL: the outcome and the file's own diagnostics say how it went. */
kn_file *kn_file_open(kn_file_request request, const kn_load_options *options, kn_catalog *catalog);

/* Accepts NULL. */
void kn_file_close(kn_file *file);

#endif
