#include "base/path.h"

#include "base/names.h"
#include "platform/file.h"

#include <string.h>

const char *kn_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *kn_path_own_name(kn_arena *arena, const char *path)
{
    char real[PATH_MAX];
    const char *name = kn_path_name(path);
    if (strspn(name, ".") == strlen(name) && kn_real_path(path, real))
        return kn_arena_string(arena, kn_path_name(real));
    return name;
}

size_t kn_path_depth(const char *path)
{
    size_t count = 0;
    for (; (path = strchr(path, '/')); path++)
        count++;
    return count;
}

char *kn_path_folder(kn_arena *arena, const char *path)
{
    size_t length = (size_t)(kn_path_name(path) - path);
    size_t root = kn_root_length(path);
    return kn_arena_substring(arena, path, length > root ? length - 1 : root);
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

bool kn_path_has_stem(const char *path, const char *stem)
{
    const char *name = kn_path_name(path);
    return kn_starts_with(name, stem) && name[strlen(stem)] == '.';
}

char *kn_path_label(kn_arena *arena, const char *path)
{
    size_t suffix = kn_picture_suffix_length(path);
    return suffix ? kn_arena_substring(arena, path, strlen(path) - suffix)
                  : kn_path_without_suffix(arena, path);
}

char *kn_path_join(kn_arena *arena, const char *folder, const char *name)
{
    if (!*folder || kn_root_length(name))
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

char *kn_path_tidied(kn_arena *arena, const char *path)
{
    char *tidy = kn_arena_alloc(arena, strlen(path) + 2, 1);
    size_t root = kn_root_length(path);
    size_t fixed = root; /* what `..` cannot take back */
    size_t end = root;
    memcpy(tidy, path, root);
    path += root;
    for (size_t length = 0; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        bool climbs = length == 2 && path[0] == '.' && path[1] == '.';
        if (climbs && end > fixed) {
            for (end--; end > fixed && tidy[end - 1] != '/';)
                end--;
        } else if (length > 1 || (length && *path != '.')) {
            memcpy(tidy + end, path, length);
            end += length;
            tidy[end++] = '/';
            fixed = climbs ? end : fixed;
        }
    }
    tidy[end > root ? end - 1 : end] = '\0';
    return tidy;
}

char *kn_path_relative(kn_arena *arena, const char *folder, const char *path)
{
    const char *up = "";
    while (!kn_starts_with(path, kn_path_join(arena, folder, ""))) {
        /* No relative path leads to another drive. */
        if (kn_is_root(folder))
            return kn_arena_string(arena, path);
        folder = kn_path_folder(arena, folder);
        up = kn_path_join(arena, "..", up);
    }
    return kn_path_join(arena, up, path + strlen(kn_path_join(arena, folder, "")));
}

size_t kn_picture_suffix_length(const char *path)
{
    static const char *const suffixes[] = {
        ".png", ".pvr.ccz", ".pvr.gz",   ".pvr", ".webp", ".jpg", ".jpeg",
        ".pkm", ".ccz",     ".gif",      ".bmp", ".tga",  ".tif", ".tiff",
        ".psd", ".ase",     ".aseprite", ".svg", ".apng",
    };
    for (size_t i = 0; i < KN_COUNT(suffixes); i++) {
        if (kn_ends_with_any_case(path, suffixes[i]))
            return strlen(suffixes[i]);
    }
    return 0;
}
