#include "load/sheet_search.h"

#include "base/path.h"

#include <string.h>

typedef struct {
    kn_loader *loader;
    kn_file *file;
    KN_VECTOR(const kn_draft_step *) wanted; /* one step for each frame that is still to find */
    size_t frame_count;                      /* of different frames in the file */
    bool warns;                              /* of each sheet taken: the game may not load it */
    kn_listings *passed_over;
} search;

static bool has_stem(const char *path, const char *stem)
{
    const char *name = kn_path_name(path);
    size_t length = strlen(stem);
    return strncmp(name, stem, length) == 0 && name[length] == '.';
}

static const kn_frame *frame_in_preferred_sheet(const kn_assets *assets, const kn_draft_step *step)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i];
        const kn_frame *frame = has_stem(file->first_part->path, step->sheet_stem)
                                    ? kn_map_get(&file->frames_by_name, step->frame_name)
                                    : NULL;
        if (frame)
            return frame;
    }
    return NULL;
}

const kn_frame *kn_frame_of_step(const kn_assets *assets, const kn_draft_step *step)
{
    if (!step->frame_name)
        return step->step.frame;
    if (step->reference) {
        const kn_file *file = step->reference->file;
        return file ? kn_map_get(&file->frames_by_name, step->frame_name) : NULL;
    }
    const kn_frame *frame = step->sheet_stem ? frame_in_preferred_sheet(assets, step) : NULL;
    return frame ? frame : kn_frame_cache_find(&assets->frames, step->frame_name);
}

static void list_wanted(search *hunt)
{
    kn_map seen = {0};
    for (size_t i = 0; i < hunt->file->drafts.count; i++) {
        const kn_draft *draft = &hunt->file->drafts.items[i];
        for (const kn_draft_step *step = draft->steps; step < draft->steps + draft->step_count;
             step++) {
            const char *key = step->frame_name;
            if (key && step->sheet_stem)
                key = kn_arena_printf(&hunt->file->arena, "%s/%s", step->sheet_stem, key);
            if (key && !kn_map_add(&seen, key, step))
                KN_PUSH(&hunt->wanted, step);
        }
    }
    hunt->frame_count = seen.count;
    kn_map_free(&seen);
}

/* With `preferred_only`, a frame of the right name in another sheet does not count as found. */
static void drop_found(search *hunt, bool preferred_only)
{
    const kn_assets *assets = hunt->loader->assets;
    size_t kept = 0;
    for (size_t i = 0; i < hunt->wanted.count; i++) {
        const kn_draft_step *step = hunt->wanted.items[i];
        bool strict = preferred_only && step->sheet_stem;
        if (!(strict ? frame_in_preferred_sheet(assets, step) : kn_frame_of_step(assets, step)))
            hunt->wanted.items[kept++] = step;
    }
    hunt->wanted.count = kept;
}

/* How many wanted frames the sheet has, and the first of them. */
static size_t count_supplied(const search *hunt, const kn_listing *sheet, bool preferred_only,
                             const kn_draft_step **first)
{
    size_t count = 0;
    for (size_t i = 0; i < hunt->wanted.count; i++) {
        const kn_draft_step *step = hunt->wanted.items[i];
        bool eligible =
            !preferred_only || !step->sheet_stem || has_stem(sheet->path, step->sheet_stem);
        if (eligible && kn_map_get(&sheet->has_name, step->frame_name) && !count++)
            *first = step;
    }
    return count;
}

/* Each named sheet with a wanted frame joins, in order, so that the first definition wins. */
static void take_named(search *hunt)
{
    const kn_shelf *shelf = kn_catalog_named(hunt->loader->catalog);
    kn_tie tie = hunt->file->format->sheets_are_apart ? KN_NOT_TIED : KN_TIED_BY_COMMAND_LINE;
    for (size_t i = 0; i < shelf->sheets.count; i++) {
        const kn_listing *sheet = shelf->sheets.items[i];
        const kn_draft_step *first = NULL;
        if (count_supplied(hunt, sheet, false, &first))
            kn_loader_add(hunt->loader, (kn_file_request){.path = sheet->path}, tie);
        else
            KN_PUSH(hunt->passed_over, sheet);
    }
    drop_found(hunt, false);
}

