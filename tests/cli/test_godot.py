"""Godot's scenes and SpriteFrames. Expected values are recorded from Godot, or are arithmetic."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from godot_files import instancing, scene, track, with_uid
from PIL import Image
from small_assets import check, flat, write

SAMPLES = Path(__file__).resolve().parents[1] / "samples/engines"
RECORDINGS = sorted(SAMPLES.glob("godot?/*.trace.jsonl.gz"))
ALLOWANCES = {"x": 0.05, "y": 0.05, "scaleX": 0.002, "scaleY": 0.002, "opacity": 1, "color": 1}
STRIP = flat(size=(32, 8))
SLIDE = track("Frog:position", [(0, "Vector2(0, 0)"), (1, "Vector2(10, 0)")])


def frog(kineo, text, key, *flags):
    """One value of the sprite, tick by tick."""
    write(kineo.folder, {"frog.png": STRIP, "frog.tscn": text})
    lines = kineo("trace", "frog.tscn", "-a", "go", *flags).stdout.splitlines()
    return [json.loads(line)["nodes"]["Root/Frog"][key] for line in lines]


def errors(kineo, files, *paths):
    write(kineo.folder, {"project.godot": "", "frog.png": STRIP, **files})
    return [each for each in check(kineo, *(paths or ["."])) if each["severity"] == "error"]


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_scene_plays_as_godot_did(kineo, path):
    head, *ticks = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    source = path.with_name(path.name.split(".")[0] + ".tscn")
    lines = kineo("trace", source, "-a", head["animation"], "--ticks", len(ticks)).stdout
    for want, line in zip(ticks, lines.splitlines(), strict=True):
        nodes = json.loads(line)["nodes"]
        for name, values in want["nodes"].items():
            for key, value in values.items():
                got = nodes[name][key]
                if key == "rotation":
                    assert abs((got - value + 180) % 360 - 180) < 0.1
                elif key in ALLOWANCES:
                    assert got == pytest.approx(value, abs=ALLOWANCES[key]), (want["tick"], name)
                else:
                    assert got == value, (want["tick"], name, key)


def test_a_sweep_of_frames_is_on_time_at_any_rate(kineo):
    # 3t rounds to the next cell at t = 1/6, 1/2 and 5/6.
    text = scene(track("Frog:frame", [(0, 0), (1, 3)]), sprite="hframes = 4")
    shown = frog(kineo, text, "frame", "--fps", 997)
    starts = [shown.index(f"frog_{8 * cell}_0_8x8") for cell in range(4)]
    assert starts == [0, 167, 499, 831]


@pytest.mark.parametrize("flags, expected", [
    ([], [0, 2.5, 5, 7.5]),
    (["--reverse"], [10, 7.5, 5, 2.5]),
    (["--speed", 2], [0, 5]),
    (["--loops", 2, "--speed", 2], [0, 5, 0, 5]),
    (["--pingpong", "--speed", 2], [0, 5, 10, 5]),
    (["--ease", "quadIn"], [0, 0.625, 2.5, 5.625]),
    (["--ticks", 6], [0, 2.5, 5, 7.5, 10, 10]),
])
def test_the_flags_of_time_apply_to_keyframes(kineo, flags, expected):
    assert frog(kineo, scene(SLIDE), "x", "--fps", 4, *flags) == pytest.approx(expected, abs=0.001)


def test_the_canvas_holds_the_whole_way(kineo):
    write(kineo.folder, {"frog.png": STRIP, "frog.tscn": scene(SLIDE)})
    kineo("render", "frog.tscn", "--fps", 2, "-o", "{index}.png")
    boxes = [Image.open(kineo.folder / f"{index}.png").getbbox() for index in range(2)]
    assert boxes == [(0, 0, 32, 8), (5, 0, 37, 8)]
    assert Image.open(kineo.folder / "0.png").size == (42, 8)


def test_a_tiled_background_takes_no_more_canvas_than_its_picture(kineo):
    text = scene(sprite="region_enabled = true\nregion_rect = Rect2(0, 0, 16384, 16384)")
    write(kineo.folder, {"frog.png": STRIP, "frog.tscn": text})
    kineo("render", "frog.tscn", "--ticks", 1, "-o", "{index}.png")
    assert Image.open(kineo.folder / "0.png").size == (32, 8)


def test_an_animated_file_of_a_ping_pong_has_the_way_back(kineo):
    write(kineo.folder, {"frog.png": STRIP, "frog.tscn": scene(SLIDE, loop=2)})
    kineo("render", "frog.tscn", "--fps", 2, "-o", "go.apng")
    with Image.open(kineo.folder / "go.apng") as file:
        assert (file.n_frames, file.info["loop"]) == (4, 0)


def test_a_tint_above_one_brightens(kineo):
    picture = flat((40, 100, 200, 255), (4, 4))
    write(kineo.folder, {"frog.png": picture,
                         "frog.tscn": scene(sprite="modulate = Color(3, 0.5, 2, 1)")})
    kineo("render", "frog.tscn", "--ticks", 1, "-o", "{index}.png")
    pixel = Image.open(kineo.folder / "0.png").convert("RGBA").getpixel((1, 1))
    assert pixel == pytest.approx((120, 50, 255, 255), abs=1)


@pytest.mark.parametrize("tracks, expected", [
    ([], ["frog.png", "toad.png", "frog.png"]),
    ([track("Fire:frame", [(0, 1)], update=1)], ["toad.png"] * 3),
])
def test_a_sprite_that_starts_by_itself_runs_unless_it_is_keyed(kineo, tracks, expected):
    frames = ", ".join(f'{{"duration": 1.0, "texture": ExtResource("{id}")}}' for id in "12")
    fire = ('[node name="Fire" type="AnimatedSprite2D" parent="."]\n'
            'sprite_frames = SubResource("fire")\nanimation = &"burn"\nautoplay = "burn"\n')
    text = scene(*tracks, more=fire).replace(
        "[node", '[ext_resource type="Texture2D" path="res://toad.png" id="2"]\n'
                 '[sub_resource type="SpriteFrames" id="fire"]\n'
                 f'animations = [{{"name": &"burn", "speed": 2.0, "frames": [{frames}]}}]\n'
                 "[node", 1)
    write(kineo.folder, {"frog.png": STRIP, "toad.png": STRIP, "frog.tscn": text})
    lines = kineo("trace", "frog.tscn", "-a", "go", "--fps", 2, "--ticks", 3).stdout.splitlines()
    shown = [json.loads(line)["nodes"]["Root/Fire"]["frame"] for line in lines]
    assert shown == expected


def test_a_fault_is_reported_once_in_the_file_that_holds_it(kineo):
    files = {"a.tscn": instancing("frog.tscn", 3), "b.tscn": instancing("frog.tscn"),
             "frog.tscn": scene(picture="frgo.png")}
    [found] = errors(kineo, files)
    assert (found["rule"], found["file"], found["line"]) == ("texture-missing", "frog.tscn", 3)
    assert "did you mean 'frog.png'" in found["message"]


@pytest.mark.parametrize("files, rule, words", [
    ({"a.tscn": instancing("gone.tscn")}, "file-missing", "res://gone.tscn"),
    ({"a.tscn": instancing("b.tscn"), "b.tscn": instancing("a.tscn")}, "over-limit", "itself"),
    ({"a.tscn": scene(picture="Frog.png")}, "texture-case", "frog.png"),
    ({"a.tscn": scene(sprite="position = 3")}, "wrong-type", "Vector2"),
    ({"a.tscn": scene(sprite="<<<<<<< HEAD\nframe = 0\n=======")}, "syntax", "conflict"),
    ({"a.tscn": scene(sprite="x = " + "[" * 100000)}, "over-limit", "256"),
    ({"a.tscn": scene(SLIDE.replace("(0, 1)", "(0)"))}, "missing-key", "1 time, 2 values"),
    ({"a.tscn": scene(track("Frog:frame", [(0, 0), (9e5, 3)]), length=9e5)}, "over-limit", "keys"),
    ({"a.tscn": scene().replace('ExtResource("1")', 'SubResource("t")').replace(
        "[node", '[sub_resource type="AtlasTexture" id="t"]\natlas = SubResource("t")\n[node', 1)},
     "over-limit", "hold each other"),
    ({"a.tscn": instancing("0.tscn"), "9.tscn": scene(),
      **{f"{i}.tscn": instancing(f"{i + 1}.tscn", 10) for i in range(9)}}, "over-limit", "100000"),
    ({"a.tscn": instancing("0.tscn"), "99.tscn": scene(),
      **{f"{i}.tscn": instancing(f"{i + 1}.tscn") for i in range(99)}}, "over-limit", "64"),
])
def test_a_fault_is_named(kineo, files, rule, words):
    [found] = errors(kineo, files, "a.tscn")
    assert found["rule"] == rule and words in found["message"]


def test_a_drawing_that_only_godot_decodes_is_no_error(kineo):
    assert errors(kineo, {"a.tscn": scene(picture="a.svg"), "a.svg": "<svg/>"}) == []


@pytest.mark.parametrize("name", ["a.aseprite", "a.psd"])
def test_what_a_plug_in_imports_is_no_corrupt_texture(kineo, name):
    assert errors(kineo, {"a.tscn": scene(picture=name), name: "what a plug-in reads"}) == []


def test_list_does_not_count_the_frames_of_what_only_moves(kineo):
    write(kineo.folder, {"frog.png": STRIP, "frog.tscn": scene(SLIDE)})
    assert kineo("list", "frog.tscn").stdout.split()[1:4] == ["go", "keyframed", "1.00"]


def test_an_animation_without_frames_is_only_a_warning(kineo):
    write(kineo.folder, {"a.tres": '[gd_resource type="SpriteFrames" format=3]\n[resource]\n'
                                   'animations = [{"name": "default", "frames": []}]'})
    assert [(each["rule"], each["severity"]) for each in check(kineo, ".")] == [
        ("empty-animation", "warning")]


def test_a_uid_finds_a_picture_that_has_moved(kineo):
    write(kineo.folder, {"frog.png": STRIP, **with_uid("old/frog.png")})
    found = json.loads(kineo("info", "frog.tscn", "--json").stdout)
    assert [each["name"] for each in found["frames"]] == ["frog.png"]


def test_an_instance_is_among_the_dependencies(kineo):
    shutil.copytree(SAMPLES / "godot3", kineo.folder / "game")
    kineo("render", "game/inherited.tscn", "-o", "{animation}.gif", "--depfile", "deps")
    assert "game/parts/" in (kineo.folder / "deps").read_text()


def test_every_command_takes_a_project(kineo):
    for name in ("old", "new"):
        write(kineo.folder / name, {"frog.png": STRIP, "frog.tscn": scene(SLIDE)})
    assert "go" in kineo("list", "old").stdout
    kineo("diff", "old", "new")
    kineo("unpack", "old", "-o", "frames")
    kineo("gallery", "old", "-o", "page")
    assert [path.name for path in (kineo.folder / "frames").rglob("*.png")] == ["frog.png"]


def test_diff_sees_a_changed_key(kineo):
    write(kineo.folder, {"frog.png": STRIP, "old.tscn": scene(SLIDE),
                         "new.tscn": scene(SLIDE.replace("10", "12"))})
    assert "keyframes" in kineo("diff", "old.tscn", "new.tscn", status=1).stdout
