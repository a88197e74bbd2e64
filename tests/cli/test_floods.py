"""Files that name one thing very many times. Each takes a few seconds at most, and would outlast
the harness's timeout if the thing were worked through for every mention."""

import json
import struct
import zlib

import art_files as ase
import pytest
from engine_files import creator_clip, unity_clip, unity_meta
from godot_files import instancing, scene, track
from PIL import Image
from small_assets import flat, json_sheet, sequence, write

MANY = 100_000
LONG = "n" * (4 << 20)
DOT = flat(size=(1, 1))


def each(pattern, count=MANY):
    """The pattern so many times, with its number in place of each '#'."""
    return "".join(pattern.replace("#", str(number)) for number in range(count))


def wide(letter):
    """Keys that a search for one with that first letter has to compare."""
    return {f"{letter}{number}": 0 for number in range(2 * MANY)}


def errors(kineo, files):
    """The rules of the errors in the first of the files."""
    write(kineo.folder, {name: json.dumps(content) if isinstance(content, (dict, list)) else content
                         for name, content in files.items()})
    done = kineo("check", next(iter(files)), "--format", "json", status=(0, 1))
    return {one["rule"] for one in json.loads(done.stdout)["diagnostics"]
            if one["severity"] == "error"}


def pages():
    return {"a.atlas": each("a.png\npma: true\nf#\nbounds: 0,0,1,1\n\n")}


def page_header():
    return {"a.atlas": "a.png\n" + each("r#: 0\n", 2 * MANY) + "repeat: none\n"
            + each("f#\nbounds: 0,0,1,1\n", 2 * MANY)}


def pack_entries():
    entry = {"url": "a.png", "frameConfig": {"frameWidth": 4096}}
    files = [{"key": f"k{number}", **entry} for number in range(MANY)]
    return {"a.json": {"all": {**wide("p"), "defaultType": "spritesheet", "files": files}}}


def defold_spellings():
    ways = (f"{number:016b}".replace("0", "./").replace("1", ".//") for number in range(1 << 14))
    return {"a.atlas": "".join(f'images {{ image: "/{way}a.png" }}\n' for way in ways)}


@pytest.mark.parametrize("files", [pages, page_header, pack_entries, defold_spellings])
def test_a_large_picture_is_read_once(kineo, files):
    flat((9, 9, 9, 99), (4096, 4096)).save(kineo.folder / "a.png", compress_level=0)
    assert not errors(kineo, files())


def test_a_large_picture_is_stretched_once(kineo):
    page = "a.png\nsize: 4000,4000\nf#\nbounds: 0,0,1,1\n\n"
    write(kineo.folder, {"a.png": flat(size=(4096, 4096)), "a.atlas": each(page, 10_000)})
    kineo("unpack", "a.atlas", "-o", "out")
    assert len(list((kineo.folder / "out").iterdir())) == 10_000


def library_of(animation):
    """A scene whose library lists one animation many times."""
    members = each('&"go#": SubResource("go"),\n')
    return {"a.tscn": animation.replace("_data = {\n", "_data = {\n" + members)}


def instances_of(text):
    return {"a.tscn": instancing("b.tscn", 20_000), "b.tscn": text}


def sprite_frames(name="go", picture="frog.png", count=1):
    frames = ", ".join(['ExtResource("1")'] * count)
    return (f'[gd_scene format=3]\n[ext_resource path="{picture}" id="1"]\n'
            f'[sub_resource type="SpriteFrames" id="2"]\n'
            f'animations = [{{"name": "{name}", "frames": [{frames}]}}]\n'
            '[node name="Root" type="Node2D"]\n')


SPRITE = '[node name="S#" type="Sprite2D" parent="."]\n'
ANIMATED = '[node name="S#" type="AnimatedSprite2D" parent="."]\nsprite_frames = SubResource("2")\n'


def flicker(path):
    return track(path, [(number / MANY, number % 2) for number in range(MANY)], update=1)


def godot_wide_node():
    return instances_of(scene(sprite=each("s# = 0\n", 2 * MANY)))


def godot_long_node_name():
    return instances_of(scene().replace("Frog", LONG))


def godot_long_path():
    return library_of(scene(track("Frog:" + LONG, [(0, 0)])))


def godot_wide_animation():
    return library_of(scene(each("l# = 0\n", 2 * MANY)))


def godot_faulty_keys():
    return library_of(scene(track("Frog:position", [(0, 0)] * 1000)))


def godot_empty_library():
    text = scene().replace("_data = {\n", "_data = {\n" + each('"#": null,\n', 2 * MANY))
    return {"a.tscn": text.replace("libraries = {\n",
                                   "libraries = {\n" + each('"#": SubResource("all"),\n'))}


def godot_long_animation_name():
    return {"a.tscn": sprite_frames(name=LONG) + each(ANIMATED, 90_000)}


def godot_long_sampled_name():
    sprite = ANIMATED.replace("S#", "S") + f'animation = "{LONG}"\n'
    frames = "[sub_resource" + sprite_frames(LONG).split("[sub_resource")[1].split("[node")[0]
    return {"a.tscn": scene(flicker("S:frame"), more=sprite).replace("[node", frames + "[node", 1)}


def godot_crowded_animations():
    return library_of(scene(more=each(SPRITE + 'texture = ExtResource("1")\n', 90_000)))


def godot_deep_paths():
    chain = {f"{level}.tscn": instancing(f"{level + 1}.tscn").replace("N0", "n" * 255)
             for level in range(60)}
    return {**chain, "60.tscn": scene(more=each(SPRITE, 90_000))}


def creator_shared(**objects):
    settings, *rest = creator_clip(**objects)
    return {"assets/a.anim": [{**settings, "_tracks": settings["_tracks"] * 2 * MANY}, *rest]}


