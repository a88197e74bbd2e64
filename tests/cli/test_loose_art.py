"""Loose pictures, folders of art, and strips."""

import json

import pytest
from art_files import animations, samples
from PIL import Image
from small_assets import flat, plist_sheet, write

SHEET = {"game/frog.plist": plist_sheet(), "game/frog.png": flat()}


def played(kineo, *arguments):
    return {name: [frame for frame, _ in steps]
            for name, (steps, _) in animations(kineo, *arguments).items()}


def numbered(stem, count=3):
    return {f"{stem}{number}.png": flat() for number in range(1, count + 1)}


def strip(kineo, name, cells, size=(20, 16), count=None):
    """A sprite in each of the cells, which are columns and rows."""
    columns, rows = count or (max(each) + 1 for each in zip(*cells))
    picture = Image.new("RGBA", (columns * size[0], rows * size[1]))
    for x, y in cells:
        picture.paste("red", (x * size[0] + 3 + x % 2, y * size[1] + 2, (x + 1) * size[0] - 3,
                              (y + 1) * size[1] - 2))
    picture.save(kineo.folder / name)


def rectangles(kineo, *arguments):
    job = json.loads(kineo("info", *arguments, "--json").stdout)
    return [each["rect"] for each in job["frames"]]


def test_a_folder_without_sheets_opens_as_its_art(kineo):
    write(kineo.folder, {**numbered("hero/run/", 2), "hero/logo.png": flat(), "hero/notes.txt": "",
                         "hero/logo.psd": "", "hero/.cache/1.png": flat(),
                         "hero/kineo.json": {"delay": 0.25},
                         "hero/fx/moves.gif": samples()["moves.gif"],
                         "hero/layers.aseprite": samples()["layers.aseprite"]})
    found = animations(kineo, "hero")
    assert sorted(found) == ["go", "logo", "moves", "run"]
    assert found["run"][0] == [("run/1.png", 0.25), ("run/2.png", 0.25)]
    kineo("check", "hero")
    kineo("unpack", ".", "-o", "../out", cwd=kineo.folder / "hero")
    assert (kineo.folder / "out/hero/run/2.png").exists()
    assert (kineo.folder / "out/fx/moves/2.png").exists()


def test_check_finds_a_damaged_picture_unless_it_is_excluded(kineo):
    write(kineo.folder, {**numbered("a/run_"), "a/old/1.png": b"\x89PNG"})
    assert kineo("check", "a", status=1).stdout.startswith("a/old/1.png: error: ")
    write(kineo.folder, {"kineo.json": {"exclude": ["a/old"]}})
    assert "checked 3 files" in kineo("check", "a").stderr


def test_named_pictures_are_one_sheet(kineo):
    files = {**numbered("a/run/", 2), **numbered("a/rest/", 2)}
    write(kineo.folder, {**files, "a/run/3.png": flat()})
    assert played(kineo, *files) == {"rest": ["rest/1.png", "rest/2.png"],
                                     "run": ["run/1.png", "run/2.png"]}
    assert played(kineo, "a/run/2.png", "a/run/1.png") == {"run": ["1.png", "2.png"]}


def test_a_depfile_lists_named_pictures_but_not_their_folder(kineo):
    write(kineo.folder, numbered("a/", 2))
    kineo("render", "a/1.png", "a/2.png", "-o", "a/out.gif", "--depfile", "out.d")
    rule = (kineo.folder / "out.d").read_text().replace("\\\n", "").splitlines()[0]
    assert rule.split() == ["a/out.gif:", "a/1.png", "a/2.png"]


def test_diff_compares_two_pictures_whatever_their_names(kineo):
    for name, colour in [("a.png", "red"), ("b.png", "red"), ("c.png", "blue")]:
        Image.new("RGB", (2, 2), colour).save(kineo.folder / name)
    kineo("diff", "a.png", "b.png")
    assert "repainted" in kineo("diff", "a.png", "c.png", status=1).stdout


def test_beside_sheets_art_is_taken_when_asked_and_unused(kineo):
    pages = {f"game/pages/p{n}.plist": plist_sheet(textureFileName=f"p{n}.png") for n in (1, 2, 3)}
    write(kineo.folder, {**SHEET, **pages, **numbered("game/pages/p"), **numbered("game/raw/run_"),
                         **numbered("game/icons/i", 2), "game/moves.gif": samples()["moves.gif"]})
    sheets = set(played(kineo, "game"))
    assert set(played(kineo, "game", "--art")) - sheets == {"run", "moves"}
    assert {"run", "moves"} <= {json.loads(line)["name"] for line in
                                kineo("list", "game", "--json").stdout.splitlines()}
    kineo("gallery", "game", "-o", "site")
    assert "moves.gif" in (kineo.folder / "site/index.html").read_text()
    kineo("render", "game", "--art", "-o", "out")
    assert (kineo.folder / "out/raw/run/0002.png").exists()


def test_beside_sheets_pictures_numbered_by_their_sizes_are_icons(kineo):
    icons = {f"game/ios/Icon-{side}.png": flat(size=(side, side)) for side in (29, 57, 58)}
    icons |= {f"game/ios/Icon-{side}@2x.png": flat(size=(2 * side, 2 * side)) for side in (29, 40)}
    late = {f"game/raw/boom_{n}.png": flat(size=(32, n % 3 + 20)) for n in (31, 32, 33)}
    write(kineo.folder, {**SHEET, **icons, **late, **numbered("game/ios/run_")})
    assert set(played(kineo, "game", "--art")) - set(played(kineo, "game")) == {"run", "boom"}


