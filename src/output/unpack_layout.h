/* Where `unpack` puts each frame. `info` lists the same paths. */
#ifndef KN_OUTPUT_UNPACK_LAYOUT_H
#define KN_OUTPUT_UNPACK_LAYOUT_H

#include "output/file_names.h"
#include "project/job_plan.h"

/* A folder for each of the plan's sheets, in their order; a lone sheet's is "". */
kn_file_name *kn_sheet_folders(kn_arena *arena, const kn_job_plan *plan);

/* Appends the frames of one sheet, with its other parts. */
void kn_frames_of_sheet(const kn_assets *assets, const kn_file *sheet, kn_frames *frames);

/* Those frames, and their files in the sheet's folder. */
typedef struct kn_sheet_layout {
    const kn_frame **frames;
    kn_file_name *files;
    size_t count;
} kn_sheet_layout;

kn_sheet_layout kn_lay_out_sheet(kn_arena *arena, const kn_assets *assets, const kn_file *sheet);

#endif
