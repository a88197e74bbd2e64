/* A format that kineo writes. Each is one row in targets.c, and one function in writers/. */
#ifndef KN_PACKING_TARGET_H
#define KN_PACKING_TARGET_H

#include "model/frame.h"

typedef struct kn_sheet kn_sheet;

/* What a format has a place for. A writer meets nothing else: a stage has warned of it. */
enum {
    KN_HOLDS_FRAMES = 1 << 0,
    KN_HOLDS_PAGES = 1 << 1, /* several textures in one file */
    KN_HOLDS_ALIASES = 1 << 2,
    KN_HOLDS_ANCHORS = 1 << 3,
    KN_HOLDS_OVERHANG = 1 << 4, /* a picture that sticks out of its untrimmed size */
    KN_HOLDS_EMPTY_RECTANGLES = 1 << 5,
    KN_HOLDS_PREMULTIPLIED = 1 << 6,
    KN_HOLDS_ANIMATIONS = 1 << 7,
    KN_HOLDS_TIMING = 1 << 8,
    KN_HOLDS_FOR_EVER = 1 << 9,
    KN_HOLDS_LOOP_COUNTS = 1 << 10,
    KN_HOLDS_NOTIFICATIONS = 1 << 11,
    KN_HOLDS_RESTORING = 1 << 12, /* of the original frame */
    KN_HOLDS_INSTANTS = 1 << 13,  /* steps of no time, and no loops at all */
    KN_HOLDS_STILLS = 1 << 14,    /* frames that no animation shows */
    KN_HOLDS_SPANS = 1 << 15,     /* an animation with frames in several files */
    KN_HOLDS_LEAD_IN = 1 << 16,
    KN_HOLDS_BORDERS = 1 << 17,      /* of a nine-slice frame */
    KN_HOLDS_NINE_PATCHES = 1 << 18, /* libGDX's: with padding, and never trimmed or rotated */
};

/* Which names its text can carry. */
typedef enum kn_naming { KN_ANY_TEXT, KN_ONE_LINE, KN_OUTLINE_NAME } kn_naming;

typedef struct kn_target {
    const char *name;
    const char *suffix;             /* the first row with a suffix is its default */
    void (*write)(kn_sheet *sheet); /* NULL where the pages are all that there is */
    unsigned holds;
    kn_turn turn; /* of a rotated frame; upright where its clients cannot draw one */
    kn_naming naming;
    bool lines_up_on_corners; /* frames without an anchor, rather than on their middles */
    bool is_grid;
} kn_target;

/* It ends in a row without a name. */
extern const kn_target kn_targets[];

/* Both give NULL if there is none. */
const kn_target *kn_target_named(const char *name);
const kn_target *kn_target_for_path(const char *path);

#endif
