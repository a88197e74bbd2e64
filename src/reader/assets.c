#include "reader/assets.h"

#include "base/path.h"
#include "model/inference.h"

enum { MOST_NAMES_COMPARED = 2000000 };

struct kn_inference {
    kn_lock lock;
    kn_arena arena;
    kn_animation_cache animations;
    atomic_size_t frames_covered; /* linking a scene asks, and then adds more frames */
};

bool kn_linker_may_suggest(kn_linker *linker, size_t names)
{
    bool affordable = linker->names_compared < MOST_NAMES_COMPARED;
    linker->names_compared += names;
    return affordable;
}

kn_assets *kn_assets_create(const kn_load_options *options)
{
    kn_assets *assets = kn_alloc(1, sizeof *assets);
    assets->options = options;
    assets->users = 1;
    assets->inference = KN_NEW(&assets->arena, struct kn_inference);
    assets->inference->lock = (kn_lock)KN_LOCK_INITIALIZER;
    return assets;
}

void kn_assets_free(kn_assets *assets)
{
    kn_animation_cache_free(&assets->inference->animations);
    kn_arena_free(&assets->inference->arena);
    KN_VECTOR_FREE(&assets->files);
    KN_VECTOR_FREE(&assets->textures);
    kn_frame_cache_free(&assets->frames);
    kn_animation_cache_free(&assets->defined);
    kn_diags_free(&assets->diags);
    kn_arena_free(&assets->arena);
    free(assets);
}

const kn_linked_file *kn_assets_link_of(const kn_assets *assets, const kn_file *file)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        if (assets->files.items[i]->file == file)
            return assets->files.items[i];
    }
    return NULL;
}

size_t kn_assets_texture_index(const kn_assets *assets, const kn_texture *texture, size_t near)
{
    while (assets->textures.items[near] != texture)
        near = (near + 1) % assets->textures.count;
    return near;
}

void kn_assets_report(const kn_assets *assets, kn_diags *diags)
{
    for (size_t i = 0; i < assets->files.count; i++)
        kn_diags_append(diags, &assets->files.items[i]->file->diags);
    kn_diags_append(diags, &assets->diags);
}

static const char *name_for_bare_numbers(kn_arena *arena, const kn_frame *first)
{
    const char *path = kn_path_tidied(arena, first->place.source->path);
    const char *stem = kn_path_label(arena, kn_path_name(path));
    return *stem && *stem != '.' ? stem : "frames";
}

const kn_animation_cache *kn_assets_inferred(const kn_assets *assets)
{
    struct kn_inference *inference = assets->inference;
    const kn_frame_cache *frames = &assets->frames;
    if (inference->frames_covered == frames->count)
        return &inference->animations;

    kn_lock_acquire(&inference->lock);
    if (inference->frames_covered != frames->count) {
        const char *unnamed =
            name_for_bare_numbers(&inference->arena, kn_frame_cache_at(frames, 0));
        kn_animation_cache_free(&inference->animations);
        kn_infer_animations(&inference->arena, frames, unnamed, kn_usual_delay(assets->options),
                            &inference->animations);
        inference->frames_covered = frames->count;
    }
    kn_lock_release(&inference->lock);
    return &inference->animations;
}

const kn_animations *kn_assets_animations(const kn_assets *assets)
{
    return assets->defines_animations ? &assets->defined.list : &kn_assets_inferred(assets)->list;
}

const kn_animation *kn_assets_find_animation(const kn_assets *assets, const char *name)
{
    const kn_animation *defined = kn_animation_cache_find(&assets->defined, name);
    if (defined)
        return defined;
    const kn_animation_cache *inferred = kn_assets_inferred(assets);
    const kn_animation *current = kn_animation_cache_find(inferred, name);
    return current ? current : kn_map_get(&inferred->former, name);
}

const char *kn_assets_nearest_animation(const kn_assets *assets, const char *name)
{
    const char *defined = kn_animation_cache_nearest(&assets->defined, name);
    return defined ? defined : kn_animation_cache_nearest(kn_assets_inferred(assets), name);
}

const kn_frame *kn_frame_in_preferred_sheet(const kn_assets *assets, const kn_draft_step *step)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_linked_file *part = assets->files.items[i];
        const kn_frame *frame = kn_path_has_stem(part->first_part->path, step->sheet_stem)
                                    ? kn_file_frame(part->file, step->frame_name)
                                    : NULL;
        if (frame)
            return frame;
    }
    return NULL;
}

const kn_file *kn_sheet_with_stem(const kn_assets *assets, const char *stem)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *file = assets->files.items[i]->first_part;
        if (file->content == KN_SHEET && file->frames.count && kn_path_has_stem(file->path, stem))
            return file;
    }
    return NULL;
}

const kn_frame *kn_frame_of_step(const kn_assets *assets, const kn_linked_file *from,
                                 const kn_draft_step *step)
{
    if (!step->frame_name)
        return step->step.frame;
    if (step->reference) {
        const kn_file *target = from->targets[step->reference->index];
        if (target && step->may_lack_suffix)
            return kn_frame_cache_find_loosely(&target->names, step->frame_name);
        return target ? kn_file_frame(target, step->frame_name) : NULL;
    }
    const kn_frame *frame = kn_frame_cache_find(&assets->frames, step->frame_name);
    if (!step->sheet_stem ||
        (frame && kn_path_has_stem(frame->place.source->path, step->sheet_stem)))
        return frame;
    /* Where a sheet goes by the step's key, the game looks in no other. */
    const kn_file *own = kn_sheet_with_stem(assets, step->sheet_stem);
    if (!own)
        return frame;
    frame = kn_frame_in_preferred_sheet(assets, step);
    return !frame && step->takes_first ? own->frames.items[0] : frame;
}
