"""kineo info, as text and as JSON."""

import json
import re
import shutil

import pytest
from small_assets import jobs

HOSTILE = '\x1b]0;title\x07 "\\ \n\x9b\u202e'
BOX = {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}


@pytest.fixture(autouse=True)
def samples(kineo, root):
    shutil.copytree(root / "tests/samples/assets", kineo.folder, dirs_exist_ok=True)


def test_the_text_lists_textures_animations_and_frames(kineo):
    assert kineo("info", "cocos-animations-2.plist").stdout.splitlines() == [
        "cocos-animations-2.plist: cocos2d-animations-2, 3 frames, 1 animation",
        "",
        "textures:",
        "  sheet.png  16x8 PNG",
        "",
        "animations:",
        "  walk    2 frames  0.875 s, 2 loops, 1 notification, restores the original frame",
        "",
        "frames:",
        "  walk_1.png  4x3",
        "  walk_2.png  7x6, trimmed to 3x2",
        "  jump.png    2x4, rotated",
    ]


def test_json_gives_each_frame_its_place_anchor_and_aliases(kineo):
    (job,) = jobs(kineo, "cocos-3.plist")
    first, second, third = job["frames"]
    assert (job["path"], job["format"]) == ("cocos-3.plist", "cocos2d-sheet-3")
    assert job["textures"] == [{"path": "sheet.png", "size": [16, 8]}]
    assert second == {
        "name": "walk_2.png",
        "sourceSize": [7, 6],
        "file": "walk_2.png",
        "texture": 0,
        "rect": [5, 0, 3, 2],
        "rotation": 0,
        "trim": [1, 3],
        "aliases": [],
    }
    assert (first["aliases"], first["anchor"]) == (["stand.png"], [0.5, 0.25])
    assert third["rotation"] == 90
    assert [(each["name"], each["inferred"]) for each in job["animations"]] == [
        ("jump", True),
        ("walk", True),
    ]


def test_json_gives_one_pass_of_each_animation_in_seconds(kineo):
    cocos, egret = jobs(kineo, "cocos-animations-2.plist", "egret-clip.json")
    steps = [
        {"frame": "walk_1.png", "duration": 0.25},
        {"frame": "walk_2.png", "duration": 0.625, "notification": {"sound": "step"}},
    ]
    walk = {"name": "walk", "loops": 2, "restoreOriginalFrame": True, "frames": steps}
    assert cocos["animations"] == [walk]
    assert [step["frame"] for step in egret["animations"][0]["frames"]] == ["a", "b", None, "a"]


def test_an_anchor_counts_upwards_in_every_format(kineo):
    sheets = jobs(kineo, "cocos-3.plist", "pixi-0.json", "texturepacker-array.json")
    assert [job["frames"][0]["anchor"] for job in sheets] == [[0.5, 0.25]] * 3


def test_the_parts_of_a_multipack_are_one_job(kineo):
    (job,) = jobs(kineo, "pixi-1.json", "pixi-0.json")
    assert [frame["texture"] for frame in job["frames"]] == [0, 1, 1]


def test_file_is_where_unpack_writes(kineo):
    (kineo.folder / "sheet.json").write_text(
        json.dumps({"frames": dict.fromkeys(["../a", "b/c.jpg", "B/C"], BOX)})
    )
    inputs = "sheet.json", "sparrow.xml"
    kineo("unpack", *inputs, "-o", "out")
    out = kineo.folder / "out"
    listed = [out / frame["file"] for job in jobs(kineo, *inputs) for frame in job["frames"]]
    assert sorted(listed) == sorted(out.rglob("*.png"))


def test_a_missing_texture_fails_but_the_frames_are_listed(kineo):
    (kineo.folder / "sheet.png").unlink()
    (job,) = jobs(kineo, "sparrow.xml", status=1)
    assert job["textures"] == [{"path": None, "size": None}]
    assert [frame["faulty"] for frame in job["frames"]] == [True] * 3


def test_one_bad_file_does_not_stop_the_rest(kineo):
    done = kineo("info", "absent.plist", "sparrow.xml", status=1)
    assert done.stderr.startswith("absent.plist: error: cannot read it: no such file")
    assert done.stdout.startswith("sparrow.xml: sparrow, 3 frames")


def test_a_mistyped_file_gets_a_suggestion(kineo):
    assert "did you mean 'sparrow.xml'?" in kineo("info", "sparow.xml", status=1).stderr


def test_control_characters_stay_text(kineo):
    sheet = {
        "frames": {HOSTILE: BOX},
        "animations": {HOSTILE: [HOSTILE, HOSTILE + "?"]},
        "meta": {"image": HOSTILE},
    }
    (kineo.folder / "a\x1b[2J.json").write_text(json.dumps(sheet, ensure_ascii=False))
    text, as_json = (kineo("info", "a\x1b[2J.json", *flag, status=1) for flag in ([], ["--json"]))
    for output in text.stdout, text.stderr, as_json.stdout:
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", output)
    assert "\\x1b]0;title\\x07" in text.stdout
    assert json.loads(as_json.stdout)["frames"][0]["name"] == HOSTILE


@pytest.mark.parametrize(
    "flags, words",
    [
        (["--grid", "8"], "such as 32x32"),
        (["--grid", "0x8"], "such as 32x32"),
        (["--margin", "1"], "go with --grid"),
        (["--texture-key", "abc"], "32 hexadecimal digits"),
    ],
)
def test_a_wrong_flag_says_what_it_takes(kineo, flags, words):
    assert words in kineo("info", "sheet.png", *flags, status=2).stderr
