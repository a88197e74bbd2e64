/* Finds the frame behind each name in a file's animations, and explains those that have none. */
#include "project/linking.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "base/utf8.h"

typedef struct {
    kn_linking *linking;
    kn_assets *assets;
    const kn_linked_file *part;
    kn_sheet_indexes searched;
    KN_VECTOR(const kn_draft_step *) unknown; /* the first step with each unknown name */
    kn_map owners;                            /* from those names to their animation's name */
    size_t steps_made;
    bool found_any;
} resolver;

static void note_unknown(resolver *resolve, const kn_draft *draft, const kn_draft_step *step)
{
    if (!kn_map_add(&resolve->owners, step->frame_name, draft->animation.name))
        KN_PUSH(&resolve->unknown, step);
}

static void cache_animation(resolver *resolve, const kn_animation *animation)
{
    kn_assets *assets = resolve->assets;
    const kn_animation *replaced = kn_animation_cache_find(&assets->defined, animation->name);
    bool same_file = replaced && replaced->place.source == animation->place.source;
    /* Only a scene loads the animations of several files; any other job is there for its own. */
    if (replaced && !same_file && kn_assets_file(assets)->content != KN_SCENE)
        return;
    kn_animation_cache_add(&assets->defined, animation);
    if (!replaced)
        return;
    kn_diags_add(&resolve->assets->diags, animation->place, KN_RULE_DUPLICATE_ANIMATION,
                 "this '%s' hides the one %s%s; rename one of them", animation->name,
                 same_file ? "above" : "in ", same_file ? "" : replaced->place.source->path);
}

/* The sheet that goes by the step's key, or else the only one that is named with the file. */
static const kn_file *whole_sheet(resolver *resolve, const kn_draft *draft,
                                  const kn_draft_step *step)
{
    const kn_file *sheet = kn_sheet_with_stem(resolve->assets, step->sheet_stem);
    const kn_sheet_index *named = kn_named_sheets(resolve->linking->project);
    if (!sheet && named->count == 1)
        sheet = kn_link_sheet(resolve->linking, named->sheets[0].summary->path, KN_NOT_TIED);
    if (!sheet) {
        kn_diags_add(&resolve->assets->diags, step->place, KN_RULE_SHEET_NOT_LOADED,
                     "'%s' plays all frames of '%s', but no sheet has that name; name the sheet "
                     "with this file, or give its folder with --search DIR",
                     draft->animation.name, step->sheet_stem)
            ->drops_data = true;
    }
    return sheet;
}

static void take_all_frames(resolver *resolve, const kn_draft *draft, kn_animation *animation)
{
    const kn_file *sheet = whole_sheet(resolve, draft, draft->steps);
    size_t count = sheet ? sheet->names.count : 0;
    kn_step *steps = KN_NEW_ARRAY(&resolve->assets->arena, kn_step, count);
    for (size_t i = 0; i < count; i++)
        steps[i].frame = kn_frame_cache_at(&sheet->names, i);
    animation->steps = steps;
    animation->step_count = count;
}

static void take_named_frames(resolver *resolve, const kn_draft *draft, kn_animation *animation)
{
    kn_step *steps = KN_NEW_ARRAY(&resolve->assets->arena, kn_step, draft->step_count);
    size_t count = 0;
    for (size_t i = 0; i < draft->step_count; i++) {
        const kn_draft_step *step = &draft->steps[i];
        const kn_frame *frame = kn_frame_of_step(resolve->assets, resolve->part, step);
        if (!frame && step->frame_name) {
            note_unknown(resolve, draft, step);
            continue;
        }
        steps[count] = step->step;
        steps[count++].frame = frame;
    }
    animation->steps = steps;
    animation->step_count = count;
}

/* The reader could not hold such a draft to the limits. */
static bool arrange(resolver *resolve, const kn_draft *draft, kn_animation *animation)
{
    draft->arrange(&resolve->assets->arena, draft->settings, animation);
    resolve->steps_made += animation->step_count;
    if (resolve->steps_made > KN_MAX_STEPS) {
        kn_diags_add(&resolve->assets->diags, animation->place, KN_RULE_OVER_LIMIT,
                     "the animations have more than the limit of %d steps", KN_MAX_STEPS);
    } else if (!(kn_animation_pass_seconds(animation) + animation->lead_in <=
                 KN_MAX_PASS_SECONDS)) {
        kn_diags_add(&resolve->assets->diags, animation->place, KN_RULE_OVER_LIMIT,
                     "animation '%s' lasts longer than the limit of %g s", animation->name,
                     KN_MAX_PASS_SECONDS);
    } else {
        return true;
    }
    return false;
}

static void resolve_draft(resolver *resolve, const kn_draft *draft)
{
    kn_animation *animation =
        kn_arena_copy(&resolve->assets->arena, &draft->animation, 1, sizeof *animation);
    (draft->steps->takes_all ? take_all_frames : take_named_frames)(resolve, draft, animation);
    resolve->found_any |= animation->step_count > 0;
    if (animation->step_count && (!draft->arrange || arrange(resolve, draft, animation)))
        cache_animation(resolve, animation);
}

