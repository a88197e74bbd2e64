#include "project/sheet_index.h"

#include "base/path.h"
#include "folders/walk.h"
#include "formats/art/art.h"

#include <string.h>

typedef struct {
    kn_file_request request;
    const char *folder, *stem;
    size_t depth;
    const kn_sheet_summary *summary; /* NULL if it is no sheet */
} candidate;

typedef struct {
    kn_project *project;
    const char *top; /* a folder whose own files are left out, or NULL */
    kn_arena arena;
    KN_VECTOR(candidate) candidates;
} indexing;

typedef struct {
    kn_store *store;
    kn_file_request request;
} summarising;

static kn_sheet_summary *summary_of(kn_arena *arena, const kn_file *file)
{
    kn_sheet_summary *summary = KN_NEW(arena, kn_sheet_summary);
    *summary = (kn_sheet_summary){kn_arena_string(arena, file->path), .broken = file->incomplete};
    size_t most = file->names.count;
    for (size_t i = 0; i < file->names.count; i++)
        most += kn_frame_cache_at(&file->names, i)->alias_count;
    summary->names = KN_NEW_ARRAY(arena, const char *, most);
    for (size_t i = 0; i < file->names.count; i++) {
        const kn_frame *frame = kn_frame_cache_at(&file->names, i);
        for (size_t name = 0; name <= frame->alias_count; name++)
            summary->names[summary->name_count++] =
                kn_arena_string(arena, kn_frame_name_at(frame, name));
    }
    /* A sheet that cannot be read is taken to have the picture with its stem. */
    summary->texture_count = KN_MAX(file->pages.count, 1);
    summary->textures = KN_NEW_ARRAY(arena, const char *, summary->texture_count);
    for (size_t i = 0; i < file->pages.count; i++) {
        const char *name = file->pages.items[i]->texture.name;
        summary->textures[i] = name ? kn_arena_string(arena, name) : NULL;
    }
    return summary;
}

static void summarise(kn_memo_value *value, const char *key, void *context)
{
    (void)key;
    const summarising *it = context;
    const kn_file *file = kn_store_borrow(it->store, it->request);
    if (!file)
        return;
    value->data = file->may_be_sheet ? summary_of(&value->arena, file) : NULL;
    kn_store_return(it->store, file);
}

static void look_at_candidate(void *context, size_t index)
{
    indexing *all = context;
    candidate *file = &all->candidates.items[index];
    kn_arena scratch = {0};
    const char *key =
        kn_arena_printf(&scratch, "sheet %d %s", file->request.found_by_walk, file->request.path);
    file->summary = kn_memo_get(&all->project->findings, key, summarise,
                                &(summarising){all->project->store, file->request})
                        ->data;
    kn_arena_free(&scratch);
}

static void add_holders(kn_memo_value *value, const kn_indexed_sheet *sheet)
{
    for (size_t i = 0; i < sheet->summary->name_count; i++) {
        const char *name = sheet->summary->names[i];
        kn_name_holder holder = {sheet, kn_map_get(&value->map, name)};
        if (!holder.next || holder.next->sheet != sheet)
            kn_map_put(&value->map, name, kn_arena_copy(&value->arena, &holder, 1, sizeof holder));
    }
}

/* The candidates are in their final order. */
static void finish(indexing *all, kn_memo_value *value)
{
    kn_parallel_for(all->project->threads, all->candidates.count, look_at_candidate, all);
    const candidate *files = all->candidates.items;
    kn_indexed_sheet *sheets = KN_NEW_ARRAY(&value->arena, kn_indexed_sheet, all->candidates.count);
    kn_sheet_index index = {sheets, .holders = &value->map};
    for (size_t i = 0, rank = 0; i < all->candidates.count; i++) {
        rank += i && strcmp(files[i].folder, files[i - 1].folder) != 0;
        if (files[i].summary)
            sheets[index.count++] = (kn_indexed_sheet){files[i].summary, rank};
    }
    for (size_t i = index.count; i-- > 0;) {
        add_holders(value, &sheets[i]);
        index.first_broken = sheets[i].summary->broken ? sheets[i].summary : index.first_broken;
    }
    value->data = kn_arena_copy(&value->arena, &index, 1, sizeof index);
    KN_VECTOR_FREE(&all->candidates);
    kn_arena_free(&all->arena);
}

