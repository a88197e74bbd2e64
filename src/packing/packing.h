/* Writes frames and animations as a sheet: the work of `pack` and `convert`. The files appear
 * together or not at all, replace no input, and do not depend on the number of threads. */
#ifndef KN_PACKING_PACKING_H
#define KN_PACKING_PACKING_H

#include "image/png_write.h"
#include "packing/target.h"
#include "player/selection.h"

/* Zeroed, it asks for nothing but for a padding and a size, which kn_default_packing has. */
typedef struct kn_pack_layout {
    int padding; /* negative for the target's own */
    int extrude;
    int max_size;
    int columns; /* of a grid; 0 is as many as it takes */
    bool power_of_two;
    bool no_trim, no_merge, no_rotate;
    double scale;
    kn_filter filter;
} kn_pack_layout;

typedef struct kn_pack_request {
    const char *path;
    const kn_target *target;
    bool keeps_layout; /* where the target can hold it */
    bool may_repaint;  /* a grid that has the name of a sheet's texture is that texture */
    bool strict;       /* a loss is a failure */
    kn_pack_layout layout;
    kn_selection selection;
    const char *name;    /* of the one animation that is written; may be NULL */
    const char *depfile; /* only kept clear of; may be NULL */
    kn_compression compression;
    size_t threads;
} kn_pack_request;

kn_pack_request kn_default_packing(void);

typedef struct kn_pack_result {
    size_t frames, replaced, animations, pages, files;
    int width, height; /* of the first page */
} kn_pack_result;

/* Puts all the plan's jobs into one sheet. False if nothing was written; `messages` says why. */
bool kn_pack(const kn_job_plan *plan, const kn_pack_request *request, kn_pack_result *result,
             kn_messages *messages);

/* Writes clips of one job's frame animations, as they play. A `.plist` or `.json` gets a file of
 * animations alone, which names the sheets that were read; any other path is as for `convert`. */
bool kn_save_animations(const char *path, const kn_assets *assets, const kn_clip *clips,
                        size_t count, kn_messages *messages);

#endif
