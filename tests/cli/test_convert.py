"""`kineo convert`: what comes along to each format, and what is said of the rest."""

import json
import math
import plistlib
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest
from PIL import Image
from test_pack import SHEETS, info, save, solid, unpacked, visible

COLOURS = {"a": (200, 0, 0, 255), "b": (0, 200, 0, 255), "c": (0, 0, 200, 255)}
TIMED = ["cocos2d-sheet-3", "cocos2d-sheet-2", "phaser-atlas", "aseprite"]
GODOT = ["godot-spriteframes", "godot3-spriteframes"]


def write_game(folder, units=(1, 3, 2), loops=-1, frame=None, step=None, **animation):
    """Three frames of 4 x 4 in a row, and `go`, which shows c, a and b at 0.05 s a unit."""
    save(folder, {"game.png": np.hstack([solid(4, 4, colour) for colour in COLOURS.values()])})
    frames = {
        name: {
            "textureRect": f"{{{{{4 * i},0}},{{4,4}}}}",
            "spriteSize": "{4,4}",
            "spriteSourceSize": "{4,4}",
        }
        for i, name in enumerate(COLOURS)
    }
    frames["a"] |= frame or {}
    sheet = {"frames": frames, "metadata": {"format": 3, "textureFileName": "game.png"}}
    steps = [{"spriteframe": name, "delayUnits": unit} for name, unit in zip("cab", units)]
    steps[1] |= step or {}
    moves = {
        "animations": {"go": {"delayPerUnit": 0.05, "loops": loops, "frames": steps, **animation}},
        "properties": {"format": 2, "spritesheets": ["game.plist"]},
    }
    (folder / "game.plist").write_bytes(plistlib.dumps(sheet))
    (folder / "moves.plist").write_bytes(plistlib.dumps(moves))


def convert(kineo, name, *flags, source="moves.plist", status=0):
    """Returns the file that leads to all that was written, and the warnings."""
    sheet = kineo.folder / f"out/s{SHEETS[name]}"
    done = kineo("convert", source, "--format", name, "-o", sheet, *flags, status=status)
    return next(sheet.parent.glob("*-animations.*"), sheet), done.stderr


def poses(kineo, path):
    """The first animation as letters by their colour, with a repeated frame as one."""
    pictures = unpacked(kineo, path)
    letters = {colour: name for name, colour in COLOURS.items()}
    found = []
    for step in info(kineo, path)["animations"][0]["frames"]:
        letter = letters[tuple(pictures[step["frame"] + ".png"][0][0])]
        held = found.pop()[1] if found and found[-1][0] == letter else 0
        found.append((letter, round(held + step["duration"], 5)))
    return found


@pytest.mark.parametrize("name", TIMED + GODOT)
def test_uneven_delays_and_endless_loops_come_along(kineo, tmp_path, name):
    write_game(tmp_path)
    written, warnings = convert(kineo, name)
    assert poses(kineo, written) == [("c", 0.05), ("a", 0.15), ("b", 0.1)]
    assert info(kineo, written)["animations"][0]["loops"] == -1
    assert warnings.count("warning") == (name == "aseprite")
    assert name == "aseprite" or kineo("diff", "moves.plist", written).stdout == ""


@pytest.mark.parametrize("name", TIMED + GODOT[:1])
def test_delays_without_a_common_beat_come_along(kineo, tmp_path, name):
    write_game(tmp_path, units=(1.06, 2.54, 0.62))
    assert poses(kineo, convert(kineo, name)[0]) == [("c", 0.053), ("a", 0.127), ("b", 0.031)]


@pytest.mark.parametrize("name", TIMED)
def test_a_count_of_loops_comes_along(kineo, tmp_path, name):
    write_game(tmp_path, loops=3)
    assert info(kineo, convert(kineo, name)[0])["animations"][0]["loops"] == 3


def test_phaser_gets_repeated_frames_which_all_its_versions_time_alike(kineo, tmp_path):
    write_game(tmp_path)
    (go,) = json.loads(convert(kineo, "phaser-atlas")[0].read_text())["anims"]
    assert go["frames"] == [{"key": "s", "frame": name} for name in "caaabb"]
    assert (go["frameRate"], go["repeat"]) == (20, -1)


