/* What one file says, whichever jobs use it. Its format's reader fills it in, the store binds its
 * textures, and from then on it does not change. */
#ifndef KN_READER_FILE_H
#define KN_READER_FILE_H

#include "document/document.h"
#include "model/animation.h"
#include "model/frame_cache.h"
#include "reader/request.h"

typedef struct kn_format kn_format;

typedef enum kn_content { KN_NO_CONTENT, KN_SHEET, KN_ANIMATIONS, KN_SCENE } kn_content;

/* What a game does with the size that a sheet declares for a texture. */
typedef enum kn_size_use {
    KN_SIZE_UNUSED,
    KN_SIZE_MAPS_POLYGONS,
    KN_SIZE_MAY_STRETCH, /* Spine's runtimes stretch the picture to it, and libGDX does not */
    KN_SIZE_STRETCHES,   /* the sheet is surely Spine's */
} kn_size_use;

/* A texture, as its sheet describes it. */
typedef struct kn_page {
    kn_texture texture;     /* first, so that a frame leads to its page */
    bool name_is_faulty;    /* and reported, which explains a texture that is not found */
    bool is_settled;        /* its reader has looked for the picture, and said what it found */
    bool may_hold_polygons; /* whose rectangles overlap by design */
    bool is_unsmoothed;     /* the sheet has its game magnify it to hard pixels */
    double declared_width, declared_height; /* 0 if the sheet does not say */
    kn_place declared_place;
    kn_size_use size_use;
    bool always_premultiplies;       /* its engine does so to a PNG, whatever the sheet says */
    kn_place premultiplied_place;    /* of the key that says so, if there is one */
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
    size_t index;             /* among its file's references */
} kn_reference;

/* A step whose frame may be only a name so far. */
typedef struct kn_draft_step {
    kn_step step;
    const char *frame_name;        /* NULL if `step` is complete */
    const char *sheet_stem;        /* if set, the sheet to prefer */
    const kn_reference *reference; /* if set, the only file to look in */
    bool takes_first;              /* the first frame of that sheet will do, if none has the name */
    bool takes_all;                /* it stands for every frame of that sheet, and has no name */
    bool may_lack_suffix;          /* the name in that one file may have one */
    bool is_cell;                  /* it names a cell of a picture, or a whole one */
    kn_place place;
} kn_draft_step;

/* For timing that depends on which frames are found. It gets the animation with those, and gives
 * it its final steps. */
typedef void kn_arranger(kn_arena *arena, const void *settings, kn_animation *animation);

/* An animation before a job has found the frames behind its names. */
typedef struct kn_draft {
    kn_animation animation; /* without its steps */
    const kn_draft_step *steps;
    size_t step_count;

    kn_arranger *arrange; /* or NULL */
    const void *settings;
} kn_draft;

/* A file on disk, as it was when it was first read. */
typedef struct kn_file_version {
    const char *path;
    kn_file_status status;
} kn_file_version;

typedef enum kn_outcome {
    KN_FILE_READ,
    KN_FILE_FOREIGN, /* sound, perhaps, but nothing that kineo plays */
    KN_FILE_BROKEN,
} kn_outcome;

typedef struct kn_file {
    kn_arena arena; /* owns all that is read from it */
    const char *path;
    kn_file_status status;
    kn_document document; /* without a tree if its format reads bytes */
    kn_diags diags;       /* the faults that it has in any job */
    kn_outcome outcome;
    const kn_format *format;  /* NULL unless it was read */
    const char *format_name;  /* with the version, where a format has several */
    const char *foreign_kind; /* static; set if it is known what else it is */
    kn_content content;
    bool interests_walk;     /* otherwise a walk skips it in silence */
    bool is_picture;         /* a plain one, whatever was made of it */
    bool may_be_sheet;       /* it is one, or is broken and seems to be one */
    bool incomplete;         /* it may define names that could not be read */
    bool defines_animations; /* even if none of them was sound */
    bool has_unread_borders; /* nine-slice ones, which a new sheet would lose */

    KN_VECTOR(kn_page *) pages;
    KN_VECTOR(kn_frame *) frames; /* those with a name that repeats too */
    bool frames_are_mixed;        /* they were not added page by page */
    kn_frame_cache names;
    kn_place frames_place; /* of the list of frames */
    KN_VECTOR(kn_draft) drafts;
    KN_VECTOR(kn_reference *) references;
    KN_VECTOR(kn_file_version) consulted; /* other files that its reader looked into */

    struct kn_compositor *compositor; /* of an animated picture */
    struct kn_file_record *record;    /* the store's */
} kn_file;

/* By its own name, not by an alias. */
static inline const kn_frame *kn_file_frame(const kn_file *file, const char *name)
{
    return kn_map_get(&file->names.by_name, name);
}

#endif
