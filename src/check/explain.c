#include "check/explain.h"

/* After a change here, run tests/check_manual.py to bring the manual page up to date. */
static const kn_explanation explanations[KN_RULE_COUNT] = {
    [KN_RULE_SYNTAX] =
        {"broken XML, JSON or binary plist",
         "The file does not parse, so nothing in it loads. A comment or a trailing comma in JSON "
         "counts too, except in a scene, since the engines' parsers refuse it.",
         "Look for a merge conflict or a file cut short, and restore it or export it again."},
    [KN_RULE_UNKNOWN_FORMAT] =
        {"no sheet, animation file or scene",
         "A file that is named on the command line or by another file is something else, such as "
         "a particle system or a skeleton, or has a format number that does not exist. Nothing "
         "loads. A walk skips foreign files, and counts those that it recognises.",
         "Name the right file, or name its folder to check only what kineo knows."},
    [KN_RULE_WRONG_TYPE] =
        {"a value of the wrong kind",
         "A list, a dictionary or a plain value stands where another kind belongs, and the "
         "engine crashes on it. A number written as a string is fine.",
         "Write the kind of value that the message names."},
    [KN_RULE_MISSING_KEY] =
        {"a required key is absent",
         "A frame has no rectangle or, in a plist, no source size; an animation has no frames, "
         "delay or delayUnits; or a scene lacks a key that it needs. The engine crashes or reads "
         "0.",
         "Add the key, or correct its spelling."},
    [KN_RULE_DUPLICATE_KEY] =
        {"one name twice, with different content",
         "A key, a frame's filename or a node's name comes twice with different content, so one "
         "is lost. An exact repeat is fine, and so are Aseprite's filenames, since its tags go "
         "by position.",
         "Rename or remove one of the two."},
    [KN_RULE_BAD_NUMBER] =
        {"a malformed number or rectangle",
         "A key that the engine reads has a decimal comma, NaN or a malformed rectangle string, "
         "so the engine uses another value than was meant. Blanks and fractions in a rectangle "
         "are fine, and sourceColorRect is never read.",
         "Use a decimal point. If a tool wrote the file, run it in the C locale."},
    [KN_RULE_MISSPELT_KEY] =
        {"a key one edit from a known one",
         "An unknown key is one edit from an optional key that is absent, such as loop for "
         "loops. The engine ignores it and uses the default. Other extra keys are fine.",
         "Correct the spelling."},
    [KN_RULE_FILE_MISSING] =
        {"a file cannot be found or read",
         "A sheet, animation file or scene is absent, unreadable or found only in another letter "
         "case, so its content is lost. The names that it might define are not reported. A link "
         "that leads round in a loop is only a warning.",
         "Correct the path. If it is relative to the game's resource folder, give that folder "
         "with --search or in kineo.json."},
    [KN_RULE_UNPORTABLE_PATH] =
        {"a backslash or an absolute path",
         "The file is found only by turning backslashes into slashes or by its base name, or its "
         "path is absolute. The game then loads on one machine and not on the others.",
         "Write a path relative to the file, with slashes."},
    [KN_RULE_TEXTURE_CASE] =
        {"a texture named in the wrong case",
         "The texture's path matches only when letter case is ignored. It loads on Windows and "
         "macOS, and the sprites are blank on Android and Linux.",
         "Make the name in the sheet and that of the file the same. To change only the case of a "
         "file, use git mv."},
    [KN_RULE_TEXTURE_RENAMED] =
        {"the texture has another name now",
         "The texture that the sheet names is absent or too small for the frames, but a picture "
         "has the sheet's own stem, as "
         "happens when both are renamed after export. The sheet loads only if the game's code "
         "names the picture. Checking goes on with that picture.",
         "Write the new name into the sheet, or export it again."},
    [KN_RULE_TEXTURE_MISSING] =
        {"no texture at all",
         "Neither the texture that the sheet names nor a picture with the sheet's stem is in the "
         "project, so the sheet has no frames. Another sheet's texture and a picture that the "
         "frames do not fit do not count, and of two that are equally near, neither does.",
         "Commit the texture, or give its folder with --search or in kineo.json."},
    [KN_RULE_TEXTURE_CORRUPT] =
        {"a damaged texture or an LFS pointer",
         "The texture is cut short, fails a checksum, cannot be read or is a Git LFS pointer, so "
         "the sheet has no frames. Pixels are decoded only when a rule needs them, so a bad "
         "stream under a good checksum may pass.",
         "For a pointer, run git lfs pull. Otherwise restore the file or export it again."},
    [KN_RULE_TEXTURE_UNREADABLE] =
        {"a texture that kineo cannot decode",
         "The texture is encrypted or of a kind such as KTX or ASTC. It may well be sound. Its "
         "frames are checked without pixels.",
         "For an encrypted texture, give --texture-key."},
    [KN_RULE_TEXTURE_SIZE_MISMATCH] =
        {"the declared size is wrong, and it matters",
         "The picture is not of the size that the sheet declares, and either the frames fit the "
         "declared size but not the picture, or the picture is 2, 3 or 4 times as large both "
         "ways, or a plist has polygons. The wrong pixels show. It is a warning for an atlas that "
         "Spine's runtimes would stretch to fit: one that is surely Spine's, or whose picture "
         "seems "
         "resized. Any other stale size is harmless.",
         "Export the sheet and its texture together."},
    [KN_RULE_ALPHA_MISMATCH] =
        {"said to be premultiplied, but is not",
         "The sheet has premultiplyAlpha, yet a visible pixel's colour exceeds its alpha by more "
         "than 16, which draws a bright halo. Dithering to four bits may add two steps, and a "
         "texture that is no PNG must have a quarter of its soft pixels so, because lossy "
         "compression leaves a few.",
         "Export with premultiplied alpha, or clear the key."},
    [KN_RULE_FRAME_OUT_OF_BOUNDS] =
        {"a frame leaves its texture",
         "A frame's rectangle, with its rotation applied, leaves the picture or has a negative "
         "size. The engine throws an exception or smears the picture's edge.",
         "Export the sheet again, or correct the rectangle or its rotation."},
    [KN_RULE_FRAME_OVERLAP] =
        {"two frames share visible pixels",
         "Two rectangles share visible pixels, more than 1 deep, so a part of one frame shows in "
         "the other. Equal and nested rectangles are fine. So are polygon sheets, and atlases "
         "that seem to be Spine's, since it packs polygons without saying so.",
         "Export the sheet again, or correct the rectangle."},
    [KN_RULE_TRIM_MISMATCH] =
        {"trimmed pixels outside the source size",
         "In a JSON sheet, the trimmed pixels (the smaller of frame and spriteSourceSize) lie "
         "more than 1 pixel outside sourceSize. The frame jitters or is clipped. A plist's "
         "offsets may point anywhere.",
         "Export the sheet again, or correct spriteSourceSize."},
    [KN_RULE_BAD_POLYGON] =
        {"a malformed mesh",
         "A polygon frame has different numbers of vertices and UVs, a partial triangle, or a "
         "triangle that names no vertex. The engine reads past the end of a buffer.",
         "Export the sheet again."},
    [KN_RULE_FRAME_NAME_COLLISION] =
        {"one frame name in two sheets",
         "Two sheets that are loaded together have the same frame name or alias. The first wins, "
         "so the wrong picture shows. The later sheet gets one report. If only the command line "
         "joins the two it is a warning, and then variants are fine.",
         "Give the frames a prefix or a folder of their own."},
    [KN_RULE_VARIANT_MISMATCH] =
        {"a variant of a sheet lacks a frame",
         "A sheet lacks a frame that its variant has, so the game crashes at one quality only. "
         "Both "
         "must be among the files named or walked. A frame in another sheet of the same "
         "resolution in that folder is fine, as in a multipack.",
         "Export every resolution again."},
    [KN_RULE_GRID_MISMATCH] =
        {"a grid that does not fit its picture",
         "Visible pixels lie outside every cell of a picture's grid, or the count of cells does "
         "not divide the picture. Copies of a cell's edge in the gaps do not count.",
         "Correct the size or count of the cells, the margin or the spacing."},
    [KN_RULE_SEQUENCE_GAP] =
        {"one numbered frame is missing",
         "Four or more numbered frames of one untrimmed size lack exactly one inner number, and "
         "no sheet in the folder has it. The animation hitches, or code that counts through the "
         "names gets a null frame.",
         "Add the frame to the sheet, or renumber the rest."},
    [KN_RULE_UNKNOWN_FRAME] =
        {"a frame that no sheet has",
         "An animation or a node names a frame that no sheet has. The engine drops it in "
         "silence. Each name is reported once for each file.",
         "Correct the name, or add the frame to a sheet."},
    [KN_RULE_SHEET_NOT_LOADED] =
        {"a frame from an unlisted sheet",
         "An animation file takes a frame from a sheet in its folder that it does not list, or "
         "no sheet in the project has its frames. It works only if the game has loaded that sheet "
         "before.",
         "Add the sheet to spritesheets, name it on the command line, or give its folder with "
         "--search or in kineo.json."},
    [KN_RULE_UNKNOWN_ANIMATION] =
        {"an animation that does not exist",
         "A scene names an animation that is neither defined nor made from numbered frames. The "
         "engine crashes.",
         "Correct the name, or add the file that defines it to load."},
    [KN_RULE_DUPLICATE_ANIMATION] =
        {"one animation name twice",
         "Two tags, or two files that a scene loads, use one name, and the last hides the other. "
         "Or two of Phaser's animations do, or the tags of two Aseprite exports that are named "
         "together, and Phaser keeps the first.",
         "Rename one of them."},
    [KN_RULE_EMPTY_ANIMATION] =
        {"an animation without frames",
         "An animation lists no frames, or its glob matches none. The engine drops it or "
         "crashes.",
         "Add frames, or remove the animation."},
    [KN_RULE_BAD_DELAY] =
        {"a negative time, or none at all",
         "A time or a rate is negative, or several frames last 0 s in all, so they never show. A "
         "single frame may last 0 s.",
         "Give a delay above 0."},
    [KN_RULE_BAD_LOOPS] =
        {"a loop count that makes no sense",
         "The key loops is 0, a fraction or below -1, so the animation never plays or never "
         "ends. The same goes for a repeat of Aseprite or Phaser that is a fraction or too low.",
         "Use a whole number from 1, or -1 for ever."},
    [KN_RULE_FRAME_ORDER] =
        {"frames sorted as text: 1, 10, 2",
         "Three or more numbered frames are listed in text order, which is not their number "
         "order, so the motion is scrambled. Any other order is taken to be deliberate.",
         "Sort the list by number, or pad the numbers with zeros."},
    [KN_RULE_TAG_OUT_OF_RANGE] =
        {"a tag or label outside the frames",
         "An Aseprite tag or an Egret label runs backwards or outside the frames. The game "
         "crashes or shows the wrong frames.",
         "Correct the range. Aseprite counts from 0 and Egret from 1, and both include the end."},
    [KN_RULE_UNKNOWN_NAME] =
        {"an unknown name in a scene",
         "A scene names a key, action, ease, node, state or target that does not exist, so it "
         "cannot run. The same goes for a key or a rule in kineo.json. An unknown direction of "
         "an Aseprite tag is a warning.",
         "Correct the name; kineo-scene(5) lists them."},
    [KN_RULE_BAD_NESTING] =
        {"an action where the engine refuses it",
         "A speed is inside another action, or an instant action is directly inside a speed, a "
         "repeatForever or an ease. The engine refuses it.",
         "Move the speed to the top, or put the instant action in a sequence."},
    [KN_RULE_OVER_LIMIT] =
        {"input past one of kineo's limits",
         "The input is larger, deeper or longer than kineo takes, so it is not read. The message "
         "gives the limit, and kineo(1) lists them all.",
         "Split the file."},
    [KN_RULE_EASE_ON_SEQUENCE] =
        {"an overshooting ease round a sequence",
         "A back, elastic or bounce ease is round a sequence, at any depth. Time then overshoots "
         "or turns back, so steps run again and the engine may crash.",
         "Ease the steps instead."},
    [KN_RULE_ENDLESS_IN_SEQUENCE] =
        {"repeatForever inside a timed action",
         "A repeatForever is a child of a sequence, a spawn or a repeat. It has no length, so it "
         "never runs.",
         "Start it beside the sequence, or from a step with run."},
    [KN_RULE_NOT_REVERSIBLE] =
        {"reverse round an action without one",
         "An action such as moveTo has no reverse, because it does not know where it will start. "
         "The engine crashes.",
         "Use the relative action, such as moveBy."},
    [KN_RULE_SIZE_JITTER] =
        {"an animation's frames differ in size",
         "The frames of one animation differ in untrimmed size. Each is centred by itself, so "
         "the sprite may wobble.",
         "Draw all the frames on one canvas, and let the packer trim them."},
    [KN_RULE_EDGE_BLEED] =
        {"frames touch without padding",
         "A frame's edge touches different visible pixels of another frame, which show as a seam "
         "when the sprite is scaled or between pixels. Each texture gets one report.",
         "Pack with 2 pixels of padding, or extrude the edges."},
    [KN_RULE_DARK_FRINGE] =
        {"a PNG that is premultiplied already",
         "No soft pixel of a PNG has a colour above its alpha, though the sheet does not say "
         "premultiplyAlpha, or is a plist, where cocos2d-x ignores that key. The engine "
         "premultiplies it again, which draws a dark outline. Art "
         "that is dark at its edges looks the same to this rule.",
         "Export the PNG with straight alpha."},
    [KN_RULE_TEXTURE_TOO_LARGE] =
        {"a texture over 4096 pixels a side",
         "Many phones cannot load a texture with a side over 4096, and draw black instead.",
         "Split the sheet into a multipack."},
    [KN_RULE_UNPORTABLE_PLIST] =
        {"a binary or UTF-16 plist",
         "cocos2d-x reads binary and UTF-16 plists only on Apple's systems.",
         "Save the file as XML in UTF-8, as with plutil -convert xml1."},
    [KN_RULE_STALE_PATH] =
        {"a Godot path that its uid overrules",
         "A reference's uid leads to another file than its path does, as after moving a file "
         "outside the editor. Godot follows the uid, and so does kineo.",
         "Open the file in Godot and save it again."},
    [KN_RULE_DEAD_TRACK] = {"a track on a node that does not exist",
                            "A track of a Godot animation names a node that the scene lacks, as "
                            "after renaming it, so it moves nothing.",
                            "Correct the track's path, or remove the track."},
    [KN_RULE_UNEVEN_GRID] = {"hframes or vframes does not divide the sheet",
                             "A Godot sprite cuts its sheet into cells that are no whole number of "
                             "pixels, so frames drift and show strips of their neighbours.",
                             "Correct the count, or pad the picture."},
    [KN_RULE_KEY_PAST_END] =
        {"a key after the animation's end",
         "A key of a Godot track lies after the animation's length, so it never plays.",
         "Lengthen the animation, or remove the key."},
    [KN_RULE_GODOT_UNREAD] =
        {"something in a Godot scene that kineo leaves out",
         "The scene uses a feature that changes its picture and that kineo does not read, such as "
         "a material or a Bezier track. The game is not at fault. Each kind gets one report in a "
         "file.",
         "Nothing needs to change; expect the preview to differ from the game there."},
    [KN_RULE_UNPORTABLE_KEY] =
        {"a key that a loader needs, or ignores",
         "cocos2d-x stops at an animation file whose properties lack format or spritesheets, and "
         "at a format 3 frame without aliases. It cuts the wrong pixels for a turn or a polygon "
         "under a key that the sheet's format does not have, and for polygons without the "
         "texture's size. Phaser drops a frame that has no "
         "texture key, and HaxeFlixel refuses Sparrow v1. Other loaders may not mind.",
         "Add the key, or export in the newer format."},
    [KN_RULE_UNPORTABLE_TEXTURE] =
        {"a texture that cocos2d-x refuses",
         "The texture of a plist is a GIF or a BMP, or a CCZ file of a version above 2, or above 0 "
         "if it is encrypted. cocos2d-x then loads no frames.",
         "Export the texture again, as a PNG or a PVR."},
    [KN_RULE_FOUND_ELSEWHERE] =
        {"a file is elsewhere in the project",
         "A texture or a listed sheet is not at its written path, but is at that path from a "
         "folder above, or has that name somewhere below the root. It loads if the game sets a "
         "search path or names the file in its code.",
         "If the file is the wrong one, correct the path, or give the right folder with --search "
         "or in kineo.json."},
    [KN_RULE_UNKNOWN_ENCODING] =
        {"text in an encoding that is not stated",
         "The file is not UTF-8 and declares no encoding that fits. It is read as GB18030 or "
         "Windows-1252, which is a guess, so its names may be garbled.",
         "Save the file as UTF-8, or name its encoding with --encoding or in kineo.json."},
    [KN_RULE_VARIANT_SCALE] =
        {"a frame out of scale with its variant",
         "Most frames of two variants of a sheet have one ratio of sizes, and this one is off by "
         "more than 15% and a few pixels. It shows too large or too small at one quality.",
         "Draw the frame at the sheet's resolution, and export the sheet again."},
    [KN_RULE_UNKNOWN_FRAME_IN_CODE] =
        {"the source names a frame that no sheet has",
         "With --code, a literal name is given straight to a call that looks up a frame, and no "
         "sheet below the root has it. The call gives null, and the game usually crashes. Names "
         "that are built at run time or that the source adds itself are not reported, nor is "
         "any while a sheet cannot be read.",
         "Correct the name, or add the frame to a sheet."},
    [KN_RULE_UNUSED_FRAME] =
        {"a frame that nothing names",
         "With --code, no animation or scene has the frame, and no literal, format string or "
         "concatenated prefix in the source reaches it. It only takes up memory. A name that is "
         "kept in a binary file or a database is not seen.",
         "Remove the frame from the sheet, once you are sure."},
};

kn_explanation kn_explain(kn_rule rule)
{
    return explanations[rule].summary ? explanations[rule] : (kn_explanation){"", "", ""};
}
