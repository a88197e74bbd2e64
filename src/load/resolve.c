#include "load/resolve.h"

#include "base/names.h"
#include "load/sheet_search.h"

typedef struct {
    kn_loader *loader;
    kn_file *file;
    kn_listings passed_over;
    KN_VECTOR(const kn_draft_step *) unknown; /* the first step with each unknown name */
    kn_map owners;                            /* from those names to their animation's name */
    bool found_any;
} resolver;

static void note_unknown(resolver *resolve, const kn_draft *draft, const kn_draft_step *step)
{
    if (!kn_map_add(&resolve->owners, step->frame_name, draft->animation.name))
        KN_PUSH(&resolve->unknown, step);
}

static void cache_animation(resolver *resolve, const kn_animation *animation)
{
    kn_assets *assets = resolve->loader->assets;
    const kn_animation *replaced = kn_animation_cache_find(&assets->defined, animation->name);
    bool same_file = replaced && replaced->place.source == animation->place.source;
    /* Only a scene loads the animations of several files; any other job is there for its own. */
    if (replaced && !same_file && !kn_file_holds(kn_assets_file(assets), KN_SCENE))
        return;
    kn_animation_cache_add(&assets->defined, animation);
    if (!replaced)
        return;
    kn_diags_add(&resolve->file->diags, animation->place, KN_RULE_DUPLICATE_ANIMATION,
                 "this '%s' hides the one %s%s; rename one of them", animation->name,
                 same_file ? "above" : "in ", same_file ? "" : replaced->place.source->path);
}

static void resolve_draft(resolver *resolve, const kn_draft *draft)
{
    kn_arena *arena = &resolve->file->arena;
    kn_step *steps = KN_NEW_ARRAY(arena, kn_step, draft->step_count);
    size_t count = 0;
    for (size_t i = 0; i < draft->step_count; i++) {
        const kn_draft_step *step = &draft->steps[i];
        const kn_frame *frame = kn_frame_of_step(resolve->loader->assets, step);
        if (!frame && step->frame_name) {
            note_unknown(resolve, draft, step);
            continue;
        }
        steps[count] = step->step;
        steps[count++].frame = frame;
    }
    if (!count)
        return;
    resolve->found_any = true;
    kn_animation *animation = kn_arena_copy(arena, &draft->animation, 1, sizeof *animation);
    animation->steps = steps;
    animation->step_count = count;
    cache_animation(resolve, animation);
}

/* Among the job's frames, or else among those of the sheets that were not taken. */
static const char *nearest_name(resolver *resolve, const char *name)
{
    const kn_frame_cache *frames = &resolve->loader->assets->frames;
    if (!kn_loader_may_suggest(resolve->loader, frames->list.count))
        return NULL;
    kn_nearest nearest = {.wanted = name, .best = kn_frame_cache_nearest(frames, name)};
    if (nearest.best)
        return nearest.best;
    for (size_t i = 0; i < resolve->passed_over.count; i++) {
        const kn_strings *names = &resolve->passed_over.items[i]->names;
        if (!kn_loader_may_suggest(resolve->loader, names->count + 1))
            break;
        for (size_t j = 0; j < names->count; j++)
            kn_nearest_offer(&nearest, names->items[j]);
    }
    return nearest.best;
}

/* A sheet that cannot be read may hold the frames, so its fault is the one to report. */
static bool blame_broken_sheet(resolver *resolve)
{
    for (size_t i = 0; i < resolve->passed_over.count && !resolve->loader->incomplete; i++) {
        const kn_listing *sheet = resolve->passed_over.items[i];
        if (sheet->broken)
            kn_loader_add(resolve->loader, (kn_file_request){.path = sheet->path}, KN_NOT_TIED);
    }
    return resolve->loader->incomplete;
}

static bool lacks_any_sheet(resolver *resolve)
{
    const kn_file *file = resolve->file;
    return file->format->finds_sheets && !resolve->found_any && !file->references.count &&
           !resolve->loader->assets->frames.list.count &&
           !kn_catalog_named(resolve->loader->catalog)->sheets.count &&
           !nearest_name(resolve, resolve->unknown.items[0]->frame_name);
}

static void report_no_sheet(resolver *resolve, const kn_draft_step *step)
{
    kn_diag *diag = kn_diags_add(
        &resolve->file->diags, step->place, KN_RULE_SHEET_NOT_LOADED,
        step->is_cell ? "frame '%s' is a cell of a plain picture; name that picture with this "
                        "file, and give --grid WxH"
                      : "no sheet in or below this folder has '%s'; name the sheet with this "
                        "file, or give its folder with --search DIR",
        step->frame_name);
    diag->loses = true;
}

static void report_unknown_frame(resolver *resolve, const kn_draft_step *step)
{
    const char *animation = kn_map_get(&resolve->owners, step->frame_name);
    const char *nearest = nearest_name(resolve, step->frame_name);
    kn_diags_add(&resolve->file->diags, step->place, KN_RULE_UNKNOWN_FRAME,
                 "animation '%s' names '%s', which no sheet has%s", animation, step->frame_name,
                 nearest ? kn_suggest(nearest).text : "; correct the name, or add the frame");
}

static void report_unknown(resolver *resolve)
{
    if (blame_broken_sheet(resolve))
        return;
    if (lacks_any_sheet(resolve)) {
        report_no_sheet(resolve, resolve->unknown.items[0]);
        return;
    }
    bool told_of_cells = false;
    for (size_t i = 0; i < resolve->unknown.count; i++) {
        const kn_draft_step *step = resolve->unknown.items[i];
        if (!step->is_cell || resolve->loader->options->grid.width) {
            report_unknown_frame(resolve, step);
        } else if (!told_of_cells) {
            report_no_sheet(resolve, step);
            told_of_cells = true;
        }
    }
}

void kn_resolve_animations(kn_loader *loader, kn_file *file)
{
    if (!file->drafts.count)
        return;
    resolver resolve = {.loader = loader, .file = file};
    if (file->format->finds_sheets)
        kn_search_for_sheets(loader, file, &resolve.passed_over);
    for (size_t i = 0; i < file->drafts.count; i++)
        resolve_draft(&resolve, &file->drafts.items[i]);
    if (resolve.unknown.count)
        report_unknown(&resolve);
    KN_VECTOR_FREE(&resolve.passed_over);
    KN_VECTOR_FREE(&resolve.unknown);
    kn_map_free(&resolve.owners);
}
