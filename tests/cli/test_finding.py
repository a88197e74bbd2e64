"""Textures and sheets are found wherever a project keeps them, and names are read as they are."""

import json
import unicodedata

import pytest
from small_assets import (
    HOPS, check, flat, jobs, json_frame, json_sheet, moves, plist_sheet, rules_by_file, scene,
    write,
)

TINY = flat(size=(8, 8))


def texture_of(kineo, sheet, *arguments, **options):
    (job,) = [each for each in jobs(kineo, *arguments, **options) if each["path"] == sheet]
    return job["textures"][0]["path"]


def played(kineo, *arguments):
    return {each["name"]: [step["frame"] for step in each["frames"]]
            for job in jobs(kineo, *arguments) for each in job["animations"]}


def sparrow(names, texture="a.png"):
    rows = [f'<SubTexture name="{name}" x="{8 * i}" y="0" width="8" height="8"/>\n'
            for i, name in enumerate(names)]
    return f'<TextureAtlas imagePath="{texture}">\n{"".join(rows)}</TextureAtlas>\n'


@pytest.mark.parametrize("written, files, wanted", [
    ("frog.png", {"art/frog.png": flat()}, "art/frog.png"),
    ("frog.png", {"frog.png": flat(), "a/x/frog.png": flat()}, "frog.png"),
    ("a/b/frog.png", {"a/b/frog.png": flat()}, "a/b/frog.png"),
    ("images/frog.png", {"a/b/frog.png": flat()}, "a/b/frog.png"),
    ("frog.png", {"a/c/frog.png": flat(), "art/frog.png": flat()}, "a/c/frog.png"),
    ("frog.png", {"a/c/frog.png": TINY, "art/frog.png": flat()}, "art/frog.png"),
    ("y/frog.png", {"p/x/frog.png": flat(), "p/y/frog.png": flat()}, "p/y/frog.png"),
    ("frog.png", {"a/c/frog.png": flat(), "a/c/frog.json": json_sheet(), "art/frog.png": flat()},
     "art/frog.png"),
    ("", {"art/frog.png": flat()}, "art/frog.png"),
])
def test_the_nearest_free_picture_that_fits_is_taken(kineo, written, files, wanted):
    write(kineo.folder, {"a/b/frog.plist": plist_sheet(texture=written), **files})
    assert texture_of(kineo, "a/b/frog.plist", ".") == wanted
    assert check(kineo, ".") == []
    assert rules_by_file(check(kineo, ".", "--enable", "found-elsewhere")) == [
        ("a/b/frog.plist", "found-elsewhere")]


@pytest.mark.parametrize("files", [
    {"sd/frog.plist": plist_sheet(), "sd/frog.png": flat()},
    {"frog.plist": plist_sheet(), "frog.png": flat()},
    {"x/toad.json": json_sheet(texture="../sd/frog.png"), "sd/frog.png": flat()},
    {"sd/frog.png": TINY},
    {".cache/frog.png": flat()},
])
def test_some_pictures_are_never_taken(kineo, files):
    write(kineo.folder, {"hd/frog.plist": plist_sheet(), **files})
    assert rules_by_file(check(kineo, ".")) == [("hd/frog.plist", "texture-missing")]


def test_a_tie_lists_the_candidates_unless_the_declared_size_tells(kineo):
    pictures = {"x/frog.png": flat(), "y/frog.png": flat(size=(64, 16))}
    write(kineo.folder, {"a/frog.plist": plist_sheet(), **pictures})
    (found,) = check(kineo, ".")
    assert found["rule"] == "texture-missing" and "'x/frog.png', 'y/frog.png'" in found["message"]
    write(kineo.folder, {"a/frog.plist": plist_sheet(size="{64,16}")})
    assert texture_of(kineo, "a/frog.plist", ".") == "y/frog.png"


@pytest.mark.parametrize("marker", ["kineo.json", "project.godot", ".cocos-project.json"])
def test_a_file_named_alone_has_its_project_as_its_root(kineo, marker):
    write(kineo.folder, {"game/a/frog.plist": plist_sheet(), "game/art/frog.png": flat()})
    assert [each["rule"] for each in check(kineo, "game/a/frog.plist")] == ["texture-missing"]
    write(kineo.folder, {f"game/{marker}": "{}"})
    assert check(kineo, "game/a/frog.plist") == []
    inside = kineo.folder / "game/a"
    assert texture_of(kineo, "frog.plist", "frog.plist", cwd=inside) == "../art/frog.png"
    assert [each["rule"] for each in check(kineo, "game/a")] == ["texture-missing"]