def creator_wide_track():
    return creator_shared(track=wide("_"))


def creator_long_uuid():
    return creator_shared(uuid=LONG)


def unity_long_sprite_name():
    return {"Assets/a.anim": unity_clip(*[(0, 1)] * MANY),
            "Assets/a.png.meta": unity_meta((LONG, 1, 0)), "Assets/a.png": flat()}


def defold_renamings():
    patterns = "a=" + "a" * 64 + ",a=" + "a" * 64 + ",a=a" * 900
    return {"a.atlas": each('images { image: "/a#.png" }\n') + f'rename_patterns: "{patterns}"'}


def aseprite_padded_cel():
    """Deflate may hold any number of empty blocks."""
    whole = zlib.compress(bytes(4))
    padded = whole[:2] + b"\0\0\0\xff\xff" * 2_000_000 + whole[2:]
    cel = ase.cel_of(2, struct.pack("<HH", 1, 1) + padded, 0)
    return {"a.aseprite": ase.aseprite([[ase.layer(), cel]] + [[ase.link(0, 0)]] * 65_000)}


@pytest.mark.parametrize("files", [
    godot_wide_node, godot_long_node_name, godot_long_path, godot_wide_animation,
    godot_faulty_keys, godot_empty_library, godot_long_animation_name, godot_long_sampled_name,
    godot_crowded_animations, godot_deep_paths, creator_wide_track, creator_long_uuid,
    unity_long_sprite_name, defold_renamings, aseprite_padded_cel,
])
def test_what_is_read_for_each_mention_meets_a_limit(kineo, files):
    assert "over-limit" in errors(kineo, {**files(), "frog.png": DOT})


def godot_overrides():
    return {"a.tscn": scene(flicker("Frog:flip_h"), flicker("Frog:hframes"),
                            more='[node name="Frog" parent="."]\n' * 90_000)}


def godot_long_picture_name():
    return {"a.tscn": sprite_frames(picture=LONG, count=MANY // 2) + ANIMATED}


def godot_misspelt_scene():
    paths = each('[ext_resource type="PackedScene" path="res://B.tscn" id="b#"]\n', 20_000)
    nodes = each(SPRITE + 'texture = ExtResource("b#")\n', 20_000)
    return {"a.tscn": scene(more=paths + nodes),
            "b.tscn": scene(more=each('[sub_resource type="Curve" id="#"]\n', 2 * MANY))}


def creator_wide_meta():
    members = {str(number): {"uuid": f"a@{number}"} for number in range(2 * MANY)}
    return {"assets/a.anim": creator_clip(), "assets/a.meta": {**wide("i"), "subMetas": members}}


def unity_wide_settings():
    start, rest = unity_clip((0, 0)).split("  - curve:")
    curve, settings = rest.split("  m_Anim")
    curves = each("  - curve:" + curve.replace("path: ", "path: p#"))
    return {"Assets/a.anim": f"{start}{curves}  m_Anim{settings}" + each("    m_#: 0\n", 2 * MANY)}


def defold_long_ways():
    return {"a.atlas": each(f'images {{ image: "/{"./" * 2000}#.png" }}\n', 5000)}


@pytest.mark.parametrize("files, expected", [
    (godot_overrides, set()),
    (godot_long_picture_name, {"texture-missing"}),
    (godot_misspelt_scene, {"file-missing"}),
    (creator_wide_meta, {"unknown-frame"}),
    (unity_wide_settings, set()),
    (defold_long_ways, {"texture-missing"}),
])
def test_what_mentions_share_is_looked_up_once(kineo, files, expected):
    assert errors(kineo, {**files(), "frog.png": DOT}) == expected


def test_the_search_for_a_length_ends_where_an_endless_action_starts_finite_ones(kineo):
    second = {"do": "delay", "duration": 1}
    stop = sequence(second, second, {"do": "stop", "tag": 1})
    start = sequence({"do": "run", "action": stop}, second)
    work = {"do": "repeat", "times": 90_000, "action": {"do": "show"}}
    nodes = [{"name": "a", "actions": [{"do": "repeatForever", "action": one}
                                       for one in (start, work)]}]
    write(kineo.folder, {"a.json": json.dumps({"kineo": 1, "nodes": nodes})})
    assert "never ends" in kineo("render", "a.json", "-o", "out", status=2).stderr


def summary_of_diff(kineo, old, new):
    write(kineo.folder, {"old.json": json.dumps(old), "new.json": json.dumps(new)})
    lines = kineo("diff", "old.json", "new.json", status=1).stdout.splitlines()
    return [line.split()[0] for line in lines]


def test_diff_finds_each_of_many_renamed_frames(kineo):
    side = 400
    colours = b"".join(number.to_bytes(3, "big") for number in range(side * side))
    Image.frombytes("RGB", (side, side), colours).save(kineo.folder / "frog.png")
    boxes = [(x, y, 1, 1) for y in range(side) for x in range(side)]
    old = json_sheet({f"{number}a": box for number, box in enumerate(boxes)})
    new = json_sheet({f"{number}b": box for number, box in enumerate(reversed(boxes))})
    assert summary_of_diff(kineo, old, new).count("renamed") == side * side


def test_diff_gives_up_on_many_animations_that_start_alike(kineo):
    write(kineo.folder, {"frog.png": DOT})

    def tagged(letter, end):
        tags = [{"name": f"{letter}{number}", "from": 0, "to": end} for number in range(MANY)]
        return json_sheet({name: (0, 0, 1, 1) for name in "abc"}, frameTags=tags)

    words = summary_of_diff(kineo, tagged("a", 1), tagged("b", 2))
    assert (words.count("removed"), words.count("added")) == (MANY, MANY)
