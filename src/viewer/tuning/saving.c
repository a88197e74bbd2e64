#include "viewer/tuning/saving.h"

#include "base/names.h"
#include "base/path.h"
#include "packing/packing.h"
#include "viewer/browser/browser.h"
#include "viewer/files.h"
#include "viewer/tuning/tuner.h"

/* A game of Phaser or Godot gets a file that it can load. Otherwise cocos2d's list holds the most.
 */
static const char *suffix_for(const kn_assets *assets)
{
    const char *format = kn_assets_file(assets)->format_name;
    if (format && kn_starts_with(format, "godot"))
        return ".tres";
    return format && kn_starts_with(format, "phaser") ? ".json" : ".plist";
}

/* It replaces nothing, not even what an earlier run saved. */
static const char *path_beside(kn_arena *arena, const char *input, const kn_assets *assets)
{
    char *stem = kn_path_without_suffix(arena, kn_path_tidied(arena, input));
    if (!*kn_path_name(stem) || *kn_path_name(stem) == '.')
        stem = kn_path_join(arena, input, "art");
    char *earlier = strstr(kn_path_name(stem), "-tuned");
    if (earlier)
        *earlier = '\0';
    const char *path = kn_arena_printf(arena, "%s-tuned%s", stem, suffix_for(assets));
    for (size_t copy = 2; kn_file_status_of(path).kind != KN_NO_FILE; copy++)
        path = kn_arena_printf(arena, "%s-tuned-%zu%s", stem, copy, suffix_for(assets));
    return path;
}

/* --save is for the first file that is saved, since one file's animations would replace another's.
 */
static const char *path_for(kn_viewer *viewer, const char *input, const kn_assets *assets)
{
    const char *earlier = kn_map_get(&viewer->tuner.saved_as, input);
    if (earlier)
        return earlier;
    if (viewer->setup.save && !viewer->tuner.saved_as.count)
        return viewer->setup.save;
    return path_beside(&viewer->arena, input, assets);
}

static bool is_input(const kn_viewer *viewer, const char *path)
{
    return kn_job_plan_reads(viewer->setup.plan, path) ||
           kn_viewer_find_file(viewer, path) != SIZE_MAX;
}

/* The file's own animations come along, so that the new file can stand in for it. */
static bool write_job(const kn_viewer *viewer, const char *input, const kn_loaded_job *loaded,
                      const char *path, kn_messages *messages)
{
    const kn_history *history = &viewer->tuner.history;
    if (is_input(viewer, path))
        return kn_say(messages, KN_REFUSAL, "it would overwrite an input");
    for (size_t i = 0; i < history->done; i++) {
        const kn_tuning *tuning = &history->tunings.items[i];
        if (!tuning->saved && strcmp(tuning->path, input) == 0 && kn_is_in_force(history, tuning) &&
            kn_loaded_job_find(loaded, tuning->name, SIZE_MAX) == SIZE_MAX)
            return kn_say(messages, KN_REFUSAL, "'%s' no longer has '%s'", input, tuning->name);
    }
    kn_clips clips = {0};
    for (size_t i = 0; i < loaded->clips.count; i++) {
        const kn_clip *clip = &loaded->clips.items[i];
        if (clip->animation &&
            (kn_history_find(history, input, clip->name) ||
             kn_map_get_index(&loaded->assets->defined.positions, clip->name, &(size_t){0})))
            KN_PUSH(&clips, *clip);
    }
    bool written = kn_save_animations(path, loaded->assets, clips.items, clips.count, messages);
    KN_VECTOR_FREE(&clips);
    return written;
}

static const char *first_words(const kn_messages *messages)
{
    for (size_t i = 0; i < messages->list.count; i++) {
        if (messages->list.items[i].kind == messages->worst)
            return messages->list.items[i].text;
    }
    return messages->diags.list.count ? messages->diags.list.items[0].message : NULL;
}

/* Loose pictures are saved as a sheet, whose animations go in a second file. */
static const char *file_to_play(kn_arena *arena, const char *path)
{
    const char *stem = kn_path_without_suffix(arena, path);
    const char *second = kn_arena_printf(arena, "%s-animations%s", stem, path + strlen(stem));
    return kn_is_file(second) ? second : path;
}

static void mark_saved(kn_history *history, const char *input)
{
    for (size_t i = 0; i < history->tunings.count; i++) {
        kn_tuning *tuning = &history->tunings.items[i];
        if (strcmp(tuning->path, input) == 0)
            tuning->saved = kn_is_in_force(history, tuning);
    }
}

/* Appends how it went. */
static bool save_file(kn_viewer *viewer, const char *input, kn_text *news)
{
    size_t file = kn_viewer_find_file(viewer, input);
    kn_loaded_job *other = file == viewer->file ? NULL : kn_viewer_load(viewer, file);
    if (other)
        kn_apply_tunings(viewer, input, other);
    const kn_loaded_job *loaded = other ? other : viewer->loaded;
    const char *path = path_for(viewer, input, loaded->assets);

    kn_messages messages = {0};
    bool written = write_job(viewer, input, loaded, path, &messages);
    const char *shown = written ? file_to_play(&messages.arena, path) : path;
    const char *words = first_words(&messages);
    /* A warning may end in advice on the flags of `convert`. */
    if (words && written)
        words = kn_arena_substring(&messages.arena, words, strcspn(words, ";"));
    kn_text_printf(news, "%s%s %s%s%s", news->length ? ". " : "", written ? "Saved" : "Cannot save",
                   shown, words ? ": " : "", words ? words : "");
    if (written) {
        mark_saved(&viewer->tuner.history, input);
        if (viewer->setup.saved && !kn_map_get(&viewer->tuner.saved_as, input))
            viewer->setup.saved(viewer->setup.context, shown);
        kn_map_put(&viewer->tuner.saved_as, input, path);
    }
    kn_messages_free(&messages);
    kn_loaded_job_destroy(other);
    return written;
}

bool kn_save_tunings(kn_viewer *viewer)
{
    const kn_history *history = &viewer->tuner.history;
    if (!kn_history_unsaved(history)) {
        kn_viewer_notify(viewer, "There is no change to save");
        return true;
    }
    /* Until the listing is done, not every input is known. */
    kn_browser_wait(viewer);
    kn_text news = {0};
    bool saved = true;
    for (size_t i = 0; i < history->done && saved; i++) {
        const kn_tuning *tuning = &history->tunings.items[i];
        if (!tuning->saved && kn_is_in_force(history, tuning))
            saved = save_file(viewer, tuning->path, &news);
    }
    kn_viewer_notify(viewer, "%s", news.bytes);
    kn_text_free(&news);
    return saved;
}
