#include "load/walk.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/names.h"
#include "base/number.h"
#include "base/path.h"

#include <string.h>

enum { FIRST_BYTES = 512 };

typedef struct {
    kn_arena *arena;
    kn_strings *paths;
    kn_diags *diags;
    kn_arena scratch;
    kn_map visited; /* folder ids, to `true` while the walk is inside */
} walker;

bool kn_walk_skips(const kn_folder_entry *entry)
{
    static const char *const backups[] = {"~", ".bak", ".orig"};
    if (entry->name[0] == '.' || entry->kind == KN_SPECIAL_FILE)
        return true;
    for (size_t i = 0; i < KN_COUNT(backups); i++) {
        if (kn_ends_with_any_case(entry->name, backups[i]))
            return true;
    }
    return entry->kind != KN_FOLDER && kn_picture_suffix_length(entry->name);
}

/* Marks the folder as entered. NULL if the walk has been there. */
static bool *enter(walker *walk, const char *folder)
{
    kn_file_id id;
    kn_file_identify(folder, &id);
    bool *inside = kn_map_get(&walk->visited, id.text);
    if (inside && *inside && walk->diags) {
        kn_diag *diag = kn_diags_add_for_file(walk->diags, folder, KN_RULE_FILE_MISSING,
                                              "this link leads round in a loop, so it is skipped");
        diag->severity = KN_WARNING;
        diag->loses = false;
    }
    if (inside)
        return NULL;
    inside = KN_NEW(&walk->scratch, bool);
    *inside = true;
    kn_map_put(&walk->visited, kn_arena_string(&walk->scratch, id.text), inside);
    return inside;
}

/* The length of a path bounds the depth. */
static void walk_folder(walker *walk, const char *folder)
{
    bool *inside = enter(walk, folder);
    if (!inside)
        return;
    kn_arena names = {0};
    kn_folder listing;
    int error = kn_folder_list(&names, folder, &listing);
    if (error && walk->diags) {
        kn_diags_add_for_file(walk->diags, folder, KN_RULE_FILE_MISSING,
                              "cannot read this folder: %s", kn_file_problem(error));
    }
    for (size_t i = 0; i < listing.count; i++) {
        const kn_folder_entry *entry = &listing.entries[i];
        if (kn_walk_skips(entry))
            continue;
        if (entry->kind == KN_FOLDER)
            walk_folder(walk, kn_path_join(&names, folder, entry->name));
        else
            KN_PUSH(walk->paths, kn_path_join(walk->arena, folder, entry->name));
    }
    kn_arena_free(&names);
    *inside = false;
}

void kn_walk(kn_arena *arena, const char *folder, kn_strings *paths, kn_diags *diags)
{
    walker walk = {.arena = arena, .paths = paths, .diags = diags};
    walk_folder(&walk, folder);
    kn_map_free(&walk.visited);
    kn_arena_free(&walk.scratch);
}

static bool has_any(const kn_bytes *bytes, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (memmem(bytes->data, bytes->size, words[i], strlen(words[i])))
            return true;
    }
    return false;
}

static bool seems_utf16(const uint8_t *start, size_t size)
{
    return size >= 4 &&
           ((start[0] | 1) == 0xFF || (!start[0] != !start[1] && !start[2] != !start[3]));
}

/* Spares reading the whole of every sound, video and program in a folder. */
static bool starts_like_a_document(const char *path)
{
    char start[FIRST_BYTES + 1] = "";
    size_t size = FIRST_BYTES;
    if (kn_ends_with_any_case(path, ".plist") || kn_ends_with_any_case(path, ".json") ||
        kn_ends_with_any_case(path, ".atlas") || kn_file_read_start(path, start, &size) != 0)
        return true;
    const char *text = kn_skip_blanks(start + (kn_starts_with(start, "\xEF\xBB\xBF") ? 3 : 0));
    return *text == '<' || *text == '{' || kn_starts_with(text, "bplist") ||
           strstr(text, "filter:") || seems_utf16((const uint8_t *)start, size);
}

kn_glance kn_glance_at(const char *path)
{
    static const char *const referring[] = {"anim", "kineo", "related_multi_packs", "cc.Anim"};
    static const char *const alone[] = {"frames", "\"mc\"",  "SubTexture",
                                        "xy:",    "bounds:", "bplist"};
    if (!starts_like_a_document(path))
        return KN_GLANCE_FOREIGN;
    kn_bytes bytes;
    if (kn_file_read(path, KN_MAX_DOCUMENT_BYTES, &bytes) != 0)
        return KN_GLANCE_ALONE; /* the loader will say why, if it matters */

    kn_glance glance = KN_GLANCE_FOREIGN;
    if (has_any(&bytes, referring, KN_COUNT(referring)) || seems_utf16(bytes.data, bytes.size))
        glance = KN_GLANCE_REFERS;
    else if (has_any(&bytes, alone, KN_COUNT(alone)))
        glance = KN_GLANCE_ALONE;
    free(bytes.data);
    return glance;
}