/* Takes the sheet with the most wanted frames, as long as there is one. */
static void take_from_shelf(search *hunt, const kn_shelf *shelf, bool preferred_only)
{
    for (size_t before = 0; hunt->wanted.count && hunt->wanted.count != before;) {
        before = hunt->wanted.count;
        const kn_listing *best = NULL;
        const kn_draft_step *example = NULL;
        size_t most = 0;
        for (size_t i = 0; i < shelf->sheets.count && most < before; i++) {
            const kn_draft_step *first = NULL;
            size_t count = count_supplied(hunt, shelf->sheets.items[i], preferred_only, &first);
            if (count > most)
                best = shelf->sheets.items[i], example = first, most = count;
        }
        if (!best)
            return;
        if (hunt->warns) {
            kn_diags_add(&hunt->file->diags, example->place, KN_RULE_SHEET_NOT_LOADED,
                         "'%s' is in '%s', which this file does not list, so the game must have "
                         "loaded that first; add it to 'spritesheets'",
                         example->frame_name, best->path);
        }
        kn_loader_add(hunt->loader, (kn_file_request){.path = best->path}, KN_NOT_TIED);
        drop_found(hunt, preferred_only);
    }
}

/* Breadth first, so that the nearest sheet wins and most searches end in the first folder. */
static void take_from_folders(search *hunt, bool descends, bool preferred_only)
{
    kn_arena *arena = &hunt->file->arena;
    const kn_load_options *options = hunt->loader->options;
    kn_strings folders = {0};
    kn_map visited = {0};
    KN_PUSH(&folders, kn_path_folder(arena, hunt->file->path));
    for (size_t i = 0; i < options->search_count && descends; i++)
        KN_PUSH(&folders, options->search[i]);

    for (size_t next = 0; next < folders.count && hunt->wanted.count; next++) {
        kn_file_id *id = KN_NEW(arena, kn_file_id);
        kn_file_identify(folders.items[next], id);
        if (kn_map_add(&visited, id->text, id))
            continue;
        const kn_shelf *shelf = kn_catalog_folder(hunt->loader->catalog, folders.items[next]);
        take_from_shelf(hunt, shelf, preferred_only);
        for (size_t i = 0; i < shelf->sheets.count && descends && !preferred_only; i++)
            KN_PUSH(hunt->passed_over, shelf->sheets.items[i]);
        for (size_t i = 0; i < shelf->folders.count && descends; i++)
            KN_PUSH(&folders, shelf->folders.items[i]);
    }
    kn_map_free(&visited);
    KN_VECTOR_FREE(&folders);
}

void kn_search_for_sheets(kn_loader *loader, kn_file *file, kn_listings *passed_over)
{
    search hunt = {.loader = loader, .file = file, .passed_over = passed_over};
    list_wanted(&hunt);
    drop_found(&hunt, false);
    if (hunt.wanted.count)
        take_named(&hunt);

    /* Where a listed sheet is missing or broken, that explains the frames. */
    if (hunt.wanted.count && !loader->incomplete) {
        bool apart = file->format->sheets_are_apart;
        bool has_sheets = file->references.count || hunt.wanted.count < hunt.frame_count;
        bool named_with_sheets = kn_catalog_named(loader->catalog)->sheets.count &&
                                 kn_catalog_is_named(loader->catalog, file->path);
        hunt.warns = !apart && (has_sheets || named_with_sheets);
        if (apart) {
            take_from_folders(&hunt, true, true);
            drop_found(&hunt, false);
        }
        take_from_folders(&hunt, apart || !has_sheets, false);
    }
    KN_VECTOR_FREE(&hunt.wanted);
}
