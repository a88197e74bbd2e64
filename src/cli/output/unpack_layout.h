/* Where `unpack` puts each frame. `info` lists the same paths. */
#ifndef KN_CLI_OUTPUT_UNPACK_LAYOUT_H
#define KN_CLI_OUTPUT_UNPACK_LAYOUT_H

#include "export/file_names.h"
#include "load/plan.h"

/* A folder for each of the plan's sheets, in their order; a lone sheet's is "". */
kn_file_name *kn_sheet_folders(kn_arena *arena, const kn_plan *plan);

/* The frames of one sheet, with its other parts, and their files in its folder. */
typedef struct kn_sheet_layout {
    const kn_frame **frames;
    kn_file_name *files;
    size_t count;
} kn_sheet_layout;

kn_sheet_layout kn_lay_out_sheet(kn_arena *arena, const kn_assets *assets, const kn_file *sheet);

#endif
