/* The sprite tracks of Cocos Creator 1 and 2 clips. A key names its frame by a uuid, which the
 * .meta file beside some sheet or picture of the project explains. */
#include "base/names.h"
#include "base/path.h"
#include "folders/walk.h"
#include "formats/table.h"
#include "reader/animation_reader.h"

#include <math.h>
#include <string.h>

enum { WRAP_LOOP = 2, WRAP_PINGPONG = 16, WRAP_REVERSE = 32 };

static const double rounding_noise = 1e-6;

typedef struct {
    const char *file; /* relative to the assets folder */
    const char *frame_name;
} sprite_address;

typedef struct {
    kn_reader *reader;
    const kn_value *root;
    double speed, duration;
    int wrap;
    const char *up_to_assets; /* from the clip's folder; NULL if it is in none */
    const kn_map *addresses;  /* by uuid */
    kn_map references;        /* by file */
    kn_map reported;          /* uuids */
} clip;

typedef struct {
    kn_memo_value *index;
    size_t prefix; /* the length of the assets folder's path, with its slash */
} indexing;

static void index_meta_file(void *context, const char *folder, const kn_folder_entry *entry)
{
    const indexing *all = context;
    if (!kn_ends_with_any_case(entry->name, ".meta"))
        return;
    kn_arena *arena = &all->index->arena;
    kn_arena scratch = {0};
    const char *path = kn_path_join(&scratch, folder, entry->name);
    kn_diags ignored = {0};
    kn_document meta;
    kn_document_open(&meta, &scratch, path, &ignored);
    const char *file = NULL;
    KN_EACH (member, kn_get(meta.root, "subMetas")) {
        const char *uuid = kn_string(kn_get(member, "uuid"));
        if (!uuid || !kn_key(member))
            continue;
        file = file ? file : kn_path_without_suffix(arena, path + all->prefix);
        sprite_address *address = KN_NEW(arena, sprite_address);
        *address = (sprite_address){file, kn_arena_string(arena, kn_key(member))};
        kn_map_add(&all->index->map, kn_arena_string(arena, uuid), address);
    }
    kn_document_close(&meta);
    kn_diags_free(&ignored);
    kn_arena_free(&scratch);
}

static void index_meta_files(kn_memo_value *index, const char *folder, void *folders)
{
    indexing all = {index, strlen(folder) + 1};
    kn_walk(folders, &index->arena, folder, &(kn_walker){index_meta_file, .context = &all});
}

static void find_assets_folder(clip *track)
{
    kn_reader *reader = track->reader;
    char real[PATH_MAX];
    if (!kn_real_path(reader->file->path, real))
        return;
    const char *up = "";
    for (char *slash; (slash = strrchr(real, '/'));) {
        *slash = '\0';
        if (strcmp(kn_path_name(real), "assets") == 0) {
            track->up_to_assets = up;
            track->addresses =
                &kn_folder_memo(reader->folders, "creator", real, index_meta_files, reader->folders)
                     ->map;
            return;
        }
        up = kn_arena_printf(reader->arena, "../%s", up);
    }
}

static const kn_reference *refer_once(clip *track, const sprite_address *address,
                                      const kn_value *at)
{
    kn_reference *reference = kn_map_get(&track->references, address->file);
    if (reference)
        return reference;
    kn_arena *arena = track->reader->arena;
    const char *path = kn_arena_printf(arena, "%s%s", track->up_to_assets, address->file);
    reference = kn_refer_to_path(track->reader, path, at, KN_BORROWS);
    reference->picture_name = kn_arena_string(arena, address->frame_name);
    kn_map_put(&track->references, address->file, reference);
    return reference;
}

static void add_key(clip *track, const kn_value *key, double seconds)
{
    kn_reader *reader = track->reader;
    const kn_value *uuid = kn_get(kn_get(key, "value"), "__uuid__");
    kn_draft_step step = {.step.delay_units = seconds,
                          .place = kn_place_of(reader, uuid ? uuid : key)};
    if (uuid && !kn_expect(reader, uuid, KN_STRING))
        return;
    if (uuid) {
        const sprite_address *address = kn_map_get(track->addresses, kn_string(uuid));
        if (!address) {
            if (!kn_map_add(&track->reported, kn_string(uuid), uuid)) {
                kn_report(reader, uuid, KN_RULE_UNKNOWN_FRAME,
                          "no .meta file below 'assets' has a sprite with the uuid '%s'",
                          kn_string(uuid));
            }
            return;
        }
        step.frame_name = kn_arena_string(reader->arena, address->frame_name);
        step.reference = refer_once(track, address, uuid);
    }
    kn_step_add(reader, step);
}

