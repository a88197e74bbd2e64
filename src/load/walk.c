#include "load/walk.h"

#include "base/map.h"
#include "base/names.h"
#include "base/path.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    kn_arena *arena;
    const kn_walker *walker;
    kn_arena scratch;
    kn_map visited; /* folder ids, to `true` while the walk is inside */
} journey;

typedef struct {
    kn_arena *arena;
    kn_strings *paths;
} path_list;

bool kn_walk_skips(const kn_folder_entry *entry)
{
    static const char *const backups[] = {"~", ".bak", ".orig"};
    if (entry->name[0] == '.' || entry->kind == KN_SPECIAL_FILE)
        return true;
    for (size_t i = 0; i < KN_COUNT(backups); i++) {
        if (kn_ends_with_any_case(entry->name, backups[i]))
            return true;
    }
    return entry->kind != KN_FOLDER && kn_picture_suffix_length(entry->name);
}

static void report_loop(const journey *walk, const char *path)
{
    if (!walk->walker->diags)
        return;
    kn_diag *diag = kn_diags_add_for_file(walk->walker->diags, path, KN_RULE_FILE_MISSING,
                                          "this link leads round in a loop, so it is skipped");
    diag->severity = KN_WARNING;
    diag->loses = false;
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
    char *real = realpath(*folder ? folder : ".", NULL);
    for (char *slash; real && real[1] && (slash = strrchr(real, '/'));) {
        slash[slash == real] = '\0';
        kn_file_id id;
        if (kn_file_identify(real, &id) == KN_FOLDER)
            mark_inside(walk, &id);
    }
    free(real);
}

/* Marks the folder as entered. NULL if the walk has been there. */
static bool *enter(journey *walk, const char *folder)
{
    kn_file_id id;
    kn_file_identify(folder, &id);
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
        else if (entry->kind == KN_NO_FILE && access(path, F_OK) != 0 && errno == ELOOP)
            report_loop(walk, path);
        else
            walker->visit(walker->context, folder, entry->name);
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
    kn_arena names = {0};
    kn_folder listing;
    int error = kn_folder_list(&names, folder, &listing);
    if (error && walk->walker->diags) {
        kn_diags_add_for_file(walk->walker->diags, *folder ? folder : ".", KN_RULE_FILE_MISSING,
                              "cannot read this folder: %s", kn_file_problem(error));
    }
    for (size_t i = 0; i < listing.count; i++) {
        if (!kn_walk_skips(&listing.entries[i]))
            walk_entry(walk, folder, &listing.entries[i]);
    }
    kn_arena_free(&names);
    *inside = false;
}

void kn_walk_with(kn_arena *arena, const char *folder, const kn_walker *walker)
{
    journey walk = {.arena = arena, .walker = walker};
    mark_folders_above(&walk, folder);
    walk_folder(&walk, kn_arena_string(arena, folder));
    kn_map_free(&walk.visited);
    kn_arena_free(&walk.scratch);
}

static void append_path(void *context, const char *folder, const char *name)
{
    const path_list *list = context;
    KN_PUSH(list->paths, kn_path_join(list->arena, folder, name));
}

void kn_walk(kn_arena *arena, const char *folder, kn_strings *paths, kn_diags *diags)
{
    path_list list = {arena, paths};
    kn_walk_with(arena, folder, &(kn_walker){append_path, .context = &list, .diags = diags});
}
