/* The .meta file of a Unity texture: one sprite, or the slices that the Sprite Editor cut. */
#include "formats/unity_sprites.h"

#include "base/names.h"
#include "base/path.h"
#include "document/own_syntaxes.h"

#include <math.h>

enum { MODE_SINGLE = 1, MODE_MULTIPLE, MODE_POLYGON, ALIGNED_BY_PIVOT = 9 };

const kn_value *kn_unity_importer(const kn_document *meta)
{
    return kn_get(kn_first(meta->root), "TextureImporter");
}

static bool is_one_sprite(const kn_value *importer)
{
    double mode = kn_number(kn_get(importer, "spriteMode"));
    return mode == MODE_SINGLE || mode == MODE_POLYGON;
}

static bool is_sliced(const kn_value *importer)
{
    return kn_number(kn_get(importer, "spriteMode")) == MODE_MULTIPLE;
}

static const char *picture_stem(kn_arena *arena, const kn_document *meta)
{
    return kn_path_stem(arena, kn_path_stem(arena, meta->source->path));
}

static void note_id(kn_map *ids, const char *name, const char *id)
{
    if (name && id && strcmp(id, "0") != 0)
        kn_map_add(ids, name, id);
}

/* The tables keep the names of deleted slices, so only those of the slices count. */
void kn_unity_list_ids(const kn_document *meta, kn_memo_value *names)
{
    const kn_value *importer = kn_unity_importer(meta);
    if (is_one_sprite(importer))
        kn_map_put(&names->map, "21300000", picture_stem(&names->arena, meta));
    if (!is_sliced(importer))
        return;
    const kn_value *sheet = kn_get(importer, "spriteSheet");
    kn_map ids = {0};
    KN_EACH (entry, kn_get(sheet, "nameFileIdTable"))
        note_id(&ids, kn_key(entry), kn_string(entry));
    KN_EACH (entry, kn_get(importer, "internalIDToNameTable")) {
        note_id(&ids, kn_string(kn_get(entry, "second")),
                kn_string(kn_get(kn_get(entry, "first"), "213")));
    }
    KN_EACH (entry, kn_get(importer, "fileIDToRecycleName"))
        note_id(&ids, kn_string(entry), kn_key(entry));
    KN_EACH (slice, kn_get(sheet, "sprites")) {
        const char *name = kn_string(kn_get(slice, "name"));
        const char *id = kn_string(kn_get(slice, "internalID"));
        if (name && (!id || strcmp(id, "0") == 0))
            id = kn_map_get(&ids, name);
        if (name && id)
            kn_map_add(&names->map, id, name);
    }
    kn_map_free(&ids);
}

static void read_anchor(kn_reader *reader, const kn_value *sprite, const char *pivot_key,
                        kn_frame *frame)
{
    static const double aligned[ALIGNED_BY_PIVOT][2] = {
        {0.5, 0.5}, {0, 1}, {0.5, 1}, {1, 1}, {0, 0.5}, {1, 0.5}, {0, 0}, {0.5, 0}, {1, 0}};
    double alignment = kn_optional_number(reader, sprite, "alignment", 0);
    bool is_listed = alignment >= 0 && alignment < ALIGNED_BY_PIVOT;
    const double *anchor = aligned[is_listed ? (size_t)alignment : 0];
    const kn_value *pivot = is_listed ? NULL : kn_optional(reader, sprite, pivot_key, KN_DICT);
    if (!frame)
        return;
    frame->has_anchor = true;
    frame->anchor_x = kn_optional_number(reader, pivot, "x", anchor[0]);
    frame->anchor_y = kn_optional_number(reader, pivot, "y", anchor[1]);
}

