"""The projects of Unity, Cocos Creator 3 and Defold, and Phaser's packs."""

import json
import random
import shutil
from pathlib import Path

import pytest
from engine_files import unity_clip, unity_meta
from PIL import Image, ImageOps
from small_assets import check, flat, jobs, noise, write

SAMPLES = Path(__file__).resolve().parents[1] / "samples/engines"


def animations(kineo, *arguments):
    return {
        each["name"]: [(step["frame"], round(step["duration"], 4)) for step in each["frames"]]
        for job in jobs(kineo, *arguments) for each in job["animations"]
        if not each.get("inferred")
    }


def unity_project(clip):
    # As doubles, the two IDs are equal.
    meta = unity_meta(("low", 2**62, 0), ("high", 2**62 + 1, 8))
    return {"Assets/a.png": flat(size=(8, 16)), "Assets/a.png.meta": meta, "Assets/go.anim": clip}


def test_unity_keys_last_from_the_start_to_the_end(kineo):
    write(kineo.folder, unity_project(unity_clip((0.1, 2**62 + 1), (0.4, 0), (0.5, 2**62), (2, 0))))
    assert animations(kineo, ".") == {"go": [("high", 0.4), (None, 0.1), ("low", 0.5), (None, 0)]}


def test_unity_counts_rows_from_the_bottom(kineo):
    write(kineo.folder, unity_project(""))
    frames = json.loads(kineo("info", "Assets/a.png.meta", "--json").stdout)["frames"]
    assert {each["name"]: each["rect"][1] for each in frames} == {"low": 8, "high": 0}


def test_creator_3_mirrors_a_ping_pong_and_finds_frames_without_their_suffix(kineo):
    there = [("gem_0.png", 0.1), ("gem_1.png", 0.2), ("gem_2.png", 0.1)]
    assert animations(kineo, SAMPLES / "creator/assets/clips/shine.anim") == {
        "shine": there + there[::-1]}


def test_defold_tiles_wrap_round_and_flip(kineo):
    found = animations(kineo, SAMPLES / "defold/main/tiles.tilesource")
    assert [name for name, _ in found["round"]] == ["2", "1", "6", "5"]
    kineo("unpack", SAMPLES / "defold/main/tiles.tilesource", "-o", ".")
    pictures = {path.stem: Image.open(path).convert("RGBA") for path in kineo.folder.rglob("*.png")}
    assert pictures["1-flip-h"].tobytes() == ImageOps.mirror(pictures["1"]).tobytes()
    assert pictures["4-flip-hv"].tobytes() == pictures["4"].rotate(180).tobytes()


def test_a_range_is_not_ignored_in_silence(kineo):
    done = kineo("info", SAMPLES / "defold/main/tiles.tilesource", "--range", "0-1")
    assert "--from-frames" in done.stderr


def test_a_pack_is_found_wherever_it_is_named(kineo):
    entry = {"type": "spritesheet", "key": "a", "frameConfig": {"frameWidth": 8, "startFrame": -2}}
    write(kineo.folder, {
        "art/a.png": flat(size=(32, 8)), "art/pack.json": {"all": {"files": [entry]}},
        "code/anims.json": {"anims": [{"key": "go", "frames": "a", "frameRate": 4}]},
    })
    expected = {"go": [("a/0", 0.25), ("a/1", 0.25)]}
    assert animations(kineo, "code/anims.json", "art/pack.json") == expected
    assert animations(kineo, "code/anims.json", "--search", "art") == expected
    assert animations(kineo, ".") == expected


@pytest.mark.parametrize("files, rule, line", [
    (unity_project(unity_clip((0, 7), (0.5, 7))), "unknown-frame", 8),
    (unity_project(unity_clip((0, 7), (0.5, 8), guid="f" * 32)), "unknown-frame", 8),
    (unity_project(unity_clip((0, 7), guid="0" * 16 + "f" * 16)), "sheet-not-loaded", 8),
    (unity_project(unity_clip((0.5, 0), (0.2, 0))), "bad-delay", 9),
    (unity_project(unity_clip((0, 0)) + "  é: &a [é]\n  b: *a\n"), "syntax", 14),
    (unity_project(unity_clip((0, 0)) + "  a: " + "[" * 40000), "over-limit", 13),
    ({"Assets/a.png.meta": unity_meta(("a", 1, 0))}, "texture-missing", 3),
    ({"a.atlas": 'images {\n image: "/builtins/a.png"\n}'}, "sheet-not-loaded", 2),
    ({"a.atlas": 'images {\n image: "/lib/a.png"\n}', "game.project": "[project]\ndependencies#0"},
     "sheet-not-loaded", 2),
    ({"a.atlas": 'images {\n image: "/lib/a.png"\n}', "game.project": ""}, "texture-missing", 2),
    ({"a.atlas": '\nanimations {\n id: "a"\n}'}, "empty-animation", 2),
    ({"a.atlas": 'images {\n image: "/a.png\n}'}, "syntax", 2),
    ({"a.atlas": "images {" * 100000}, "over-limit", 1),
    ({"a.tilesource": 'image: "/a.png"\ntile_width: 9\ntile_height: 9', "a.png": flat(size=(8, 8))},
     "frame-out-of-bounds", 1),
    ({"a.tilesource": 'image: "/a.png"\ntile_width: 1\ntile_height: 1',
      "a.png": flat(size=(600, 600))}, "over-limit", 1),
    ({"assets/a.anim": '[{"__type__": "cc.AnimationClip",\n"_tracks": [{"__id__": 1}]}]'},
     "wrong-type", 2),
])
def test_a_fault_gets_one_report_at_its_line(kineo, files, rule, line):
    write(kineo.folder, files)
    assert [(each["rule"], each["line"]) for each in check(kineo, ".")] == [(rule, line)]


