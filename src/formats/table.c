#include "formats/table.h"

/* The more particular come first. */
#define FORMATS(ROW)        \
    ROW(picture_folder)     \
    ROW(picture)            \
    ROW(grid)               \
    ROW(animated_picture)   \
    ROW(aseprite_file)      \
    ROW(godot)              \
    ROW(godot_binary)       \
    ROW(unity_clip)         \
    ROW(unity_sprites)      \
    ROW(unity_asset)        \
    ROW(defold_atlas)       \
    ROW(defold_tile_source) \
    ROW(scene)              \
    ROW(cocos_sheet)        \
    ROW(cocos_animations)   \
    ROW(egret_clip)         \
    ROW(phaser_animations)  \
    ROW(creator3_clip)      \
    ROW(creator_clip)       \
    ROW(phaser_atlas)       \
    ROW(egret_sheet)        \
    ROW(aseprite)           \
    ROW(texturepacker)      \
    ROW(phaser_pack)        \
    ROW(sparrow)            \
    ROW(libgdx)

#define DECLARE(name) extern const kn_format kn_format_##name;
#define ADDRESS(name) &kn_format_##name,

FORMATS(DECLARE) /* NOLINT(readability-redundant-declaration) */

const kn_format *const kn_formats[] = {FORMATS(ADDRESS) NULL};