def test_a_range_of_pictures_goes_by_their_numbers(kineo):
    write(kineo.folder, numbered("a/", 11))
    assert played(kineo, "a", "--range", "8-9") == {"a": ["9.png", "10.png"]}
    assert "the last frame is 10" in kineo("info", "a", "--range", "8-11").stderr
    kineo("info", "a", "--range", "11", status=1)


def test_a_range_says_that_it_leaves_a_sheet_alone(kineo):
    write(kineo.folder, SHEET)
    assert "--from-frames" in kineo("info", "game", "--range", "0-1").stderr


@pytest.mark.parametrize("size", [(12, 10), (11, 8)])
def test_cells_are_counted_with_a_margin_on_one_side_or_both(kineo, size):
    Image.new("RGBA", size).save(kineo.folder / "a.png")
    assert rectangles(kineo, "a.png", "--cells", "2x1", "--margin", "1,0", "--spacing", "2,0") == [
        [1, 0, 4, size[1]], [7, 0, 4, size[1]]]


def test_a_grid_that_loses_pixels_or_does_not_divide_gets_a_warning(kineo):
    strip(kineo, "a.png", [(0, 0), (1, 0)])
    assert kineo("info", "a.png", "--grid", "19x16").stderr == ""
    assert "leave out 12 visible pixels" in kineo("info", "a.png", "--grid", "18x16").stderr
    assert "do not divide" in kineo("info", "a.png", "--cells", "3").stderr


def test_copies_of_a_cells_edge_are_no_loss(kineo):
    Image.new("RGBA", (12, 6), "red").save(kineo.folder / "a.png")
    assert kineo("info", "a.png", "--grid", "4x4", "--margin", "1", "--spacing", "2").stderr == ""


def test_rows_drop_their_empty_ends(kineo):
    strip(kineo, "a.png", [(0, 0), (2, 0), (0, 2)])
    assert played(kineo, "a.png", "--cells", "3x3", "--rows") == {
        "row0": ["0", "1", "2"], "row2": ["6"]}


@pytest.mark.parametrize("cells, count, said", [
    ([(x, 0) for x in range(6)], None, "--grid 20x16 (--cells 6x1)"),
    ([(0, y) for y in range(3)], None, "(--cells 1x3)"),
    ([(x, y) for x in range(4) for y in range(2)][:-1], None, "(--cells 4x2)"),
    ([(x, 0) for x in range(5)], (6, 1), "(--cells 6x1)"),
])
def test_auto_finds_gutters_and_says_so(kineo, cells, count, said):
    strip(kineo, "a.png", cells, count=count)
    for command in "info", "check":
        assert kineo(command, "a.png", "--grid", "auto").stderr.count(said) == 1
        assert kineo(command, "a.png", "--grid", "auto", "-q").stderr == ""


def test_list_names_the_pictures_that_were_named(kineo):
    pictures = numbered("run")
    write(kineo.folder, pictures)
    assert kineo("list", *pictures).stdout.startswith("run1.png and 2 more  run ")
    assert json.loads(kineo("list", *pictures, "--json").stdout)["file"] == "."


@pytest.mark.parametrize("name, count", [("run_strip4.png", 4), ("Run (32x16).png", 2)])
def test_auto_reads_a_name(kineo, name, count):
    Image.new("RGBA", (64, 16), "red").save(kineo.folder / name)
    assert len(rectangles(kineo, name, "--grid", "auto")) == count


def test_auto_refuses_what_is_unclear(kineo):
    Image.new("RGBA", (64, 16), "red").save(kineo.folder / "opaque_64x16.png")
    strip(kineo, "one.png", [(0, 0)])
    strip(kineo, "tall_16x16.png", [(0, 0), (1, 0)], (16, 32))
    uneven = Image.new("RGBA", (60, 16))
    for left, right in [(1, 12), (14, 27), (33, 40), (43, 58)]:
        uneven.paste("red", (left, 2, right, 14))
    uneven.save(kineo.folder / "uneven.png")
    for name in ("opaque_64x16.png", "one.png", "tall_16x16.png", "uneven.png"):
        assert "cannot tell the cells" in kineo("info", name, "--grid", "auto", status=1).stderr


def test_a_walk_takes_the_grids_of_the_settings_as_sheets(kineo):
    grids = [{"paths": ["a.png"], "grid": "auto"},
             {"paths": ["b.png"], "cells": "2x2", "spacing": [0, 0], "rows": True}]
    write(kineo.folder, {**SHEET, "game/kineo.json": {"grids": grids}})
    strip(kineo, "game/a.png", [(0, 0), (1, 0), (2, 0)])
    strip(kineo, "game/b.png", [(0, 0), (1, 0), (0, 1)])
    found = played(kineo, "game")
    assert (found["a"], found["row0"], found["row1"]) == (["0", "1", "2"], ["0", "1"], ["2"])
    assert kineo("check", "game", "--strict").stdout == ""


def test_phasers_animations_find_a_picture_that_has_a_grid(kineo):
    frames = [{"key": "bat", "frame": number} for number in (1, 0)]
    fly = {"key": "fly", "type": "frame", "frames": frames}
    write(kineo.folder, {"anims.json": {"anims": [fly]},
                         "kineo.json": {"grids": [{"paths": ["bat.png"], "cells": 2}]}})
    strip(kineo, "bat.png", [(0, 0), (1, 0)])
    assert played(kineo, "anims.json") == played(kineo, ".") == {"fly": ["1", "0"]}


@pytest.mark.parametrize("flags", [
    "--cells 0", "--cells 2x", "--range 3-1", "--range -1", "--grid 4x4 --cells 2",
    "--grid auto --margin 1", "--grid 4x4 --spacing 1,2,3", "--grid 4x4 --margin 1.5",
])
def test_bad_flags_are_refused(kineo, flags):
    kineo("info", "a.png", *flags.split(), status=2)