static void read_track(clip *track, const kn_value *keys, const char *name)
{
    kn_reader *reader = track->reader;
    KN_EACH (key, keys) {
        double start = 0;
        if (!kn_expect(reader, key, KN_DICT) || !kn_require_time(reader, key, "frame", &start))
            continue;
        double end = kn_number_or(kn_get(kn_next(key), "frame"), track->duration);
        /* The first key shows before its time too, and the clip ends whatever keys are left. */
        start = key == kn_first(keys) ? 0 : start;
        if (track->duration > 0 && start > track->duration + rounding_noise)
            continue;
        end = track->duration > 0 ? fmin(end, track->duration) : end;
        add_key(track, key, fmax(end - start, 0));
    }

    if (((track->wrap & WRAP_REVERSE) != 0) != (track->speed < 0))
        kn_steps_reverse(reader);
    if (track->wrap & WRAP_PINGPONG)
        kn_steps_mirror(reader);
    kn_animation animation = {
        .name = name,
        .delay_per_unit = track->speed ? 1 / fabs(track->speed) : 1,
        .loops = track->wrap & WRAP_LOOP ? KN_LOOP_FOR_EVER : 1,
        .has_loops = true,
        .place = kn_place_of_key(reader, keys),
    };
    kn_animation_end(reader, &animation, keys);
}

/* The keys of a node's sprite track, if it has any. */
static const kn_value *sprite_keys(const kn_value *node)
{
    const kn_value *keys = kn_get(kn_get(kn_get(node, "comps"), "cc.Sprite"), "spriteFrame");
    return kn_is(keys, KN_ARRAY) && kn_first(keys) ? keys : NULL;
}

static size_t count_tracks(const kn_value *root)
{
    const kn_value *curves = kn_get(root, "curveData");
    size_t count = sprite_keys(curves) != NULL;
    KN_EACH (child, kn_get(curves, "paths"))
        count += kn_key(child) && sprite_keys(child);
    return count;
}

/* The clip takes the file's stem; further tracks, of child nodes, are `stem/child`. */
static void read_tracks(clip *track)
{
    kn_arena *arena = track->reader->arena;
    const kn_value *curves = kn_get(track->root, "curveData");
    const char *stem = kn_path_stem(arena, track->reader->file->path);
    bool alone = count_tracks(track->root) == 1;
    if (sprite_keys(curves))
        read_track(track, sprite_keys(curves), stem);
    KN_EACH (child, kn_get(curves, "paths")) {
        if (kn_key(child) && sprite_keys(child)) {
            read_track(track, sprite_keys(child),
                       alone ? stem : kn_arena_printf(arena, "%s/%s", stem, kn_key(child)));
        }
    }
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    reader->file->defines_animations = true;

    clip track = {
        .reader = reader,
        .root = root,
        .speed = kn_optional_number(reader, root, "speed", 1),
        .duration = kn_optional_number(reader, root, "_duration", 0),
        .wrap = (int)fmod(fabs(kn_number(kn_get(root, "wrapMode"))), 2 * WRAP_REVERSE),
    };
    find_assets_folder(&track);
    if (!track.addresses) {
        kn_report(reader, root, KN_RULE_SHEET_NOT_LOADED,
                  "a Cocos Creator clip finds its frames through the .meta files of its project; "
                  "open it where it lies in the folder 'assets'")
            ->drops_data = true;
        return;
    }
    read_tracks(&track);
    kn_map_free(&track.references);
    kn_map_free(&track.reported);
}

static bool recognise(const kn_value *root)
{
    return kn_is_creator_clip(root) && count_tracks(root);
}

const kn_format kn_format_creator_clip = {
    .name = "creator-clip",
    .content = KN_ANIMATIONS,
    .suffixes = KN_WORDS(".anim"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("cc.AnimationClip"),
    .recognise = recognise,
    .read = read_file,
};
