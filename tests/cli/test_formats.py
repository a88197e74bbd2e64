"""Every format gives back the pixels that were packed, and what cannot play is named."""

import json
import plistlib
import shutil
import struct
from random import Random

import pytest
from packing import FORMATS, pack
from PIL import Image
from small_assets import info

SEEDS = range(4)
NAMES = "walk_{}", "hero/run {}", "走る{}", "R&D <{}>", "it's-{}"


def noise(random, width, height):
    pixels = bytes(random.randrange(1, 256) for _ in range(width * height * 4))
    return Image.frombytes("RGBA", (width, height), pixels)


def random_picture(random):
    width, height = random.randint(1, 9), random.randint(1, 9)
    left, top, right, bottom = (random.choice((0, 0, 1, 2, 5)) for _ in range(4))
    picture = Image.new("RGBA", (left + width + right, top + height + bottom))
    picture.paste(noise(random, width, height), (left, top))
    return picture


def pixels(picture):
    return picture.size, picture.convert("RGBA").tobytes()


@pytest.mark.parametrize("format_name", FORMATS)
def test_random_frames_unpack_to_the_pixels_that_were_packed(kineo, format_name):
    expected = {}
    for seed in SEEDS:
        random = Random(f"{format_name} {seed}")
        pictures = {random.choice(NAMES).format(i): random_picture(random) for i in range(10)}
        (kineo.folder / str(seed)).mkdir()
        pack(format_name, pictures, kineo.folder / f"{seed}/sheet{seed}.data", random)
        expected |= {f"sheet{seed}/{name}.png": pixels(each) for name, each in pictures.items()}

    done = kineo("unpack", *(f"{seed}/sheet{seed}.data" for seed in SEEDS), "-o", "out", "--quiet")
    out = kineo.folder / "out"
    found = {str(path.relative_to(out)): pixels(Image.open(path)) for path in out.rglob("*.png")}
    assert done.stderr == ""
    assert found == expected


def test_a_walk_finds_every_sample_sound(kineo, root):
    samples = root / "tests/samples/assets"
    lines = kineo("info", samples, "--json").stdout.splitlines()
    formats = {job["format"] for job in map(json.loads, lines)}
    assert {"cocos2d-sheet-0", "creator-clip", "egret-clip", "libgdx", "sparrow"} <= formats


def test_a_grid_is_its_whole_cells_row_by_row(kineo):
    picture = noise(Random(1), 15, 9)
    picture.save(kineo.folder / "tiles.png")
    kineo("unpack", "tiles.png", "--grid", "4x3", "--margin", 1, "--spacing", 2, "-o", "out")
    corners = [(1, 1), (7, 1), (1, 6), (7, 6)]
    assert len(list((kineo.folder / "out").iterdir())) == len(corners)
    for index, (x, y) in enumerate(corners):
        cell = picture.crop((x, y, x + 4, y + 3))
        assert pixels(Image.open(kineo.folder / f"out/{index}.png")) == pixels(cell)


def test_a_folder_of_numbered_pictures_is_an_animation(kineo):
    (kineo.folder / "blast").mkdir()
    (kineo.folder / "blast/Thumbs.db").touch()
    for number in 10, 9, 1:
        Image.new("RGB", (2, 2)).save(kineo.folder / f"blast/{number}.png")
    (animation,) = info(kineo, "blast")["animations"]
    assert animation["name"] == "blast"
    assert [step["frame"] for step in animation["frames"]] == ["1.png", "9.png", "10.png"]


def test_a_texture_that_its_sheet_calls_premultiplied_unpacks_straight(kineo):
    Image.new("RGBA", (1, 1), (10, 51, 60, 51)).save(kineo.folder / "a.png")
    (kineo.folder / "a.atlas").write_text("a.png\npma: true\nglow\nbounds: 0, 0, 1, 1\n")
    kineo("unpack", "a.atlas", "-o", "out")
    assert Image.open(kineo.folder / "out/glow.png").getpixel((0, 0)) == (50, 255, 255, 51)


def test_the_texture_flag_replaces_the_one_that_a_sheet_names(kineo, root):
    Image.new("RGB", (32, 8)).save(kineo.folder / "other.bmp")
    job = info(kineo, root / "tests/samples/assets/sparrow.xml", "--texture", "other.bmp")
    assert job["textures"] == [{"path": "other.bmp", "size": [32, 8]}]


UNPLAYABLE = {
    "fire.plist": (plistlib.dumps({"maxParticles": 50}).decode(), "particle system"),
    "fire.pex": ("<particleEmitterConfig/>", "particle system"),
    "a.ExportJson": ('{"armature_data": []}', "CocoStudio skeletal"),
    "a_ske.json": ('{"armature": []}', "DragonBones skeletal"),
    "spine.json": ('{"skeleton": {}, "bones": [], "animations": {}}', "Spine skeletal"),
    "spine.skel": ("\0\1\2", "Spine skeletal"),
    "scene.csd": ("<GameFile/>", "Cocos Studio scene"),
    "fade.anim": ('{"__type__": "cc.AnimationClip", "curveData": {}}', "no sprite track"),
    "built.json": ('[{"__type__": "cc.AnimationClip", "curveData": {}}]', "built Cocos Creator"),
    "packed.json": ('[1, 0, 0, [["cc.AnimationClip", ["_name"]]]]', "built Cocos Creator"),
    "old.anim": ('[{"__type__": "cc.AnimationClip", "_keys": []}]', "3.3 or later"),
    "easel.json": ('{"images": ["a.png"], "frames": [[0, 0, 1, 1]]}', "CreateJS"),
    "generic.xml": ('<TextureAtlas><sprite n="a"/></TextureAtlas>', "generic XML"),
    "colours.ase": ("ASEF\0\1\0\0", "swatches"),
    "package.json": ('{"name": "game"}', "not a sprite sheet"),
}


def test_a_file_that_cannot_play_is_named_for_what_it_is(kineo):
    for name, (content, _) in UNPLAYABLE.items():
        (kineo.folder / name).write_text(content)
    lines = kineo("info", *UNPLAYABLE, status=1).stderr.splitlines()
    said = dict(line.split(": ", 1) for line in lines)
    for name, (_, words) in UNPLAYABLE.items():
        assert words in said[name] and said[name].endswith("[unknown-format]")


@pytest.mark.parametrize(
    "texture, words",
    [
        (b"CCZp" + bytes(60), "encrypted"),
        (b"DDS " + struct.pack("<4I", 124, 0, 8, 16) + bytes(108), "DDS"),
    ],
    ids=["encrypted", "DDS"],
)
def test_a_sound_texture_that_cannot_be_decoded_is_named_yet_passes_check(
    kineo, root, texture, words
):
    shutil.copy(root / "tests/samples/assets/cocos-2.plist", kineo.folder)
    (kineo.folder / "sheet.png").write_bytes(texture)
    assert words in kineo("unpack", "cocos-2.plist", "-o", "out", status=1).stderr
    kineo("check", "cocos-2.plist")


def test_a_plain_picture_leads_to_its_sheet_or_a_grid(kineo):
    Image.new("RGB", (2, 2)).save(kineo.folder / "hero.png")
    (kineo.folder / "hero.plist").touch()
    said = kineo("info", "hero.png").stderr
    assert "--grid WxH" in said and "'hero.plist'" in said
