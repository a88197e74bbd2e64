/* tests/samples describes one piece of art in every format. */
#include "base/path.h"
#include "formats/loading.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <string.h>

#define WALK_1 "walk_1.png 0,0 4x3"
#define WALK_2 "walk_2.png 5,0 3x2 at 1,3 in 7x6"
#define JUMP "jump.png 10,0 2x4 turned 90"
#define WALK WALK_1 "; " WALK_2
#define INDEXED "walk_1 0,0 4x3; walk_2 5,0 3x2 at 1,3 in 7x6"

enum { CUTS = 60 };

static const struct {
    const char *name, *format, *frames, *animations;
} samples[] = {
    {"cocos-0.plist", "cocos2d-sheet-0", WALK, ""},
    {"cocos-1.plist", "cocos2d-sheet-1", WALK, ""},
    {"cocos-2.plist", "cocos2d-sheet-2", WALK "; " JUMP, ""},
    {"cocos-3.plist", "cocos2d-sheet-3", WALK "; " JUMP, ""},
    {"cocos-binary.plist", "cocos2d-sheet-2", WALK "; " JUMP, ""},
    {"cocos-animations-1.plist", "cocos2d-animations-1", WALK,
     "walk x1: walk_1.png 0.25, walk_2.png 0.25"},
    {"cocos-animations-2.plist", "cocos2d-animations-2", WALK "; " JUMP,
     "walk x2: walk_1.png 0.25, walk_2.png 0.625"},
    {"texturepacker-array.json", "texturepacker-array", WALK "; " JUMP, ""},
    {"pixi-0.json", "texturepacker-hash", WALK_1 "; " JUMP "; " WALK_2,
     "walk x1: walk_1.png 0.1, walk_2.png 0.1"},
    {"phaser-atlas.json", "phaser-atlas", WALK "; " JUMP, ""},
    {"phaser-animations.json", "phaser-animations", WALK "; " JUMP,
     "walk x-1: walk_1.png 0.25, walk_2.png 0.5, jump.png 0.25, walk_2.png 0.5"},
    {"aseprite.json", "aseprite", WALK, "walk x3: walk_2.png 0.5, walk_1.png 0.25"},
    {"egret-clip.json", "egret-clip", "a 0,0 4x3; b 5,0 3x2",
     "hero x1: a 0.5, b 0.25, - 0.25, a 0.25; hero/walk x1: a 0.25, b 0.25"},
    {"egret-sheet.json", "egret-sheet", WALK, ""},
    {"sparrow.xml", "sparrow", WALK "; " JUMP, ""},
    {"dragonbones.json", "dragonbones-atlas", WALK, ""},
    {"libgdx-old.atlas", "libgdx", INDEXED, ""},
    {"libgdx-new.atlas", "libgdx", INDEXED "; jump 10,0 2x4 turned 270", ""},
    {"creator.anim", "creator-clip", WALK "; " JUMP "; sheet 0,0 16x8",
     "creator x-1: walk_1.png 0.25, walk_2.png 0.5, sheet 0.25"},
};

START_TEST(a_sample_gives_its_frames_and_timing)
{
    kn_arena arena = {0};
    loaded job = load_file(kn_path_join(&arena, SAMPLES, samples[_i].name));
    ck_assert_str_eq(job.faults, "");
    ck_assert_str_eq(kn_assets_file(job.assets)->format_name, samples[_i].format);
    ck_assert_str_eq(job.frames, samples[_i].frames);
    ck_assert_str_eq(job.animations, samples[_i].animations);
    kn_arena_free(&arena);
}
END_TEST

/* An atlas has no mark at its end, so a part of one can be sound. */
START_TEST(a_sample_cut_short_is_reported)
{
    kn_arena arena = {0};
    kn_bytes whole;
    ck_assert(!kn_file_read(kn_path_join(&arena, SAMPLES, samples[_i].name), 1 << 16, &whole));
    bool is_atlas = strcmp(samples[_i].format, "libgdx") == 0;
    size_t stride = is_atlas ? 1 : whole.size / CUTS;
    for (size_t size = 0; size + 1 < whole.size; size += stride) {
        loaded job = load_file(scratch_write_bytes("cut", whole.data, size));
        ck_assert_msg(*job.faults || (is_atlas && *job.frames), "%zu bytes pass", size);
    }
    free(whole.data);
    kn_arena_free(&arena);
}
END_TEST

SUITE(samples)
{
    ADD_ROWS(a_sample_gives_its_frames_and_timing, samples);
    ADD_ROWS(a_sample_cut_short_is_reported, samples);
}
