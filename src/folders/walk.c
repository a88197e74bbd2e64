#include "folders/walk.h"

#include "base/map.h"
#include "base/names.h"
#include "base/path.h"

#include <string.h>

typedef struct {
    kn_folder_index *index;
    kn_arena *arena;
    const kn_walker *walker;
    kn_arena scratch;
    kn_map visited; /* folder ids, to `true` while the walk is inside */
} journey;

bool kn_walk_skips(const kn_folder_entry *entry)
{
    if (entry->name[0] == '.' || entry->kind == KN_SPECIAL_FILE)
        return true;
    /* A gallery may lie inside the project, and its strips are no art. */
    if (strcmp(entry->name, "kineo-pictures") == 0)
        return true;
    return entry->is_picture || kn_ends_with_one_of(entry->name, KN_WORDS("~", ".bak", ".orig"));
}

static void report_loop(const journey *walk, const char *path)
{
    if (!walk->walker->diags)
        return;
    kn_make_warning(kn_diags_add_for_file(walk->walker->diags, path, KN_RULE_FILE_MISSING,
                                          "this link leads round in a loop, so it is skipped"));
}

static bool *mark_inside(journey *walk, const kn_file_id *id)
{
    bool *inside = KN_NEW(&walk->scratch, bool);
    *inside = true;
    kn_map_put(&walk->visited, kn_arena_string(&walk->scratch, id->text), inside);
    return inside;
}

/* A link to a folder above the start is a loop too, and would take the walk over the whole disk. */
static void mark_folders_above(journey *walk, const char *folder)
{
    char real[PATH_MAX];
    if (!kn_real_path(folder, real))
        return;
    while (!kn_is_root(real)) {
        real[KN_MAX((size_t)(strrchr(real, '/') - real), kn_root_length(real))] = '\0';
        kn_file_status above = kn_file_status_of(real);
        if (above.kind == KN_FOLDER)
            mark_inside(walk, &above.id);
    }
}

/* Marks the folder as entered. NULL if the walk has been there. */
static bool *enter(journey *walk, const char *folder)
{
    kn_file_id id = kn_file_status_of(folder).id;
    bool *inside = *id.text ? kn_map_get(&walk->visited, id.text) : NULL;
    if (inside && *inside)
        report_loop(walk, folder);
    return inside ? NULL : mark_inside(walk, &id);
}

static void walk_folder(journey *walk, const char *folder);

static void walk_entry(journey *walk, const char *folder, const kn_folder_entry *entry)
{
    const kn_walker *walker = walk->walker;
    kn_arena scratch = {0};
    const char *path = kn_path_join(&scratch, folder, entry->name);
    if (!walker->excludes || !walker->excludes(walker->context, path)) {
        if (entry->kind == KN_FOLDER)
            walk_folder(walk, kn_arena_string(walk->arena, path));
        else if (entry->kind == KN_NO_FILE && kn_is_link_loop(path))
            report_loop(walk, path);
        else if (walker->visit)
            walker->visit(walker->context, folder, entry);
    }
    kn_arena_free(&scratch);
}

/* The length of a path bounds the depth. */
static void walk_folder(journey *walk, const char *folder)
{
    bool *inside = enter(walk, folder);
    if (!inside)
        return;
    if (walk->walker->folders)
        KN_PUSH(walk->walker->folders, folder);
    const kn_folder *listing = kn_folder_list(walk->index, folder);
    if (listing->error && walk->walker->diags) {
        kn_diags_add_for_file(walk->walker->diags, *folder ? folder : ".", KN_RULE_FILE_MISSING,
                              "cannot read this folder: %s", kn_error_text(listing->error));
    }
    for (size_t i = 0; i < listing->count; i++) {
        if (!kn_walk_skips(&listing->entries[i]))
            walk_entry(walk, folder, &listing->entries[i]);
    }
    *inside = false;
}

void kn_walk(kn_folder_index *index, kn_arena *arena, const char *folder, const kn_walker *walker)
{
    journey walk = {.index = index, .arena = arena, .walker = walker};
    mark_folders_above(&walk, folder);
    walk_folder(&walk, kn_arena_string(arena, folder));
    kn_map_free(&walk.visited);
    kn_arena_free(&walk.scratch);
}
