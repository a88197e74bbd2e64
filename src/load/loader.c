#include "load/loader.h"

#include "assets/inference.h"
#include "base/names.h"
#include "base/path.h"
#include "load/catalog.h"
#include "load/locate.h"
#include "load/pages.h"
#include "load/resolve.h"
#include "load/twins.h"

#include <string.h>

enum { MOST_NAMES_COMPARED = 2000000, NAMES_IN_A_FOLDER = 10000 };

typedef struct {
    kn_file *from;
    kn_reference *reference;
} pending_reference;

typedef KN_VECTOR(pending_reference) pending_stack;

typedef struct {
    const kn_frame *frame;
    const char *name;
    const char *other_path;
    size_t count;
} collisions;

static void report_collisions(kn_file *file, const collisions *found, kn_tie tie)
{
    const char *others =
        found->count > 1 ? kn_arena_printf(&file->arena, " and %zu more", found->count - 1) : "";
    kn_diag *diag = kn_diags_add(
        &file->diags, found->frame->place, KN_RULE_FRAME_NAME_COLLISION,
        "'%s'%s %s also in '%s', which loads first and wins; use other names in one of them",
        found->name, others, found->count > 1 ? "are" : "is", found->other_path);
    diag->loses = false;
    if (tie == KN_TIED_BY_COMMAND_LINE)
        diag->severity = KN_WARNING;
}

void kn_cache_frames(kn_frame_cache *cache, kn_file *file, kn_tie tie)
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
            (tie == KN_TIED_BY_COMMAND_LINE && kn_are_twins(file->path, other_path)))
            continue;
        if (!found.count++)
            found = (collisions){frame, taken, other_path, 1};
    }
    if (found.count)
        report_collisions(file, &found, tie);
}

/* Opens a file that is new to the job, and stacks its references so that the first is on top. */
static kn_file *open_once(kn_loader *loader, kn_file_request request, kn_tie tie,
                          const kn_file *first_part, pending_stack *pending)
{
    kn_file_id id;
    kn_file_identify(request.path, &id);
    kn_file *file = kn_map_get(&loader->files_by_id, id.text);
    if (file)
        return file;

    kn_assets *assets = loader->assets;
    file = kn_file_open(request, loader->options, loader->catalog);
    file->first_part = first_part ? first_part : file;
    KN_PUSH(&assets->files, file);
    kn_map_put(&loader->files_by_id, file->id.text, file);
    loader->incomplete = loader->incomplete || file->incomplete;

    if (!loader->options->defer_textures)
        kn_settle_pages(file, loader->options);
    for (size_t i = 0; i < file->pages.count; i++) {
        kn_texture *texture = &file->pages.items[i]->texture;
        texture->id = (uint32_t)assets->textures.count;
        KN_PUSH(&assets->textures, texture);
    }
    kn_cache_frames(&assets->frames, file, tie);
    for (size_t i = file->references.count; i-- > 0;)
        KN_PUSH(pending, (pending_reference){file, file->references.items[i]});
    return file;
}

static void open_reference(kn_loader *loader, kn_file *from, kn_reference *reference,
                           pending_stack *pending)
{
    kn_location location = kn_locate(&from->arena, from->path, reference->name, loader->options);
    if (!location.found) {
        bool affordable = kn_loader_may_suggest(loader, NAMES_IN_A_FOLDER);
        kn_diags_add(&from->diags, reference->place, KN_RULE_FILE_MISSING, "'%s' is missing%s",
                     reference->name,
                     affordable ? kn_advise_on_missing(&from->arena, from->path, location) : "");
        loader->incomplete = true;
        return;
    }
    kn_report_location(&from->diags, reference->place, reference->name, location,
                       KN_RULE_FILE_MISSING);
    kn_file_request request = {.path = location.path, .picture_name = reference->picture_name};
    kn_tie tie = reference->relation == KN_BORROWS ? KN_NOT_TIED : KN_TIED_BY_FILE;
    const kn_file *first_part = reference->relation == KN_JOINS ? from->first_part : NULL;
    reference->file = open_once(loader, request, tie, first_part, pending);
}

static void open_pending(kn_loader *loader, pending_stack *pending)
{
    while (pending->count) {
        pending_reference next = pending->items[--pending->count];
        open_reference(loader, next.from, next.reference, pending);
    }
    KN_VECTOR_FREE(pending);
}

kn_file *kn_loader_add(kn_loader *loader, kn_file_request request, kn_tie tie)
{
    pending_stack pending = {0};
    kn_file *file = open_once(loader, request, tie, NULL, &pending);
    open_pending(loader, &pending);
    return file;
}

static const char *name_for_bare_numbers(kn_assets *assets)
{
    const kn_frames *frames = &assets->frames.list;
    const char *path = kn_path_tidied(&assets->arena, frames->items[0]->place.source->path);
    size_t suffix = kn_picture_suffix_length(path);
    const char *name = kn_path_name(path);
    const char *stem = suffix ? kn_arena_substring(&assets->arena, name, strlen(name) - suffix)
                              : kn_path_stem(&assets->arena, name);
    return *stem && *stem != '.' ? stem : "frames";
}

static void update_animations(kn_loader *loader)
{
    kn_assets *assets = loader->assets;
    while (loader->files_resolved < assets->files.count)
        kn_resolve_animations(loader, assets->files.items[loader->files_resolved++]);

    const kn_frames *frames = &assets->frames.list;
    const kn_file *own = kn_assets_file(assets);
    bool unwanted = loader->options->spares_inference && own->defines_animations &&
                    !kn_file_holds(own, KN_SCENE);
    if (unwanted || loader->frames_inferred == frames->count)
        return;
    loader->frames_inferred = frames->count;
    kn_animation_cache_free(&assets->inferred);
    kn_infer_animations(&assets->arena, frames->items, frames->count, name_for_bare_numbers(assets),
                        &assets->inferred);
}

kn_file *kn_loader_follow(kn_loader *loader, kn_file *from, kn_reference *reference)
{
    pending_stack pending = {0};
    open_reference(loader, from, reference, &pending);
    open_pending(loader, &pending);
    update_animations(loader);
    return reference->file;
}

bool kn_loader_may_suggest(kn_loader *loader, size_t names)
{
    bool affordable = loader->names_compared < MOST_NAMES_COMPARED;
    loader->names_compared += names;
    return affordable;
}

kn_assets *kn_assets_load(kn_file_request request, kn_catalog *catalog, kn_diags *diags)
{
    return kn_assets_load_with(request, kn_catalog_options(catalog), catalog, diags);
}

kn_assets *kn_assets_load_with(kn_file_request request, const kn_load_options *options,
                               kn_catalog *catalog, kn_diags *diags)
{
    kn_assets *assets = kn_alloc(1, sizeof *assets);
    kn_loader loader = {.assets = assets, .catalog = catalog, .options = options};
    kn_file *file = kn_loader_add(&loader, request, KN_TIED_BY_FILE);
    update_animations(&loader);
    if (file->format && file->format->link)
        file->format->link(&loader, file);
    kn_map_free(&loader.files_by_id);

    for (size_t i = 0; i < assets->files.count; i++) {
        kn_diags *own = &assets->files.items[i]->diags;
        kn_diags_sort(own);
        kn_diags_append(diags, own);
        kn_diags_free(own);
    }
    return assets;
}
