"""Polygons, atlases, aliases and parts of a pixel, as the formats' own loaders have them."""

import struct

import numpy as np
import pytest
from batch_art import series
from PIL import Image
from small_assets import (
    check, flat, info, json_frame, json_sheet, noise, plist_frame, plist_sheet, write,
)

TRIANGLE = {
    "vertices": [[2, 1], [10, 1], [2, 9]],
    "verticesUV": [[0, 0], [8, 0], [0, 8]],
    "triangles": [[0, 1, 2]],
    "spriteSourceSize": {"x": 2, "y": 1, "w": 8, "h": 8},
    "sourceSize": {"w": 12, "h": 12},
}
PAGE = "frog.png\nsize: 20, 8\nrepeat: none\narm\nbounds: 0, 0, 8, 8\nleg\nbounds: 10, 0, 8, 8\n"


def polygon_sheet(form, **keys):
    entry = json_frame((0, 0, 8, 8), **{**TRIANGLE, **keys})
    page = {"image": "frog.png", "size": {"w": 99, "h": 99}}
    listed = [{"filename": "a", **entry}]
    return {
        "hash": {"frames": {"a": entry}, "meta": page},
        "array": {"frames": listed, "meta": page},
        "multi": {"textures": [{**page, "frames": listed}]},
    }[form]


@pytest.mark.parametrize("form", ["hash", "array", "multi"])
def test_a_json_polygon_shows_only_its_triangles(kineo, form):
    write(kineo.folder, {"frog.png": flat(), "frog.json": polygon_sheet(form)})
    kineo("unpack", "frog.json", "-o", "out")
    rows, columns = np.indices((12, 12))
    inside = (columns >= 2) & (rows >= 1) & (columns - 2 + rows - 1 < 8)
    assert np.array_equal(series(kineo.folder / "out")[0][..., 3] > 0, inside)
    assert check(kineo, "frog.json") == []


@pytest.mark.parametrize("keys, rule", [
    ({"triangles": [[0, 1, 3]]}, "bad-polygon"),
    ({"verticesUV": [[0, 0]]}, "bad-polygon"),
    ({"vertices": [[0, [0]], [1, 1], [2, 2]]}, "wrong-type"),
])
def test_a_faulty_json_polygon_is_reported(kineo, keys, rule):
    write(kineo.folder, {"frog.png": flat(), "frog.json": polygon_sheet("array", **keys)})
    assert [each["rule"] for each in check(kineo, "frog.json")] == [rule]


@pytest.mark.parametrize("header", ["version: 2\n", "\nversion:4.1\nby: a.b\n\n"])
def test_an_atlas_may_start_with_entries(kineo, header):
    write(kineo.folder, {"frog.png": flat(size=(20, 8)), "s.atlas": header + PAGE})
    assert [each["name"] for each in info(kineo, "s.atlas")["frames"]] == ["arm", "leg"]


@pytest.mark.parametrize("line", ["orig: 0, 0", "offsets: 0, 0, 0, 0"])
def test_an_original_size_of_zero_is_the_packed_one(kineo, line):
    write(kineo.folder, {"frog.png": flat(size=(20, 8)), "frog.atlas": PAGE + line})
    leg = info(kineo, "frog.atlas")["frames"][1]
    assert (leg["sourceSize"], leg["trim"]) == ([8, 8], [0, 0])


@pytest.mark.parametrize("size, skeleton", [((30, 12), None), ((40, 16), b""), ((32, 8), b"")])
def test_a_resized_spine_page_is_stretched_back(kineo, size, skeleton):
    original = noise(1, (20, 8))
    picture = original.resize(size, Image.NEAREST)
    write(kineo.folder, {"frog.png": picture, "frog.atlas": PAGE, "frog.skel": skeleton})
    kineo("unpack", "frog.atlas", "-o", "out")
    assert np.array_equal(series(kineo.folder / "out")[1], np.array(original)[:, 10:18])
    (found,) = check(kineo, "frog.atlas")
    assert (found["rule"], found["severity"]) == ("texture-size-mismatch", "warning")


