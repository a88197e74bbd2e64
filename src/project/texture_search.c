#include "project/texture_search.h"

#include "base/names.h"
#include "base/path.h"
#include "folders/elsewhere.h"
#include "folders/root.h"
#include "project/sheet_index.h"

#include <string.h>

/* A picture that no sheet has at its written path. Its size is 0 if that cannot be told. */
typedef struct spare {
    const char *path;
    int width, height;
    const struct spare *next;
} spare;

typedef struct {
    kn_project *project;
    const char *root, *name;
} spares_request;

/* A sheet whose texture is not at its written path has the one with its stem. */
static const char *own_picture(const kn_locator *locator, const char *name)
{
    kn_location location = name ? kn_locate(locator, name) : (kn_location){0};
    if (location.found)
        return location.path;
    const char *above =
        name && strchr(location.spelling, '/') ? kn_find_above(locator, location.spelling) : NULL;
    return above ? above
                 : kn_locate_by_stem(locator, kn_path_stem(locator->arena, locator->from), &name)
                       .path;
}

static void note_owned(kn_memo_value *value, kn_project *project, const kn_sheet_index *index)
{
    for (size_t i = 0; i < index->count; i++) {
        const kn_sheet_summary *sheet = index->sheets[i].summary;
        kn_arena scratch = {0};
        kn_locator locator = {project->folders, &scratch, .from = sheet->path};
        for (size_t page = 0; page < sheet->texture_count; page++) {
            kn_file_id id = kn_file_status_of(own_picture(&locator, sheet->textures[page])).id;
            if (*id.text)
                kn_map_put(&value->map, kn_arena_string(&value->arena, id.text), sheet);
        }
        kn_arena_free(&scratch);
    }
}

static void list_owned(kn_memo_value *value, const char *root, void *project)
{
    note_owned(value, project, kn_sheets_in(project, root));
    note_owned(value, project, kn_sheets_below(project, root));
}

static void list_spares(kn_memo_value *value, const char *key, void *context)
{
    (void)key;
    const spares_request *asked = context;
    kn_project *project = asked->project;
    const spare **end = (const spare **)&value->data;
    for (const kn_namesake *file = kn_files_named(project->folders, asked->root, asked->name); file;
         file = file->next) {
        const kn_map *owned =
            &kn_folder_memo(project->folders, "owned", asked->root, list_owned, project)->map;
        kn_image_info info = {0};
        kn_image_inspect(file->path, &project->options.texture_key, false, &info,
                         &(kn_image_error){0});
        if (kn_map_get(owned, kn_file_status_of(file->path).id.text))
            continue;
        spare *added = KN_NEW(&value->arena, spare);
        *added = (spare){file->path, info.width, .height = info.height};
        *end = added;
        end = &added->next;
    }
}

static const spare *spares_named(const kn_texture_search *search, const char *root,
                                 const char *name)
{
    kn_folder_index *folders = search->project->folders;
    if (!kn_files_named(folders, root, name))
        return NULL;
    return kn_folder_memo(folders, "spares", kn_path_join(search->locator->arena, root, name),
                          list_spares, &(spares_request){search->project, root, name})
        ->data;
}

/* One that cannot be measured may well be the texture, and then its own fault is reported. */
static bool may_fit(const kn_texture_search *search, const spare *picture)
{
    return !picture->width ||
           (picture->width >= search->width && picture->height >= search->height);
}

const char *kn_texture_above(const kn_texture_search *search, const char *name)
{
    const char *path = kn_find_above(search->locator, name);
    if (!path || strchr(name, '/'))
        return path;
    /* A bare name may as well be that of another sheet's picture. */
    const char *root = kn_root_of(search->project->folders, search->locator->from);
    kn_file_id id = kn_file_status_of(path).id;
    for (const spare *picture = spares_named(search, root, name); picture;
         picture = picture->next) {
        if (may_fit(search, picture) &&
            strcmp(kn_file_status_of(picture->path).id.text, id.text) == 0)
            return path;
    }
    return NULL;
}

/* Lower is better. Between equally near pictures, the declared size and the written folder tell. */
static size_t rank_of(const kn_texture_search *search, const char *folder, const char *name,
                      const spare *picture)
{
    bool other_size = picture->width != search->page->declared_width ||
                      picture->height != search->page->declared_height;
    bool other_folder = !kn_ends_with_any_case(picture->path, name);
    return (kn_remoteness(folder, picture->path) * 2 + other_size) * 2 + other_folder;
}

void kn_textures_by_name(const kn_texture_search *search, const char *name, kn_strings *nearest)
{
    const kn_locator *locator = search->locator;
    const char *root = kn_root_of(locator->index, locator->from);
    const char *folder = kn_folder_from_root(locator->arena, root, locator->from);
    size_t before = nearest->count;
    size_t best = SIZE_MAX;
    for (const spare *picture = spares_named(search, root, kn_path_name(name)); picture;
         picture = picture->next) {
        size_t rank = rank_of(search, folder, name, picture);
        if (rank > best || !may_fit(search, picture))
            continue;
        if (rank < best)
            nearest->count = before;
        best = rank;
        KN_PUSH(nearest, picture->path);
    }
}
