/* What kineo refuses, so that no input can exhaust memory, the stack or anyone's patience.
 * man/kineo.1 states each figure. */
#ifndef KN_BASE_LIMITS_H
#define KN_BASE_LIMITS_H

enum {
    KN_MAX_DOCUMENT_BYTES = 128 << 20,
    KN_MAX_DOCUMENT_DEPTH = 256,
    KN_MAX_DOCUMENT_VALUES = 4000000,
    KN_MAX_FRAMES = 250000,             /* in one file */
    KN_MAX_STEPS = 1000000,             /* of all the animations in one file */
    KN_MAX_STEP_NAME_BYTES = 256 << 20, /* in the frame names of those steps */
    KN_MAX_TRIANGLES = 20000,           /* of one frame */
    KN_MAX_PICTURE_SIDE = 16384,
    KN_MAX_TEXTURE_FILE_BYTES = 1100 << 20, /* also once inflated: the largest picture is 1 GiB */
    KN_MAX_PICTURES = 1000000,              /* that one job renders */
    KN_MAX_GIGAPIXELS = 1000,               /* in the pictures of one scene or animation */
    KN_MAX_ANIMATED_SECONDS = 1000000,      /* of one pass of an animated file */

    KN_MAX_GODOT_NESTING = 64,    /* of scenes in scenes, and of atlases in atlases */
    KN_MAX_GODOT_NODES = 100000,  /* of one scene, with those that its instances bring */
    KN_MAX_GODOT_WORK = 20000000, /* text read and tracks sampled for one scene */

    KN_MAX_REREAD_BYTES = 128 << 20, /* of a Creator 3 clip's objects, or a Defold atlas's names */

    /* Aseprite files and animated pictures. */
    KN_MAX_FRAME_GIGAPIXELS = 4, /* the frames times the canvas */
    KN_MAX_CEL_GIGAPIXELS = 16,  /* in all the cels that are drawn */
    KN_MAX_CELS = 1000000,
    KN_MAX_LAYER_DEPTH = 64,

    /* Scenes: man/kineo-scene.5 states these. */
    KN_MAX_NODE_DEPTH = 128,
    KN_MAX_ACTION_DEPTH = 2048,      /* a spawn is folded into pairs, a level or two each */
    KN_MAX_ACTIONS = 4000000,        /* in one job, with the copies that `reverse` makes */
    KN_MAX_TIMES = 1000000,          /* of a repeat, a blink or a jump */
    KN_MAX_NAMES_GLOBBED = 20000000, /* in one job: its globs times its frames */
    KN_MAX_SCENE_FILES = 1000,       /* in one job */
    KN_MAX_SCENE_STACK = 64,         /* scenes, one on top of another */
    KN_MAX_NODE_ACTIONS = 10000,     /* that `run` may pile up on one node */
    KN_MAX_TICK_WORK = 20000000,     /* actions begun or advanced, and frames passed, in a tick */
    KN_STEADY_STARTS = 100000,       /* actions that any tick may begin */
    KN_MAX_EXTRA_STARTS = 20000000,  /* past those, less what other ticks leave unused */
    KN_MAX_TICK_EVENTS = 2000000,
    KN_MAX_RUNNING_BYTES = 512 << 20, /* for the nodes and running actions of the whole stack */
    KN_MAX_STATES = 256,              /* of one role */
    KN_MAX_QUEUE = 256,               /* commands waiting for one role */
    KN_MAX_COMMAND_LINE = 64 << 10,   /* bytes */
    KN_MAX_SKIPPED_LINE = 16 << 20,   /* past this, a line is taken to have no end */
    KN_MAX_SCRIPT_BYTES = 256 << 20,  /* for the commands of a file */
    KN_MAX_LIVE_BYTES = 8 << 20,      /* for those of a live pipe */
};

#endif
