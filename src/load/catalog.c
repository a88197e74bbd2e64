#include "load/catalog.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/threads.h"
#include "load/assets.h"
#include "load/glance.h"
#include "load/walk.h"

#include <string.h>

enum { MOST_BYTES_SHELVED = 1 << 20 };

struct kn_catalog {
    const kn_load_options *options;
    const char *const *named;
    size_t named_count;

    pthread_mutex_t lock; /* for all below */
    kn_arena arena;
    kn_shelf *named_shelf;
    kn_arena folder_arena;
    kn_map shelves_by_folder;
    KN_VECTOR(kn_shelf *) shelves; /* of folders */
    size_t bytes_asked_for;        /* of those, since the last tidying */
    kn_map indexes_by_folder;
    KN_VECTOR(kn_map *) indexes;
};

typedef struct {
    kn_catalog *catalog;
    const char *folder;
    void (*build)(kn_arena *arena, const char *folder, kn_map *index);
    const void *answer;
} query;

kn_catalog *kn_catalog_create(const kn_load_options *options, const char *const *named,
                              size_t named_count)
{
    kn_catalog *catalog = kn_alloc(1, sizeof *catalog);
    catalog->options = options;
    catalog->named = named;
    catalog->named_count = named_count;
    pthread_mutex_init(&catalog->lock, NULL);
    return catalog;
}

static void free_shelf(kn_shelf *shelf)
{
    for (size_t i = 0; i < shelf->sheets.count; i++) {
        KN_VECTOR_FREE(&shelf->sheets.items[i]->names);
        kn_map_free(&shelf->sheets.items[i]->has_name);
    }
    KN_VECTOR_FREE(&shelf->sheets);
    KN_VECTOR_FREE(&shelf->folders);
}

static void forget_folders(kn_catalog *catalog)
{
    for (size_t i = 0; i < catalog->shelves.count; i++)
        free_shelf(catalog->shelves.items[i]);
    KN_VECTOR_FREE(&catalog->shelves);
    kn_map_free(&catalog->shelves_by_folder);
    kn_arena_free(&catalog->folder_arena);
}

void kn_catalog_tidy(kn_catalog *catalog)
{
    /* What is still asked for would only be read again. */
    if (catalog->folder_arena.total > MOST_BYTES_SHELVED &&
        catalog->bytes_asked_for < catalog->folder_arena.total / 2)
        forget_folders(catalog);
    catalog->bytes_asked_for = 0;
    for (size_t i = 0; i < catalog->shelves.count; i++)
        catalog->shelves.items[i]->asked_for = false;
}

void kn_catalog_destroy(kn_catalog *catalog)
{
    if (!catalog)
        return;
    forget_folders(catalog);
    if (catalog->named_shelf)
        free_shelf(catalog->named_shelf);
    for (size_t i = 0; i < catalog->indexes.count; i++)
        kn_map_free(catalog->indexes.items[i]);
    KN_VECTOR_FREE(&catalog->indexes);
    kn_map_free(&catalog->indexes_by_folder);
    kn_arena_free(&catalog->arena);
    pthread_mutex_destroy(&catalog->lock);
    free(catalog);
}

const kn_load_options *kn_catalog_options(const kn_catalog *catalog)
{
    return catalog->options;
}

bool kn_catalog_is_named(const kn_catalog *catalog, const char *path)
{
    for (size_t i = 0; i < catalog->named_count; i++) {
        if (strcmp(catalog->named[i], path) == 0)
            return true;
    }
    return false;
}

static void list_name(kn_arena *arena, kn_listing *listing, const char *name)
{
    const char *copy = kn_arena_string(arena, name);
    KN_PUSH(&listing->names, copy);
    kn_map_put(&listing->has_name, copy, listing);
}

static void shelve_if_sheet(const kn_catalog *catalog, kn_arena *arena, kn_shelf *shelf,
                            kn_file_request request)
{
    /* Without a catalog, a reader skips what would lead back here. */
    kn_file *file = kn_file_open(request, catalog->options, NULL);
    bool broken_sheet = file->outcome == KN_FILE_BROKEN &&
                        !kn_document_mentions_key(&file->document, "animations") &&
                        !kn_document_mentions_key(&file->document, "kineo");
    if (broken_sheet || kn_file_holds(file, KN_SHEET)) {
        kn_listing *listing = KN_NEW(arena, kn_listing);
        KN_PUSH(&shelf->sheets, listing);
        listing->path = kn_arena_string(arena, request.path);
        listing->stem = kn_path_stem(arena, request.path);
        listing->broken = file->incomplete;
        for (size_t i = 0; i < file->frames.count; i++) {
            const kn_frame *frame = file->frames.items[i];
            list_name(arena, listing, frame->name);
            for (size_t alias = 0; alias < frame->alias_count; alias++)
                list_name(arena, listing, frame->aliases[alias]);
        }
    }
    kn_file_close(file);
}