def test_cocos2d_keeps_all_that_it_had(kineo, tmp_path):
    note = {"sound": "<&>", "volume": 0.5, "at": -3, "on": True, "list": [1, {"a": "é"}]}
    frame = {"aliases": ["first"], "anchor": "{0.25,0.125}"}
    write_game(tmp_path, frame=frame, step={"notification": note}, restoreOriginalFrame=True)
    written, _ = convert(kineo, "cocos2d-sheet-3", "--strict")
    original = plistlib.loads((tmp_path / "moves.plist").read_bytes())
    assert plistlib.loads(written.read_bytes())["animations"] == original["animations"]
    entry = plistlib.loads((tmp_path / "out/s.plist").read_bytes())["frames"]["a"]
    assert frame.items() <= entry.items()


@pytest.mark.parametrize(
    "name, game, word",
    [
        ("phaser-atlas", {"step": {"notification": {"hit": 1}}}, "notifications"),
        ("phaser-atlas", {"restoreOriginalFrame": True}, "restore"),
        ("phaser-atlas", {"units": (1, 0, 1)}, "no time"),
        ("cocos2d-sheet-2", {"frame": {"anchor": "{0,0}"}}, "anchors"),
        ("godot-spriteframes", {"frame": {"aliases": ["first"]}}, "aliases"),
        ("godot-spriteframes", {"loops": 2}, "loops"),
        ("godot3-spriteframes", {"units": (0.021, 200, 1)}, "rounded"),
        ("texturepacker-hash", {"loops": 1}, "timing"),
        ("texturepacker-hash", {"units": (2, 2, 2)}, "loops"),
        ("sparrow", {}, "lost: 'go'"),
        ("libgdx", {}, "lost: 'go'"),
        ("aseprite", {}, "names"),
    ],
)
def test_a_loss_gets_one_warning_and_stops_a_strict_run(kineo, tmp_path, name, game, word):
    write_game(tmp_path, **game)
    assert word in convert(kineo, name, "--strict", status=1)[1]
    assert not (tmp_path / "out").exists()
    (warning,) = convert(kineo, name)[1].splitlines()
    assert word in warning


@pytest.mark.parametrize("name", [name for name in SHEETS if name not in GODOT])
def test_an_alias_stays_a_name_of_its_pixels(kineo, tmp_path, name):
    write_game(tmp_path, frame={"aliases": ["first"]})
    written, _ = convert(kineo, name, "--strict", source="game.plist")
    assert kineo("diff", "game.plist", written).stdout == ""


@pytest.mark.parametrize("name", SHEETS)
def test_the_texture_is_kept_byte_for_byte(kineo, tmp_path, name):
    write_game(tmp_path)
    written, _ = convert(kineo, name, source="game.plist")
    assert (tmp_path / "out/s.png").read_bytes() == (tmp_path / "game.png").read_bytes()
    assert sorted(f["rect"][0] for f in info(kineo, written)["frames"]) == [0, 4, 8]


def test_a_texture_beside_the_output_is_used_where_it_is(kineo, tmp_path):
    write_game(tmp_path)
    kineo("convert", "game.plist", "-o", "game.xml")
    assert ElementTree.parse(tmp_path / "game.xml").getroot().get("imagePath") == "game.png"
    assert len(list(tmp_path.glob("*.png"))) == 1


@pytest.mark.parametrize("name", ["phaser-atlas", "sparrow", "libgdx", "godot-spriteframes"])
def test_a_rotation_that_cannot_be_kept_is_packed_again_with_a_word(kineo, tmp_path, name):
    write_game(tmp_path, frame={"textureRotated": True, "spriteSize": "{4,2}"})
    written, warnings = convert(kineo, name, "--strict", source="game.plist")
    assert "packed again" in warnings and "'a'" in warnings
    assert unpacked(kineo, written) == unpacked(kineo, "game.plist")