/* Among the job's frames, or else among those of the sheets that were not taken. */
static const char *nearest_name(resolver *resolve, const char *name)
{
    kn_linker *linker = &resolve->linking->linker;
    const kn_frame_cache *frames = &resolve->assets->frames;
    if (!kn_linker_may_suggest(linker, frames->count))
        return NULL;
    kn_nearest nearest = {.wanted = name, .best = kn_frame_cache_nearest(frames, name)};
    for (size_t place = 0; place < resolve->searched.count && !nearest.best; place++) {
        const kn_sheet_index *index = resolve->searched.items[place];
        for (size_t i = 0; i < index->count; i++) {
            const kn_sheet_summary *sheet = index->sheets[i].summary;
            if (!kn_linker_may_suggest(linker, sheet->name_count + 1))
                return nearest.best;
            for (size_t j = 0; j < sheet->name_count; j++)
                kn_nearest_offer(&nearest, sheet->names[j]);
        }
    }
    return nearest.best;
}

/* A sheet that cannot be read may hold the frames, so its fault is the one to report. */
static bool blame_broken_sheet(resolver *resolve)
{
    const kn_linker *linker = &resolve->linking->linker;
    for (size_t i = 0; i < resolve->searched.count && !linker->incomplete; i++) {
        const kn_sheet_summary *broken = resolve->searched.items[i]->first_broken;
        if (broken)
            kn_link_sheet(resolve->linking, broken->path, KN_NOT_TIED);
    }
    return linker->incomplete;
}

static bool lacks_any_sheet(resolver *resolve)
{
    const kn_file *file = resolve->part->file;
    return file->format->finds_sheets && !resolve->found_any && !file->references.count &&
           !resolve->assets->frames.count && !kn_named_sheets(resolve->linking->project)->count &&
           !nearest_name(resolve, resolve->unknown.items[0]->frame_name);
}

static void report_no_sheet(resolver *resolve, const kn_draft_step *step)
{
    kn_diag *diag = kn_diags_add(
        &resolve->assets->diags, step->place, KN_RULE_SHEET_NOT_LOADED,
        step->is_cell ? "frame '%s' is a cell of a plain picture; name that picture with this "
                        "file, and give --grid WxH"
                      : "no sheet in the project has '%s'; name the sheet with this "
                        "file, or give its folder with --search DIR",
        step->frame_name);
    diag->drops_data = true;
}

static void report_not_in_sheet(resolver *resolve, const kn_draft_step *step, const char *animation,
                                const kn_file *sheet)
{
    const char *nearest = kn_linker_may_suggest(&resolve->linking->linker, sheet->names.count)
                              ? kn_frame_cache_nearest(&sheet->names, step->frame_name)
                              : NULL;
    kn_diags_add(&resolve->assets->diags, step->place, KN_RULE_UNKNOWN_FRAME,
                 "animation '%s' names '%s', which is not in '%s', the sheet of its key%s",
                 animation, step->frame_name, kn_path_name(sheet->path),
                 nearest ? kn_suggest(nearest).text : "; correct the name or the key");
}

static bool has_in_other_normal_form(resolver *resolve, const char *name)
{
    kn_assets *assets = resolve->assets;
    for (int composed = 0; composed < 2; composed++) {
        const char *other = kn_utf8_normalised(&assets->arena, name, composed);
        if (strcmp(other, name) != 0 && kn_frame_cache_find(&assets->frames, other))
            return true;
    }
    return false;
}

static void report_unknown_frame(resolver *resolve, const kn_draft_step *step)
{
    const char *animation = kn_map_get(&resolve->owners, step->frame_name);
    if (has_in_other_normal_form(resolve, step->frame_name)) {
        kn_diags_add(&resolve->assets->diags, step->place, KN_RULE_UNKNOWN_FRAME,
                     "animation '%s' names '%s', which differs from the sheet's name only in "
                     "Unicode normalisation; copy the name from the sheet",
                     animation, step->frame_name);
        return;
    }
    const kn_file *own =
        step->sheet_stem ? kn_sheet_with_stem(resolve->assets, step->sheet_stem) : NULL;
    if (own) {
        report_not_in_sheet(resolve, step, animation, own);
        return;
    }
    const char *nearest = nearest_name(resolve, step->frame_name);
    kn_diags_add(&resolve->assets->diags, step->place, KN_RULE_UNKNOWN_FRAME,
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
        if (!step->is_cell || kn_grid_cuts(&resolve->assets->options->grid)) {
            report_unknown_frame(resolve, step);
        } else if (!told_of_cells) {
            report_no_sheet(resolve, step);
            told_of_cells = true;
        }
    }
}

void kn_link_animations(kn_linking *linking, const kn_linked_file *part)
{
    const kn_file *file = part->file;
    if (!file->drafts.count)
        return;
    resolver resolve = {linking, linking->linker.assets, .part = part};
    if (file->format->finds_sheets)
        kn_search_for_sheets(linking, part, &resolve.searched);
    for (size_t i = 0; i < file->drafts.count && resolve.steps_made <= KN_MAX_STEPS; i++)
        resolve_draft(&resolve, &file->drafts.items[i]);
    if (resolve.unknown.count)
        report_unknown(&resolve);
    KN_VECTOR_FREE(&resolve.searched);
    KN_VECTOR_FREE(&resolve.unknown);
    kn_map_free(&resolve.owners);
}
