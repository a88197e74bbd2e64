#include "viewer/loaded_job.h"

#include "base/path.h"

#include <string.h>

void kn_viewer_clips(kn_arena *arena, const kn_assets *assets, const kn_selection *selection,
                     kn_clips *clips, kn_diags *diags)
{
    kn_select(arena, assets, selection, clips);
    if (clips->count && !kn_clip_source(clips->items)) {
        const char *everything = "*";
        kn_selection animations = *selection;
        animations.animations = (kn_strings){&everything, 1, 1};
        kn_select(arena, assets, &animations, clips);
    }
    size_t kept = 0;
    for (size_t i = 0; i < clips->count; i++) {
        int width = 0;
        int height = 0;
        if (kn_clip_size(&clips->items[i], &width, &height, diags))
            clips->items[kept++] = clips->items[i];
    }
    clips->count = kept;
}

static void add_clips(kn_loaded_job *loaded, const kn_selection *selection)
{
    kn_clips added = {0};
    kn_viewer_clips(&loaded->arena, loaded->assets, selection, &added, &loaded->diags);
    for (size_t i = 0; i < added.count; i++) {
        KN_PUSH(&loaded->clips, added.items[i]);
        KN_PUSH(&loaded->originals, added.items[i]);
    }
    KN_VECTOR_FREE(&added);
}

size_t kn_loaded_job_add_frame(kn_loaded_job *loaded, const char *name,
                               const kn_selection *selection, size_t otherwise)
{
    size_t index = loaded->clips.count;
    kn_selection frame = *selection;
    frame.animations = (kn_strings){0};
    frame.frame_globs = (kn_strings){&name, 1, 1};
    add_clips(loaded, &frame);
    if (loaded->clips.count == index)
        return otherwise;
    loaded->clips.items[index].name = loaded->originals.items[index].name =
        kn_arena_string(&loaded->arena, name);
    return index;
}

kn_loaded_job *kn_loaded_job_create(kn_assets *assets, kn_texture_cache *textures,
                                    const kn_selection *selection)
{
    kn_loaded_job *loaded = kn_alloc(1, sizeof *loaded);
    *loaded = (kn_loaded_job){assets, .textures = textures};
    for (size_t i = 0; i < assets->textures.count; i++)
        kn_texture_expect(textures, assets->textures.items[i]->identity);
    kn_assets_report(assets, &loaded->diags);
    add_clips(loaded, selection);
    kn_diags_sort(&loaded->diags);
    return loaded;
}

void kn_loaded_job_destroy(kn_loaded_job *loaded)
{
    if (!loaded)
        return;
    kn_diags_free(&loaded->diags);
    for (size_t i = 0; i < loaded->assets->textures.count; i++)
        kn_texture_finish(loaded->textures, loaded->assets->textures.items[i]->identity);
    KN_VECTOR_FREE(&loaded->clips);
    KN_VECTOR_FREE(&loaded->originals);
    kn_arena_free(&loaded->arena);
    kn_assets_release(loaded->assets);
    free(loaded);
}

size_t kn_loaded_job_fault_count(const kn_loaded_job *loaded)
{
    size_t count = 0;
    for (size_t i = 0; i < loaded->diags.list.count; i++)
        count += loaded->diags.list.items[i].drops_data;
    return count;
}

size_t kn_loaded_job_find(const kn_loaded_job *loaded, const char *name, size_t otherwise)
{
    for (size_t i = 0; i < loaded->clips.count; i++) {
        const char *other = loaded->clips.items[i].name;
        if (name && other ? strcmp(name, other) == 0 : name == other)
            return i;
    }
    return otherwise;
}

bool kn_loaded_job_warm(kn_loaded_job *loaded)
{
    if (loaded->textures_warmed == loaded->assets->textures.count)
        return false;
    const kn_texture *texture = loaded->assets->textures.items[loaded->textures_warmed++];
    size_t bytes = (size_t)texture->info.width * (size_t)texture->info.height * 4;
    const kn_clip *first = &loaded->clips.items[0];
    kn_alpha alpha =
        first->animation && !first->appearance.background[3] ? KN_STRAIGHT : KN_PREMULTIPLIED;
    const kn_image *pixels = kn_texture_cache_bytes(loaded->textures) + bytes <= KN_TEXTURE_BUDGET
                                 ? kn_texture_acquire(loaded->textures, texture, alpha)
                                 : NULL;
    if (pixels)
        kn_texture_release(loaded->textures, pixels);
    return true;
}

static void watch_file(kn_arena *scratch, const kn_linked_file *part, kn_watch *watch)
{
    const kn_file *file = part->file;
    kn_watch_add(watch, file->path);
    const char *folder = kn_path_folder(scratch, file->path);
    for (size_t i = 0; i < file->pages.count; i++) {
        const kn_texture *texture = &file->pages.items[i]->texture;
        if (texture->path && file->status.kind == KN_FOLDER)
            kn_watch_add(watch, kn_path_folder(scratch, texture->path));
        if (texture->path)
            kn_watch_add(watch, texture->path);
        else if (texture->name)
            kn_watch_add(watch, kn_path_join(scratch, folder, texture->name));
    }
    for (size_t i = 0; i < file->references.count; i++) {
        const kn_reference *reference = file->references.items[i];
        if (!part->targets[i])
            kn_watch_add(watch, kn_path_join(scratch, folder, reference->name));
    }
}

void kn_loaded_job_watch(const kn_loaded_job *loaded, kn_watch *watch)
{
    kn_arena scratch = {0};
    for (size_t i = 0; i < loaded->assets->files.count; i++)
        watch_file(&scratch, loaded->assets->files.items[i], watch);
    const kn_strings *settings = kn_settings_paths(loaded->assets->project->settings);
    for (size_t i = 0; i < settings->count; i++)
        kn_watch_add(watch, settings->items[i]);
    kn_arena_free(&scratch);
}
