#include "output/unpack_layout.h"

#include "base/path.h"

#include <string.h>

/* With `ui.plist` beside `ui/icons.plist`, one sheet's folder lies inside another's, and the frame
 * `icons/ok.png` of the first would meet `ok.png` of the second. */
typedef struct {
    const kn_job_plan *plan;
    kn_file_name *folders;
    kn_map by_folder; /* the sheets' positions */
    kn_map holding;   /* the folders that have a sheet's folder inside */
    kn_arena arena;
} nesting;

static kn_strings paths_of_sheet(const nesting *nests, size_t index, kn_arena *arena)
{
    const kn_job *job = nests->plan->sheets.items[index];
    kn_assets *assets = kn_job_open(nests->plan, job);
    kn_sheet_layout layout = kn_lay_out_sheet(arena, assets, kn_assets_file(assets));
    kn_strings paths = {KN_NEW_ARRAY(arena, const char *, layout.count), .count = layout.count};
    for (size_t i = 0; i < layout.count; i++)
        paths.items[i] = kn_path_join(arena, nests->folders[index].path, layout.files[i].path);
    kn_assets_release(assets);
    return paths;
}

/* Adds the files of the sheets whose folders `path` passes through, past its first `skipped` bytes.
 * `seen` has those folders too, so that each sheet is opened once. */
static void add_inner_files(const nesting *nests, const char *path, size_t skipped, kn_arena *arena,
                            kn_map *seen)
{
    for (const char *slash = path + skipped; (slash = strchr(slash + 1, '/'));) {
        const char *folder = kn_arena_substring(arena, path, (size_t)(slash - path));
        size_t inner = 0;
        if (!kn_map_get_index(&nests->by_folder, folder, &inner) ||
            kn_map_add(seen, folder, folder))
            continue;
        kn_strings files = paths_of_sheet(nests, inner, arena);
        for (size_t i = 0; i < files.count; i++)
            kn_map_put(seen, files.items[i], folder);
    }
}

static bool meets_inner_sheet(const nesting *nests, size_t outer)
{
    kn_arena arena = {0};
    kn_map seen = {0};
    kn_strings paths = paths_of_sheet(nests, outer, &arena);
    bool meets = false;
    for (size_t i = 0; i < paths.count && !meets; i++) {
        add_inner_files(nests, paths.items[i], strlen(nests->folders[outer].path), &arena, &seen);
        meets = kn_map_get(&seen, paths.items[i]) != NULL;
    }
    kn_map_free(&seen);
    kn_arena_free(&arena);
    return meets;
}

static void move_aside(kn_arena *arena, nesting *nests, kn_file_name *folder)
{
    const char *wanted = folder->path;
    for (size_t number = 2, taken = 0; kn_map_get_index(&nests->by_folder, folder->path, &taken) ||
                                       kn_map_get(&nests->holding, folder->path);
         number++)
        folder->path = kn_arena_printf(arena, "%s~%zu", wanted, number);
    folder->changed = true;
    kn_map_put(&nests->holding, folder->path, folder);
}

static void part_nested_folders(kn_arena *arena, const kn_job_plan *plan, kn_file_name *folders)
{
    nesting nests = {plan, .folders = folders};
    for (size_t i = 0; i < plan->sheets.count; i++) {
        const char *path = folders[i].path;
        kn_map_put_index(&nests.by_folder, path, i);
        for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
            const char *above = kn_arena_substring(&nests.arena, path, (size_t)(slash - path));
            kn_map_put(&nests.holding, above, above);
        }
    }
    for (size_t i = 0; i < plan->sheets.count; i++) {
        if (kn_map_get(&nests.holding, folders[i].path) && meets_inner_sheet(&nests, i))
            move_aside(arena, &nests, &folders[i]);
    }
    kn_map_free(&nests.by_folder);
    kn_map_free(&nests.holding);
    kn_arena_free(&nests.arena);
}

kn_file_name *kn_sheet_folders(kn_arena *arena, const kn_job_plan *plan)
{
    kn_file_name *folders = KN_NEW_ARRAY(arena, kn_file_name, plan->sheets.count);
    for (size_t i = 0; i < plan->sheets.count; i++)
        folders[i] = (kn_file_name){.name = plan->sheets.items[i]->label, .path = ""};
    if (plan->sheets.count > 1) {
        kn_name_files(arena, folders, plan->sheets.count, "");
        part_nested_folders(arena, plan, folders);
    }
    return folders;
}

void kn_frames_of_sheet(const kn_assets *assets, const kn_file *sheet, kn_frames *frames)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_linked_file *part = assets->files.items[i];
        for (size_t j = 0; j < part->file->frames.count && part->first_part == sheet; j++)
            KN_PUSH(frames, part->file->frames.items[j]);
    }
}

kn_sheet_layout kn_lay_out_sheet(kn_arena *arena, const kn_assets *assets, const kn_file *sheet)
{
    kn_frames frames = {0};
    kn_frames_of_sheet(assets, sheet, &frames);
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
