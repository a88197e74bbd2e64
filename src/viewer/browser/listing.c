#include "viewer/browser/listing.h"

#include "base/names.h"
#include "base/path.h"
#include "base/text.h"
#include "base/utf8.h"

kn_listed_file *kn_listing_add(kn_listing *listing, const char *path, size_t job)
{
    kn_listed_file *file = kn_alloc(1, sizeof *file);
    kn_arena *arena = &file->arena;
    file->path = kn_arena_string(arena, path);
    const char *root = listing->root ? kn_path_join(arena, listing->root, "") : "";
    const char *below = kn_starts_with(path, root) ? path + strlen(root) : path;
    below = kn_path_tidied(arena, *below ? below : path);
    file->folder = kn_path_folder(arena, below);
    file->name = kn_path_own_name(arena, file->path);
    file->text = kn_utf8_folded(arena, listing->root ? below : file->name);
    file->job = job;
    file->position = listing->files.count;
    KN_PUSH(&listing->files, file);
    return file;
}

static int compare_files(const void *first, const void *second)
{
    const kn_listed_file *a = *(kn_listed_file *const *)first;
    const kn_listed_file *b = *(kn_listed_file *const *)second;
    int order = kn_natural_compare(a->folder, b->folder);
    order = order ? order : kn_natural_compare(a->name, b->name);
    return order ? order : (a->job > b->job) - (a->job < b->job);
}

void kn_listing_sort(kn_listing *listing)
{
    KN_SORT(&listing->files, compare_files);
    for (size_t i = 0; i < listing->files.count; i++)
        listing->files.items[i]->position = i;
}

static void forget_description(kn_listed_file *file)
{
    KN_VECTOR_FREE(&file->entries);
    KN_VECTOR_FREE(&file->parts);
    kn_arena_free(&file->description);
}

void kn_listing_free(kn_listing *listing)
{
    for (size_t i = 0; i < listing->files.count; i++) {
        kn_listed_file *file = listing->files.items[i];
        forget_description(file);
        kn_diags_free(&file->reports);
        kn_arena_free(&file->arena);
        free(file);
    }
    KN_VECTOR_FREE(&listing->files);
}

kn_listed_file *kn_listing_file_of(const kn_listing *listing, size_t job)
{
    for (size_t i = 0; i < listing->files.count; i++) {
        if (listing->files.items[i]->job == job)
            return listing->files.items[i];
    }
    return NULL;
}

static void add_clip(kn_listed_file *file, const kn_clip *clip, kn_map *frames_shown)
{
    kn_text names = {0};
    kn_text_add(&names, kn_name_or_scene(clip->name));
    const kn_animation *source = kn_clip_source(clip);
    size_t steps = clip->animation ? clip->animation->step_count : 0;
    for (size_t i = 0; source && i < source->step_count; i++) {
        const kn_frame *frame = source->steps[i].frame;
        if (!frame || kn_map_get(frames_shown, frame->name) == clip)
            continue;
        kn_map_put(frames_shown, frame->name, clip);
        kn_text_add_char(&names, '\n');
        kn_text_add(&names, frame->name);
    }
    kn_arena *arena = &file->description;
    KN_PUSH(&file->entries, (kn_entry){clip->name ? kn_arena_string(arena, clip->name) : NULL,
                                       kn_utf8_folded(arena, names.bytes), .steps = steps});
    kn_text_free(&names);
}

void kn_describe_file(kn_listed_file *file, const kn_assets *assets, const kn_clips *clips,
                      bool with_frames)
{
    forget_description(file);
    kn_arena *arena = &file->description;
    file->fingerprint = kn_assets_fingerprint(assets);
    for (size_t i = 0; i < assets->files.count; i++)
        KN_PUSH(&file->parts, kn_arena_string(arena, assets->files.items[i]->file->path));

    kn_map frames_shown = {0};
    for (size_t i = 0; i < clips->count; i++)
        add_clip(file, &clips->items[i], &frames_shown);
    for (size_t i = 0; with_frames && i < assets->frames.count; i++) {
        const char *name = kn_frame_cache_at(&assets->frames, i)->name;
        if (!kn_map_get(&frames_shown, name))
            KN_PUSH(&file->entries,
                    (kn_entry){kn_arena_string(arena, name), kn_utf8_folded(arena, name), 1, true});
    }
    kn_map_free(&frames_shown);
}

void kn_listing_take_reports(kn_listing *listing, const kn_diags *reports)
{
    if (!reports->list.count)
        return;
    kn_map by_path = {0};
    for (size_t i = 0; i < listing->files.count; i++) {
        const kn_listed_file *file = listing->files.items[i];
        kn_map_put(&by_path, file->path, file);
        for (size_t part = 0; part < file->parts.count; part++)
            kn_map_add(&by_path, file->parts.items[part], file);
    }
    for (size_t i = 0; i < reports->list.count; i++) {
        const kn_diag *report = &reports->list.items[i];
        if (report->severity == KN_NOTE)
            continue;
        kn_listed_file *file = kn_map_get(&by_path, report->file);
        if (!file) {
            file = kn_listing_add(listing, report->file, KN_NO_JOB);
            kn_map_put(&by_path, file->path, file);
        }
        kn_diags_add_copy(&file->reports, report);
    }
    kn_map_free(&by_path);
    for (size_t i = 0; i < listing->files.count; i++)
        kn_diags_sort(&listing->files.items[i]->reports);
    kn_listing_sort(listing);
}
