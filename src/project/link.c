#include "project/linking.h"

#include "folders/elsewhere.h"
#include "folders/variants.h"

#include <stdio.h>

/* Comparing the names of two small sheets again is cheaper than remembering the result. */
enum { NAMES_IN_A_FOLDER = 10000, FEWEST_NAMES_REMEMBERED = 64 };

typedef struct {
    const kn_linked_file *from;
    const kn_reference *reference;
} pending_reference;

typedef KN_VECTOR(pending_reference) pending_stack;

typedef struct {
    const kn_frame *frame;
    const char *name;
    const char *other_path;
    size_t count;
} collisions;

static void report_collisions(const collisions *found, kn_tie tie, kn_diags *diags)
{
    char others[32] = "";
    if (found->count > 1)
        snprintf(others, sizeof others, " and %zu more", found->count - 1);
    kn_diag *diag = kn_diags_add(
        diags, found->frame->place, KN_RULE_FRAME_NAME_COLLISION,
        "'%s'%s %s also in '%s', which loads first and wins; use other names in one of them",
        found->name, others, found->count > 1 ? "are" : "is", found->other_path);
    diag->drops_data = false;
    if (tie == KN_TIED_BY_COMMAND_LINE)
        diag->severity = KN_WARNING;
}

void kn_cache_frames(kn_frame_cache *cache, const kn_file *file, kn_tie tie, kn_diags *diags)
{
    collisions found = {0};
    for (size_t i = 0; i < file->frames.count; i++) {
        const kn_frame *frame = file->frames.items[i];
        const char *taken = kn_frame_cache_add(cache, frame);
        if (!taken || tie == KN_NOT_TIED)
            continue;
        const kn_frame *owner = kn_frame_cache_find(cache, taken);
        owner = owner == frame ? kn_map_get(&cache->by_alias, taken) : owner;
        const char *other_path = owner->place.source->path;
        if (owner->place.source == frame->place.source ||
            (tie == KN_TIED_BY_COMMAND_LINE && kn_are_variants(file->path, other_path)))
            continue;
        if (!found.count++)
            found = (collisions){frame, taken, other_path, 1};
    }
    if (found.count)
        report_collisions(&found, tie, diags);
}

static void compare_names(kn_memo_value *value, const char *key, void *context)
{
    const kn_file *const *pair = context;
    value->data = kn_frame_caches_overlap(&pair[0]->names, &pair[1]->names) ? key : NULL;
}

static bool share_a_name(kn_project *project, const kn_file *a, const kn_file *b)
{
    if (KN_MIN(a->names.count, b->names.count) < FEWEST_NAMES_REMEMBERED)
        return kn_frame_caches_overlap(&a->names, &b->names);
    char key[64];
    snprintf(key, sizeof key, "overlap %p %p", (void *)a->record, (void *)b->record);
    return kn_memo_get(&project->findings, key, compare_names, (const kn_file *[]){a, b})->data;
}

/* Call it before the file joins the job's list. */
static void add_frames(kn_linking *linking, const kn_file *file, kn_tie tie)
{
    kn_assets *assets = linking->linker.assets;
    bool borrows = kn_frame_cache_can_borrow(&assets->frames);
    for (size_t i = 0; i < assets->files.count && borrows; i++)
        borrows = !share_a_name(linking->project, assets->files.items[i]->file, file);
    if (borrows)
        kn_frame_cache_borrow(&assets->frames, &file->names);
    else
        kn_cache_frames(&assets->frames, file, tie, &assets->diags);
}

/* Takes over a borrowed file, and stacks its references so that the first is on top. If the job has
 * the file already, perhaps under another path, it returns that one. */
static const kn_file *add_file(kn_linking *linking, const kn_file *file, kn_tie tie,
                               const kn_file *first_part, pending_stack *pending)
{
    kn_project *project = linking->project;
    kn_assets *assets = linking->linker.assets;
    const kn_file *known = kn_map_add(&linking->files_by_id, file->status.id.text, file);
    if (known) {
        kn_store_return(project->store, file);
        return known;
    }

    bool verifies = project->options.verify_textures &&
                    (!project->verifies || project->verifies(project->context, file));
    kn_store_prepare(project->store, project, file, !assets->files.count, verifies);
    linking->linker.incomplete |= file->incomplete;
    assets->defines_animations |= file->defines_animations;
    for (size_t i = 0; i < file->pages.count; i++)
        KN_PUSH(&assets->textures, &file->pages.items[i]->texture);
    if (file->frames.count)
        add_frames(linking, file, file->format->numbers_frames ? KN_NOT_TIED : tie);

    kn_linked_file *part = KN_NEW(&assets->arena, kn_linked_file);
    *part = (kn_linked_file){file, first_part ? first_part : file,
                             KN_NEW_ARRAY(&assets->arena, const kn_file *, file->references.count)};
    KN_PUSH(&assets->files, part);
    for (size_t i = file->references.count; i-- > 0;)
        KN_PUSH(pending, (pending_reference){part, file->references.items[i]});
    return file;
}