static void index_named(kn_memo_value *value, const char *key, void *context)
{
    (void)key;
    indexing all = {.project = context};
    const kn_strings *named = kn_named_files(all.project->folders);
    for (size_t i = 0; i < named->count && named->count > 1; i++)
        KN_PUSH(&all.candidates, (candidate){{.path = named->items[i]}, .folder = ""});
    finish(&all, value);
}

static void add_found(void *context, const char *folder, const kn_folder_entry *entry)
{
    indexing *all = context;
    if (all->top && strcmp(folder, all->top) == 0)
        return;
    candidate file = {{kn_path_join(&all->arena, folder, entry->name), .found_by_walk = true},
                      folder,
                      .stem = kn_path_stem(&all->arena, entry->name)};
    file.depth = kn_path_depth(file.request.path);
    KN_PUSH(&all->candidates, file);
}

/* A grid in kineo.json makes a sheet of a picture. */
static void add_cut_pictures(indexing *all, const char *folder)
{
    const kn_folder *listing = kn_folder_list(all->project->folders, folder);
    kn_arena scratch = {0};
    for (const kn_folder_entry *entry = listing->entries; entry < listing->entries + listing->count;
         entry++) {
        if (kn_is_loose_picture(entry) &&
            kn_settings_for(all->project->settings, kn_path_join(&scratch, folder, entry->name))
                .has_own_grid)
            add_found(all, folder, entry);
    }
    kn_arena_free(&scratch);
}

static int compare_by_nearness(const void *first, const void *second)
{
    const candidate *a = first;
    const candidate *b = second;
    int order = (a->depth > b->depth) - (a->depth < b->depth);
    order = order ? order : strcmp(a->folder, b->folder);
    order = order ? order : strcmp(a->stem, b->stem);
    return order ? order : strcmp(a->request.path, b->request.path);
}

static void index_folder(kn_memo_value *value, const char *folder, void *context)
{
    indexing all = {.project = context};
    const kn_folder *listing = kn_folder_list(all.project->folders, folder);
    for (size_t i = 0; i < listing->count; i++) {
        if (listing->entries[i].kind != KN_FOLDER && !kn_walk_skips(&listing->entries[i]))
            add_found(&all, folder, &listing->entries[i]);
    }
    add_cut_pictures(&all, folder);
    KN_SORT(&all.candidates, compare_by_nearness);
    finish(&all, value);
}

static void index_below(kn_memo_value *value, const char *folder, void *context)
{
    indexing all = {context, .top = folder};
    kn_strings folders = {0};
    kn_walk(all.project->folders, &all.arena, folder,
            &(kn_walker){add_found, .context = &all, .folders = &folders});
    for (size_t i = 0; i < folders.count; i++)
        add_cut_pictures(&all, folders.items[i]);
    KN_VECTOR_FREE(&folders);
    KN_SORT(&all.candidates, compare_by_nearness);
    finish(&all, value);
}

const kn_sheet_index *kn_named_sheets(kn_project *project)
{
    return kn_memo_get(&project->findings, "named", index_named, project)->data;
}

const kn_sheet_index *kn_sheets_in(kn_project *project, const char *folder)
{
    return kn_folder_memo(project->folders, "sheets in", folder, index_folder, project)->data;
}

const kn_sheet_index *kn_sheets_below(kn_project *project, const char *folder)
{
    return kn_folder_memo(project->folders, "sheets below", folder, index_below, project)->data;
}
