#include "base/folder.h"

#include "base/path.h"
#include "base/vector.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const kn_folder_entry *)a)->name, ((const kn_folder_entry *)b)->name);
}

static kn_file_kind kind_of(kn_arena *arena, const char *folder, const struct dirent *entry)
{
    if (entry->d_type == DT_REG)
        return KN_REGULAR_FILE;
    if (entry->d_type == DT_DIR)
        return KN_FOLDER;
    return kn_file_identify(kn_path_join(arena, folder, entry->d_name), NULL);
}

int kn_folder_list(kn_arena *arena, const char *path, kn_folder *out)
{
    *out = (kn_folder){0};
    DIR *stream = opendir(*path ? path : ".");
    if (!stream)
        return errno;

    KN_VECTOR(kn_folder_entry) found = {0};
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        KN_PUSH(&found, (kn_folder_entry){kn_arena_string(arena, entry->d_name),
                                          kind_of(arena, path, entry)});
    }
    closedir(stream);

    KN_SORT(&found, compare_entries);
    out->entries = kn_arena_copy(arena, found.items, found.count, sizeof *found.items);
    out->count = found.count;
    KN_VECTOR_FREE(&found);
    return 0;
}
