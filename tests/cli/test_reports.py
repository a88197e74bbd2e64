"""What a run over a whole game says: skipped files, floods, baselines and the game's source."""

import json

import pytest
from PIL import Image
from small_assets import HOPS, check, flat, moves, plist_sheet, rules_by_file, write

FROG = {"res/frog.plist": plist_sheet(), "res/frog.png": flat()}
FOREIGN = {
    "a_ske.json": {"armature": []}, "b_ske.json": {"armature": [{"frames": []}]},
    "fire.plist": {"maxParticles": 9}, "boy.skel": b"\0\1", "package.json": {"name": "x"},
    "spr.yy": '{"resourceType": "GMSprite", "frames": [{"name": "a",},],}',
}
SKIPPED = ("skipped 2 DragonBones skeletons, 1 GameMaker resource, 1 Spine skeleton, "
           "1 particle system")
KNOWN = ("--baseline", "known.json")


def test_a_walk_says_what_it_skipped(kineo):
    write(kineo.folder, FOREIGN)
    for command in "check", "info":
        assert f"in '.'; {SKIPPED}" in kineo(command, ".", status=1).stderr
    write(kineo.folder, FROG)
    for command in "check", "list":
        assert SKIPPED in kineo(command, ".").stderr.splitlines()
        assert kineo(command, ".", "-q").stderr == ""
    skipped = json.loads(kineo("check", ".", "--format", "json").stdout)["skipped"]
    assert skipped[0] == {"kind": "DragonBones skeleton", "count": 2} and len(skipped) == 4


@pytest.mark.parametrize("name, content, kind", [
    ("a.csb", b"{\0\0\0", "Cocos Studio"), ("a.yy", "{\n a: 1", "GameMaker"),
    ("a.import", "[remap]\n", "Godot"),
])
def test_a_foreign_file_is_named_for_what_it_is(kineo, name, content, kind):
    write(kineo.folder, {name: content})
    (found,) = check(kineo, name)
    assert found["rule"] == "unknown-format" and kind in found["message"]


@pytest.mark.parametrize("count, closing", [(5, []), (40, ["and 35 more [unknown-frame]"])])
def test_a_flood_folds_in_text_only(kineo, count, closing):
    write(kineo.folder, {**FROG, "res/moves.plist": moves([f"gone{n}" for n in range(count)])})
    for text in kineo("check", ".", status=1).stdout, kineo("info", ".", status=1).stderr:
        said = [line.split(": ", 1)[1] for line in text.splitlines() if line.startswith("res/")]
        assert said[5:] == closing and len(said) >= 5
    assert len(check(kineo, ".")) == count


def faulty(**animations):
    lists = {name: moves(frames)["animations"]["hop"] for name, frames in animations.items()}
    return {**FROG, "res/moves.plist": {**moves(), "animations": lists}}


def test_a_baseline_hides_old_reports_wherever_they_move(kineo):
    write(kineo.folder, faulty(old=["gone"]))
    kineo("check", "res", *KNOWN, "--update-baseline")
    write(kineo.folder, faulty(fine=HOPS, old=["gone"]))
    assert "0 warnings; 1 more in the baseline" in kineo("check", "res", *KNOWN).stderr
    kineo("check", ".", "--baseline", "../known.json", cwd=kineo.folder / "res")
    kineo("check", kineo.folder / "res", *KNOWN)
    write(kineo.folder, faulty(new=["lost"], old=["gone"]))
    assert ["'lost'" in each["message"] for each in check(kineo, ".", *KNOWN)] == [True]
    write(kineo.folder, faulty(fine=HOPS))
    assert "1 not seen" in kineo("check", "res", *KNOWN).stderr


def test_a_baseline_is_sorted_with_an_entry_a_line(kineo):
    write(kineo.folder, faulty(z=["gone"], a=["lost"]))
    kineo("check", ".", *KNOWN, "--update-baseline")
    text = (kineo.folder / "known.json").read_text()
    assert [each["path"][1] for each in json.loads(text)["baseline"]] == ["a", "z"]
    assert len(text.splitlines()) == 4
    kineo("check", ".", *KNOWN, "--update-baseline", "--code", ".", "--enable", "unused-frame")


