#include "base/path.h"

#include <string.h>

const char *kn_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *kn_path_folder(kn_arena *arena, const char *path)
{
    size_t length = (size_t)(kn_path_name(path) - path);
    return kn_arena_substring(arena, path, length > 1 ? length - 1 : length);
}

char *kn_path_without_suffix(kn_arena *arena, const char *path)
{
    const char *name = kn_path_name(path);
    const char *dot = strrchr(name, '.');
    return kn_arena_substring(arena, path, dot && dot > name ? (size_t)(dot - path) : strlen(path));
}

char *kn_path_stem(kn_arena *arena, const char *path)
{
    return kn_path_without_suffix(arena, kn_path_name(path));
}

char *kn_path_join(kn_arena *arena, const char *folder, const char *name)
{
    if (!*folder || *name == '/')
        return kn_arena_string(arena, name);
    size_t length = strlen(folder);
    size_t name_length = strlen(name);
    char *path = kn_arena_alloc(arena, length + name_length + 2, 1);
    memcpy(path, folder, length + 1);
    if (folder[length - 1] != '/')
        path[length++] = '/';
    memcpy(path + length, name, name_length + 1);
    return path;
}