/* Every sprite has the key, with zeros for none. */
static void read_borders(kn_reader *reader, const kn_value *sides, kn_frame *frame)
{
    kn_insets it = {.left = kn_number(kn_get(sides, "x")),
                    .bottom = kn_number(kn_get(sides, "y")),
                    .right = kn_number(kn_get(sides, "z")),
                    .top = kn_number(kn_get(sides, "w"))};
    if (frame && it.left + it.top + it.right + it.bottom > 0)
        kn_frame_set_nine_slice(reader, frame, (kn_nine_slice){.borders = it});
}

static void read_slice(kn_reader *reader, kn_page *page, const kn_value *slice)
{
    static const char *const keys[] = {"x", "y", "width", "height"};
    const kn_value *name = kn_require(reader, slice, "name", KN_STRING);
    const kn_value *rect = kn_require(reader, slice, "rect", KN_DICT);
    double box[KN_COUNT(keys)] = {0};
    bool is_sound = true;
    for (size_t i = 0; i < KN_COUNT(keys); i++) {
        is_sound &= kn_require_number(reader, rect, keys[i], &box[i]);
        box[i] = floor(box[i]);
    }
    if (!name)
        return;
    const kn_texture *texture = &page->texture;
    kn_geometry cell = {box[0], texture->info.height - box[1] - box[3], .width = box[2],
                        .height = box[3]};
    if (is_sound && texture->readable &&
        (cell.x < 0 || cell.y < 0 || box[1] < 0 || cell.x + cell.width > texture->info.width)) {
        kn_report(reader, name, KN_RULE_FRAME_OUT_OF_BOUNDS,
                  "slice '%s' takes up %gx%g at (%g, %g) from the bottom left, which is outside "
                  "'%s' (%dx%d); slice it again",
                  kn_string(name), box[2], box[3], box[0], box[1], texture->name,
                  texture->info.width, texture->info.height);
        is_sound = false;
    }
    kn_frame *frame = kn_cell_add(reader, page, kn_place_of(reader, name), kn_string(name), cell);
    read_anchor(reader, slice, "pivot", frame);
    read_borders(reader, kn_get(slice, "border"), frame);
    if (frame)
        frame->broken |= !is_sound;
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    (void)root;
    const kn_value *importer = kn_unity_importer(reader->document);
    if (!is_one_sprite(importer) && !is_sliced(importer)) {
        kn_refuse(reader, NULL,
                  importer ? "this Unity texture has no sprites; set its type to Sprite"
                           : "this Unity .meta file is not a texture's, so it has no sprites "
                             "that kineo reads");
        return;
    }
    const char *name = kn_path_stem(reader->arena, reader->file->path);
    const char *folder = kn_path_folder(reader->arena, reader->file->path);
    kn_place place = kn_place_of_key(reader, importer);
    kn_page *page = kn_page_open(reader, name, kn_locate_in(reader, folder, name), place);
    if (is_one_sprite(importer)) {
        const char *stem = picture_stem(reader->arena, reader->document);
        kn_frame *frame = kn_picture_add(reader, page, place, stem);
        read_anchor(reader, importer, "spritePivot", frame);
        read_borders(reader, kn_get(importer, "spriteBorder"), frame);
        return;
    }
    const kn_value *sheet = kn_require(reader, importer, "spriteSheet", KN_DICT);
    KN_EACH (slice, kn_require_frames(reader, sheet, "sprites", KN_ARRAY)) {
        if (kn_expect(reader, slice, KN_DICT))
            read_slice(reader, page, slice);
    }
}

static bool probe(const kn_probe *file)
{
    bool is_meta = kn_ends_with_any_case(file->request.path, ".meta");
    return is_meta && kn_probe_mentions(file, file->request.found_by_walk ? "TextureImporter:"
                                                                          : "fileFormatVersion:");
}

const kn_format kn_format_unity_sprites = {
    .name = "unity-sprites",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".png.meta", ".meta"),
    .probe = probe,
    .parse = kn_parse_unity_yaml,
    .words = KN_WORDS("spriteMode: 2"),
    .read = read_file,
    .names_are_its_own = true,
    .is_cut_in_editor = true,
};
