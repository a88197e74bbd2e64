#include "folders/root.h"

#include "base/names.h"
#include "base/path.h"

#include <string.h>

static const char *const project_files[] = {
    "kineo.json",
    ".cocos-project.json",                /* cocos2d-x and cocos2d-js */
    ".axproj.json",                       /* Axmol */
    "settings/project.json",              /* Cocos Creator 1 and 2 */
    "settings/v2/packages",               /* Cocos Creator 3 */
    "game.project",                       /* Defold */
    "egretProperties.json",               /* Egret */
    "project.godot",                      /* Godot */
    "Project.xml",                        /* HaxeFlixel */
    "ProjectSettings/ProjectVersion.txt", /* Unity */
};

const char *kn_folder_above(kn_arena *arena, const char *folder)
{
    const char *name = kn_path_name(folder);
    if (*name && strcmp(name, "..") != 0 && strcmp(name, ".") != 0)
        return kn_path_folder(arena, folder);
    const char *above = kn_path_join(arena, folder, "..");
    kn_file_id id = kn_file_status_of(above).id;
    return *id.text && strcmp(id.text, kn_file_status_of(folder).id.text) != 0 ? above : NULL;
}

static bool is_within(const char *folder, const char *top)
{
    size_t length = strlen(top);
    if (!kn_starts_with(folder, top) || (!length && kn_root_length(folder)))
        return false;
    const char *rest = folder + length;
    if (length && top[length - 1] != '/' && *rest && *rest++ != '/')
        return false;
    return strcmp(rest, "..") != 0 && !kn_starts_with(rest, "../");
}

/* The length of a path bounds the depth. */
static void find_project(kn_memo_value *value, const char *folder, void *index)
{
    for (size_t i = 0; i < KN_COUNT(project_files) && !value->data; i++) {
        const char *path = kn_path_join(&value->arena, folder, project_files[i]);
        if (kn_file_status_of(path).kind != KN_NO_FILE)
            value->data = kn_arena_string(&value->arena, folder);
    }
    const char *above = value->data ? NULL : kn_folder_above(&value->arena, folder);
    if (above)
        value->data = kn_folder_memo(index, "project", above, find_project, index)->data;
}

static void find_root(kn_memo_value *value, const char *folder, void *index)
{
    const kn_strings *named = kn_named_folders(index);
    const char *root = NULL;
    for (size_t i = 0; i < named->count; i++) {
        if (is_within(folder, named->items[i]) && (!root || is_within(root, named->items[i])))
            root = named->items[i];
    }
    root = root ? root : kn_folder_memo(index, "project", folder, find_project, index)->data;
    value->data = root ? root : kn_arena_string(&value->arena, folder);
}

const char *kn_root_of(kn_folder_index *index, const char *file)
{
    kn_arena scratch = {0};
    const char *folder = kn_path_folder(&scratch, kn_path_tidied(&scratch, file));
    const char *root = kn_folder_memo(index, "root", folder, find_root, index)->data;
    kn_arena_free(&scratch);
    return root;
}