@pytest.mark.parametrize("written", ["frog.png", "C:\\art\\frog.png"])
def test_the_picture_with_the_stem_is_used_if_only_it_fits(kineo, written):
    write(kineo.folder, {"old.plist": plist_sheet(texture=written), "old.png": flat(),
                         "frog.png": TINY})
    assert rules_by_file(check(kineo, "old.plist")) == [("old.plist", "texture-renamed")]
    assert texture_of(kineo, "old.plist", "old.plist") == "old.png"


@pytest.mark.parametrize("listed", [(), ("frog.plist",)])
def test_an_animation_file_takes_the_nearest_sheet_in_the_root(kineo, listed):
    write(kineo.folder, {
        "game/moves/hop.plist": moves(sheets=listed),
        "game/sheets/frog.plist": plist_sheet(), "game/sheets/frog.png": flat(),
        "far/frog.plist": plist_sheet(), "far/frog.png": flat(),
    })
    assert check(kineo, ".") == []
    assert texture_of(kineo, "game/moves/hop.plist", ".") == "game/sheets/frog.png"


def test_an_animation_file_may_keep_the_metadata_of_a_sheet(kineo):
    copied = {**moves(), "metadata": plist_sheet(texture="gone.png")["metadata"]}
    write(kineo.folder, {"moves.plist": copied, "frog.plist": plist_sheet(), "frog.png": flat()})
    assert played(kineo, "moves.plist") == {"hop": HOPS}


def test_an_svg_texture_is_not_called_corrupt(kineo):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="16"/>'
    write(kineo.folder, {"frog.json": json_sheet(texture="frog.svg"), "frog.svg": drawing})
    assert check(kineo, ".") == []


def test_a_name_in_another_normal_form_is_said_to_be(kineo):
    composed, decomposed = "héros.png", unicodedata.normalize("NFD", "héros.png")
    write(kineo.folder, {"frog.plist": plist_sheet([decomposed], composed), decomposed: flat(),
                         "moves.plist": moves([composed])})
    assert ["Unicode normalisation" in each["message"] for each in check(kineo, ".")] == [True] * 2


def test_a_guessed_encoding_is_a_warning_until_it_is_stated(kineo):
    write(kineo.folder, {"a.xml": sparrow(["歩く1", "歩く2"]).encode("shift_jis"), "a.png": flat()})
    assert [(each["rule"], each["line"]) for each in check(kineo, ".")] == [("unknown-encoding", 2)]
    assert check(kineo, ".", "--encoding", "shift_jis") == []


def test_a_sparrow_name_may_hold_a_bracket(kineo):
    names = ["<0000", "a<b&c<<", "<!--", "&lt;x"]
    write(kineo.folder, {"a.xml": sparrow(names), "a.png": flat()})
    listed = [frame["name"] for frame in jobs(kineo, "a.xml")[0]["frames"]]
    assert sorted(listed) == sorted([*names[:3], "<x"])
    write(kineo.folder, {"a.xml": sparrow(names[:1])})
    assert check(kineo, ".") == []


def test_a_lost_quote_is_still_a_syntax_error(kineo):
    write(kineo.folder, {"a.xml": sparrow("ab").replace('"8"/>', '"8/>', 1), "a.png": flat()})
    assert rules_by_file(check(kineo, ".")) == [("a.xml", "syntax")]