@pytest.mark.parametrize("files", [
    {"frog.json": {"skeleton": {}}},
    {"frog.atlas": PAGE.replace("repeat: none\n", "")},
    {"frog.atlas": PAGE.replace("none", "none\nscale: 0.5")},
])
def test_what_shows_that_a_page_is_spines(kineo, files):
    write(kineo.folder, {"frog.png": flat(size=(32, 8)), "frog.atlas": PAGE, **files})
    assert [each["rule"] for each in check(kineo, "frog.atlas")] == ["texture-size-mismatch"]


@pytest.mark.parametrize("declared, skin", [("20, 8", None), ("20, 8", {}), ("28, 7", None)])
def test_a_padded_page_of_libgdx_is_left_alone(kineo, declared, skin):
    picture = noise(1, (32, 8))
    page = PAGE.replace("20, 8", declared).replace("8, 8", "8, 7")
    write(kineo.folder, {"frog.png": picture, "frog.atlas": page, "frog.json": skin})
    kineo("unpack", "frog.atlas", "-o", "out")
    assert np.array_equal(series(kineo.folder / "out")[1], np.array(picture)[:7, 10:18])
    assert check(kineo, "frog.atlas") == []


@pytest.mark.parametrize("flags", [[], ["--background", "black"]])
@pytest.mark.parametrize("scale", [2, 4])
def test_an_enlarged_animation_keeps_half_pixels(kineo, scale, flags):
    """The margins are (11 - 8) / 2 + ox and (11 - 8) / 2 - oy."""
    offsets = [(0, 0), (0.5, -0.5), (1, 1), (-1, 0.5)]
    frames = {
        f"a_{i}": plist_frame((0, 0, 8, 8), sourceSize="{11,11}", offset="{%g,%g}" % offset)
        for i, offset in enumerate(offsets)
    }
    write(kineo.folder, {"frog.png": flat(), "frog.plist": plist_sheet(frames)})
    kineo("render", "frog.plist", "--scale", scale, *flags, "-o", "out")
    for (x, y), picture in zip(offsets, series(kineo.folder / "out/a"), strict=True):
        expected = np.zeros((11 * scale, 11 * scale), bool)
        expected[int((1.5 - y) * scale):, int((1.5 + x) * scale):][: 8 * scale, : 8 * scale] = True
        assert np.array_equal(picture[..., 1] > 0, expected)


def test_a_numbered_alias_is_a_step(kineo):
    box = {"textureRect": "{{0,0},{8,8}}", "spriteSize": "{8,8}", "spriteSourceSize": "{8,8}"}
    frames = {
        "a_1": {**box, "aliases": ["a_1", "a_3", "a_3", "b_2"]},
        "a_2": {**box, "aliases": ["b_1"]},
    }
    write(kineo.folder, {"frog.png": flat(), "frog.plist": plist_sheet(frames, format=3)})
    found = {
        each["name"]: [step["frame"] for step in each["frames"]]
        for each in info(kineo, "frog.plist")["animations"]
    }
    assert found == {"a": ["a_1", "a_2", "a_1"], "b": ["a_2", "a_1"]}
    kineo("render", "frog.plist", "--from-frames", "a_*", "-o", "out/{index}.png")
    assert len(series(kineo.folder / "out")) == 3


def test_a_grey_tga_with_alpha_is_not_damaged(kineo):
    header = struct.pack("<3B5x4H2B", 0, 0, 3, 0, 0, 32, 8, 16, 8)
    write(kineo.folder, {"a.tga": header + bytes(512), "frog.json": json_sheet(texture="a.tga")})
    found = check(kineo, "frog.json", "--enable", "texture-unreadable")
    assert [each["rule"] for each in found] == ["texture-unreadable"]


@pytest.mark.parametrize("inputs, count", [(["a.json", "b.json"], 1), (["."], 0)])
def test_exports_named_together_share_one_table_of_tags(kineo, inputs, count):
    tags = [{"name": "idle", "from": 0, "to": 0}]
    files = {f"{stem}.json": json_sheet([stem], frameTags=tags) for stem in "ab"}
    write(kineo.folder, {"frog.png": flat(), **files})
    assert [each["rule"] for each in check(kineo, *inputs)] == ["duplicate-animation"] * count
