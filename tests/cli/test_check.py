"""kineo check as a whole: what is loaded together, walks, settings, formats and shards."""

import json
import os
import plistlib
import shutil
from urllib.parse import unquote_to_bytes

import pytest
from small_assets import (
    HOPS, check, flat, hops, json_sheet, moves, plist_frame, plist_sheet, row, rules_by_file,
    scene, write,
)

FROG = {"frog.plist": plist_sheet(), "frog.png": flat()}
GAP = plist_sheet(hops(1, 2, 4, 5))
SIX = plistlib.dumps(plist_sheet(hops(1, 2, 3, 4, 5, 6)))
OUTSIDE = plist_sheet({"a": (200, 0, 8, 8)})
CUT_SHORT = "<plist><dict><key>frames</key><dict>"
COLLISION = "frame-name-collision"


def severities(diagnostics):
    return [(each["file"], each["rule"], each["severity"]) for each in diagnostics]


@pytest.mark.parametrize(
    "paths, expected",
    [
        ("frog.plist toad.plist", [("toad.plist", COLLISION, "warning")]),
        ("toad.plist frog.plist", [("frog.plist", COLLISION, "warning")]),
        ("frog.plist frog-hd.plist", []),
        ("frog.plist ./frog.plist", []),
        ("one.plist toad.plist", [("toad.plist", COLLISION, "warning")]),
        ("none.plist frog.plist toad.plist", [("toad.plist", COLLISION, "warning")]),
        ("toad.plist frog.plist both.plist", [("toad.plist", COLLISION, "error")]),
        ("twins.plist", [("frog-hd.plist", COLLISION, "error")]),
        ("none.plist fly.plist", [("none.plist", "sheet-not-loaded", "warning")]),
        ("none.plist", []),
    ],
)
def test_what_is_loaded_together(kineo, paths, expected):
    files = {
        "toad.plist": plist_sheet(HOPS[1:]),
        "frog-hd.plist": plist_sheet(),
        "fly.plist": plist_sheet(["fly"]),
        "none.plist": moves(sheets=()),
        "one.plist": moves(),
        "both.plist": moves(sheets=["frog.plist", "toad.plist"]),
        "twins.plist": moves(sheets=["frog.plist", "frog-hd.plist"]),
    }
    write(kineo.folder, {**FROG, **files})
    assert severities(check(kineo, *paths.split())) == expected


def test_a_multipack_is_one_job_whichever_part_comes_first(kineo):
    parts = {
        f"{name}.json": json_sheet([name, "shared"], related_multi_packs=[f"{after}.json"])
        for name, after in ("ab", "bc", "ca")
    }
    write(kineo.folder, {**parts, "frog.png": flat()})
    assert rules_by_file(check(kineo, ".")) == [("b.json", COLLISION), ("c.json", COLLISION)]


def test_a_fault_is_reported_once_however_its_file_is_reached(kineo):
    files = {"art/frog.plist": plist_sheet({**row(HOPS), "a": (200, 0, 8, 8)}, "Frog.png")}
    files |= {f"{name}/moves.plist": moves(sheets=["../art/frog.plist"]) for name in "ab"}
    write(kineo.folder, {**files, "art/frog.png": flat()})
    (kineo.folder / "link").symlink_to("art")
    done = kineo("check", "./art/frog.plist", "a", kineo.folder / "b", "link", status=1)
    reports = [line for line in done.stdout.splitlines() if line[0] != " "]
    assert [line.split(":")[0] for line in reports] == ["art/frog.plist"] * 2
    assert done.stderr == "checked 3 files: 2 errors, 0 warnings\n"


