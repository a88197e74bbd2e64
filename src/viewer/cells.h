/* What plays in the grid. Only the cells in sight exist. A thread links the file of each and paints
 * its small pictures, so that drawing never waits for a texture. */
#ifndef KN_VIEWER_CELLS_H
#define KN_VIEWER_CELLS_H

#include "viewer/browser/matches.h"
#include "viewer/camera.h"
#include "viewer/loaded_job.h"
#include "viewer/playhead.h"

/* What a cell is to show. */
typedef struct kn_cell_order {
    const kn_entry *entry;
    kn_project *project;
    kn_file_request request; /* its strings must outlive the cell */
    kn_selection selection;  /* and so must these */
    kn_texture_cache *textures;
    int width, height;   /* the room for its picture */
    const kn_clip *clip; /* if set, it plays this, which must outlive it, and loads nothing */
} kn_cell_order;

typedef struct kn_cell {
    kn_cell_order order;
    size_t serial; /* no other cell has had it */
    char *name;
    atomic_bool loaded;
    atomic_bool dropped;

    /* The thread's until it is `loaded`. */
    kn_loaded_job *job;
    kn_clip clip; /* without a scene if there is nothing to show */
    KN_VECTOR(struct kn_thumbnail) thumbnails;

    kn_playhead head; /* the viewer opens it once the cell is loaded */
} kn_cell;

/* Set the lock, and zero the rest. It must stay where it is. */
typedef struct kn_cells {
    KN_VECTOR(kn_cell *) list;
    size_t made;
    kn_thread thread;

    kn_lock lock; /* for these three */
    KN_VECTOR(kn_cell *) queue;
    kn_cell *loading;
    bool running;
} kn_cells;

/* Makes these the cells, and keeps those that it has already. */
void kn_cells_order(kn_cells *cells, const kn_cell_order *orders, size_t count);

void kn_cells_drop_all(kn_cells *cells);

/* Returns once every cell is loaded. */
void kn_cells_wait(kn_cells *cells);

/* True if some cell has a new picture. */
bool kn_cells_advance(kn_cells *cells, double seconds);

void kn_cells_free(kn_cells *cells);

/* The picture of a step, small enough for the cell; NULL if it has to be painted. */
const kn_image *kn_cell_thumbnail(const kn_cell *cell, const kn_step *step);

static inline bool kn_cell_plays(const kn_cell *cell)
{
    return cell->head.player.clip != NULL;
}

#endif
