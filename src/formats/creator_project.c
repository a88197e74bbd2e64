#include "formats/creator_project.h"

#include "base/names.h"
#include "base/path.h"
#include "reader/project_files.h"

#include <math.h>

enum { WRAP_LOOP = 2, WRAP_PINGPONG = 16, WRAP_REVERSE = 32 };

typedef struct {
    const char *file; /* relative to the assets folder */
    const char *frame_name;
    bool may_lack_suffix;
} sprite_address;

/* Creator 3 has a hash where earlier versions have the name, and joins it to the uuid with `@`. */
static void index_member(kn_memo_value *index, bool is_picture, const kn_value *member,
                         const char *file)
{
    kn_arena *arena = &index->arena;
    const char *uuid = kn_string(kn_get(member, "uuid"));
    bool is_hashed = uuid && strchr(uuid, '@');
    const char *name = !is_hashed   ? kn_key(member)
                       : is_picture ? kn_path_stem(arena, file)
                                    : kn_string(kn_get(member, "name"));
    if (!uuid || !name || (is_hashed && !kn_is_text(kn_get(member, "importer"), "sprite-frame")))
        return;
    sprite_address *address = KN_NEW(arena, sprite_address);
    *address = (sprite_address){file, kn_arena_string(arena, name), is_hashed};
    kn_map_add(&index->map, kn_arena_string(arena, uuid), address);
}

static void index_uuids(kn_memo_value *index, kn_folder_index *folders, const char *path,
                        const char *below)
{
    (void)folders;
    if (!kn_ends_with_any_case(path, ".meta"))
        return;
    kn_arena scratch = {0};
    kn_diags ignored = {0};
    kn_document meta;
    kn_document_open(&meta, &scratch, path, &ignored);
    const char *file = NULL;
    bool is_picture = kn_is_text(kn_get(meta.root, "importer"), "image");
    KN_EACH (member, kn_get(meta.root, "subMetas")) {
        file = file ? file : kn_path_without_suffix(&index->arena, below);
        index_member(index, is_picture, member, file);
    }
    kn_document_close(&meta);
    kn_diags_free(&ignored);
    kn_arena_free(&scratch);
}

bool kn_creator_open(kn_creator_clip *clip, kn_reader *reader, const kn_value *settings)
{
    reader->file->defines_animations = true;
    *clip = (kn_creator_clip){
        .reader = reader,
        .speed = kn_optional_number(reader, settings, "speed", 1),
        .duration = kn_optional_number(reader, settings, "_duration", 0),
        .wrap = (int)fmod(fabs(kn_number(kn_get(settings, "wrapMode"))), 2 * WRAP_REVERSE),
    };
    kn_enclosing_folder assets;
    if (!kn_find_assets_folder(reader, "assets", &assets)) {
        kn_report(reader, settings, KN_RULE_SHEET_NOT_LOADED,
                  "a Cocos Creator clip finds its frames through the .meta files of its project; "
                  "open it where it lies in the folder 'assets'")
            ->drops_data = true;
        return false;
    }
    clip->up_to_assets = assets.up;
    clip->addresses = kn_index_below(reader, "creator", assets.real, index_uuids);
    return true;
}

void kn_creator_close(kn_creator_clip *clip)
{
    kn_map_free(&clip->references);
    kn_map_free(&clip->reported);
}

static const kn_reference *refer_once(kn_creator_clip *clip, const sprite_address *address,
                                      const kn_value *at)
{
    kn_reference *reference = kn_map_get(&clip->references, address->file);
    if (reference)
        return reference;
    kn_arena *arena = clip->reader->arena;
    const char *path = kn_arena_printf(arena, "%s%s", clip->up_to_assets, address->file);
    reference = kn_refer_to_path(clip->reader, path, at, KN_BORROWS);
    reference->picture_name = address->frame_name;
    kn_map_put(&clip->references, address->file, reference);
    return reference;
}

void kn_creator_add_step(kn_creator_clip *clip, const kn_value *value, const kn_value *key,
                         double seconds)
{
    kn_reader *reader = clip->reader;
    const kn_value *uuid = kn_get(value, "__uuid__");
    kn_draft_step step = {.step.delay_units = seconds,
                          .place = kn_place_of(reader, uuid ? uuid : key)};
    if (uuid && !kn_expect(reader, uuid, KN_STRING))
        return;
    if (uuid) {
        const sprite_address *address = kn_map_get(clip->addresses, kn_string(uuid));
        if (!address) {
            if (!kn_map_add(&clip->reported, kn_string(uuid), uuid)) {
                kn_report(reader, uuid, KN_RULE_UNKNOWN_FRAME,
                          "no .meta file below 'assets' has a sprite with the uuid '%s'",
                          kn_string(uuid));
            }
            return;
        }
        step.frame_name = address->frame_name;
        step.may_lack_suffix = address->may_lack_suffix;
        step.reference = refer_once(clip, address, uuid);
    }
    kn_step_add(reader, step);
}

void kn_creator_end_track(kn_creator_clip *clip, const char *name, const kn_value *keys)
{
    kn_reader *reader = clip->reader;
    if (((clip->wrap & WRAP_REVERSE) != 0) != (clip->speed < 0))
        kn_steps_reverse(reader);
    if (clip->wrap & WRAP_PINGPONG)
        kn_steps_mirror(reader);
    kn_animation animation = {
        .name = name,
        .delay_per_unit = clip->speed ? 1 / fabs(clip->speed) : 1,
        .loops = clip->wrap & WRAP_LOOP ? KN_LOOP_FOR_EVER : 1,
        .has_loops = true,
        .place = kn_place_of_key(reader, keys),
    };
    kn_animation_end(reader, &animation, keys);
}
