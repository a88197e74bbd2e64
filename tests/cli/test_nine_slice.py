"""Nine-slice borders come along to a new sheet, or their loss gets a warning."""

import json

import pytest
from art_files import aseprite, pivot_slice
from engine_files import unity_meta
from PIL import Image
from small_assets import flat, json_frame, json_sheet, write

BORDERS = {"left": 1, "top": 2, "right": 3, "bottom": 4}
MIDDLE = {"x": 1, "y": 2, "w": 4, "h": 2}
ATLAS = "\nfrog.png\nsize: 8,8\nbox\n  xy: 0, 0\n  size: 8, 8\n  split: 1, 3, 2, 4\n"
SOURCES = {
    "pixi.json": json_sheet({"box": json_frame((0, 0, 8, 8), borders=BORDERS)}),
    "phaser.json": json_sheet({"box": json_frame((0, 0, 8, 8), scale9Borders=MIDDLE)}),
    "gdx.atlas": ATLAS,
    "frog.png.meta": unity_meta(("box", 1, 0)) + "      border: {x: 1, y: 4, z: 3, w: 2}\n",
}


@pytest.fixture(autouse=True)
def sheets(kineo):
    """The picture has a margin, which a packer would trim."""
    picture = Image.new("RGBA", (8, 8))
    picture.paste(flat(size=(6, 6)), (1, 1))
    write(kineo.folder, {"frog.png": picture, **SOURCES})


def written(kineo, *arguments):
    kineo(*arguments, "-o", "out/s.json")
    return json.loads((kineo.folder / "out/s.json").read_text())["frames"]["box"]


@pytest.mark.parametrize("command", ["pack", "convert"])
@pytest.mark.parametrize("source", SOURCES)
def test_borders_come_along_untrimmed(kineo, command, source):
    box = written(kineo, command, source, "--strict")
    assert (box["borders"], box["scale9Borders"], box["trimmed"]) == (BORDERS, MIDDLE, False)
    kineo(command, source, "--strict", "-o", "out/t.atlas")
    assert "size: 8, 8\n  split: 1, 3, 2, 4\n  orig" in (kineo.folder / "out/t.atlas").read_text()


def test_borders_are_scaled(kineo):
    box = written(kineo, "pack", "pixi.json", "--scale", 2)
    assert box["scale9Borders"] == {key: 2 * value for key, value in MIDDLE.items()}


def test_a_replacement_keeps_the_borders_only_at_the_same_size(kineo):
    write(kineo.folder, {"same/box.png": flat(size=(8, 8)), "wide/box.png": flat(size=(9, 8))})
    assert written(kineo, "pack", "pixi.json", "same", "--strict")["borders"] == BORDERS
    assert "changed size: 'box'" in kineo("pack", "pixi.json", "wide", "-o", "w.json").stderr


def test_only_libgdx_keeps_the_padding(kineo):
    write(kineo.folder, {"gdx.atlas": ATLAS + "  pad: 2, 1, -1, -1\n"})
    kineo("pack", "gdx.atlas", "--strict", "--scale", 2, "-o", "out/s.atlas")
    assert "pad: 4, 2, -1, -1\n" in (kineo.folder / "out/s.atlas").read_text()
    assert "padding" in kineo("convert", "gdx.atlas", "--strict", "-o", "s.json", status=1).stderr


def test_libgdx_gets_no_rotated_nine_slice(kineo):
    frames = {f"f{i}": (0, 0, 8, 1 + i) for i in range(1, 7)}
    frames["box"] = json_frame((0, 0, 8, 8), borders=BORDERS, rotated=True)
    write(kineo.folder, {"turned.json": json_sheet(frames)})
    kineo("convert", "turned.json", "-o", "out/s.atlas")
    assert "rotate: true" not in (kineo.folder / "out/s.atlas").read_text()


@pytest.mark.parametrize("target", ["s.plist", "s.xml", "s.tres", "s.png"])
def test_a_format_without_borders_warns(kineo, target):
    done = kineo("convert", "pixi.json", "--strict", "-o", f"out/{target}", status=1)
    assert "has no nine-slice borders, so they are lost: 'box'" in done.stderr


SLICES = [{"name": "s", "keys": [{"frame": 0, "center": MIDDLE}]}]
EGRET = {"x": 0, "y": 0, "w": 8, "h": 8, "scale9grid": "1,2,4,2"}
UNREAD = {
    "a.json": json_sheet({"0": (0, 0, 8, 8)}, frameTags=[], slices=SLICES),
    "a.aseprite": aseprite([[pivot_slice((0, 0, 0, 1, 1, 0, 0), centre=True)]]),
    "egret.json": {"file": "frog.png", "frames": {"box": EGRET}},
}


@pytest.mark.parametrize("source", UNREAD)
def test_borders_that_are_not_read_get_a_warning(kineo, source):
    write(kineo.folder, {source: UNREAD[source]})
    assert "nine-slice" in kineo("pack", source, "-o", "out/s.json").stderr
