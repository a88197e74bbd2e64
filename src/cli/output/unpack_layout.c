#include "cli/output/unpack_layout.h"

kn_file_name *kn_sheet_folders(kn_arena *arena, const kn_plan *plan)
{
    kn_file_name *folders = KN_NEW_ARRAY(arena, kn_file_name, plan->sheets.count);
    for (size_t i = 0; i < plan->sheets.count; i++)
        folders[i] = (kn_file_name){.name = plan->sheets.items[i]->label, .path = ""};
    if (plan->sheets.count > 1)
        kn_name_files(arena, folders, plan->sheets.count, "");
    return folders;
}

kn_sheet_layout kn_lay_out_sheet(kn_arena *arena, const kn_assets *assets, const kn_file *sheet)
{
    kn_frames frames = {0};
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *part = assets->files.items[i];
        for (size_t j = 0; j < part->frames.count && part->first_part == sheet; j++)
            KN_PUSH(&frames, part->frames.items[j]);
    }
    kn_sheet_layout layout = {
        .frames =
            kn_arena_copy(arena, (const void *)frames.items, frames.count, sizeof *frames.items),
        .files = KN_NEW_ARRAY(arena, kn_file_name, frames.count),
        .count = frames.count,
    };
    KN_VECTOR_FREE(&frames);
    for (size_t i = 0; i < layout.count; i++)
        layout.files[i].name = layout.frames[i]->name;
    kn_name_files(arena, layout.files, layout.count, ".png");
    return layout;
}
