/* From the frames and animations of several jobs to those of one sheet. */
#include "base/names.h"
#include "base/path.h"
#include "output/file_names.h"
#include "packing/stages.h"

typedef struct {
    const kn_file *file, *first_part;
    const kn_sheet_job *job;
    size_t position; /* of the input that brought it */
    size_t order;
    const char *prefix; /* for its frames' names; may be NULL */
} input;

typedef struct {
    kn_sheet *sheet;
    KN_VECTOR(input) inputs;
    kn_map by_source;                /* the sheet's frames, by the address of the original */
    kn_map by_name;                  /* by their names and aliases */
    kn_map by_unpacked;              /* by the files that `unpack` would write */
    size_t unpacked_count;           /* of the frames that are in that */
    KN_VECTOR(const input *) owners; /* for each frame */
    bool names_have_suffixes;        /* some of those of the first input */
    kn_map animation_positions;
    kn_loss repeated, keyframed, resized;
    kn_arena scratch;
} gathering;

static const char *address_of(gathering *all, const void *pointer)
{
    return kn_arena_printf(&all->scratch, "%p", pointer);
}

static int compare_inputs(const void *first, const void *second)
{
    const input *a = first;
    const input *b = second;
    if (a->position != b->position)
        return a->position < b->position ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static size_t position_of(const kn_job_plan *plan, const kn_file *file, size_t fallback)
{
    size_t position = plan ? kn_inputs_find(&plan->inputs, &file->status.id) : KN_NOT_LISTED;
    return position == KN_NOT_LISTED ? fallback : position;
}

/* In the order of the command line, where a sheet may stand before the job that has absorbed it. */
static void list_inputs(gathering *all, const kn_sheet_sources *sources)
{
    kn_map seen = {0};
    for (const kn_sheet_job *job = sources->jobs; job < sources->jobs + sources->job_count; job++) {
        size_t own =
            position_of(sources->plan, kn_assets_file(job->assets), (size_t)(job - sources->jobs));
        for (size_t i = 0; i < job->assets->files.count; i++) {
            const kn_linked_file *part = job->assets->files.items[i];
            input next = {part->file, part->first_part, job,
                          position_of(sources->plan, part->first_part, own),
                          .order = all->inputs.count};
            if (!kn_map_add(&seen, address_of(all, part->file), part))
                KN_PUSH(&all->inputs, next);
        }
    }
    kn_map_free(&seen);
    KN_SORT(&all->inputs, compare_inputs);
}

static bool goes_by_position(const kn_file *file)
{
    for (size_t i = 0; i < file->frames.count; i++) {
        const char *name = file->frames.items[i]->name;
        if (name[strspn(name, "0123456789")])
            return false;
    }
    return file->frames.count;
}

/* Each grid and each Aseprite file has a frame `0`, and none is meant to replace another's. */
static void set_prefixes(gathering *all)
{
    const char *first = NULL;
    bool several = false;
    for (input *it = all->inputs.items; it < all->inputs.items + all->inputs.count; it++) {
        if (!goes_by_position(it->file))
            continue;
        it->prefix = it->file == kn_assets_file(it->job->assets)
                         ? it->job->label
                         : kn_path_stem(&all->scratch, it->file->path);
        first = first ? first : it->prefix;
        several |= strcmp(first, it->prefix) != 0;
    }
    bool needed = several && kn_sheet_holds(all->sheet, KN_HOLDS_FRAMES);
    for (size_t i = 0; i < all->inputs.count && !needed; i++)
        all->inputs.items[i].prefix = NULL;
}

static bool is_loose_picture(const kn_frame *frame)
{
    const kn_texture *texture = frame->texture;
    return texture && texture->path &&
           strcmp(kn_path_name(texture->path), kn_path_name(frame->name)) == 0;
}

/* A repainted `walk.png` stands for the frame that was unpacked to it, which may be `walk`. */
static void list_unpacked_names(gathering *all)
{
    kn_sheet *sheet = all->sheet;
    size_t count = sheet->frames.count - all->unpacked_count;
    kn_sheet_frame **frames = sheet->frames.items + all->unpacked_count;
    kn_file_name *files = KN_NEW_ARRAY(&all->scratch, kn_file_name, count);
    for (size_t i = 0; i < count; i++)
        files[i].name = frames[i]->frame.name;
    kn_name_files(&all->scratch, files, count, ".png");
    for (size_t i = 0; i < count; i++)
        kn_map_add(&all->by_unpacked, files[i].path, frames[i]);
    all->unpacked_count = sheet->frames.count;
}

static bool may_replace(const gathering *all, const input *later, const kn_sheet_frame *earlier)
{
    const input *owner = all->owners.items[earlier->index];
    return owner->position != later->position &&
           !(owner->job == later->job &&
             kn_assets_file(later->job->assets)->format->sheets_are_apart);
}

static void drop_alias(gathering *all, kn_frame *frame, const char *name)
{
    const char **kept = KN_NEW_ARRAY(&all->sheet->arena, const char *, frame->alias_count);
    size_t count = 0;
    for (size_t i = 0; i < frame->alias_count; i++) {
        if (strcmp(frame->aliases[i], name) != 0)
            kept[count++] = frame->aliases[i];
    }
    frame->aliases = kept;
    frame->alias_count = count;
    kn_map_remove(&all->by_name, name);
}

/* It takes those of the source's aliases that are free. */
static void add_aliases(gathering *all, kn_sheet_frame *own, const kn_frame *source)
{
    kn_frame *frame = &own->frame;
    if (!source->alias_count)
        return;
    const char **aliases =
        KN_NEW_ARRAY(&all->sheet->arena, const char *, frame->alias_count + source->alias_count);
    for (size_t i = 0; i < frame->alias_count; i++)
        aliases[i] = frame->aliases[i];
    for (size_t i = 0; i < source->alias_count; i++) {
        const kn_sheet_frame *holder = kn_map_add(&all->by_name, source->aliases[i], own);
        if (!holder)
            aliases[frame->alias_count++] = source->aliases[i];
    }
    frame->aliases = aliases;
}

/* The frame stays the one that animations show, with its names, and its anchor and borders for want
 * of new ones. */
static void replace(gathering *all, kn_sheet_frame *own, const kn_frame *source)
{
    kn_frame earlier = own->frame;
    own->source = source;
    own->frame = *source;
    own->frame.name = earlier.name;
    own->frame.aliases = earlier.aliases;
    own->frame.alias_count = earlier.alias_count;
    if (!source->has_anchor) {
        own->frame.has_anchor = earlier.has_anchor;
        own->frame.anchor_x = earlier.anchor_x;
        own->frame.anchor_y = earlier.anchor_y;
    }
    if (!source->nine_slice && source->whole.source_width == earlier.whole.source_width &&
        source->whole.source_height == earlier.whole.source_height)
        own->frame.nine_slice = earlier.nine_slice;
    else if (!source->nine_slice)
        kn_note_loss(&all->resized, earlier.nine_slice != NULL, earlier.name);
    all->sheet->replaced_count++;
}

static kn_sheet_frame *append(gathering *all, const input *from, const kn_frame *source,
                              const char *wanted)
{
    kn_sheet *sheet = all->sheet;
    const char *name = kn_sheet_unused_name(sheet, &all->by_name, wanted);
    kn_note_loss(&all->repeated, name != wanted, wanted);
    kn_sheet_frame *own =
        kn_sheet_add_frame(sheet, &(kn_sheet_frame){*source, .source = source, .original = source});
    own->frame.name = name;
    own->frame.alias_count = 0;
    kn_map_put(&all->by_name, name, own);
    KN_PUSH(&all->owners, from);
    return own;
}

static bool starts_with_sheet(const kn_sheet *sheet)
{
    const kn_frame *first = sheet->frames.count ? sheet->frames.items[0]->original : NULL;
    return first && first->texture && !first->texture->decode && !is_loose_picture(first);
}

/* Beside `fly_1` and `fly_2`, a game would look for `fly_3`, and not for `fly_3.png`. */
static const char *name_among_sheet(gathering *all, const char *name)
{
    const char *bare = kn_path_without_suffix(&all->sheet->arena, name);
    return all->names_have_suffixes || kn_map_get(&all->by_name, bare) ? name : bare;
}

static kn_sheet_frame *add_frame(gathering *all, const input *from, const kn_frame *source)
{
    const char *name = source->name;
    if (from->prefix)
        name = kn_arena_printf(&all->sheet->arena, "%s/%s", from->prefix, name);
    kn_sheet_frame *own = kn_map_get(&all->by_name, name);
    if (own && strcmp(own->frame.name, name) != 0) {
        drop_alias(all, &own->frame, name);
        own = NULL;
    } else if (!own && is_loose_picture(source)) {
        own = kn_map_get(&all->by_unpacked, name);
        own = own && !is_loose_picture(&own->frame) ? own : NULL;
    }
    kn_sheet *sheet = all->sheet;
    sheet->first_file = sheet->first_file ? sheet->first_file : from->file;
    bool mods =
        from->file != sheet->first_file && is_loose_picture(source) && starts_with_sheet(sheet);
    if (own && may_replace(all, from, own)) {
        replace(all, own, source);
        all->owners.items[own->index] = from;
    } else {
        own = append(all, from, source, mods ? name_among_sheet(all, name) : name);
        own->is_added = mods;
    }
    if (mods) {
        sheet->is_mod = true;
        own->frame.lines_up_on_corner = sheet->frames.items[0]->original->lines_up_on_corner;
    } else if (from->file == sheet->first_file) {
        all->names_have_suffixes |= kn_ends_with_one_of(name, KN_WORDS(".png", ".jpg"));
    }
    own->file = from->file;
    own->first_part = from->first_part;
    add_aliases(all, own, source);
    kn_map_put(&all->by_source, address_of(all, source), own);
    return own;
}

/* Some formats make frames while they link, which are then in no file. */
static kn_sheet_frame *copy_of(gathering *all, const input *from, const kn_frame *source)
{
    kn_sheet_frame *own = kn_map_get(&all->by_source, address_of(all, source));
    return own ? own : add_frame(all, from, source);
}

static void add_frames(gathering *all, const input *from)
{
    const kn_file *file = from->file;
    if (file->frames.count && all->unpacked_count < all->sheet->frames.count)
        list_unpacked_names(all);
    for (size_t i = 0; i < file->frames.count; i++)
        add_frame(all, from, file->frames.items[i]);
}

static void add_animation(gathering *all, const input *from, kn_animation *animation)
{
    kn_sheet *sheet = all->sheet;
    kn_note_loss(&all->keyframed, animation->tree != NULL, animation->name);
    animation->tree = NULL;
    if (animation->changes_no_frame)
        return;
    kn_step *steps = kn_sheet_edit_steps(sheet, animation);
    for (size_t i = 0; i < animation->step_count; i++)
        steps[i].frame = steps[i].frame ? &copy_of(all, from, steps[i].frame)->frame : NULL;
    size_t position = sheet->animations.count;
    if (kn_map_get_index(&all->animation_positions, animation->name, &position)) {
        sheet->animations.items[position] = animation;
        return;
    }
    kn_map_put_index(&all->animation_positions, animation->name, position);
    KN_PUSH(&sheet->animations, animation);
}

/* The names of the tags that files with different prefixes share. */
static void find_shared_tags(const gathering *all, kn_map *shared)
{
    kn_map prefixes = {0};
    for (const input *it = all->inputs.items; it < all->inputs.items + all->inputs.count; it++) {
        for (size_t i = 0; i < it->file->drafts.count && it->prefix; i++) {
            const char *name = it->file->drafts.items[i].animation.name;
            const char *other = kn_map_add(&prefixes, name, it->prefix);
            if (other && strcmp(other, it->prefix) != 0)
                kn_map_put(shared, name, name);
        }
    }
    kn_map_free(&prefixes);
}

static void add_job(gathering *all, const input *own, const kn_map *shared_tags)
{
    kn_sheet *sheet = all->sheet;
    const kn_assets *assets = own->job->assets;
    for (size_t i = 0; i < assets->defined.list.count; i++) {
        kn_animation *copy =
            kn_arena_copy(&sheet->arena, assets->defined.list.items[i], 1, sizeof *copy);
        if (own->prefix && kn_map_get(shared_tags, copy->name))
            copy->name = kn_arena_printf(&sheet->arena, "%s/%s", own->prefix, copy->name);
        if (copy->step_count)
            add_animation(all, own, copy);
    }
}

static void add_animations(gathering *all, const kn_sheet_sources *sources)
{
    kn_sheet *sheet = all->sheet;
    kn_map shared_tags = {0};
    kn_loss scenes = {0};
    find_shared_tags(all, &shared_tags);
    for (const input *it = all->inputs.items; it < all->inputs.items + all->inputs.count; it++) {
        const kn_assets *assets = it->job->assets;
        if (it->file != kn_assets_file(assets))
            continue;
        for (size_t i = 0; i < assets->frames.count && assets->files.count > 1; i++)
            copy_of(all, it, kn_frame_cache_at(&assets->frames, i));
        if (!sources->clips) {
            add_job(all, it, &shared_tags);
            kn_note_loss(&scenes, assets->scene != NULL, it->file->path);
        }
    }
    for (size_t i = 0; i < sources->clip_count && all->inputs.items; i++)
        add_animation(all, all->inputs.items,
                      kn_animation_as_played(&sheet->arena, &sources->clips[i]));
    sheet->animations_are_chosen = sources->clips != NULL;
    kn_sheet_warn(sheet, &scenes, "holds no scene, so nodes and actions are left out");
    kn_sheet_warn(sheet, &all->keyframed,
                  "is written without keyframes, so only the frames of one sprite are kept");
    kn_map_free(&shared_tags);
}

void kn_gather(kn_sheet *sheet, const kn_sheet_sources *sources)
{
    gathering all = {.sheet = sheet};
    list_inputs(&all, sources);
    set_prefixes(&all);
    for (size_t i = 0; i < all.inputs.count; i++)
        add_frames(&all, &all.inputs.items[i]);
    sheet->repainted = kn_texture_to_repaint(sheet);
    if (!sheet->repainted)
        add_animations(&all, sources);
    if (!sheet->repainted && kn_sheet_holds(sheet, KN_HOLDS_FRAMES))
        kn_sheet_warn(sheet, &all.repeated,
                      "gets each name once, so a repeat ends in ~2 or the like");
    kn_sheet_warn(sheet, &all.resized,
                  "is written without the nine-slice borders of frames that have changed size");

    kn_map_free(&all.by_source);
    kn_map_free(&all.by_name);
    kn_map_free(&all.by_unpacked);
    kn_map_free(&all.animation_positions);
    KN_VECTOR_FREE(&all.inputs);
    KN_VECTOR_FREE(&all.owners);
    kn_arena_free(&all.scratch);
}