@pytest.mark.parametrize(
    "files, rule",
    [
        ({"frog.plist": CUT_SHORT, "moves.plist": moves(), "s.json": scene()}, "syntax"),
        ({"frog.plist": CUT_SHORT, "moves.plist": moves(sheets=())}, "syntax"),
        ({"frog-hd.plist": CUT_SHORT}, "syntax"),
        ({"frog.plist": GAP, "toad.plist": CUT_SHORT}, "syntax"),
        ({"frog.plist": OUTSIDE, "frog.png": "version https://git-lfs"}, "texture-corrupt"),
        (
            {
                "frog.plist": plist_sheet(
                    {"a": plist_frame((0, 0, 14, 8), rotate=True), "b": (10, 0, 8, 8)}
                )
            },
            "misspelt-key",
        ),
        ({"frog.plist": SIX.replace(b"hop_3", b"hop_2")}, "duplicate-key"),
    ],
)
def test_one_cause_gives_one_report(kineo, files, rule):
    write(kineo.folder, {**FROG, **files})
    assert [each["rule"] for each in check(kineo, ".")] == [rule]


def test_checking_goes_on_with_a_texture_found_another_way(kineo):
    write(kineo.folder, {"frog.plist": OUTSIDE, "FROG.png": flat()})
    assert [each["rule"] for each in check(kineo, ".")] == ["frame-out-of-bounds", "texture-case"]


def test_a_sheet_that_is_only_borrowed_does_not_hide_an_animation(kineo):
    pixi = {**json_sheet(), "animations": {"hop": HOPS[:1]}}
    write(kineo.folder, {"frog.json": pixi, "frog.png": flat(), "moves.plist": moves(sheets=())})
    assert check(kineo, ".") == []
    listed = json.loads(kineo("info", "--json", "moves.plist").stdout)["animations"]
    assert [len(animation["frames"]) for animation in listed] == [3]


def test_a_walk_survives_loops_pipes_and_dead_links(kineo):
    write(kineo.folder, {"art/z.plist": OUTSIDE, "art/frog.png": flat(), "beside.plist": CUT_SHORT})
    art = kineo.folder / "art"
    for name, target in (("here", "."), ("self", "self"), ("up", ".."), ("dead.plist", "gone")):
        (art / name).symlink_to(target)
    os.mkfifo(art / "pipe.plist")
    assert severities(check(kineo, "art")) == [
        ("art/dead.plist", "file-missing", "error"),
        *[(f"art/{name}", "file-missing", "warning") for name in ("here", "self", "up")],
        ("art/z.plist", "frame-out-of-bounds", "error"),
    ]


def test_a_pipe_is_refused_wherever_it_is_named(kineo):
    write(kineo.folder, {"frog.plist": plist_sheet(), "moves.plist": moves(sheets=["pipe.plist"])})
    for name in ("pipe.plist", "frog.png", "kineo.json"):
        os.mkfifo(kineo.folder / name)
    assert rules_by_file(check(kineo, "pipe.plist", "frog.plist", "moves.plist")) == [
        ("frog.plist", "texture-missing"),
        ("moves.plist", "file-missing"),
        ("pipe.plist", "file-missing"),
    ]


def test_what_cannot_be_read_gets_a_message_and_the_rest_is_checked(kineo):
    files = {"a/x.plist": OUTSIDE, "b.plist": OUTSIDE, "c.plist": plist_sheet(texture="c.png")}
    write(kineo.folder, {**files, "c.png": flat(), "d.plist": OUTSIDE, "frog.png": flat()})
    for name in ("a", "b.plist", "c.png"):
        (kineo.folder / name).chmod(0)
    if os.geteuid() == 0:
        # Without these two powers, root obeys the permissions like anyone else.
        drop = [shutil.which("setpriv"), "--bounding-set=-dac_override,-dac_read_search"]
        if not drop[0] or os.spawnv(os.P_WAIT, drop[0], [*drop, "true"]):
            pytest.skip("root reads everything")
        wrapper = kineo.folder / ".as-user"
        wrapper.write_text(f'#!/bin/sh\nexec {" ".join(drop)} "{kineo.binary}" "$@"\n')
        wrapper.chmod(0o755)
        kineo.binary = wrapper
    found = check(kineo, ".")
    (kineo.folder / "a").chmod(0o755)
    assert [each["file"] for each in found] == ["a", "b.plist", "c.plist", "d.plist"]
    assert all("permission denied" in each["message"] for each in found[:3])


