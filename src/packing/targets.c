#include "base/names.h"
#include "packing/writers/writers.h"

enum {
    RECTANGLES = KN_HOLDS_FRAMES | KN_HOLDS_STILLS | KN_HOLDS_EMPTY_RECTANGLES,
    TIMED = KN_HOLDS_ANIMATIONS | KN_HOLDS_TIMING | KN_HOLDS_FOR_EVER,
    COUNTED = TIMED | KN_HOLDS_LOOP_COUNTS,
    COCOS_ANIMATIONS = COUNTED | KN_HOLDS_NOTIFICATIONS | KN_HOLDS_RESTORING | KN_HOLDS_INSTANTS,
    COCOS_SHEET =
        RECTANGLES | KN_HOLDS_SPANS | KN_HOLDS_OVERHANG | KN_HOLDS_PREMULTIPLIED | COCOS_ANIMATIONS,
    JSON_SHEET = RECTANGLES | KN_HOLDS_ANCHORS | KN_HOLDS_BORDERS,
    PHASER_ANIMATIONS = COUNTED | KN_HOLDS_LEAD_IN,
    GODOT = KN_HOLDS_FRAMES | KN_HOLDS_PAGES | TIMED,
};

const kn_target kn_targets[] = {
    {"cocos2d-sheet-3", ".plist", kn_write_cocos_sheet_3,
     COCOS_SHEET | KN_HOLDS_ALIASES | KN_HOLDS_ANCHORS, KN_CLOCKWISE, .naming = KN_ONE_LINE},
    {"cocos2d-sheet-2", ".plist", kn_write_cocos_sheet_2, COCOS_SHEET, KN_CLOCKWISE,
     .naming = KN_ONE_LINE},
    {"texturepacker-hash", ".json", kn_write_texturepacker_hash, JSON_SHEET | KN_HOLDS_ANIMATIONS,
     .turn = KN_CLOCKWISE},
    {"texturepacker-array", ".json", kn_write_texturepacker_array, JSON_SHEET | KN_HOLDS_ANIMATIONS,
     .turn = KN_CLOCKWISE},
    {"phaser-atlas", ".json", kn_write_phaser_atlas,
     .holds = JSON_SHEET | KN_HOLDS_PAGES | PHASER_ANIMATIONS},
    {"aseprite", ".json", kn_write_aseprite, .holds = JSON_SHEET | COUNTED},
    {"sparrow", ".xml", kn_write_sparrow, RECTANGLES | KN_HOLDS_OVERHANG | KN_HOLDS_ANCHORS,
     .naming = KN_ONE_LINE, .lines_up_on_corners = true},
    {"libgdx", ".atlas", kn_write_libgdx,
     RECTANGLES | KN_HOLDS_PAGES | KN_HOLDS_OVERHANG | KN_HOLDS_PREMULTIPLIED | KN_HOLDS_BORDERS |
         KN_HOLDS_NINE_PATCHES,
     KN_ANTICLOCKWISE, .naming = KN_OUTLINE_NAME},
    {"godot-spriteframes", ".tres", kn_write_godot_4, GODOT, .naming = KN_ONE_LINE},
    {"godot3-spriteframes", ".tres", kn_write_godot_3, GODOT, .naming = KN_ONE_LINE},
    {"grid", ".png", NULL, KN_HOLDS_FRAMES | KN_HOLDS_ANIMATIONS, .is_grid = true},
    {"cocos2d-animations-2", ".plist", kn_write_cocos_animations, COCOS_ANIMATIONS,
     .naming = KN_ONE_LINE},
    {"phaser-animations", ".json", kn_write_phaser_animations, .holds = PHASER_ANIMATIONS},
    {0},
};

const kn_target *kn_target_named(const char *name)
{
    const kn_target *target = kn_targets;
    while (target->name && strcmp(target->name, name) != 0)
        target++;
    return target->name ? target : NULL;
}

const kn_target *kn_target_for_path(const char *path)
{
    const kn_target *target = kn_targets;
    while (target->name && !kn_ends_with_any_case(path, target->suffix))
        target++;
    return target->name ? target : NULL;
}
