"""kineo diff reports what a player would see, and nothing else."""

import json

import pytest
from godot_files import scene, track
from PIL import Image
from small_assets import (
    HOPS, json_frame, json_sheet, moves, noise, plist_sheet, row, without_levels, write,
)

ART = {name: noise(name) for name in HOPS}
ALARM = (0xE6, 0x00, 0x7E)


def packed(art, stem="frog", make_sheet=plist_sheet, **metadata):
    texture = Image.new("RGBA", (128, 16))
    boxes = {name: (*box[:2], *art[name].size) for name, box in row(art).items()}
    for name, box in boxes.items():
        texture.paste(art[name], box[:2])
    suffix = "plist" if make_sheet is plist_sheet else "json"
    sheet = make_sheet(boxes, f"{stem}.png", **metadata)
    return {f"{stem}.{suffix}": sheet, f"{stem}.png": texture}


def touched(picture, colour, at=(3, 4)):
    changed = picture.copy()
    changed.putpixel(at, colour)
    return changed


def diff(kineo, old, new, *arguments, paths=("old", "new")):
    for folder, files in (("old", old), ("new", new)):
        (kineo.folder / folder).mkdir(exist_ok=True)
        write(kineo.folder / folder, files)
    done = kineo("diff", *paths, "--json", *arguments, status=(0, 1))
    changes = json.loads(done.stdout)["changes"]
    assert done.returncode == bool(changes)
    return [(each["change"], each["kind"], each["name"], each["to"]) for each in changes]


def test_each_kind_of_change_to_a_frame(kineo):
    old = {**ART, "fly.png": noise(1), "gone.png": noise(2)}
    new = {
        "hop_1.png": ART["hop_1.png"],
        "hop_2.png": touched(ART["hop_2.png"], (1, 2, 3, 255)),
        "hop_3.png": noise(3, (7, 8)),
        "wasp.png": old["fly.png"],
        "pond.png": noise(4),
    }
    write(kineo.folder, {**packed(old, "a"), **packed(new, "b")})
    assert without_levels(kineo("diff", "a.plist", "b.plist", status=1).stdout).splitlines() == [
        "renamed frame fly.png to wasp.png",
        "removed frame gone.png",
        "repainted frame hop_2.png: 1 pixel",
        "resized frame hop_3.png: 8x8, now 7x8",
        "added frame pond.png",
    ]
    listed = json.loads(kineo("diff", "a.plist", "b.plist", "--json", status=1).stdout)["changes"]
    assert listed[:2] == [
        {"kind": "frame", "change": "renamed", "name": "fly.png", "to": "wasp.png"},
        {"kind": "frame", "change": "removed", "name": "gone.png", "to": None},
    ]


def test_trimming_rotating_and_converting_are_no_difference(kineo):
    core = noise(1, (3, 5))
    whole = Image.new("RGBA", (8, 8), (255, 0, 255, 0))
    whole.paste(core, (4, 1))
    texture = Image.new("RGBA", (16, 16))
    texture.paste(core.transpose(Image.Transpose.ROTATE_270), (7, 9))
    entry = json_frame(
        (7, 9, 3, 5),
        rotated=True,
        spriteSourceSize={"x": 4, "y": 1, "w": 3, "h": 5},
        sourceSize={"w": 8, "h": 8},
    )
    new = {"atlas.json": json_sheet({"a": entry}, "atlas.png"), "atlas.png": texture}
    assert diff(kineo, packed({"a.png": whole}), new) == []
    entry["spriteSourceSize"]["x"] = 3
    assert diff(kineo, {}, new) == [("repainted", "frame", "a.png", None)]


def test_spreading_frames_over_other_sheets_is_no_difference(kineo):
    names = list(reversed(HOPS))
    new = {**packed({n: ART[n] for n in names[:2]}, "a"), **packed({names[2]: ART[names[2]]}, "b")}
    old = {**packed(ART), "moves.plist": moves()}
    assert diff(kineo, old, {**new, "moves.plist": moves(sheets=["a.plist", "b.plist"])}) == []


def test_turning_equal_frames_into_aliases_is_no_difference(kineo):
    old = packed({"a": ART[HOPS[0]], "b": ART[HOPS[0]]})
    entry = {"textureRect": "{{0,0},{8,8}}", "spriteSize": "{8,8}", "spriteSourceSize": "{8,8}"}
    new = {**old, "frog.plist": plist_sheet({"a": {**entry, "aliases": ["b"]}}, format=3)}
    played = {"moves.plist": moves(["a", "b"])}
    assert diff(kineo, {**old, **played}, {**new, **played}) == []


def test_premultiplying_is_no_difference(kineo):
    soft = noise(1)
    soft.putalpha(noise(2).getchannel("R"))
    multiplied = Image.frombytes("RGBA", soft.size, soft.convert("RGBa").tobytes())
    assert diff(kineo, packed({"a": soft}), packed({"a": multiplied}, premultiplyAlpha=True)) == []
    assert diff(kineo, {}, packed({"a": multiplied})) == [("repainted", "frame", "a", None)]


