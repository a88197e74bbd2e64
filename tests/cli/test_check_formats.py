"""The rules hold in every format, and one cause still gives one report."""

import json
import plistlib

import pytest
from small_assets import (
    HOPS, check, flat, hops, json_frame, json_sheet, moves, plist_sheet, row, rules_by_file, write,
)

CELLS = {name: dict(zip("xywh", box)) for name, box in row(HOPS).items()}
TIMED = {name: json_frame(box, duration=80) for name, box in row(HOPS).items()}
TAG = {"name": "hop", "from": 0, "to": 2, "direction": "reverse", "repeat": "2"}
CLIP = {
    "frameRate": 12,
    "labels": [{"name": "up", "frame": 1, "end": 5}],
    "frames": [{"res": name, "duration": 2} for name in HOPS],
}
STEPS = [{"key": "frog", "frame": name, "duration": 0} for name in HOPS]
FORMAT_3 = {"textureRect": "{{0,0},{8,8}}", "spriteSize": "{8,8}", "spriteSourceSize": "{8,8}"}
OLD_ATLAS = """
frog.png
size: 128,16
filter: Linear,Linear
repeat: none
a
  rotate: false
  xy: 0, 0
  size: 8, 8
b
  xy: 10, 0
  size: 8, 8
"""
NEW_ATLAS = "frog.png\nsize:128,16\nrepeat:none\na\nbounds:0,0,8,8\nb\nbounds:10,0,8,8\n"

SOUND = {
    "aseprite.json": json_sheet(TIMED, app="aseprite", frameTags=[TAG]),
    "pixi.json": {**json_sheet(related_multi_packs=["frog.json"], boxes=["a"]),
                  "animations": {"hop": HOPS}},
    "clip.json": {"file": "frog.png", "mc": {"hop": CLIP}, "res": CELLS},
    "egret.json": {"file": "frog.png", "frames": {"a": {**CELLS[HOPS[0]], "offX": 1}}},
    "phaser.json": {"anims": [{"key": "hop", "frames": STEPS, "repeat": -1}]},
    "sparrow.xml": '<TextureAtlas imagePath="frog.png">'
    '<SubTexture name="a" x="0" y="0" width="8" height="8" rotated="true"/></TextureAtlas>',
    "old.atlas": OLD_ATLAS,
    "new.atlas": NEW_ATLAS,
    "list.plist": {
        "animations": {"hop": {"delay": 0.1, "frames": HOPS}},
        "properties": {"format": 1, "spritesheets": []},
    },
    "moves.plist": {
        "animations": {**moves()["animations"], **moves(name="leap")["animations"]},
        "properties": {"format": 2, "spritesheets": []},
    },
}


def text_of(name):
    content = SOUND[name]
    if isinstance(content, str):
        return content
    return plistlib.dumps(content).decode() if name.endswith(".plist") else json.dumps(content)


def check_edited(kineo, name, old, new, beside=None):
    assert old in text_of(name)
    edited = text_of(name).replace(old, new, 1)
    write(kineo.folder, {"frog.png": flat(), "frog.json": json_sheet(), name: edited})
    write(kineo.folder, beside or {})
    return check(kineo, name)


@pytest.mark.parametrize("name", SOUND)
def test_the_samples_are_sound(kineo, name):
    assert check_edited(kineo, name, "", "") == []


@pytest.mark.parametrize("name, key, typo", [
    ("aseprite.json", "duration", "duraton"),
    ("aseprite.json", "direction", "Direction"),
    ("aseprite.json", "repeat", "repeats"),
    ("aseprite.json", "frameTags", "frametags"),
    ("pixi.json", "animations", "animation"),
    ("clip.json", "frameRate", "framerate"),
    ("clip.json", "labels", "lables"),
    ("clip.json", "duration", "udration"),
    ("egret.json", "offX", "offx"),
    ("phaser.json", "duration", "durations"),
    ("sparrow.xml", "rotated", "rotate"),
    ("old.atlas", "rotate", "rotated"),
    ("list.plist", "properties", "propertes"),
])
def test_a_misspelt_key_is_named(kineo, name, key, typo):
    [found] = check_edited(kineo, name, key, typo)
    assert found["rule"] == "misspelt-key"
    assert f"did you mean '{key}'" in found["message"]