@pytest.mark.parametrize(
    "flags, expected",
    [
        (["--speed", 2], [("c", 0.025), ("a", 0.075), ("b", 0.05)]),
        (["--delay", 0.1, "--reverse"], [("b", 0.2), ("a", 0.3), ("c", 0.1)]),
        (["--pingpong"], [("c", 0.05), ("a", 0.15), ("b", 0.1), ("a", 0.15)]),
        (["--from-frames", "b", "--from-frames", "c", "--delay", 0.2], [("b", 0.2), ("c", 0.2)]),
    ],
)
@pytest.mark.parametrize("name", ["cocos2d-animations-2", "phaser-animations"])
def test_what_was_tuned_is_kept(kineo, tmp_path, name, flags, expected):
    write_game(tmp_path)
    output = "tuned.plist" if "cocos" in name else "tuned.json"
    kineo("convert", "moves.plist", "--format", name, "--name", "mine", "-o", output, *flags)
    assert poses(kineo, output) == expected
    assert [a["name"] for a in info(kineo, output)["animations"]] == ["mine"]


def test_a_curve_becomes_uneven_delays(kineo, tmp_path):
    write_game(tmp_path)
    written, _ = convert(kineo, "cocos2d-sheet-3", "--ease", "quadIn")
    starts = [0.3 * math.sqrt(units / 6) for units in (0, 1, 4, 6)]
    assert [seconds for _, seconds in poses(kineo, written)] == pytest.approx(
        np.diff(starts), abs=1e-5
    )


@pytest.mark.parametrize("curve", ["sineInOut", "backOut", "bounceOut"])
def test_a_kept_curve_shows_what_play_showed(kineo, tmp_path, curve):
    write_game(tmp_path, loops=1)
    written, _ = convert(kineo, "cocos2d-sheet-3", "--ease", curve)

    def shown(*words):
        lines = kineo("trace", "--fps", 97, *words).stdout.splitlines()
        return [json.loads(line)["nodes"]["go"]["frame"] for line in lines]

    assert shown(written) == shown("moves.plist", "--ease", curve)


def test_animations_alone_name_the_sheet_from_where_they_are(kineo, tmp_path):
    write_game(tmp_path / "art")
    kineo("convert", "art/moves.plist", "--format", "cocos2d-animations-2", "-o", "new/a/m.plist")
    written = plistlib.loads((tmp_path / "new/a/m.plist").read_bytes())
    assert written["properties"]["spritesheets"] == ["../../art/game.plist"]


def test_animations_of_names_are_written_only_when_asked_for(kineo, tmp_path):
    save(tmp_path / "art", {f"run_{i}.png": solid(2, 2) for i in (1, 2)})
    kineo("pack", "art", "-o", "plain/s.plist")
    kineo("pack", "art", "-o", "timed/s.plist", "--delay", 0.25)
    assert not (tmp_path / "plain/s-animations.plist").exists()
    (run,) = info(kineo, "timed/s-animations.plist")["animations"]
    assert (run["name"], [step["duration"] for step in run["frames"]]) == ("run", [0.25, 0.25])


@pytest.mark.parametrize(
    "flags, rows", [([], ["cab"]), (["--columns", 2], ["ca", "b "]), (["--reverse"], ["bac"])]
)
def test_a_grid_has_a_cell_for_each_step(kineo, tmp_path, flags, rows):
    write_game(tmp_path)
    assert "--grid 4x4" in kineo("convert", "moves.plist", "-o", "g.png", *flags).stderr
    cells = [np.hstack([solid(4, 4, COLOURS.get(name, 0)) for name in row]) for row in rows]
    assert visible(tmp_path / "g.png") == np.vstack(cells).tolist()


def test_a_grid_gives_each_animation_a_row_and_the_other_frames_the_last(kineo, tmp_path):
    write_game(tmp_path, units=(1, 1))
    kineo("convert", "moves.plist", "-o", "g.png")
    assert Image.open(tmp_path / "g.png").size == (8, 8)
    assert visible(tmp_path / "g.png")[4][0] == list(COLOURS["b"])


