/* The texture is sheet.png, 16x8, found by the file's stem. */
#include "formats/loading.h"
#include "support/suite.h"

#define TEXT(key, value) "<key>" key "</key><string>" value "</string>"
#define FRAMES(fields) "<key>frames</key><dict><key>a</key><dict>" fields "</dict></dict>"
#define COCOS(format, fields) \
    "<dict>" FRAMES(fields) "<key>metadata</key><dict>" TEXT("format", format) "</dict></dict>"
#define BOX TEXT("frame", "{{0,0},{2,2}}")
#define ODD_MARGINS(offset) BOX TEXT("sourceSize", "{7,7}") TEXT("offset", offset)

static const load_case cocos_cases[] = {
    /* The margins are 2.5 before the offset, and the half goes away from the middle. */
    {COCOS("2", ODD_MARGINS("{0,0}")), "a 0,0 2x2 at 2,2 in 7x7", NULL},
    {COCOS("2", ODD_MARGINS("{1,1}")), "a 0,0 2x2 at 4,1 in 7x7", NULL},
    {COCOS("2", ODD_MARGINS("{-1,-1}")), "a 0,0 2x2 at 1,4 in 7x7", NULL},
    {COCOS("2", ODD_MARGINS("{0,0}") TEXT("sourceColorRect", "{{3,0},{2,2}}")),
     "a 0,0 2x2 at 3,2 in 7x7", NULL},
    {COCOS("2", TEXT("frame", " { {1.9, -0}, {2.5, 2} } ") TEXT("sourceSize", "{2.9,2}")),
     "a 1,0 2x2", NULL},
    {COCOS("1", BOX TEXT("sourceSize", "{2,2}") TEXT("rotated", "true")), "a 0,0 2x2", NULL},
    {COCOS("3", TEXT("textureRect", "{{0,0},{3,2}}") TEXT("spriteSize", "{2,3}")
                    TEXT("spriteSourceSize", "{2,3}") TEXT("textureRotated", "YES")),
     "a 0,0 2x3 turned 90", NULL},
    {COCOS("2", BOX TEXT("sourceSize", "{0,0}")), "a 0,0 2x2 at -1,-1 in 0x0", NULL},
    {COCOS("2", BOX), "a 0,0 2x2", "missing-key"},
    {COCOS("3", BOX TEXT("sourceSize", "{2,2}")), "a 0,0 2x2", "missing-key"},
    {"<dict>" FRAMES(BOX TEXT("sourceSize", "{2,2}")) "</dict>", "a 0,0 2x2", "missing-key"},
    {COCOS("2", TEXT("frame", "{{0,5,0},{2,2}}")), "a broken", "bad-number!"},
    {COCOS("2", TEXT("frame", "{{15,0},{2,2}}") TEXT("sourceSize", "{2,2}")), "a broken",
     "frame-out-of-bounds!"},
    {COCOS("4", BOX), "", "unknown-format!"},
};

#define JSON(fields) "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 5}" fields "}}}"
#define TRIM \
    ", 'spriteSourceSize': {'x': 1.9, 'y': 2, 'w': 9, 'h': 9}, 'sourceSize': {'w': 9, 'h': 9}"
#define CELL(x) "{'frame': {'x': " x ", 'y': 0, 'w': 1, 'h': 1}"

