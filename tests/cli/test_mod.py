"""`kineo pack SHEET PICTURES`: what the game loads changes only where it was repainted."""

import json
import plistlib
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from test_pack import save, solid, visible

BLUE = (0, 0, 255, 255)
ATLAS = """
hero.png
size: 16,8
format: RGBA8888
filter: Nearest,Nearest
repeat: none
"""
REGION = """{}
  rotate: {}
  xy: {}, 0
  size: 4, 2
  orig: {}
  offset: {}
  index: -1
"""


def texture(folder):
    pixels = np.arange(8 * 16 * 4).reshape(8, 16, 4).astype(np.uint8)
    pixels[..., 3] = 255
    return save(folder, {"hero.png": pixels})["hero.png"]


def atlas(folder, *regions):
    (folder / "hero.atlas").write_text(ATLAS + "".join(REGION.format(*it) for it in regions))
    return texture(folder)


def plain(name, x):
    return name, "false", x, "4, 2", "0, 0"


def test_a_sparrow_sheet_gains_no_pivots_and_no_suffix(kineo, tmp_path):
    texture(tmp_path)
    (tmp_path / "hero.xml").write_text(
        '<TextureAtlas imagePath="hero.png">'
        '<SubTexture name="fly_1" x="0" y="0" width="4" height="2"/>'
        '<SubTexture name="fly_2" x="4" y="0" width="6" height="4"/></TextureAtlas>')
    save(tmp_path / "new", {"fly_2.png": solid(8, 8), "fly_3.png": solid(2, 2)})
    assert not kineo("pack", "hero.xml", "new", "-o", "mod/hero.xml").stderr
    frames = ElementTree.parse(tmp_path / "mod/hero.xml").getroot()
    assert [it.get("name") for it in frames] == ["fly_1", "fly_2", "fly_3"]
    assert not any("pivotX" in it.attrib for it in frames)


def test_a_libgdx_atlas_keeps_its_filter_and_its_names(kineo, tmp_path):
    atlas(tmp_path, plain("level_1", 0))
    save(tmp_path / "new", {"level_1.png": solid(4, 2)})
    kineo("pack", "hero.atlas", "new", "-o", "mod/hero.atlas")
    lines = (tmp_path / "mod/hero.atlas").read_text().splitlines()
    assert {"filter: Nearest,Nearest", "level_1", "  index: -1"} <= set(lines)
    kineo("pack", "hero.atlas", "new", "--filter", "linear", "-o", "mod/hero.atlas")
    assert "filter: Linear,Linear" in (tmp_path / "mod/hero.atlas").read_text()


def test_the_flags_that_match_the_games_sheet_are_named(kineo, tmp_path):
    texture(tmp_path)
    frame = {"frame": "{{0,0},{4,4}}", "offset": "{0,0}", "sourceSize": "{4,4}", "rotated": False}
    metadata = {"format": 2, "textureFileName": "hero.png"}
    (tmp_path / "hero.plist").write_bytes(
        plistlib.dumps({"frames": {"a.png": frame}, "metadata": metadata}))
    save(tmp_path / "new", {"a.png": np.pad(solid(2, 2), [(1, 1), (1, 1), (0, 0)])})
    command = ["pack", "hero.plist", "new", "-o", "mod/hero.plist"]
    flags = kineo(*command).stderr.split(" give ")[1].split()
    assert flags == ["--format", "cocos2d-sheet-2", "--no-trim"]
    assert not kineo(*command, *flags).stderr


@pytest.mark.parametrize("rotate, turns", [("false", 0), ("true", 1), ("180", 2), ("270", 3)])
def test_a_texture_is_repainted_where_the_frame_lies(kineo, tmp_path, rotate, turns):
    wanted = atlas(tmp_path, plain("a", 0), ("b", rotate, 8, "7, 5", "1, 1"))
    kineo("unpack", "hero.atlas", "-o", "new")
    paint = solid(4, 2)
    paint[0, 0] = BLUE
    save(tmp_path / "new", {"b.png": np.pad(paint, [(2, 1), (1, 2), (0, 0)])})
    assert not kineo("pack", "hero.atlas", "new", "-o", "mod/hero.png").stderr
    turned = np.rot90(paint, turns)
    wanted[:turned.shape[0], 8:8 + turned.shape[1]] = turned
    assert visible(tmp_path / "mod/hero.png") == visible(wanted)
    assert [path.name for path in (tmp_path / "mod").iterdir()] == ["hero.png"]


@pytest.mark.parametrize("name, size, cause", [
    ("a.png", (5, 2), "its size was 4x2 and is now 5x2"),
    ("a.png", (4, 2), "'twin' shares its pixels"),
    ("b.png", (7, 5), "margins that were trimmed off"),
    ("c.png", (4, 2), "it is a new frame"),
])
def test_what_a_texture_has_no_room_for_is_refused(kineo, tmp_path, name, size, cause):
    atlas(tmp_path, plain("a", 0), plain("twin", 0), ("b", "false", 8, "7, 5", "1, 1"))
    kineo("unpack", "hero.atlas", "-o", "new")
    save(tmp_path / "new", {name: solid(*size)})
    assert cause in kineo("pack", "hero.atlas", "new", "-o", "mod/hero.png", status=1).stderr
    assert not (tmp_path / "mod/hero.png").exists()


def test_a_grid_can_still_have_the_textures_name(kineo, tmp_path):
    atlas(tmp_path, plain("a", 0))
    save(tmp_path / "new", {"a.png": solid(4, 2)})
    kineo("pack", "hero.atlas", "new", "--format", "grid", "-o", "mod/hero.png")
    assert Image.open(tmp_path / "mod/hero.png").size == (4, 2)


def test_a_skin_beside_an_atlas_is_no_skeleton(kineo, tmp_path):
    atlas(tmp_path, plain("a", 0), plain("b", 8))
    (tmp_path / "hero.json").write_text("{com.badlogic.gdx.graphics.Color: {}}")
    assert not kineo("convert", "hero.atlas", "-o", "web/hero.json").stderr
    assert json.loads((tmp_path / "web/hero.json").read_text())["frames"]["b"]["frame"]["x"] == 8


def test_a_file_of_animations_leads_to_its_sheets_texture(kineo, tmp_path):
    wanted = texture(tmp_path)
    frame = {"frame": "{{2,1},{4,2}}", "offset": "{0,0}", "sourceSize": "{4,2}", "rotated": False}
    sheet = {"frames": {"a.png": frame}, "metadata": {"format": 2}}
    moves = {"animations": {"idle": {"delay": 0.1, "frames": ["a.png"]}},
             "properties": {"format": 1, "spritesheets": ["hero.plist"]}}
    (tmp_path / "hero.plist").write_bytes(plistlib.dumps(sheet))
    (tmp_path / "moves.plist").write_bytes(plistlib.dumps(moves))
    save(tmp_path / "new", {"a.png": solid(4, 2, BLUE)})
    kineo("pack", "moves.plist", "new", "-o", "mod/hero.png")
    wanted[1:3, 2:6] = BLUE
    assert visible(tmp_path / "mod/hero.png") == visible(wanted)


def test_a_defold_atlas_does_not_turn_into_libgdxs_unsaid(kineo, tmp_path):
    texture(tmp_path)
    (tmp_path / "game.project").write_text("")
    (tmp_path / "main.atlas").write_text('images {\n  image: "/hero.png"\n}\n')
    assert "is now libgdx" in kineo("pack", "main.atlas", "-o", "mod/main.atlas").stderr
