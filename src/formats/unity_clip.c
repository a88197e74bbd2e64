/* The sprite tracks of Unity's clips. A key names a texture by the GUID in its .meta file, and a
 * sprite of that texture by a file ID. */
#include "base/names.h"
#include "base/number.h"
#include "base/path.h"
#include "document/own_syntaxes.h"
#include "formats/clip_keys.h"
#include "formats/unity_sprites.h"

/* A texture that the clip uses. */
typedef struct {
    const char *path;    /* of its .meta file, from the clip's folder */
    const kn_map *names; /* by file ID; NULL if the texture is of no use, and that is reported */
    const kn_reference *reference;
} texture;

typedef struct {
    kn_reader *reader;
    kn_enclosing_folder assets;
    kn_map textures; /* by GUID */
    kn_map reported; /* GUIDs with file IDs */
} clip;

static void index_guid(kn_memo_value *index, kn_folder_index *folders, const char *path,
                       const char *below)
{
    (void)folders;
    const char *guid = kn_ends_with_any_case(path, ".meta")
                           ? kn_peek_at(&index->arena, path, "guid: ", " \r\n")
                           : NULL;
    if (guid)
        kn_map_add(&index->map, guid, kn_arena_string(&index->arena, below));
}

/* The path of its .meta file from the folder Assets, or NULL. */
static const char *find_guid(const clip *it, const char *guid)
{
    kn_reader *reader = it->reader;
    const char *below =
        kn_map_get(kn_index_below(reader, "unity", it->assets.real, index_guid), guid);
    if (below)
        return below;
    const char *packages = kn_path_join(reader->arena, it->assets.real, "../Packages");
    below = kn_map_get(kn_index_below(reader, "unity", packages, index_guid), guid);
    return below ? kn_path_join(reader->arena, "../Packages", below) : NULL;
}

static void list_ids(kn_memo_value *names, const char *path, void *meta)
{
    (void)path;
    kn_unity_list_ids(meta, names);
}

static void open_texture(clip *it, const kn_value *guid, texture *opened)
{
    kn_reader *reader = it->reader;
    if (kn_starts_with(kn_string(guid), "0000000000000000")) {
        kn_report(reader, guid, KN_RULE_SHEET_NOT_LOADED,
                  "this sprite is built into Unity, so kineo leaves its steps out");
        return;
    }
    const char *below = find_guid(it, kn_string(guid));
    if (!below) {
        kn_report(reader, guid, KN_RULE_UNKNOWN_FRAME,
                  "no .meta file below 'Assets' or 'Packages' has the GUID '%s'; restore the "
                  "texture with its .meta file",
                  kn_string(guid));
        return;
    }
    const char *path =
        kn_usual_path(reader->arena, kn_path_join(reader->arena, it->assets.path, below));
    const kn_document *meta = kn_consult(reader, path, kn_parse_unity_yaml);
    if (meta->root && !kn_unity_importer(meta)) {
        kn_report(reader, guid, KN_RULE_SHEET_NOT_LOADED,
                  "this sprite is made by the importer of '%s', so kineo leaves its steps out",
                  kn_path_stem(reader->arena, path));
    } else if (meta->root) {
        opened->path = kn_arena_printf(reader->arena, "%s%s", it->assets.up, below);
        opened->names =
            &kn_folder_memo(reader->folders, "unity ids", path, list_ids, (void *)meta)->map;
    }
}

/* False if the step is dropped. */
static bool find_sprite(clip *it, const kn_value *guid, const kn_value *id, kn_draft_step *step)
{
    kn_reader *reader = it->reader;
    texture *used = kn_map_get(&it->textures, kn_string(guid));
    if (!used) {
        used = KN_NEW(reader->arena, texture);
        kn_map_put(&it->textures, kn_string(guid), used);
        open_texture(it, guid, used);
    }
    if (!used->names)
        return false;
    step->frame_name = kn_map_get(used->names, kn_string(id));
    if (step->frame_name) {
        if (!used->reference)
            used->reference = kn_refer_to_path(reader, used->path, guid, KN_BORROWS);
        step->reference = used->reference;
    } else if (!kn_map_add(&it->reported,
                           kn_arena_printf(reader->arena, "%s %s", kn_string(guid), kn_string(id)),
                           id)) {
        kn_report(reader, id, KN_RULE_UNKNOWN_FRAME,
                  "'%s' has no sprite with the file ID %s, as after slicing it anew; choose the "
                  "sprite again",
                  kn_path_stem(reader->arena, used->path), kn_string(id));
    }
    return step->frame_name != NULL;
}