def test_reports_with_one_key_path_are_counted(kineo):
    def sheet(*names):
        rows = [f'<SubTexture name="{n}" x="900" y="0" width="8" height="8"/>\n' for n in names]
        return {"a.xml": f'<TextureAtlas imagePath="a.png">\n{"".join(rows)}</TextureAtlas>'}

    write(kineo.folder, {**sheet("old"), "a.png": flat()})
    kineo("check", ".", *KNOWN, "--update-baseline")
    write(kineo.folder, sheet("new", "old"))
    assert ["'new'" in each["message"] for each in check(kineo, ".", *KNOWN)] == [True]


@pytest.mark.parametrize("text, rule, line", [
    (None, "file-missing", None), ('{"baseline": [\n<<<<<<< HEAD\n]}', "syntax", 2),
    ("[]", "wrong-type", 1), ('{"baseline": [\n\n{"file": "a", "path": []}]}', "missing-key", 3),
    ('{"baseline": [{"file": "a", "rule": "b", "path": [\n{}]}]}', "wrong-type", 2),
])
def test_a_faulty_baseline_gets_its_line_and_cause(kineo, text, rule, line):
    write(kineo.folder, {**FROG, "known.json": text})
    found = check(kineo, "res", *KNOWN)
    assert [(each["file"], each["rule"], each["line"]) for each in found] == [
        ("known.json", rule, line)]


@pytest.mark.parametrize("arguments, status, cause", [
    ("res --update-baseline", 2, "--baseline FILE"),
    ("res --update-baseline --baseline k --shard 1/2", 2, "--shard"),
    ("res --update-baseline --baseline res/frog.plist", 2, "overwrite an input"),
    ("empty --update-baseline --baseline k", 1, "found no"),
    ("res --code nowhere", 2, "not a folder or a file"),
])
def test_what_cannot_work_is_refused(kineo, arguments, status, cause):
    write(kineo.folder, {**FROG, "empty/notes": ""})
    assert cause in kineo("check", *arguments.split(), status=status).stderr
    assert not (kineo.folder / "k").exists()


@pytest.mark.parametrize("name, source", [
    ("a.cpp", '\nSprite::createWithSpriteFrameName( "gone.png" );'),
    ("a.cpp", 'char q = \'"\'; /* a\n*/ getSpriteFrameByName("gone.png");'),
    ("a.cpp", '#if 0 \n#else getSpriteFrameByName("gone.png");'),
    ("a.cpp", '\ngetSpriteFrameByName("hop_1");'),
    ("a.cpp", '\r\nf("http://x"); getSpriteFrameByName("gone.png");'.encode("utf-16")),
    ("a.m", '\n[cache spriteFrameByName:@"gone.png"];'),
    ("a.js", "\nnew cc.Sprite('#gone.png')"),
    ("a.ts", '\natlas.getSpriteFrame("gone")'),
    ("a.lua", '--[==[ ]] "\n]==] display.newSprite("#gone.png", 1, 2)'),
])
def test_a_frame_that_the_source_names_must_exist(kineo, name, source):
    write(kineo.folder, {**FROG, f"src/{name}": source})
    found = check(kineo, "res", "--code", "src")
    assert [(each["file"], each["rule"], each["line"]) for each in found] == [
        (f"src/{name}", "unknown-frame-in-code", 2)]