AWKWARD = [
    'a"/><SubTexture name="b',
    "</key>&amp;]]><!--",
    'q"}]\n[resource]\\',
    "line\n  xy: 0, 0",
    " lead: ",
    "\x1b[2J",
    "",
    "é猫😀",
    "line_  xy_ 0, 0",
]


@pytest.mark.parametrize("name", [name for name in SHEETS if name != "aseprite"])
def test_no_name_breaks_out_of_its_text(kineo, tmp_path, name):
    colours = [(10 * i, 0, 0, 255) for i in range(len(AWKWARD))]
    save(tmp_path, {"in.png": [colours]})
    frames = {n: {"frame": {"x": i, "y": 0, "w": 1, "h": 1}} for i, n in enumerate(AWKWARD)}
    sheet = {"frames": frames, "meta": {"image": "in.png"}, "animations": {AWKWARD[2]: AWKWARD}}
    (tmp_path / "in.json").write_text(json.dumps(sheet))
    written, warnings = convert(kineo, name, source="in.json")
    found = {frame["rect"][0]: frame["name"] for frame in info(kineo, written)["frames"]}
    names = [found[i] for i in range(len(AWKWARD))]
    assert len(found) == len(set(names)) == len(AWKWARD)
    assert [names[i] for i in (0, 1, 7, 8)] == [AWKWARD[i] for i in (0, 1, 7, 8)]
    assert (names != AWKWARD) == ("some names" in warnings) == (written.suffix != ".json")
    assert "\x1b" not in warnings
    parse = {".plist": plistlib.loads, ".xml": ElementTree.fromstring, ".json": json.loads}
    for path in written.parent.iterdir():
        parse.get(path.suffix, bytes)(path.read_bytes())


def test_libgdx_gets_an_index_for_a_series_but_spine_keeps_its_names(kineo, tmp_path):
    save(tmp_path, {"in.png": solid(2, 1)})
    regions = "arm_1\n  bounds: 0,0,1,1\nrun\n  bounds: 1,0,1,1\n  index: 2\n"
    (tmp_path / "in.atlas").write_text(f"in.png\nsize: 2,1\n{regions}")
    lines = convert(kineo, "libgdx", source="in.atlas")[0].read_text().splitlines()
    assert [line.strip() for line in lines[6:] if ":" not in line or "index" in line] == [
        "arm_1", "index: -1", "run", "index: 2"]


@pytest.mark.parametrize(
    "words, message",
    [
        ([], "-o"),
        (["-o", "s.gif"], "--format"),
        (["-o", "s.json", "--format", "unity"], "phaser-atlas"),
        (["-o", "s.png", "--format", "sparrow"], "grid"),
        (["-o", "s.json", "--columns", 2], "grid"),
        (["-o", "s.json", "-a", "og"], "'go'"),
        (["-o", "s.json", "-a", "a", "-a", "b", "--name", "x"], "--name"),
        (["-o", "a:b.atlas"], "plainer name"),
        (["-o", "s.json", "--depfile", "s.json"], "twice"),
    ],
)
def test_a_request_that_cannot_be_met_is_explained(kineo, tmp_path, words, message):
    write_game(tmp_path)
    assert message in kineo("convert", "moves.plist", *words, status=2).stderr
    assert len(list(tmp_path.iterdir())) == 3


def test_keyframes_are_not_dropped_in_silence(kineo, tmp_path):
    write_game(tmp_path)
    (tmp_path / "hero.tscn").write_text("""[gd_scene format=2]
[ext_resource path="game.png" type="Texture" id=1]
[sub_resource type="Animation" id=1]
length = 0.5
tracks/0/type = "value"
tracks/0/path = NodePath(".:frame")
tracks/0/keys = {"times": PoolRealArray(0, 0.2), "transitions": PoolRealArray(1, 1), "update": 1,
"values": [2, 0]}
[node name="Hero" type="Sprite"]
texture = ExtResource(1)
hframes = 3
[node name="Player" type="AnimationPlayer" parent="."]
anims/go = SubResource(1)
""")
    written, warnings = convert(kineo, "cocos2d-sheet-3", source="hero.tscn")
    assert "keyframes" in warnings
    assert poses(kineo, written) == [("c", 0.2), ("a", 0.3)]
