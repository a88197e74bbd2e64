/* Phaser's multi-atlas: TexturePacker's JSON, once for each of several textures. */
#include "formats/texturepacker.h"

static bool recognise(const kn_value *root)
{
    const kn_value *textures = kn_get(root, "textures");
    return kn_is(textures, KN_ARRAY) && kn_get(kn_first(textures), "frames");
}

static bool convincing(const kn_value *root)
{
    const kn_value *first = kn_first(kn_get(root, "textures"));
    return kn_get(first, "image") || kn_texturepacker_convincing(first);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    KN_EACH (texture, kn_get(root, "textures")) {
        if (!kn_expect(reader, texture, KN_DICT)) {
            reader->file->incomplete = true;
            continue;
        }
        kn_texturepacker_page(reader, texture);
        kn_texturepacker_add_frames(reader, texture);
    }
}

const kn_format kn_format_phaser_atlas = {
    .name = "phaser-atlas",
    .content = KN_SHEET,
    .suffixes = KN_WORDS(".json"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("frames"),
    .key = "frames",
    .recognise = recognise,
    .convincing = convincing,
    .read = read_file,
};
