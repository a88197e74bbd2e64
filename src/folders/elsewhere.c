#include "folders/elsewhere.h"

#include "base/names.h"
#include "base/path.h"
#include "folders/root.h"
#include "folders/walk.h"

#include <string.h>

static void index_names(kn_memo_value *value, const char *root, void *index)
{
    kn_strings folders = {0};
    kn_walk(index, &value->arena, root, &(kn_walker){.folders = &folders});
    for (size_t i = folders.count; i-- > 0;) {
        const kn_folder *folder = kn_folder_list(index, folders.items[i]);
        for (const kn_folder_entry *entry = folder->entries;
             entry < folder->entries + folder->count; entry++) {
            if (entry->kind != KN_REGULAR_FILE || entry->name[0] == '.')
                continue;
            kn_namesake file = {kn_path_join(&value->arena, folders.items[i], entry->name),
                                kn_map_get(&value->map, entry->name)};
            kn_map_put(&value->map, entry->name,
                       kn_arena_copy(&value->arena, &file, 1, sizeof file));
        }
    }
    KN_VECTOR_FREE(&folders);
}

const kn_namesake *kn_files_named(kn_folder_index *index, const char *root, const char *name)
{
    return kn_map_get(&kn_folder_memo(index, "names", root, index_names, index)->map, name);
}

const char *kn_folder_from_root(kn_arena *arena, const char *root, const char *file)
{
    const char *folder = kn_path_folder(arena, kn_path_tidied(arena, file));
    char real_root[PATH_MAX];
    char real_folder[PATH_MAX];
    if (strcmp(kn_path_name(root), "..") != 0 || !kn_real_path(root, real_root) ||
        !kn_real_path(folder, real_folder) || !kn_starts_with(real_folder, real_root))
        return folder;
    const char *below = real_folder + strlen(real_root);
    return *below ? kn_path_join(arena, root, below + (*below == '/')) : root;
}

size_t kn_remoteness(const char *folder, const char *file)
{
    size_t shared = 0;
    size_t at = 0;
    for (; folder[at] && folder[at] == file[at]; at++)
        shared = folder[at] == '/' ? at + 1 : shared;
    if (!folder[at] && (!at || file[at] == '/'))
        return kn_path_depth(file + at + (at > 0));
    return (kn_path_depth(folder + shared) + 1) * PATH_MAX + kn_path_depth(file + shared);
}

const char *kn_find_above(const kn_locator *locator, const char *name)
{
    kn_arena *arena = locator->arena;
    const char *root = strchr(name, '/') ? NULL : kn_root_of(locator->index, locator->from);
    const char *folder = kn_path_folder(arena, kn_path_tidied(arena, locator->from));
    while (!(root && strcmp(folder, root) == 0) && (folder = kn_folder_above(arena, folder))) {
        const char *path = kn_path_join(arena, folder, name);
        if (kn_kind_at(locator->index, path) == KN_REGULAR_FILE)
            return kn_usual_path(arena, path);
    }
    return NULL;
}

const char *kn_find_elsewhere(const kn_locator *locator, const char *name)
{
    const char *best = kn_find_above(locator, name);
    if (best)
        return best;
    const char *root = kn_root_of(locator->index, locator->from);
    const char *folder = kn_folder_from_root(locator->arena, root, locator->from);
    for (const kn_namesake *file = kn_files_named(locator->index, root, kn_path_name(name)); file;
         file = file->next) {
        if (!best || kn_remoteness(folder, file->path) < kn_remoteness(folder, best))
            best = file->path;
    }
    return best;
}