static void read_key(clip *it, const kn_value *key, double end)
{
    kn_reader *reader = it->reader;
    const kn_value *time = kn_require(reader, key, "time", KN_NUMBER);
    const kn_value *value = kn_require(reader, key, "value", KN_DICT);
    const kn_value *id = kn_require(reader, value, "fileID", KN_STRING);
    kn_draft_step step = {.place = kn_place_of(reader, id)};
    if (!kn_key_seconds(reader, time, kn_get(kn_next(key), "time"), key->trail.index == 0, end,
                        &step.step.delay_units) ||
        !id)
        return;
    bool is_blank = kn_is_text(id, "0");
    const kn_value *guid = is_blank ? NULL : kn_require(reader, value, "guid", KN_STRING);
    if (is_blank || (guid && find_sprite(it, guid, id, &step)))
        kn_step_add(reader, step);
}

/* NULL unless the track has keys of sprites. */
static const kn_value *sprite_keys(const kn_value *track)
{
    const kn_value *keys = kn_get(track, "curve");
    return kn_is_text(kn_get(track, "attribute"), "m_Sprite") && kn_first(keys) ? keys : NULL;
}

static void read_tracks(clip *it, const kn_value *body, size_t count)
{
    kn_reader *reader = it->reader;
    const kn_value *settings = kn_require(reader, body, "m_AnimationClipSettings", KN_DICT);
    double end = 0;
    if (!settings || !kn_require_time(reader, settings, "m_StopTime", &end))
        return;
    bool loops = kn_optional_bool(reader, settings, "m_LoopTime", false);
    KN_EACH (track, kn_get(body, "m_PPtrCurves")) {
        const kn_value *keys = sprite_keys(track);
        if (!kn_expect(reader, keys, KN_ARRAY))
            continue;
        KN_EACH (key, keys) {
            if (kn_expect(reader, key, KN_DICT))
                read_key(it, key, end);
        }
        const char *node = kn_string(kn_get(track, "path"));
        kn_animation animation = {
            .name = kn_track_name(reader, node ? node : "", count),
            .delay_per_unit = 1,
            .loops = loops ? KN_LOOP_FOR_EVER : 1,
            .has_loops = true,
            .place = kn_place_of_key(reader, keys),
        };
        kn_animation_end(reader, &animation, keys);
    }
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    const kn_value *body = kn_get(kn_first(root), "AnimationClip");
    size_t count = 0;
    KN_EACH (track, kn_get(body, "m_PPtrCurves"))
        count += sprite_keys(track) != NULL;
    clip it = {.reader = reader};
    reader->file->defines_animations = true;
    if (!count) {
        kn_refuse(reader, NULL, "this Unity clip has no sprite track, so it shows no frames");
    } else if (!kn_find_assets_folder(reader, "Assets", &it.assets)) {
        kn_report(reader, NULL, KN_RULE_SHEET_NOT_LOADED,
                  "a Unity clip finds its frames through the .meta files of its project; open it "
                  "where it lies in the folder 'Assets'")
            ->drops_data = true;
    } else {
        read_tracks(&it, body, count);
    }
    kn_map_free(&it.textures);
    kn_map_free(&it.reported);
}

static bool probe_clip(const kn_probe *file)
{
    bool may_be =
        !file->request.found_by_walk || kn_ends_with_any_case(file->request.path, ".anim");
    return may_be && kn_probe_mentions(file, "--- !u!74 ");
}

/* A binary asset has its editor's version, such as 2019.4.30f1, at one of two places. */
static bool is_binary_asset(kn_bytes start)
{
    static const size_t offsets[] = {20, 48};
    for (size_t i = 0; i < KN_COUNT(offsets) && start.size > offsets[i] && !start.data[0]; i++) {
        const char *version = (const char *)start.data + offsets[i];
        const char *letter = version + strspn(version, "0123456789.");
        if (kn_is_digit(*version) && strchr(version, '.') && *letter && strchr("abfp", *letter) &&
            kn_is_digit(letter[1]))
            return true;
    }
    return false;
}

static bool probe_other(const kn_probe *file)
{
    return is_binary_asset(file->start) ||
           (!file->request.found_by_walk && kn_probe_mentions(file, "%TAG !u!"));
}

static void refuse_other(kn_reader *reader, const kn_value *root)
{
    (void)root;
    kn_refuse(reader, "binary Unity clip",
              is_binary_asset(reader->bytes)
                  ? "this is a binary Unity asset; set Asset Serialization to Force Text"
                  : "this is a Unity scene, prefab, controller or other asset; open the "
                    "clips (.anim) that it plays");
}

const kn_format kn_format_unity_clip = {
    .name = "unity-clip",
    .content = KN_ANIMATIONS,
    .suffixes = KN_WORDS(".anim"),
    .probe = probe_clip,
    .parse = kn_parse_unity_yaml,
    .words = KN_WORDS("attribute: m_Sprite"),
    .read = read_file,
    .sheets_are_apart = true,
};

const kn_format kn_format_unity_asset = {
    .name = "unity-asset",
    .suffixes = KN_WORDS(".anim"),
    .probe = probe_other,
    .reads_bytes = true,
    .read = refuse_other,
};
