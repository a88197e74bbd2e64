/* Plain pictures as frames: one by itself, several that were named, or those of a folder. */
#include "base/names.h"
#include "base/path.h"
#include "folders/walk.h"
#include "formats/art/art.h"

#include <string.h>

static void add_picture(kn_reader *reader, const char *path, const char *name)
{
    if (kn_begin_picture(reader, path))
        kn_picture_add(reader, kn_current_page(reader), kn_place_of(reader, NULL), name);
}

static void read_picture(kn_reader *reader, const kn_value *root)
{
    (void)root;
    add_picture(reader, reader->file->path, kn_arena_string(reader->arena, reader->picture_name));
}

static bool is_left_out(void *paths, const char *path)
{
    return kn_map_get(paths, path) != NULL;
}

static void list_pictures(kn_reader *reader, const kn_gathering *gathering, kn_strings *paths)
{
    kn_map left_out = {0};
    kn_strings folders = {0};
    for (size_t i = 0; i < gathering->paths.count; i++)
        kn_map_put(&left_out, gathering->paths.items[i], gathering);
    if (gathering->kind == KN_GATHER_TREE)
        kn_walk(reader->folders, reader->arena, gathering->folder,
                &(kn_walker){.excludes = is_left_out, .context = &left_out, .folders = &folders});
    else
        KN_PUSH(&folders, gathering->folder);

    for (size_t i = 0; i < folders.count; i++) {
        const kn_folder *listing = kn_folder_list(reader->folders, folders.items[i]);
        for (size_t j = 0; j < listing->count; j++) {
            if (!kn_is_loose_picture(&listing->entries[j]))
                continue;
            const char *path =
                kn_path_join(reader->arena, folders.items[i], listing->entries[j].name);
            if (!is_left_out(&left_out, path))
                KN_PUSH(paths, path);
        }
    }
    KN_VECTOR_FREE(&folders);
    kn_map_free(&left_out);
}

static int compare_naturally(const void *a, const void *b)
{
    return kn_natural_compare(*(const char *const *)a, *(const char *const *)b);
}

static void read_gathered(kn_reader *reader, const kn_value *root)
{
    (void)root;
    kn_gathering whole_folder = {KN_GATHER_TREE, .folder = reader->file->path};
    const kn_gathering *gathering = reader->gathering ? reader->gathering : &whole_folder;
    kn_strings paths = {0};
    if (gathering->kind != KN_GATHER_NAMED)
        list_pictures(reader, gathering, &paths);
    for (size_t i = 0; i < gathering->paths.count && gathering->kind == KN_GATHER_NAMED; i++)
        KN_PUSH(&paths, kn_arena_string(reader->arena, gathering->paths.items[i]));

    kn_range range = reader->options->range;
    if (range.end)
        KN_SORT(&paths, compare_naturally);
    size_t name_start = strlen(kn_path_join(reader->arena, gathering->folder, ""));
    for (size_t i = 0; i < paths.count && !reader->over_limit; i++) {
        if (kn_is_in_range(range, i))
            add_picture(reader, paths.items[i], paths.items[i] + name_start);
    }
    kn_check_range(reader, paths.count);
    if (!paths.count) {
        kn_report(reader, NULL, KN_RULE_FILE_MISSING,
                  "cannot read it: it is a folder without pictures");
        reader->file->outcome = KN_FILE_BROKEN;
    }
    KN_VECTOR_FREE(&paths);
}

static bool probe_picture(const kn_probe *file)
{
    return file->request.picture_name && kn_image_recognised(file->start.data, file->start.size);
}

static bool probe_folder(const kn_probe *file)
{
    return file->kind == KN_FOLDER;
}

const kn_format kn_format_picture = {
    .name = "picture",
    .content = KN_SHEET,
    .probe = probe_picture,
    .read = read_picture,
};

const kn_format kn_format_picture_folder = {
    .name = "picture-folder",
    .content = KN_SHEET,
    .probe = probe_folder,
    .read = read_gathered,
};