static void find_named(void *context)
{
    query *asked = context;
    kn_catalog *catalog = asked->catalog;
    if (!catalog->named_shelf) {
        kn_shelf *shelf = KN_NEW(&catalog->arena, kn_shelf);
        for (size_t i = 0; i < catalog->named_count && catalog->named_count > 1; i++)
            shelve_if_sheet(catalog, &catalog->arena, shelf,
                            (kn_file_request){.path = catalog->named[i]});
        catalog->named_shelf = shelf;
    }
    asked->answer = catalog->named_shelf;
}

static int compare_stems(const void *first, const void *second)
{
    const kn_listing *a = *(const kn_listing *const *)first;
    const kn_listing *b = *(const kn_listing *const *)second;
    int order = strcmp(a->stem, b->stem);
    return order ? order : strcmp(a->path, b->path);
}

static kn_shelf *read_folder(kn_catalog *catalog, const char *folder)
{
    kn_arena *arena = &catalog->folder_arena;
    size_t bytes_before = arena->total - arena->left;
    kn_shelf *shelf = KN_NEW(arena, kn_shelf);
    KN_PUSH(&catalog->shelves, shelf);
    kn_arena scratch = {0};
    kn_folder listing;
    kn_folder_list(&scratch, folder, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        const kn_folder_entry *entry = &listing.entries[i];
        const char *path = kn_path_join(&scratch, folder, entry->name);
        if (kn_walk_skips(entry))
            continue;
        if (entry->kind == KN_FOLDER)
            KN_PUSH(&shelf->folders, kn_arena_string(arena, path));
        else if (kn_glance_at(path) != KN_GLANCE_FOREIGN)
            shelve_if_sheet(catalog, arena, shelf,
                            (kn_file_request){.path = path, .found_by_walk = true});
    }
    kn_arena_free(&scratch);
    KN_SORT(&shelf->sheets, compare_stems);
    kn_map_put(&catalog->shelves_by_folder, kn_arena_string(arena, folder), shelf);
    shelf->bytes = arena->total - arena->left - bytes_before;
    return shelf;
}

static void find_folder(void *context)
{
    query *asked = context;
    kn_catalog *catalog = asked->catalog;
    kn_shelf *shelf = kn_map_get(&catalog->shelves_by_folder, asked->folder);
    shelf = shelf ? shelf : read_folder(catalog, asked->folder);
    catalog->bytes_asked_for += shelf->asked_for ? 0 : shelf->bytes;
    shelf->asked_for = true;
    asked->answer = shelf;
}

static void find_index(void *context)
{
    query *asked = context;
    kn_catalog *catalog = asked->catalog;
    asked->answer = kn_map_get(&catalog->indexes_by_folder, asked->folder);
    if (asked->answer)
        return;
    kn_map *index = KN_NEW(&catalog->arena, kn_map);
    KN_PUSH(&catalog->indexes, index);
    asked->build(&catalog->arena, asked->folder, index);
    kn_map_put(&catalog->indexes_by_folder, kn_arena_string(&catalog->arena, asked->folder), index);
    asked->answer = index;
}

static const void *ask(query asked, void (*find)(void *context))
{
    kn_with_lock(&asked.catalog->lock, find, &asked);
    return asked.answer;
}

const kn_shelf *kn_catalog_named(kn_catalog *catalog)
{
    return ask((query){.catalog = catalog}, find_named);
}

const kn_shelf *kn_catalog_folder(kn_catalog *catalog, const char *folder)
{
    return ask((query){.catalog = catalog, .folder = folder}, find_folder);
}

const kn_map *kn_catalog_index(kn_catalog *catalog, const char *folder,
                               void (*build)(kn_arena *arena, const char *folder, kn_map *index))
{
    return ask((query){.catalog = catalog, .folder = folder, .build = build}, find_index);
}