@pytest.mark.parametrize("colour", [(105, 100, 100, 255), (100, 100, 100, 250)])
def test_tolerance_is_in_levels_of_one_channel(kineo, colour):
    grey = Image.new("RGBA", (8, 8), (100, 100, 100, 255))
    old, new = packed({"a": grey}), packed({"a": touched(grey, colour)})
    assert diff(kineo, old, new, "--tolerance", 5) == []
    assert diff(kineo, old, new, "--tolerance", 4) == [("repainted", "frame", "a", None)]


def test_a_mirror_image_is_not_taken_for_a_renamed_frame(kineo):
    left = noise(1)
    right = left.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert diff(kineo, packed({"l": left, "r": right}), packed({"east": right, "west": left})) == [
        ("renamed", "frame", "l", "west"),
        ("renamed", "frame", "r", "east"),
    ]


def test_a_moved_anchor_is_a_change(kineo):
    def anchored(y):
        entry = json_frame((0, 0, 8, 8), anchor={"x": 0.5, "y": y})
        return {"frog.json": json_sheet({"a": entry}), "frog.png": noise(1)}

    assert diff(kineo, anchored(0.5), anchored(1)) == [("changed", "frame", "a", None)]


@pytest.mark.parametrize("pivot, changes", [(0, []), (4, [("changed", "frame", "a", None)])])
def test_a_sparrow_frame_without_a_pivot_has_it_in_its_corner(kineo, pivot, changes):
    def sheet(more):
        frame = f'<SubTexture name="a" x="0" y="0" width="8" height="8" {more}/>'
        text = f'<TextureAtlas imagePath="frog.png">{frame}</TextureAtlas>'
        return {"frog.xml": text, "frog.png": noise(1)}

    assert diff(kineo, sheet(""), sheet(f'pivotX="{pivot}" pivotY="{pivot}"')) == changes


@pytest.mark.parametrize(
    "new, line",
    [
        (moves(HOPS[:2]), "changed animation hop: 3 frames, now 2; 0.3 s, now 0.2 s"),
        (moves(HOPS[::-1]), "changed animation hop: other frames, or another order"),
        (moves(delayPerUnit=0.2), "changed animation hop: 0.3 s, now 0.6 s"),
        (moves(loops=-1), "changed animation hop: plays 1 time, now for ever"),
        (moves(name="leap"), "renamed animation hop to leap"),
    ],
)
def test_a_change_to_an_animation(kineo, new, line):
    write(kineo.folder, {**packed(ART), "a.plist": moves(), "b.plist": new})
    assert kineo("diff", "a.plist", "b.plist", status=1).stdout == line + "\n"


def test_the_same_motion_written_differently_is_no_difference(kineo):
    doubled = moves([name for name in HOPS for _ in range(2)], delayPerUnit=0.05)
    listed = {"animations": {"hop": {"delay": 0.1, "frames": HOPS}}}
    old = {**packed(ART), "moves.plist": listed}
    assert diff(kineo, old, {**old, "moves.plist": doubled}) == []


def test_renaming_a_frame_does_not_change_its_animation(kineo):
    names = [*HOPS[:2], "land.png"]
    new = {**packed(dict(zip(names, ART.values()))), "moves.plist": moves(names)}
    found = diff(kineo, {**packed(ART), "moves.plist": moves()}, new)
    assert found == [("renamed", "frame", "hop_3.png", "land.png")]


def test_an_aseprite_file_without_tags_may_change_its_name(kineo):
    old = packed(ART, "a", json_sheet, app="aseprite")
    new = packed(ART, "b", json_sheet, app="aseprite")
    paths = ("old/a.json", "new/b.json")
    assert diff(kineo, old, new, paths=paths) == []
    new["b.json"]["frames"][HOPS[1]]["duration"] = 250
    assert diff(kineo, old, new, paths=paths) == [("changed", "animation", "a", None)]


def test_folders_name_the_file_and_keep_twins_apart(kineo):
    old = {**packed(ART), **packed(ART, "frog-hd")}
    diff(kineo, old, {**old, **packed({**ART, HOPS[0]: noise(9)}, "frog-hd")})
    assert without_levels(kineo("diff", "old", "new", status=1).stdout) == (
        "repainted frame hop_1.png in frog-hd.plist: 64 pixels\n"
    )


def test_against_an_empty_folder_everything_is_added(kineo):
    found = diff(kineo, {}, {**packed({"a": noise(1)}), "moves.plist": moves(["a"])})
    assert found == [("added", "frame", "a", None), ("added", "animation", "hop", None)]