static const load_case json_cases[] = {
    {JSON(TRIM), "a 0,0 4x5 at 1,2 in 9x9", NULL},
    {JSON(TRIM ", 'trimmed': false"), "a 0,0 4x5", NULL},
    {JSON(", 'trimmed': true, 'pivot': null"), "a 0,0 4x5", NULL},
    {JSON(", 'rotate': true"), "a 0,0 4x5", "misspelt-key"},
    {"{'frames': [" CELL("0") "}, " CELL("'1'") "}]}", "0 0,0 1x1; 1 1,0 1x1", NULL},
    {"{'frames': [" CELL("0") ", 'filename': 7}, " CELL("1") "}]}", "7 0,0 1x1", "missing-key!"},
    {"{'frames': {'a': " CELL("0") "}, 'a': " CELL("0") "}}, 'animations': []}", "a 0,0 1x1", NULL},
    {"{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': -1, 'h': 1}}}}", "a broken",
     "frame-out-of-bounds!"},
    {"{'frames': {'a': {'x': 0, 'y': 0, 'w': 2, 'h': 2, 'offX': 1}}}", "a 0,0 2x2 at 1,0 in 3x2",
     NULL},
    /* Aseprite's inner padding of 1. */
    {"{'meta': {'frameTags': []}, 'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 5}, "
     "'trimmed': false, 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 2, 'h': 3}}}}",
     "a 1,1 2x3", NULL},
};

#define SPARROW(attributes)                                                           \
    "<TextureAtlas><SubTexture name='a' x='0' y='0' width='2' height='3' " attributes \
    "/></TextureAtlas>"
#define ATLAS(lines) "sheet.png\na\n" lines

static const load_case other_cases[] = {
    {SPARROW("frameX='-1' frameWidth='0' frameHeight='0'"), "a 0,0 2x3", NULL},
    {SPARROW("rotated='true' frameX='1' frameY='-0' frameWidth='5' frameHeight='5'"),
     "a 0,0 3x2 at -1,0 in 5x5 turned 90", NULL},
    {ATLAS("rotate: true\nbounds: 0, 0, 2, 3\nindex: 0"), "a_0 0,0 2x3 turned 270", NULL},
    {ATLAS("\tbounds:0,0,2,3\n\trotate:180\n\tindex:-1"), "a 0,0 2x3 turned 180", NULL},
    {ATLAS("bounds:0,0,2,3\nrotate:45"), "a broken", "bad-number!"},
    {ATLAS("xy: 0, 0"), "a broken", "missing-key!"},
    {"sBoss.png\na\nbounds:0,0,2,3", "a 0,0 2x3", "texture-renamed"},
};

#define PAGES(name) name "\na\nbounds:0,0,1,1\n\nsheet.png\nb\nbounds:1,0,1,1"

/* With two pages, the sheet's stem stands for neither. */
static const char *const texture_names[][2] = {
    {PAGES("./sheet.png"), ""},
    {PAGES("C:\\art\\sheet.png"), "unportable-path"},
    {PAGES("Sheet.PNG"), "texture-case"},
    {PAGES("moved/sheet.png"), "texture-missing"},
    {PAGES("sheet.pvr.ccz"), "texture-missing"},
    {PAGES("sheet.png?v=2"), "texture-missing"},
    {PAGES("other.png"), "texture-missing!"},
    {PAGES("sparrow.xml"), "texture-corrupt!"},
};

START_TEST(a_cocos_frame_is_placed_in_whole_pixels)
{
    assert_frames(&cocos_cases[_i]);
}
END_TEST

START_TEST(a_json_frame_needs_only_its_rectangle)
{
    assert_frames(&json_cases[_i]);
}
END_TEST

START_TEST(each_atlas_turns_and_trims_in_its_own_way)
{
    assert_frames(&other_cases[_i]);
}
END_TEST

START_TEST(a_texture_is_lost_only_if_its_name_has_no_clear_reading)
{
    ck_assert_str_eq(load_text(texture_names[_i][0]).faults, texture_names[_i][1]);
}
END_TEST

SUITE(sheets)
{
    ADD_ROWS(a_cocos_frame_is_placed_in_whole_pixels, cocos_cases);
    ADD_ROWS(a_json_frame_needs_only_its_rectangle, json_cases);
    ADD_ROWS(each_atlas_turns_and_trims_in_its_own_way, other_cases);
    ADD_ROWS(a_texture_is_lost_only_if_its_name_has_no_clear_reading, texture_names);
}
