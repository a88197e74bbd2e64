/* The animations that each format brings along. */
#include "formats/loading.h"
#include "support/scratch.h"
#include "support/suite.h"

#define BOX "{'x': 0, 'y': 0, 'w': 1, 'h': 1}"
#define HELD(name, time) "'" name "': {'frame': " BOX ", 'duration': " time "}"
#define ASEPRITE(tags)                                               \
    "{'frames': {" HELD("c", "100") ", " HELD("b", "200") ", " HELD( \
        "a", "300") "}, "                                            \
                    "'meta': {'frameTags': [" tags "]}}"
#define TAG(keys) "{'name': 't', 'from': 0, 'to': 2" keys "}"

static const load_case aseprite_cases[] = {
    {ASEPRITE(""), "sheet x1: c 0.1, b 0.2, a 0.3", NULL},
    {ASEPRITE(TAG(", 'direction': 'pingpong'")), "t x1: c 0.1, b 0.2, a 0.3, b 0.2", NULL},
    {ASEPRITE(TAG(", 'direction': 'pingpong_reverse', 'repeat': '2'")),
     "t x1: a 0.3, b 0.2, c 0.1, b 0.2, a 0.3", NULL},
    {ASEPRITE(TAG(", 'direction': 'pingpong', 'repeat': '1'")), "t x1: c 0.1, b 0.2, a 0.3", NULL},
    {ASEPRITE(TAG(", 'direction': 'pingpong', 'repeat': '3'")),
     "t x1: c 0.1, b 0.2, a 0.3, b 0.2, c 0.1, b 0.2, a 0.3", NULL},
    {ASEPRITE(TAG(", 'direction': 'pingpong', 'repeat': '0'")), "t x-1: c 0.1, b 0.2, a 0.3, b 0.2",
     NULL},
    {ASEPRITE(TAG(", 'direction': 'pingpong', 'repeat': '60000'")),
     "t x30000: c 0.1, b 0.2, a 0.3, b 0.2", NULL},
    {ASEPRITE(TAG(", 'direction': 'reverse', 'repeat': '3'")), "t x3: a 0.3, b 0.2, c 0.1", NULL},
    {ASEPRITE("{'name': 't', 'from': 1, 'to': 1, 'direction': 'pingpong', 'repeat': '3'}"),
     "t x3: b 0.2", NULL},
    {ASEPRITE(TAG("") ", {'name': 't', 'from': 1, 'to': 1}"), "t x1: b 0.2", "duplicate-animation"},
    {ASEPRITE("{'name': 't', 'from': 1, 'to': 3}"), "", "tag-out-of-range!"},
    {"{'frames': {" HELD("", "100") ", " HELD("", "100") "}, 'meta': {'app': 'Aseprite'}}",
     "sheet x1:  0.1,  0.1", NULL},
};

#define EGRET(clip) "{'mc': {'m': {" clip "}}, 'res': {'a': " BOX ", 'b': " BOX "}}"
#define STEPS \
    "'frameRate': 10, 'frames': [{'res': 'a', 'duration': 3}, {'res': 'b', 'duration': 2}]"

static const load_case egret_cases[] = {
    {EGRET("'frameRate': 0, 'frames': [{'res': 'a', 'duration': 6}]"), "m x1: a 0.25", NULL},
    {EGRET(STEPS ", 'labels': [{'name': 'l', 'frame': 3}, {'name': 'k', 'frame': 2, 'end': 4}]"),
     "m x1: a 0.3, b 0.2; m/l x1: a 0.1, b 0.2; m/k x1: a 0.2, b 0.1", NULL},
    {EGRET(STEPS ", 'labels': [{'name': 'l', 'frame': 6}]"), "m x1: a 0.3, b 0.2",
     "tag-out-of-range!"},
    {EGRET("'frameRate': 1, 'frames': [{'res': 'a', 'frame': 1}, {'res': 'z'}]"), "m x1: a 1",
     "unknown-frame!"},
};

#define PHASER(keys)                                                                 \
    "{'key': 'w', " keys "'frames': [{'key': 'phaser-atlas', 'frame': 'jump.png'}, " \
    "{'key': 'phaser-atlas', 'frame': 'walk_2.png'}]}"

#define PHASER_5(keys) PHASER("'type': 'frame', 'frameRate': 5, " keys)

static const load_case phaser_cases[] = {
    {"{'anims': [" PHASER("'frameRate': 5, 'duration': 9, 'repeat': 2, ") "]}",
     "w x3: jump.png 0.2, walk_2.png 0.2", NULL},
    {"{'anims': [" PHASER("'frameRate': null, 'duration': 600, ") "]}",
     "w x1: jump.png 0.3, walk_2.png 0.3", NULL},
    {PHASER("'type': 'frame', "), "w x1: jump.png 0.0416666667, walk_2.png 0.0416666667", NULL},
    {PHASER_5("'yoyo': true, "), "w x1: jump.png 0.2, walk_2.png 0.2, jump.png 0.2", NULL},
    {PHASER_5("'yoyo': true, 'repeat': -1, "), "w x-1: jump.png 0.2, walk_2.png 0.2", NULL},
    {PHASER_5("'yoyo': true, 'repeat': 99999, "), "w x100000: jump.png 0.2, walk_2.png 0.2", NULL},
    {PHASER_5("'yoyo': true, 'repeat': 1, 'repeatDelay': 1000, "),
     "w x1: jump.png 0.2, walk_2.png 0.2, jump.png 1.4, walk_2.png 0.2, jump.png 0.2", NULL},
    {PHASER_5("'yoyo': true, 'repeat': -1, 'repeatDelay': 1000, "),
     "w x-1: jump.png 0.2, walk_2.png 0.2, jump.png 1.2", NULL},
    {PHASER_5("'delay': 500, 'repeat': 1, "),
     "w x1: jump.png 0.7, walk_2.png 0.2, jump.png 0.2, walk_2.png 0.2", NULL},
    {PHASER_5("'repeatDelay': 1000, "), "w x1: jump.png 0.2, walk_2.png 0.2", NULL},
    {PHASER_5("'repeatDelay': 1000, 'repeat': 1, "),
     "w x1: jump.png 0.2, walk_2.png 1.4, jump.png 0.2, walk_2.png 0.2", NULL},
    {PHASER_5("'repeatDelay': 1000, 'repeat': -1, "), "w x-1: jump.png 0.2, walk_2.png 1.4", NULL},
    {"{'globalTimeScale': 2, 'anims': [" PHASER("'frameRate': 5, 'delay': 400, ") "]}",
     "w x1: jump.png 0.3, walk_2.png 0.1", NULL},
    {"{'anims': [" PHASER("'frameRate': 5, ") ", " PHASER("") "]}",
     "w x1: jump.png 0.2, walk_2.png 0.2", "duplicate-animation"},
    {"{'anims': [{'key': 'w', 'frames': 'nowhere'}]}", "", "sheet-not-loaded!"},
    {PHASER_5("'delay': 1e300, "), "", "over-limit!"},
    {"{'anims': [{'key': 'w', 'frames': []}]}", "", "empty-animation!"},
};

