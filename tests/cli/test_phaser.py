"""Phaser's animations find their frames, and wait, as Phaser 3.90 does."""

import json

import pytest
from batch_art import film
from small_assets import check, json_sheet, noise, write


def animation(frames, **keys):
    return {"anims": [{"key": "go", "frameRate": 10, "frames": frames, **keys}]}


def of_frog(*names):
    return [{"key": "frog", "frame": name} for name in names]


def played(kineo, *arguments, file="anims.json"):
    lines = kineo("trace", file, "--fps", 10, *arguments).stdout.splitlines()
    nodes = [json.loads(line)["nodes"]["go"] for line in lines]
    return " ".join(node["frame"] for node in nodes if node["actions"])


@pytest.fixture(autouse=True)
def sheets(kineo):
    write(kineo.folder, {
        "frog.png": noise(1, (64, 8)),
        "frog.json": json_sheet(["b_10", "c_1", "a_02"]),
        "toad.json": json_sheet(["t_1"]),
    })


@pytest.mark.parametrize("sorts, order", [(True, "c_1 a_02 b_10"), (False, "b_10 c_1 a_02")])
def test_a_textures_key_stands_for_all_its_frames(kineo, sorts, order):
    write(kineo.folder, {"anims.json": animation("frog", sortFrames=sorts)})
    assert played(kineo) == order


def test_a_whole_texture_shares_the_duration(kineo):
    write(kineo.folder, {"anims.json": animation("any", frameRate=None, duration=600)})
    assert played(kineo, "frog.json") == "c_1 c_1 a_02 a_02 b_10 b_10"


def test_a_step_without_a_frame_shows_the_first_of_its_atlas(kineo):
    write(kineo.folder, {"anims.json": animation([{"key": "frog"}, *of_frog("c_1", 0)])})
    assert played(kineo) == "b_10 c_1 b_10"


def test_an_endless_animation_waits_only_once(kineo):
    write(kineo.folder, {"anims.json": animation(of_frog("c_1", "a_02"), delay=200, repeat=-1)})
    assert played(kineo, "--ticks", 8) == "c_1 c_1 c_1 a_02 c_1 a_02 c_1 a_02"
    kineo("render", "anims.json", "--fps", 10, "-o", "x.gif")
    assert film(kineo.folder / "x.gif")[1] == [100, 100]


def test_a_scene_waits_before_an_endless_animation(kineo):
    node = {"name": "go", "actions": [{"do": "animate", "animation": "go"}]}
    write(kineo.folder, {
        "anims.json": animation(of_frog("c_1", "a_02"), delay=200, repeat=-1),
        "scene.json": {"kineo": 1, "load": ["frog.json", "anims.json"], "nodes": [node]},
    })
    shown = played(kineo, "--ticks", 8, file="scene.json")
    assert shown == "c_1 c_1 c_1 a_02 c_1 a_02 c_1 a_02"


def test_the_delay_of_an_endless_animation_is_listed_converted_and_compared(kineo):
    steps = of_frog("c_1", "a_02")
    write(kineo.folder, {"anims.json": animation(steps, delay=200, repeat=-1)})
    assert "loops for ever after 0.2 s" in kineo("info", "anims.json").stdout
    assert "delay before" in kineo("convert", "anims.json", "-o", "out/s.plist").stderr
    flags = ["--format", "phaser-animations", "--strict", "--speed", 2]
    kineo("convert", "anims.json", *flags, "-o", "fast.json")
    assert json.loads((kineo.folder / "fast.json").read_text())["anims"][0]["delay"] == 100
    write(kineo.folder, {"new.json": animation(steps, repeat=-1)})
    assert "after 0.2 s, now 0 s" in kineo("diff", "anims.json", "new.json", status=1).stdout


@pytest.mark.parametrize("names", [["t_1"], ["c_1", "t_1"]])
@pytest.mark.parametrize("inputs", [["."], ["anims.json", "toad.json", "frog.json"]])
def test_a_frame_is_sought_only_in_the_atlas_of_its_key(kineo, names, inputs):
    write(kineo.folder, {"anims.json": animation(of_frog(*names))})
    (found,) = check(kineo, *inputs)
    assert found["rule"] == "unknown-frame"
    assert "'t_1', which is not in 'frog.json'" in found["message"]


def test_a_key_that_names_no_file_may_be_any_atlas(kineo):
    write(kineo.folder, {"anims.json": animation([{"key": "hero", "frame": "t_1"}])})
    assert check(kineo, ".") == []


@pytest.mark.parametrize("name", ["a_2", "a_0002.png", "A_2.png"])
def test_other_padding_gets_a_suggestion(kineo, name):
    write(kineo.folder, {"anims.json": animation(of_frog("c_1", name))})
    assert "did you mean 'a_02'?" in check(kineo, ".")[0]["message"]
