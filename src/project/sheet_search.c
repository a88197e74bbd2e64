/* Finds the sheets of an animation file that does not list them all: first among the files named
 * with it, then in its folder and the search folders, then below those, then in the rest of
 * the root. */
#include "project/linking.h"

#include "base/path.h"
#include "folders/root.h"

#include <string.h>

typedef KN_VECTOR(const kn_draft_step *) steps;

typedef struct {
    kn_linking *linking;
    const kn_linked_file *part;
    kn_arena arena;
    steps wanted;        /* one step for each frame that is still to find */
    kn_strings stems;    /* of the sheets that steps prefer, while those are still to find */
    size_t frame_count;  /* of different frames in the file */
    bool preferred_only; /* a frame of the right name in another sheet does not count as found */
    bool wants_whole_sheet;
    bool warns; /* of each sheet taken: the game may not load it */
} search;

/* A sheet, and the wanted frames that it has. */
typedef struct {
    const kn_indexed_sheet *sheet;
    steps supplied;
} offer;

typedef KN_VECTOR(offer) offers;

static void list_wanted(search *it)
{
    const kn_file *file = it->part->file;
    kn_map seen = {0};
    kn_map stems = {0};
    for (size_t i = 0; i < file->drafts.count; i++) {
        const kn_draft *draft = &file->drafts.items[i];
        for (const kn_draft_step *step = draft->steps; step < draft->steps + draft->step_count;
             step++) {
            const char *key = step->frame_name;
            it->wants_whole_sheet |= step->takes_all;
            if (key && step->sheet_stem)
                key = kn_arena_printf(&it->arena, "%s/%s", step->sheet_stem, key);
            if (key && !kn_map_add(&seen, key, step))
                KN_PUSH(&it->wanted, step);
            if (step->sheet_stem && !kn_map_add(&stems, step->sheet_stem, step))
                KN_PUSH(&it->stems, step->sheet_stem);
        }
    }
    it->frame_count = seen.count;
    kn_map_free(&seen);
    kn_map_free(&stems);
}

static void drop_found(const search *it, steps *list)
{
    const kn_assets *assets = it->linking->linker.assets;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const kn_draft_step *step = list->items[i];
        if (!kn_frame_of_step(assets, it->part, step) ||
            (it->preferred_only && step->sheet_stem && !kn_frame_in_preferred_sheet(assets, step)))
            list->items[kept++] = step;
    }
    list->count = kept;
}

static offers collect_offers(const search *it, const kn_sheet_index *index)
{
    offers all = {0};
    kn_map positions = {0};
    for (size_t i = 0; i < it->wanted.count; i++) {
        const kn_draft_step *step = it->wanted.items[i];
        for (const kn_name_holder *holder = kn_holders_of(index, step->frame_name); holder;
             holder = holder->next) {
            const char *path = holder->sheet->summary->path;
            if (it->preferred_only && step->sheet_stem && !kn_path_has_stem(path, step->sheet_stem))
                continue;
            size_t position = all.count;
            if (!all.count || !kn_map_get_index(&positions, path, &position)) {
                kn_map_put_index(&positions, path, position);
                KN_PUSH(&all, (offer){.sheet = holder->sheet});
            }
            KN_PUSH(&all.items[position].supplied, step);
        }
    }
    kn_map_free(&positions);
    return all;
}

static void free_offers(offers *all)
{
    for (size_t i = 0; i < all->count; i++)
        KN_VECTOR_FREE(&all->items[i].supplied);
    KN_VECTOR_FREE(all);
}

static int compare_by_order(const void *first, const void *second)
{
    const kn_indexed_sheet *a = ((const offer *)first)->sheet;
    const kn_indexed_sheet *b = ((const offer *)second)->sheet;
    return (a > b) - (a < b);
}

/* The nearest folder comes first, and in it the sheet with the most wanted frames. */
static int compare_by_merit(const void *first, const void *second)
{
    const offer *a = first;
    const offer *b = second;
    if (a->sheet->folder_rank == b->sheet->folder_rank && a->supplied.count != b->supplied.count)
        return a->supplied.count > b->supplied.count ? -1 : 1;
    return compare_by_order(a, b);
}

/* A sheet that goes by a step's key joins even if it has none of the wanted names. */
static void take_by_stem(search *it, const kn_sheet_index *index)
{
    size_t kept = 0;
    for (size_t i = 0; i < it->stems.count; i++) {
        const char *stem = it->stems.items[i];
        bool found = kn_sheet_with_stem(it->linking->linker.assets, stem) != NULL;
        for (size_t j = 0; j < index->count && !found; j++) {
            const kn_sheet_summary *sheet = index->sheets[j].summary;
            found = sheet->name_count && kn_path_has_stem(sheet->path, stem);
            if (found)
                kn_link_sheet(it->linking, sheet->path, KN_NOT_TIED);
        }
        if (!found)
            it->stems.items[kept++] = stem;
    }
    it->stems.count = kept;
}

static bool is_unfinished(const search *it)
{
    return it->wanted.count || (it->preferred_only && it->wants_whole_sheet && it->stems.count);
}