/* Borrows the file, or reports it and gives NULL. */
static const kn_file *find_file(kn_linking *linking, const kn_file *from,
                                const kn_reference *reference)
{
    kn_assets *assets = linking->linker.assets;
    kn_arena scratch = {0};
    kn_locator locator = {linking->project->folders, &scratch, from->path, assets->options->search,
                          assets->options->search_count};
    kn_location location = kn_locate(&locator, reference->name);
    /* The parts of a multipack lie together, and those of another resolution have the same names.
     */
    if (!location.found && from->content == KN_ANIMATIONS && reference->relation == KN_LOADS) {
        const char *path = kn_find_elsewhere(&locator, location.spelling);
        location = path ? (kn_location){KN_FOUND_ELSEWHERE, .path = path} : location;
    }
    const kn_file *file = NULL;
    if (location.found) {
        kn_report_location(&assets->diags, reference->place, reference->name, location,
                           KN_RULE_FILE_MISSING);
        kn_file_request request = {location.path, .picture_name = reference->picture_name};
        file = kn_store_borrow(linking->project->store, request);
    } else {
        bool affordable = kn_linker_may_suggest(&linking->linker, NAMES_IN_A_FOLDER);
        kn_diags_add(&assets->diags, reference->place, KN_RULE_FILE_MISSING, "'%s' is missing%s",
                     reference->name, affordable ? kn_advise_on_missing(&locator, location) : "");
        linking->linker.incomplete = true;
    }
    kn_arena_free(&scratch);
    return file;
}

static kn_tie tie_of(const kn_reference *reference)
{
    return reference->relation == KN_BORROWS ? KN_NOT_TIED : KN_TIED_BY_FILE;
}

static const kn_file *add_with_references(kn_linking *linking, const kn_file *file, kn_tie tie)
{
    pending_stack pending = {0};
    file = add_file(linking, file, tie, NULL, &pending);
    while (pending.count) {
        pending_reference next = pending.items[--pending.count];
        const kn_reference *reference = next.reference;
        const kn_file *target = find_file(linking, next.from->file, reference);
        const kn_file *first_part = reference->relation == KN_JOINS ? next.from->first_part : NULL;
        if (target)
            next.from->targets[reference->index] =
                add_file(linking, target, tie_of(reference), first_part, &pending);
    }
    KN_VECTOR_FREE(&pending);
    return file;
}

const kn_file *kn_link_sheet(kn_linking *linking, const char *path, kn_tie tie)
{
    return add_with_references(
        linking, kn_store_borrow(linking->project->store, (kn_file_request){.path = path}), tie);
}

static void link_new_animations(kn_linking *linking)
{
    const kn_assets *assets = linking->linker.assets;
    while (linking->files_resolved < assets->files.count)
        kn_link_animations(linking, assets->files.items[linking->files_resolved++]);
}

static const kn_file *follow(kn_linker *linker, const kn_file *from, const kn_reference *reference)
{
    kn_linking *linking = (kn_linking *)linker;
    const kn_file *file = find_file(linking, from, reference);
    file = file ? add_with_references(linking, file, tie_of(reference)) : NULL;
    link_new_animations(linking);
    return file;
}

kn_assets *kn_link(kn_project *project, kn_file_request request)
{
    const kn_file *file = kn_store_borrow(project->store, request);
    if (!file)
        return NULL;
    kn_assets *assets = kn_assets_create(kn_options_for(project->settings, request));
    assets->project = kn_project_retain(project);

    kn_linking linking = {{assets, .follow = follow}, .project = project};
    add_with_references(&linking, file, KN_TIED_BY_FILE);
    link_new_animations(&linking);
    if (file->format && file->format->link)
        file->format->link(&linking.linker, file);
    kn_map_free(&linking.files_by_id);
    return assets;
}

kn_assets *kn_assets_retain(kn_assets *assets)
{
    assets->users++;
    return assets;
}

void kn_assets_release(kn_assets *assets)
{
    if (!assets || --assets->users)
        return;
    kn_project *project = assets->project;
    for (size_t i = 0; i < assets->files.count; i++)
        kn_store_return(project->store, assets->files.items[i]->file);
    kn_assets_free(assets);
    kn_project_release(project);
}

/* A folder of pictures goes by those, since writing the output beside them changes its stamp. */
static uint64_t stamp_of(const kn_file_status *status)
{
    return status->kind == KN_FOLDER ? 0 : status->stamp;
}

uint64_t kn_assets_fingerprint(const kn_assets *assets)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i]->file;
        sum += stamp_of(&file->status);
        for (size_t j = 0; j < file->consulted.count; j++)
            sum += file->consulted.items[j].status.stamp;
    }
    for (size_t i = 0; i < assets->textures.count; i++)
        sum += assets->textures.items[i]->info.file.stamp;
    return sum;
}

bool kn_assets_are_stale(const kn_assets *assets)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i]->file;
        kn_file_status now = kn_file_status_of(file->path);
        sum += stamp_of(&now);
        for (size_t j = 0; j < file->consulted.count; j++)
            sum += kn_file_status_of(file->consulted.items[j].path).stamp;
    }
    for (size_t i = 0; i < assets->textures.count; i++) {
        const char *path = assets->textures.items[i]->path;
        sum += path ? kn_file_status_of(path).stamp : 0;
    }
    return sum != kn_assets_fingerprint(assets);
}