@pytest.mark.parametrize("files", [
    {"a.cpp": '// getSpriteFrame("gone.png")\n/* getSpriteFrame("gone.png") */'},
    {"a.cpp": '#if 0\n#ifdef A\n#endif\ngetSpriteFrame("gone.png");\n#endif'},
    {"a.cpp": 'getSpriteFrame("gone" + n); getSpriteFrame(format("gone%d.png", n));'},
    {"a.cpp": 'Sprite::create("gone.png"); my_getSpriteFrame("gone.png"); getSpriteFrame("");'},
    {"a.cpp": 'getSpriteFrame("gone.png");', "b.cpp": 'addSpriteFrame(f(x), "gone.png");'},
    {"a.cpp": 'getSpriteFrame("gone.png"); addSpriteFrame(f, name);', "gone.png": flat()},
    {"a.cpp": b'getSpriteFrame("gone.png");\0\1\2\3'},
    {"a.cpp": 'getSpriteFrame("gone.png");', "res/b.json": '{"frames": {'},
    {"a.cpp": 'getSpriteFrame("gone.png");', "kineo.json": {"exclude": ["a.cpp"]}},
    {"a.lua": '-- getSpriteFrame("gone.png")\n--[[\ngetSpriteFrame("gone.png")]]'},
    {"a.js": 'fill("#ff0000"); $("#canvas"); getSpriteFrame(`gone${n}.png`)'},
    {"a.js": 'atlas.getSpriteFrame("hop_1")'},
    {"notes.md": 'getSpriteFrame("gone.png")'},
])
def test_the_source_gives_no_false_alarm(kineo, files):
    write(kineo.folder, {**FROG, **files})
    rules = [each["rule"] for each in check(kineo, ".", "--code", ".")]
    assert "unknown-frame-in-code" not in rules


def test_sheets_that_were_not_named_count_too(kineo):
    write(kineo.folder, {**FROG, "res/toad.plist": plist_sheet(["toad.png"]),
                         "a.cpp": 'getSpriteFrame("toad.png");'})
    assert check(kineo, "res/frog.plist", "--code", "a.cpp") == []


@pytest.mark.parametrize("files, unused", [
    ({"a.c": 'f("hop_1.png"); // "hop_2.png"\n f("hop_3");'}, HOPS[1:2]),
    ({"a.c": 'log("%s", "%d", "%s.png", "ho", "")'}, HOPS),
    ({"a.c": 'sprintf(name, "hop_%02d.png", i);'}, []),
    ({"a.c": 'sprintf(name, "%s_%d.png", "hop", i);'}, []),
    ({"a.c": 'name + "op_%d"; name + "_x.png"'}, HOPS),
    ({"a.js": "f(`hop_${i}.png`)"}, []),
    ({"a.lua": 'f("#hop_" .. i .. ".png")'}, []),
    ({"level.json": ["hop_2.png"]}, HOPS[::2]),
    ({"res/moves.plist": moves(HOPS[:2])}, HOPS[2:]),
    ({"res/frog.plist.meta": {"uuid": "a"}}, []),
])
def test_a_frame_that_nothing_reaches_is_unused(kineo, files, unused):
    write(kineo.folder, {**FROG, **files})
    found = check(kineo, ".", "--code", ".", "--enable", "unused-frame")
    assert [each["path"][1] for each in found] == unused


def test_a_source_file_past_the_limit_is_reported(kineo):
    write(kineo.folder, FROG)
    with open(kineo.folder / "huge.js", "wb") as huge:
        huge.truncate((128 << 20) + 1)
    assert rules_by_file(check(kineo, "res", "--code", ".")) == [("huge.js", "over-limit")]


def test_diff_says_how_large_a_repainting_is(kineo):
    new = Image.new("RGBA", flat().size, (43, 160, 60, 255))
    new.putpixel((20, 0), (40, 60, 60, 255))
    write(kineo.folder, {**FROG, "new/frog.plist": plist_sheet(), "new/frog.png": new})
    done = kineo("diff", "res/frog.plist", "new/frog.plist", status=1)
    assert done.stdout.splitlines()[1:] == [
        "repainted frame hop_2.png: 64 pixels, by up to 3 levels",
        "repainted frame hop_3.png: 64 pixels, by up to 100 levels"]
    assert done.stderr == ("3 changes: 3 repainted by up to 100 of 255 levels; "
                           "--tolerance 3 would hide 2 of them\n")
    done = kineo("diff", "res", "new", "--tolerance", 3, "--json", status=1)
    changes = json.loads(done.stdout)["changes"]
    assert [(each["pixels"], each["levels"]) for each in changes] == [(1, 100)]