/* Each named sheet with a wanted frame joins, in order, so that the first definition wins. */
static void take_named(search *it, const kn_sheet_index *named)
{
    kn_tie tie = it->part->file->format->sheets_are_apart ? KN_NOT_TIED : KN_TIED_BY_COMMAND_LINE;
    offers all = collect_offers(it, named);
    KN_SORT(&all, compare_by_order);
    for (size_t i = 0; i < all.count; i++)
        kn_link_sheet(it->linking, all.items[i].sheet->summary->path, tie);
    free_offers(&all);
    take_by_stem(it, named);
    drop_found(it, &it->wanted);
}

static void accept_offer(const search *it, const offer *best)
{
    const char *path = best->sheet->summary->path;
    const kn_draft_step *example = best->supplied.items[0];
    if (it->warns) {
        kn_diags_add(&it->linking->linker.assets->diags, example->place, KN_RULE_SHEET_NOT_LOADED,
                     "'%s' is in '%s', which this file does not list, so the game must have "
                     "loaded that first; add it to 'spritesheets'",
                     example->frame_name, path);
    }
    kn_link_sheet(it->linking, path, KN_NOT_TIED);
}

/* An offer only ever shrinks, so it is counted again when it comes to the front, and if it has
 * shrunk it moves back to its place. */
static void take_best(search *it, const kn_sheet_index *index)
{
    offers all = collect_offers(it, index);
    KN_SORT(&all, compare_by_merit);
    for (size_t front = 0; front < all.count;) {
        offer *best = &all.items[front];
        size_t before = best->supplied.count;
        drop_found(it, &best->supplied);
        if (best->supplied.count == before)
            accept_offer(it, best);
        if (best->supplied.count == before || !best->supplied.count) {
            front++;
            continue;
        }
        offer shrunk = *best;
        for (; best + 1 < all.items + all.count && compare_by_merit(best + 1, &shrunk) < 0; best++)
            best[0] = best[1];
        *best = shrunk;
    }
    free_offers(&all);
    drop_found(it, &it->wanted);
}

static void take_from(search *it, const kn_sheet_index *index, kn_sheet_indexes *searched)
{
    take_best(it, index);
    if (it->preferred_only)
        take_by_stem(it, index);
    else
        KN_PUSH(searched, index);
}

static void take_from_root(search *it, kn_sheet_indexes *searched)
{
    kn_project *project = it->linking->project;
    const char *path = kn_path_tidied(&it->arena, it->part->file->path);
    const char *root = kn_root_of(project->folders, path);
    const char *folder = kn_path_folder(&it->arena, path);
    while (is_unfinished(it) && strcmp(folder, root) != 0 &&
           (folder = kn_folder_above(&it->arena, folder))) {
        take_from(it, kn_sheets_in(project, folder), searched);
        if (is_unfinished(it))
            take_from(it, kn_sheets_below(project, folder), searched);
    }
}

/* Most searches end in the first folder, and then no other is read. */
static void take_from_folders(search *it, kn_sheet_indexes *searched)
{
    kn_project *project = it->linking->project;
    const kn_load_options *options = it->linking->linker.assets->options;
    const char *own = kn_path_folder(&it->arena, it->part->file->path);
    for (int below = 0; below < 2; below++) {
        for (size_t i = 0; i <= options->search_count && is_unfinished(it); i++) {
            const char *folder = i ? kn_usual_path(&it->arena, options->search[i - 1]) : own;
            take_from(it, (below ? kn_sheets_below : kn_sheets_in)(project, folder), searched);
        }
    }
    if (is_unfinished(it))
        take_from_root(it, searched);
}

static void take_unnamed(search *it, bool named_with_sheets, kn_sheet_indexes *searched)
{
    const kn_file *file = it->part->file;
    bool apart = file->format->sheets_are_apart;
    bool has_sheets = file->references.count || it->wanted.count < it->frame_count;
    it->warns = !apart && (has_sheets || named_with_sheets);
    if (apart) {
        it->preferred_only = true;
        take_from_folders(it, searched);
        it->preferred_only = false;
        drop_found(it, &it->wanted);
    }
    if (apart || !has_sheets)
        take_from_folders(it, searched);
    else
        take_best(it, kn_sheets_in(it->linking->project, kn_path_folder(&it->arena, file->path)));
}

void kn_search_for_sheets(kn_linking *linking, const kn_linked_file *part,
                          kn_sheet_indexes *searched)
{
    search it = {linking, .part = part};
    list_wanted(&it);
    drop_found(&it, &it.wanted);
    if (it.wanted.count || it.wants_whole_sheet) {
        const kn_sheet_index *named = kn_named_sheets(linking->project);
        KN_PUSH(searched, named);
        take_named(&it, named);
        /* Where a listed sheet is missing or broken, that explains the frames. */
        if ((it.wanted.count || (it.wants_whole_sheet && it.stems.count)) &&
            !linking->linker.incomplete)
            take_unnamed(
                &it, named->count && kn_is_named_file(linking->project->folders, part->file->path),
                searched);
    }
    KN_VECTOR_FREE(&it.wanted);
    KN_VECTOR_FREE(&it.stems);
    kn_arena_free(&it.arena);
}