@pytest.mark.parametrize("name, old, new, rule, mentions", [
    ("aseprite.json", '"2"', '"-1"', "bad-loops", "0 for ever"),
    ("phaser.json", "-1", "-2", "bad-loops", "-1 for ever"),
    ("phaser.json", "-1", "1.5", "bad-loops", "whole number"),
    ("aseprite.json", "80", "NaN", "syntax", "NaN"),
    ("aseprite.json", "80", "80,5", "syntax", "decimal point"),
    ("aseprite.json", '"frog.png"', '["frog.png"]', "wrong-type", "'image'"),
    ("pixi.json", '["frog.json"]', '"frog.json"', "wrong-type", "a list"),
    ("pixi.json", '"meta": {', '"meta": 1, "x": {', "wrong-type", "'meta'"),
    ("clip.json", '{"res": "hop_1.png", "duration": 2}', "[]", "wrong-type", "a list"),
    ("clip.json", "hop_2", "hop_22", "unknown-frame", "'hop_2.png'"),
    ("clip.json", '"res": {', '"pictures": {', "unknown-format", "Egret"),
    ("sparrow.xml", "SubTexture", "Region", "unknown-format", "SubTexture"),
    ("old.atlas", "10, 0", "4, 0", "frame-overlap", "4x8"),
    ("new.atlas", "10,0", "4,0", "frame-overlap", "4x8"),
    ("moves.plist", "<integer>2<", "<integer>1<", "missing-key", "set 'format' to 2"),
])
def test_one_cause_gives_one_report(kineo, name, old, new, rule, mentions):
    [found] = check_edited(kineo, name, old, new)
    assert found["rule"] == rule
    assert mentions in found["message"]


@pytest.mark.parametrize("name, old, new, beside", [
    ("old.atlas", "10, 0", "4, 0", {"old.skel": b"\0"}),
    ("old.atlas", "10, 0", "4, 0", {"old-pro.json": {"bones": []}}),
    ("old.atlas", "10, 0", "4, 0\n  rotate: 180", {}),
    ("new.atlas", "repeat:none\na\nbounds:0,", "a\nbounds:4,", {}),
])
def test_spines_regions_may_overlap(kineo, name, old, new, beside):
    assert check_edited(kineo, name, old, new, beside) == []


@pytest.mark.parametrize("name, old", [("clip.json", "12"), ("aseprite.json", "80")])
def test_an_optional_time_may_be_null(kineo, name, old):
    assert check_edited(kineo, name, old, "null") == []


def test_steps_of_the_other_format_are_one_fault(kineo):
    animations = {"hop": {"delayPerUnit": 0.1, "frames": HOPS}}
    write(kineo.folder, {"moves.plist": {**moves(sheets=()), "animations": animations}})
    assert rules_by_file(check(kineo, "moves.plist")) == [("moves.plist", "wrong-type")]


def test_vertices_without_uvs_are_a_bad_polygon(kineo):
    entry = {**FORMAT_3, "vertices": "0 0 8 0 0 8", "triangles": "0 1 2"}
    write(kineo.folder, {"frog.png": flat(), "frog.plist": plist_sheet({"a": entry}, format=3)})
    assert rules_by_file(check(kineo, ".")) == [("frog.plist", "bad-polygon")]


def test_a_mark_of_resolution_may_have_two_words(kineo):
    fewer = plist_sheet(hops(1, 2))
    write(kineo.folder, {"frog.png": flat(), "frog.plist": plist_sheet()})
    write(kineo.folder, {"frog-ipad-hd.plist": fewer, "frog-hd-old.plist": fewer})
    assert rules_by_file(check(kineo, ".")) == [("frog-ipad-hd.plist", "variant-mismatch")]


@pytest.mark.parametrize("keys", [
    {"anchor": {}},
    {"sourceSize": {}, "spriteSourceSize": {}},
    {"sourceSize": {"w": 8, "h": 8}, "spriteSourceSize": {"w": 8, "h": 8}},
])
def test_a_json_frame_needs_only_its_rectangle(kineo, keys):
    sheet = json_sheet({"a": json_frame((0, 0, 8, 8), **keys)})
    write(kineo.folder, {"frog.png": flat(), "frog.json": sheet})
    assert check(kineo, ".") == []
    [frame] = json.loads(kineo("info", ".", "--json").stdout)["frames"]
    assert (frame["sourceSize"], frame["trim"]) == ([8, 8], [0, 0])


@pytest.mark.parametrize("name, sheet, rule", [
    ("frog.json", json_sheet({"a": json_frame((0, 0, 8, 8), pivot=[0, 1])}), "wrong-type"),
    ("frog.plist", plist_sheet({"a": {**FORMAT_3, "anchor": "{0,5,1}"}}, format=3), "bad-number"),
])
def test_a_faulty_anchor_loses_no_frame(kineo, name, sheet, rule):
    write(kineo.folder, {"frog.png": flat(), name: sheet})
    assert rules_by_file(check(kineo, name)) == [(name, rule)]
    assert "warning" in kineo("unpack", name, "-o", "out").stderr
    assert (kineo.folder / "out/a.png").exists()


@pytest.mark.parametrize("picture, rule, line", [
    (b"no picture", "texture-corrupt", 1),
    (flat((200, 0, 0, 100)), "alpha-mismatch", 2),
])
def test_pages_that_share_a_picture_share_its_report(kineo, picture, rule, line):
    pages = [
        f"{texture}\npma: true\n{name}\nbounds: 0,0,8,8\n"
        for name, texture in zip("abc", ["frog.png", "toad.png", "frog.png"])
    ]
    write(kineo.folder, {"frog.png": picture, "toad.png": flat(), "frog.atlas": "\n".join(pages)})
    assert [(each["rule"], each["line"]) for each in check(kineo, ".")] == [(rule, line)]