def test_the_picture_shows_old_new_and_the_changed_pixel(kineo):
    green = Image.new("RGBA", (8, 8), (0, 200, 0, 255))
    new = packed({"a": touched(green, (0, 0, 255, 255))})
    diff(kineo, packed({"a": green}), new, "-o", "out.png")
    picture = Image.open(kineo.folder / "out.png").convert("RGB")
    third = picture.width // 3
    panels = [picture.crop((i * third, 0, (i + 1) * third, picture.height)) for i in range(3)]
    counts = [{colour: n for n, colour in panel.getcolors(1 << 16)} for panel in panels]
    pixel = counts[0][0, 200, 0] // 64
    assert counts[1][0, 200, 0] == 63 * pixel
    assert counts[1][0, 0, 255] == counts[2][ALARM] == pixel > 0
    assert all(len(panel.crop((0, 0, third, 36)).getcolors(1 << 16)) > 2 for panel in panels)


@pytest.mark.parametrize(
    "arguments, says",
    [
        (["frog.plist"], "two files"),
        (["frog.plist", "none.plist"], "no such file"),
        (["frog.plist", "cut.plist"], "[syntax]"),
        (["frog.plist", "blank.plist"], "[texture-missing]"),
        (["empty", "empty"], "found no sprite sheet"),
        (["frog.plist", "frog.plist", "-o", "frog.png"], "overwrite an input"),
        (["frog.plist", "frog.plist", "-o", "frog.plist/x.png"], "cannot write"),
    ],
)
def test_any_trouble_exits_with_2(kineo, arguments, says):
    faulty = {"cut.plist": "<plist><dict>", "blank.plist": plist_sheet(texture="none.png")}
    write(kineo.folder, {**packed(ART), **faulty, "empty/notes.txt": ""})
    done = kineo("diff", *arguments, status=2)
    assert says in done.stderr and not done.stdout


def test_a_broken_file_in_a_folder_is_not_taken_for_removed_frames(kineo):
    old = {**packed(ART), **packed({"a": noise(1)}, "pond")}
    new = {**packed({"a": noise(2)}, "pond"), "frog.plist": "<plist><dict><key>frames</key>"}
    write(kineo.folder / "old", old)
    write(kineo.folder / "new", new)
    done = kineo("diff", "old", "new", status=2)
    assert without_levels(done.stdout) == "repainted frame a in pond.plist: 64 pixels\n"


def godot_game(length=1, levels=("level",)):
    """The levels hold a scene, whose animation is in a library that is a file of its own."""
    flips = track("Frog:frame", [(0, 0), (0.5, 1)], update=1)
    whole = scene(flips, sprite="hframes = 2", length=length)
    start, end = whole.index("[sub_resource"), whole.index("[node")
    library = whole[start:end].replace('[sub_resource type="AnimationLibrary" id="all"]',
                                       "[resource]")
    link = '[ext_resource type="AnimationLibrary" path="res://moves.tres" id="2"]\n'
    return {
        "project.godot": "", "frog.png": noise(1, (16, 8)),
        "moves.tres": '[gd_resource type="AnimationLibrary" format=3]\n' + library,
        "frog.tscn": whole[:start] + link + whole[end:].replace('SubResource("all")',
                                                                'ExtResource("2")'),
        **{f"{name}.tscn": '[gd_scene format=3]\n'
                           '[ext_resource type="PackedScene" path="res://frog.tscn" id="1"]\n'
                           '[node name="Root" instance=ExtResource("1")]\n' for name in levels},
    }


def test_a_godot_scene_has_the_animations_that_other_files_hold_for_it(kineo):
    assert diff(kineo, godot_game(), godot_game()) == []
    assert set(diff(kineo, godot_game(), godot_game(2))) == {("changed", "animation", "go", None)}


def test_one_more_use_of_a_godot_scene_changes_no_other(kineo):
    changes = diff(kineo, godot_game(), godot_game(levels=("level", "zoo")))
    assert {change[0] for change in changes} == {"added"}


def test_changed_pictures_that_no_sheet_uses_are_counted(kineo):
    same = {**packed(ART), "ui/same.png": noise(1)}
    assert diff(kineo, {**same, "ui/logo.png": noise(2)}, {**same, "ui/logo.png": noise(3)}) == []
    assert "1 changed picture that no sheet uses: 'ui/logo.png'" in kineo(
        "diff", "old", "new/").stderr
    write(kineo.folder, {"old/gone.png": noise(4), "new/fresh.png": noise(5)})
    assert "left out 3 changed pictures" in kineo("diff", "old", "new").stderr
    assert not kineo("diff", "old", "new", "-q").stderr
    assert not kineo("diff", "old", "old").stderr
    assert not kineo("diff", "old/frog.plist", "new/frog.plist").stderr


def test_pictures_are_not_said_to_be_in_the_folder_that_is_compared(kineo):
    write(kineo.folder, {"old/art/a.png": noise(1), "old/art/b.png": noise(2),
                         "new/art/a.png": noise(1)})
    for paths in (("old", "new"), ("old/", "./new/")):
        assert kineo("diff", *paths, status=1).stdout == "removed frame art/b.png\n"