@pytest.mark.parametrize("files", [{"a/notes.txt": ""}, {"a/logo.svg": "<svg/>"}])
def test_finding_nothing_fails(kineo, files):
    write(kineo.folder, files)
    assert "found no sprite sheet" in kineo("check", "a", status=1).stderr
    kineo("check", "a", "--shard", "2/2", status=1)
    kineo("check", "missing.plist", "--ignore", "all", status=1)


def test_strict_enable_and_ignore(kineo):
    write(kineo.folder, {"frog.plist": GAP, "frog.png": flat((9, 0, 0, 99))})
    assert kineo("check", ".").stderr == "checked 1 file: 0 errors, 1 warning\n"
    assert kineo("check", ".", "--quiet").stdout == ""
    assert "[sequence-gap]" in kineo("check", ".", "--strict", "--quiet", status=1).stdout
    done = kineo("check", ".", "--strict", "--enable", "all", "--ignore", "syntax,sequence-gap")
    assert done.stderr == "checked 1 file: 0 errors, 0 warnings, 1 note\n"
    for flag in ("--enable", "--ignore", "--explain"):
        assert "did you mean 'syntax'" in kineo("check", ".", flag, "syntacs", status=2).stderr


def test_every_rule_is_explained(kineo):
    for line in kineo("check", "--list-rules").stdout.splitlines():
        assert len(line.split()) > 3 and len(line) <= 80


def test_the_nearest_settings_count_and_the_command_line_has_the_last_word(kineo):
    outer = {"ignore": ["sequence-gap"], "overrides": [{"paths": ["b/*"], "enable": ["all"]}]}
    files = {f"{name}/frog.plist": GAP for name in "abc"}
    files |= {f"{name}/frog.png": flat() for name in "abc"}
    write(kineo.folder, {**files, "kineo.json": outer, "c/kineo.json": "{/* plain */}"})
    assert [each["file"] for each in check(kineo, ".")] == ["b/frog.plist", "c/frog.plist"]
    assert check(kineo, "frog.plist", cwd=kineo.folder / "a") == []
    assert len(check(kineo, ".", "--enable", "sequence-gap")) == 3
    assert check(kineo, ".", "--ignore", "sequence-gap") == []


def test_an_excluded_file_is_loaded_but_reported_only_when_named(kineo):
    faulty = plist_sheet({**row(HOPS), "a": "text"}, "none.png")
    files = {"vendor/frog.plist": faulty, "moves.plist": moves(sheets=["vendor/frog.plist"])}
    write(kineo.folder, {**files, "kineo.json": {"exclude": ["./vendor/"]}})
    assert check(kineo, ".") == []
    assert len(check(kineo, "vendor/frog.plist")) == 2
    assert "see 'exclude'" in kineo("check", "vendor", status=1).stderr


@pytest.mark.parametrize(
    "settings, rule, says",
    [
        ("{", "syntax", ""),
        ([], "wrong-type", "a dictionary"),
        ({"exclued": []}, "unknown-name", "did you mean 'exclude'"),
        ({"ignore": ["all", "frame-overlaps"]}, "unknown-name", "did you mean 'frame-overlap'"),
        ({"ignore": "syntax"}, "wrong-type", "a list"),
        ({"overrides": [{"ignore": []}]}, "missing-key", "paths"),
        ({"search": ["arts"]}, "file-missing", "did you mean 'art'"),
    ],
)
def test_a_fault_in_the_settings_is_an_error(kineo, settings, rule, says):
    write(kineo.folder, {"kineo.json": settings, **{f"art/{n}": FROG[n] for n in FROG}})
    found = check(kineo, ".", "../kineo.json", cwd=kineo.folder / "art")
    assert rules_by_file(found) == [("../kineo.json", rule)]
    assert says in found[0]["message"]


