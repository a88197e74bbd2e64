/* All that `kineo play` knows: what is shown, when, and how. It has no display and no clock of its
 * own. A front end gives it keys, the pointer and the time, and draws it whenever it is `dirty`. */
#ifndef KN_VIEWER_VIEWER_H
#define KN_VIEWER_VIEWER_H

#include "base/text.h"
#include "formats/scene/command_feed.h"
#include "render/paint.h"
#include "viewer/browser/scanner.h"
#include "viewer/cells.h"
#include "viewer/grid.h"
#include "viewer/loaded_job.h"
#include "viewer/timebar.h"
#include "viewer/tuning/tuning.h"

typedef enum kn_backdrop { KN_CHECKERBOARD, KN_DARK, KN_LIGHT, KN_BACKDROP_COUNT } kn_backdrop;

typedef enum kn_overlay {
    KN_OVERLAY_UNTRIMMED,
    KN_OVERLAY_TRIMMED,
    KN_OVERLAY_ANCHOR,
    KN_OVERLAY_MESH,
    KN_OVERLAY_ONION,
    KN_OVERLAY_COUNT
} kn_overlay;

typedef enum kn_drag {
    KN_DRAG_NONE,
    KN_DRAG_UNDECIDED,
    KN_DRAG_PAN,
    KN_DRAG_SCRUB,
    KN_DRAG_EDGE,
    KN_DRAG_LIST
} kn_drag;

typedef struct kn_pointer {
    bool inside;
    kn_spot at;
    kn_drag drag;
    kn_spot pressed_at;
    bool shift;       /* is held */
    bool has_pressed; /* a control, and has not moved since */
} kn_pointer;

/* See role_control.h. */
typedef struct kn_role_control {
    kn_feed *feed;         /* NULL unless the file is a scene */
    kn_text role;          /* the name of the one that is commanded */
    size_t last_sent;      /* the tick of the last command by hand */
    const kn_stream *pipe; /* or NULL */
    bool listening;        /* until the pipe's end */
} kn_role_control;

/* See browser/browser.h. */
typedef struct kn_browser {
    kn_scanner scanner;
    kn_listing listing;
    kn_listed_file *current; /* the one that is open */
    kn_text query;
    kn_matches matches;
    size_t cursor; /* the match that shows, or that Enter will open; may be KN_NO_MATCH */
    double scroll; /* of the panel's list, in pixels */
    bool typing, shows_panel, shows_stills;
    const kn_listed_file *reading; /* its reports cover the stage; may be NULL */
    size_t first_report;
} kn_browser;

typedef struct kn_edge_drag {
    size_t step;
    double units, all_units; /* when it began */
    size_t done_before;
} kn_edge_drag;

typedef enum kn_question { KN_NO_QUESTION, KN_ASK_TO_QUIT, KN_ASK_TO_RELOAD } kn_question;

/* See tuning/tuner.h. */
typedef struct kn_tuner {
    kn_history history;
    kn_edge_drag drag;
    bool shows_inspector;
    kn_question question;
    kn_map saved_as; /* from a file's path to the one that this run saves its tunings in */
} kn_tuner;

/* All of it is borrowed. */
typedef struct kn_viewer_setup {
    const kn_job_plan *plan;
    kn_plan_request request; /* for all the inputs */
    bool is_partial;         /* the plan has one file, and the viewer is to find the others */
    bool browses;            /* it opens with the panel, and without the stills */
    const char *save;        /* where tunings go; if NULL, beside their files */

    const kn_selection *selection;
    /* With --commands or --record, what reports call the commands. They tie it to its one scene. */
    const char *commands;
    /* Gets each fault that the plan did not have, once, and empties the list. What goes wrong while
     * the user edits or drops files does not `fail` the run. */
    void (*report)(void *context, kn_diags *diags, bool fails);
    /* Gets each file that tunings are saved in, once. May be NULL. */
    void (*saved)(void *context, const char *path);
    void *context;
} kn_viewer_setup;

typedef struct kn_viewer {
    kn_viewer_setup setup;
    kn_arena arena;
    KN_VECTOR(kn_file_request) files;
    size_t file;
    kn_project *project; /* the plan's, until a file is saved */
    kn_texture_cache *textures;
    kn_loaded_job *loaded; /* it has a clip */
    size_t loads;          /* how many there have been */
    kn_watch watch;
    kn_diags faults; /* those that drop data, for the screen */
    bool outdated;   /* the last save was broken, and the faults are its */
    bool reloaded;   /* or tried to be, at any time */

    size_t clip;
    kn_playhead head;
    kn_timebar bar;
    kn_role_control control;
    bool paused;
    double speed;

    kn_layout layout;
    kn_view view;
    kn_camera cameras[KN_VIEW_COUNT];
    kn_grid_view grid;
    kn_cells cells;
    kn_browser browser;
    kn_tuner tuner;
    size_t page; /* the atlas's texture */
    kn_backdrop backdrop;
    bool overlays[KN_OVERLAY_COUNT];
    bool shows_help;
    bool fullscreen;
    kn_pointer pointer;

    double now;
    double next_look; /* at the files */
    kn_text notice;
    double notice_ends;
    bool dirty; /* the front end clears it */
    bool quit;

    kn_painter painter;
    kn_draw_list painted, scratch;
    size_t paintings; /* how many there have been */
} kn_viewer;

/* Opens the first of the plan's jobs that has something to show. False if none has; close it
 * either way. */
bool kn_viewer_open(kn_viewer *viewer, const kn_viewer_setup *setup);
void kn_viewer_close(kn_viewer *viewer);

/* It adds the sides that are shown. */
void kn_viewer_lay_out(kn_viewer *viewer, kn_layout layout);

/* Brings it to that time, in seconds from any fixed moment; the first call starts its clock.
 * Returns how long the front end may sleep. */
double kn_viewer_update(kn_viewer *viewer, double now);

/* Scrolls the grid to the browser's cursor. */
void kn_viewer_reveal_cursor(kn_viewer *viewer);

/* It asks first if a tuning is not saved. */
void kn_viewer_quit(kn_viewer *viewer);

/* From its beginning. */
void kn_viewer_choose(kn_viewer *viewer, size_t clip);

void kn_viewer_set_view(kn_viewer *viewer, kn_view view);

/* To a step of an animation, or a tick of a scene. */
void kn_viewer_go_to(kn_viewer *viewer, size_t index);

/* Shows a line for a moment. */
KN_PRINTF(2, 3) void kn_viewer_notify(kn_viewer *viewer, const char *format, ...);

/* The clip's picture, which is painted only if it has changed. Valid until the next call. */
const kn_image *kn_viewer_picture(kn_viewer *viewer);

/* The picture of the current view, which is not the grid, and its room. */
kn_framing kn_viewer_framing(const kn_viewer *viewer);
kn_placement kn_viewer_placement(const kn_viewer *viewer);

/* The step that shows; NULL in a scene. */
const kn_step *kn_viewer_step(const kn_viewer *viewer);

static inline const kn_clip *kn_viewer_clip(const kn_viewer *viewer)
{
    return &viewer->loaded->clips.items[viewer->clip];
}

#endif