def test_a_walk_counts_what_it_cannot_read(kineo):
    write(kineo.folder, {**unity_project(bytes(20) + b"2019.4.30f1\0"), "a.scn": b"RSRC\0\0"})
    skipped = json.loads(kineo("check", ".", "--format", "json").stdout)["skipped"]
    assert {each["kind"] for each in skipped} == {"binary Unity clip", "binary Godot resource"}


def random_names(seed):
    choose = random.Random(seed)
    letters = "ab \"'\\#;:=,[]{}()<&*%-é跑😀"
    return [f"{index}{''.join(choose.choices(letters, k=8))}" for index in range(40)]


def godot_text(names, choose):
    def quoted(name):
        return '&"' + "".join(
            choose.choice([f"\\U{ord(c):06x}", "\\" + c if c in '"\\' else c]) for c in name) + '"'

    def gap():
        return choose.choice(["", " ", "\n", "\t", ' ; "[\n'])

    entries = "".join(f'{{{gap()}"name"{gap()}:{quoted(name)},{gap()}Vector2i(1, 2): Other("]"),'
                      f'"frames":[ExtResource({gap()}1)]}}{gap()},' for name in names)
    return ('[gd_resource type="SpriteFrames" format=3]\n[ext_resource path="a.png" id=1]\n'
            f"[resource]\nanimations = Array[Dictionary]([{entries}])")


def defold_text(names, choose):
    def quoted(name):
        return " ".join(
            choose.choice(['"{}"', "'{}'"]).format(
                c if c not in "\"'\\" and choose.random() < 0.5
                else "".join(f"\\{byte:03o}" for byte in c.encode())) for c in name)

    return "".join(f'animations {{ id: {quoted(name)} # "{{\n images{choose.choice(["", ":"])} '
                   '{ image: "/a.png" } }\n' for name in names)


def unity_text(names, choose):
    return unity_meta(*((name, choose.randrange(1, 2**63), 0) for name in names))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name, spell, part", [
    ("a.tres", godot_text, "animations"),
    ("a.atlas", defold_text, "animations"),
    ("a.png.meta", unity_text, "frames"),
])
def test_any_spelling_of_any_name_reads_back(kineo, name, spell, part, seed):
    names = random_names(seed)
    text = spell(names, random.Random(seed))
    saved = [text, "\ufeff" + text, text.replace("\n", "\r\n"), text.encode("utf-16")][seed]
    write(kineo.folder, {"a.png": noise(1, (8, 8)), name: saved})
    found = json.loads(kineo("info", name, "--json").stdout)[part]
    assert [each["name"] for each in found] == names


@pytest.mark.parametrize("project", ["godot3", "godot4", "unity", "creator", "defold", "phaser"])
def test_damage_gives_reports_at_real_lines(kineo, project):
    choose = random.Random(project)
    shutil.copytree(SAMPLES / project, kineo.folder, dirs_exist_ok=True)
    suffixes = {".tscn", ".tres", ".anim", ".meta", ".atlas", ".tilesource", ".json"}
    paths = sorted(path for path in kineo.folder.rglob("*") if path.suffix in suffixes)
    for index in range(150):
        path = choose.choice(paths)
        text = bytearray(path.read_bytes())
        for _ in range(choose.randrange(1, 4)):
            at = choose.randrange(len(text))
            piece = choose.choice([b"", b'"', b"[", b"}", b"-", b"1e99", b"\n", b"\0", b"null"])
            text[at:at + choose.randrange(8)] = piece
        path.with_name(f"{index}-{path.name}").write_bytes(text)
    found = check(kineo, ".")
    assert any(each["rule"] == "syntax" for each in found)
    for each in found:
        lines = (kineo.folder / each["file"]).read_bytes().count(b"\n") + 1
        assert (each.get("line") or 0) <= lines
