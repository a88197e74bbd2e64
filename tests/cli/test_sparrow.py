"""Sparrow as Adobe Animate writes it, and as HaxeFlixel and Starling read it."""

import json

import numpy as np
import pytest
from batch_art import noise, series
from PIL import Image
from small_assets import json_frame, json_sheet, write

TEXTURE = noise(1, 16, 16, opaque=True)


def write_atlas(kineo, *entries):
    Image.fromarray(TEXTURE).save(kineo.folder / "s.png")
    rows = []
    for entry in entries:
        keys = {"x": 0, "y": 0, "width": 4, "height": 6, **entry}
        rows.append("<SubTexture %s/>" % " ".join(f'{k}="{v}"' for k, v in keys.items()))
    text = '<TextureAtlas imagePath="s.png">%s</TextureAtlas>' % "".join(rows)
    (kineo.folder / "s.xml").write_text(text)


def info(kineo):
    return json.loads(kineo("info", "--json", "s.xml").stdout)


def corners(folder):
    """The top left of the art in each picture."""
    return [tuple(np.argwhere(each[..., 3]).min(axis=0)[::-1]) for each in series(folder)]


@pytest.mark.parametrize("stems, names", [
    (["Punch1", "Punch2", "Punch10"], ["Punch1", "Punch2", "Punch10"]),
    (["Symbol 3 instance 1"], ["Symbol 3 instance 1"]),
    (["fire", "fire0", "fire1"], ["fire", "fire0", "fire1"]),
    (["walk_0"], ["walk"]),
    (["idle "], ["idle"]),
])
def test_the_last_four_digits_count_a_symbols_frames(kineo, stems, names):
    write_atlas(kineo, *({"name": f"{stem}{i:04}"} for stem in stems for i in range(3)))
    found = {each["name"]: len(each["frames"]) for each in info(kineo)["animations"]}
    assert found == dict.fromkeys(names, 3)


def test_a_long_id_is_no_symbol(kineo):
    write_atlas(kineo, {"name": "item_15001"}, {"name": "item_25002"})
    assert [each["name"] for each in info(kineo)["animations"]] == ["item"]


@pytest.mark.parametrize("rotated", [False, True])
@pytest.mark.parametrize("axes", ["X", "Y", "XY"])
def test_a_flip_mirrors_the_upright_frame_within_its_size(kineo, rotated, axes):
    trim = {"frameX": -1, "frameY": -2, "frameWidth": 9, "frameHeight": 12}
    flips = {f"flip{axis}": "true" for axis in axes}
    write_atlas(kineo, {"name": "a", "rotated": str(rotated).lower(), **trim, **flips})
    upright = np.rot90(TEXTURE[:6, :4]) if rotated else TEXTURE[:6, :4]
    expected = np.zeros((12, 9, 4), np.uint8)
    expected[2:, 1:][: upright.shape[0], : upright.shape[1]] = upright
    expected = np.flip(expected, ["YX".index(axis) for axis in axes])
    kineo("unpack", "s.xml", "-o", "cut")
    kineo("render", "s.xml", "--background", "black", "-o", "drawn")
    assert np.array_equal(series(kineo.folder / "cut")[0], expected)
    assert np.array_equal(series(kineo.folder / "drawn/a")[0][..., :3], expected[..., :3])


def test_frames_line_up_on_their_corners(kineo):
    sizes = [{"frameX": -2, "frameY": -1, "frameWidth": n, "frameHeight": n} for n in (8, 15)]
    write_atlas(kineo, *({"name": f"a000{i}", **size} for i, size in enumerate(sizes)))
    kineo("render", "s.xml", "-o", "out")
    assert corners(kineo.folder / "out/a") == [(2, 1), (2, 1)]