@pytest.fixture
def awkward(kineo):
    """A file and a frame whose names mean something in every format of report."""
    name = os.fsdecode(b"a,b: 100%\n\xff#.json")
    write(kineo.folder, {name: json_sheet({"x%0A\n::error::\x1b[1m{0}](1)": (200, 0, 8, 8)})})
    write(kineo.folder, {"frog.png": flat()})
    return name


def test_text_cannot_steer_a_terminal(kineo, awkward):
    lines = kineo("check", ".", status=1).stdout.splitlines()
    assert len(lines) == 3 and "\x1b" not in "".join(lines)


def test_an_annotation_stays_one_command(kineo, awkward):
    out = kineo("check", ".", "--format", "github", status=1).stdout
    assert out.startswith(
        "::error file=a%2Cb%3A 100%25%0A\\xff#.json,line=3,col=3,title=frame-out-of-bounds::"
        "frame 'x%250A%0A::error::\\x1b[1m{0}](1)' "
    )
    assert out.endswith(" (a,b: 100%25%0A\\xff#.json:3)\n") and out.count("\n") == 1


def test_sarif(kineo, awkward):
    binary = plistlib.dumps(plist_sheet(), fmt=plistlib.FMT_BINARY)
    write(kineo.folder, {"b.plist": binary})
    log = json.loads(kineo("check", ".", "--format", "sarif", "--enable", "all", status=1).stdout)
    (run,) = log["runs"]
    error, note = run["results"]
    assert (log["version"], error["level"], note["level"]) == ("2.1.0", "error", "note")
    assert run["tool"]["driver"]["rules"][error["ruleIndex"]]["id"] == error["ruleId"]
    assert "\\[1m{{0}}\\](1)" in error["message"]["text"]
    place = error["locations"][0]["physicalLocation"]
    assert place["artifactLocation"]["uri"] == "a%2Cb%3A%20100%25%0A%FF%23.json"
    assert unquote_to_bytes(place["artifactLocation"]["uri"]) == os.fsencode(awkward)
    assert place["region"] == {"startLine": 3, "startColumn": 3}
    assert note["locations"][0]["physicalLocation"]["region"]["startLine"] == 1


def test_threads_and_shards_do_not_change_the_reports(kineo, root):
    shutil.copytree(root / "tests/faults", kineo.folder / "art")
    users = {f"art/{name}/moves.plist": moves(["a"], ["../../shared.plist"]) for name in "az"}
    write(kineo.folder, {**users, "shared.plist": OUTSIDE, "kineo.json": {"typo": 1}})

    def run(*flags):
        done = kineo("check", "art", "--format", "github", "--enable", "all", *flags, status=(0, 1))
        return done.stdout.splitlines(), int(done.stderr.split()[1])

    whole, files = run("-j", 1)
    assert run("-j", 7) == (whole, files)
    shards = [run("--shard", f"{number}/5") for number in range(1, 6)]
    assert sorted(line for lines, _ in shards for line in lines) == sorted(whole)
    assert sum(count for _, count in shards) == files
    assert all(0 < len(lines) < len(whole) / 2 for lines, _ in shards)


def test_an_empty_shard_passes(kineo):
    write(kineo.folder, FROG)
    assert "checked 0 files" in kineo("check", ".", "--shard", "2/2").stderr


def test_the_depfile_lists_what_was_read_and_replaces_none_of_it(kineo):
    files = {"art/moves.plist": moves(), "kineo.json": {"search": ["."]}}
    write(kineo.folder, {**FROG, **files})
    kineo("check", "art", "--depfile", "checked.d")
    rule = (kineo.folder / "checked.d").read_text().replace("\\\n", "").splitlines()[0]
    assert rule.split() == "checked: art art/moves.plist frog.plist frog.png kineo.json".split()
    assert "overwrite an input" in kineo("check", "art", "--depfile", "frog.png", status=2).stderr