#define COCOS(format, keys)                                                     \
    "<dict><key>animations</key><dict><key>w</key><dict>" keys "</dict></dict>" \
    "<key>properties</key><dict><key>format</key><integer>" format "</integer>" \
    "<key>spritesheets</key><array><string>cocos-2.plist</string></array></dict></dict>"
#define UNITS                                                                            \
    "<key>delayPerUnit</key><string>0.5</string><key>frames</key><array><dict>"          \
    "<key>spriteframe</key><string>jump.png</string><key>delayUnits</key><real>3</real>" \
    "</dict></array>"

static const load_case cocos_cases[] = {
    {COCOS("2", UNITS "<key>loops</key><integer>-1</integer>"), "w x-1: jump.png 1.5", NULL},
    {COCOS("2", UNITS "<key>loops</key><true/>"), "w x1: jump.png 1.5", "bad-loops"},
    {COCOS("1", UNITS), "w x1: jump.png 1.5", "missing-key"},
    {COCOS("1", "<key>delay</key><real>1</real><key>frames</key><array><string>jump</string>"
                "<string>jump.png</string></array>"),
     "w x1: jump.png 1", "unknown-frame!"},
};

#define KEY(time, uuid) "{'frame': " time ", 'value': {'__uuid__': '" uuid "'}}"
#define TRACK(keys) "{'comps': {'cc.Sprite': {'spriteFrame': [" keys "]}}}"
#define CLIP(keys, curves) \
    "{'__type__': 'cc.AnimationClip', '_duration': 3, " keys "'curveData': " curves "}"
#define THREE_KEYS TRACK(KEY("0", "j") ", {'frame': 1, 'value': null}, " KEY("3", "w"))

static const load_case creator_cases[] = {
    {CLIP("", THREE_KEYS), "sheet x1: jump.png 1, - 2, walk_1.png 0", NULL},
    {CLIP("'wrapMode': 54, ", THREE_KEYS),
     "sheet x-1: walk_1.png 0, - 2, jump.png 1, jump.png 1, - 2, walk_1.png 0", NULL},
    {CLIP("", TRACK(KEY("1", "j") ", " KEY("2", "w"))), "sheet x1: jump.png 2, walk_1.png 1", NULL},
    {CLIP("", TRACK(KEY("0", "j") ", " KEY("4", "w"))), "sheet x1: jump.png 3", NULL},
    {CLIP("", "{'paths': {'arm': " TRACK(KEY("0", "j")) "}}"), "sheet x1: jump.png 3", NULL},
    {CLIP("", "{'paths': {'l': " TRACK(KEY("0", "j")) ", 'r': " TRACK(KEY("0", "w")) "}}"),
     "sheet/l x1: jump.png 3; sheet/r x1: walk_1.png 3", NULL},
    {CLIP("", TRACK(KEY("0", "nowhere"))), "", "unknown-frame!"},
};

START_TEST(an_aseprite_tag_picks_frames_by_position)
{
    assert_animations(&aseprite_cases[_i]);
}
END_TEST

START_TEST(an_egret_label_may_split_a_step)
{
    assert_animations(&egret_cases[_i]);
}
END_TEST

START_TEST(phaser_goes_by_rate_then_duration_then_24_a_second)
{
    assert_animations(&phaser_cases[_i]);
}
END_TEST

START_TEST(a_cocos_frame_lasts_its_delay_units)
{
    assert_animations(&cocos_cases[_i]);
}
END_TEST

START_TEST(a_creator_key_lasts_until_the_next)
{
    scratch_write("assets/cocos-2.plist.meta", "{\"subMetas\": {\"jump.png\": {\"uuid\": \"j\"}, "
                                               "\"walk_1.png\": {\"uuid\": \"w\"}}}");
    assert_animations(&creator_cases[_i]);
}
END_TEST

SUITE(format_timing)
{
    ADD_ROWS(an_aseprite_tag_picks_frames_by_position, aseprite_cases);
    ADD_ROWS(an_egret_label_may_split_a_step, egret_cases);
    ADD_ROWS(phaser_goes_by_rate_then_duration_then_24_a_second, phaser_cases);
    ADD_ROWS(a_cocos_frame_lasts_its_delay_units, cocos_cases);
    ADD_ROWS(a_creator_key_lasts_until_the_next, creator_cases);
}