@pytest.mark.parametrize("target", ["t.json", "t.xml"])
def test_a_conversion_keeps_flips_and_corners(kineo, target):
    write_atlas(kineo, {"name": "a0000", "flipX": "true"}, {"name": "a0001", "width": 9})
    kineo("convert", "s.xml", "-o", target)
    kineo("render", target, "-o", "out")
    assert corners(kineo.folder / "out/a") == [(0, 0), (0, 0)]
    assert np.array_equal(series(kineo.folder / "out/a")[0][:, :4], TEXTURE[:6, 3::-1])


def to_sparrow(kineo, command, frames):
    write(kineo.folder, {"s.png": Image.fromarray(TEXTURE), "j.json": json_sheet(frames, "s.png")})
    return kineo(command, "j.json", "-o", "t.xml", "--strict").stderr


@pytest.mark.parametrize("command", ["pack", "convert"])
def test_centred_frames_keep_their_places_by_pivots(kineo, command):
    assert to_sparrow(kineo, command, {"a1": (0, 0, 4, 6), "a2": (0, 0, 10, 8)}) == ""
    assert 'pivotX="2" pivotY="3"' in (kineo.folder / "t.xml").read_text()
    kineo("render", "t.xml", "-o", "out")
    assert corners(kineo.folder / "out/a") == [(3, 1), (0, 0)]


def test_frames_of_one_size_need_no_pivots(kineo):
    to_sparrow(kineo, "convert", {"a1": (0, 0, 4, 6), "a2": (4, 0, 4, 6), "b": (0, 0, 9, 9)})
    assert "pivot" not in (kineo.folder / "t.xml").read_text()


def test_an_anchor_at_the_corner_does_not_give_way_to_an_inherited_pivot(kineo):
    anchors = [{"x": 1, "y": 0.5}, {"x": 0, "y": 0}]
    frames = {f"a{i}": json_frame((0, 0, 4, 6), anchor=it) for i, it in enumerate(anchors)}
    assert "not HaxeFlixel" in to_sparrow(kineo, "convert", frames)
    kineo("render", "t.xml", "-o", "out")
    assert corners(kineo.folder / "out/a") == [(0, 0), (4, 3)]


def test_a_format_without_anchors_warns_that_frames_shift(kineo):
    write_atlas(kineo, {"name": "a0000"}, {"name": "a0001", "width": 9})
    assert "unequal size shift" in kineo("convert", "s.xml", "-o", "t.atlas").stderr


def test_frames_line_up_on_their_pivots(kineo):
    write_atlas(kineo, {"name": "a0000", "pivotX": 4, "pivotY": 6}, {"name": "a0001", "pivotX": 1})
    kineo("render", "s.xml", "-o", "out")
    assert corners(kineo.folder / "out/a") == [(0, 0), (3, 6)]


def test_a_symbols_first_pivot_holds_for_its_other_frames(kineo):
    write_atlas(
        kineo, {"name": "a10000", "pivotX": 1, "pivotY": 3}, {"name": "a20000", "pivotX": 2},
        {"name": "a10001", "width": 8}, {"name": "a20001"}, {"name": "b0000"},
    )
    anchors = [each.get("anchor") for each in info(kineo)["frames"]]
    assert anchors == [[0.25, 0.5], [0.5, 1], [0.125, 0.5], [0.5, 1], None]


def test_unpack_names_the_frames_that_it_cuts(kineo):
    write_atlas(kineo, {"name": "tall", "frameWidth": 4, "frameHeight": 5}, {"name": "whole"})
    said = kineo("unpack", "s.xml", "-o", "out").stderr
    assert "'tall'" in said and "'whole'" not in said
    assert "'tall'" not in kineo("unpack", "s.xml", "--trimmed", "-o", "out").stderr


def test_version_1_opens(kineo):
    write_atlas(kineo, {"name": "a"})
    path = kineo.folder / "s.xml"
    path.write_text(path.read_text().replace("width", "w").replace("height", "h"))
    assert info(kineo)["frames"][0]["rect"] == [0, 0, 4, 6]