@pytest.mark.parametrize("frames, tags, wanted", [
    ("cat 0,cat 1,dog 0,dog 1", {"sit": (0, 1), "run": (0, 1)}, [[0, 1], [2, 3]]),
    ("cat 0,cat 1,cat 2,dog 0,dog 1", {"a": (0, 0), "b": (1, 1), "c": (0, 1)}, [[0], [1], [3, 4]]),
    ("cat 0,cat 1,ant 0,ant 1,dog 0,dog 1", {"cat": (0, 1), "dog": (0, 1)}, [[0, 1], [4, 5]]),
    ("bush,cat 0,cat 1", {"a": (0, 0), "b": (0, 1)}, [[0], [1, 2]]),
    ("c-a 0,c-b 0,c-b 1,d-a 0,d-a 1", {"a": (0, 0), "b": (1, 2), "c": (0, 1)},
     [[0], [1, 2], [3, 4]]),
    # The rest come from one file.
    ("cat 0,cat 1,cat 2", {"all": (0, 2), "sit": (0, 1)}, [[0, 1, 2], [0, 1]]),
    ("sit 0,sit 1,run 0,run 1", {"sit": (0, 1), "run": (2, 3)}, [[0, 1], [2, 3]]),
    ("c (a) 0,c (a) 1,c (b) 0,c (b) 1", {"all": (0, 1), "sit": (0, 0)}, [[0, 1], [0]]),
])
def test_a_tag_counts_from_its_own_aseprite_file(kineo, frames, tags, wanted):
    names = frames.split(",")
    boxes = {name: json_frame((8 * i, 0, 8, 8), duration=100) for i, name in enumerate(names)}
    listed = [{"name": name, "from": first, "to": last} for name, (first, last) in tags.items()]
    write(kineo.folder, {"frog.json": json_sheet(boxes, frameTags=listed), "frog.png": flat()})
    assert list(played(kineo, ".").values()) == [[names[i] for i in each] for each in wanted]


def test_a_lone_frame_has_its_whole_name_and_answers_to_its_old_one(kineo):
    names = ["pear.png", "pear2.png", "plum3.png", "a1.png", "a1_1.png", "a1_2.png"]
    write(kineo.folder, {"frog.plist": plist_sheet(names), "frog.png": flat()})
    assert played(kineo, ".") == {
        "pear": names[:1], "pear2": names[1:2], "plum3": names[2:3], "a1.png": names[3:4],
        "a1": names[4:]}
    kineo("render", "frog.plist", "-a", "plum", "-o", "out")
    assert (kineo.folder / "out/plum/0000.png").exists()
    write(kineo.folder, {"scene.json": scene({"do": "animate", "animation": "plum"})})
    assert check(kineo, "scene.json") == []


def test_a_name_that_one_job_lists_is_not_inferred_in_another(kineo):
    write(kineo.folder, {"frog.plist": plist_sheet(), "frog.png": flat(),
                         "a.plist": moves(name="hop"), "b.plist": moves(name="jump")})
    kineo("render", ".", "-a", "hop", "-o", "out/{file}.gif")
    assert [path.name for path in (kineo.folder / "out").iterdir()] == ["a.gif"]
    kineo("render", "b.plist", "-a", "hop", "-o", "inferred.gif")


def test_list_aligns_long_paths_but_not_one_that_stands_out(kineo):
    folders = ["a" * 50, "b" * 70, "c" * 60, "d" * 200]
    write(kineo.folder, {f"{folder}/{name}": content for folder in folders
                         for name, content in [("f.plist", plist_sheet()), ("frog.png", flat())]})
    columns = [line.index("hop") for line in kineo("list", ".").stdout.splitlines()]
    assert columns == [width + len("/f.plist  ") for width in (70, 70, 70, 200)]


def test_list_gives_a_line_an_animation(kineo):
    write(kineo.folder, {"frog.plist": plist_sheet([*HOPS, "\x9blogo.png"]), "frog.png": flat(),
                         "sub/b.json": json_sheet(["rest1", "rest2"], "b.png"),
                         "sub/b.png": flat()})
    assert kineo("list", ".").stdout.splitlines() == [
        "frog.plist  hop     3 frames    0.30 s  8x8",
        "sub/b.json  rest    2 frames    0.20 s  8x8"]
    assert json.loads(kineo("list", ".", "-a", "r*", "--json").stdout) == {
        "file": "sub/b.json", "name": "rest", "frames": 2, "duration": 0.2, "size": [8, 8]}
    assert "--stills" in kineo("list", ".", "-a", "*logo").stderr
    stills = kineo("list", ".", "--stills", "-a", "*logo").stdout
    assert "logo" in stills and "\x9b" not in stills
    assert "did you mean 'rest'" in kineo("list", ".", "-a", "resy", status=2).stderr
