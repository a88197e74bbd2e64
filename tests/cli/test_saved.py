"""Files as people save them give the same result as clean ones."""

import codecs
import json
import re
import shutil
import subprocess

import pytest

SAMPLES = (
    "cocos-0.plist cocos-3.plist cocos-animations-2.plist aseprite.json egret-clip.json "
    "phaser-animations.json texturepacker-array.json sparrow.xml libgdx-old.atlas libgdx-new.atlas"
).split()


def numbers_as_strings(text):
    text = re.sub(r"<(/?)(integer|real)>", r"<\1string>", text)
    return re.sub(r'(": )(-?[\d.]+)', r'\1"\2"', text).encode()


WAYS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "claims utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines first": lambda text: b"\r\n \n" + text.encode(),
    "trailing nul": lambda text: text.encode() + b"\0",
    "numbers as strings": numbers_as_strings,
    "blanks after commas": lambda text: text.replace(",", " , ").encode(),
    "blanks at line ends": lambda text: text.replace("\n", " \t\n").encode(),
}


def contents(kineo, *arguments):
    done = kineo("info", "--json", *arguments)
    assert done.stderr == ""
    jobs = map(json.loads, done.stdout.splitlines())
    return [
        (job["format"], [{**frame, "file": None} for frame in job["frames"]], job["animations"])
        for job in jobs
    ]


@pytest.fixture
def samples(root):
    return root / "tests/samples/assets"


@pytest.mark.parametrize("name", SAMPLES)
def test_each_way_of_saving_gives_the_same_result(kineo, samples, name):
    text = (samples / name).read_text()
    ways = {"clean": str.encode, **WAYS}
    for way, save in ways.items():
        (kineo.folder / f"{way} 素材").mkdir()
        (kineo.folder / f"{way} 素材/My Sheet.TXT").write_bytes(save(text))
    found = contents(kineo, *(f"{way} 素材/My Sheet.TXT" for way in ways), "--search", samples)
    assert dict(zip(ways, found)) == dict.fromkeys(ways, found[0])
    assert found[0][1]


@pytest.mark.parametrize(
    "name, encoding, declared",
    [("英雄", "gbk", "UTF-8"), ("héros", "cp1252", "UTF-8"), ("勇者", "shift_jis", "Shift_JIS")],
)
def test_names_in_a_legacy_encoding_become_utf8(kineo, samples, name, encoding, declared):
    text = (samples / "cocos-2.plist").read_text().replace("jump", name).replace("UTF-8", declared)
    (kineo.folder / "old.plist").write_bytes(text.encode(encoding))
    kineo("unpack", "old.plist", "--search", samples, "-o", "out")
    assert (kineo.folder / f"out/{name}.png").exists()


def test_a_comment_and_a_trailing_comma_are_worked_round_but_fail_check(kineo, samples):
    text = (samples / "egret-sheet.json").read_text().replace("}\n}", "},\n} // end")
    (kineo.folder / "a.json").write_text(text)
    done = kineo("info", "a.json", "--search", samples)
    assert "2 frames" in done.stdout
    assert done.stderr.count("warning") == 2
    kineo("check", "a.json", "--search", samples, status=1)


@pytest.fixture
def comma_locale(tmp_path):
    """The variables that select a locale with a decimal comma. Few machines have one installed."""
    if not shutil.which("localedef"):
        pytest.skip("there is no localedef")
    characters = "".join(f"<U{code:04X}> \\x{code:02x}\n" for code in range(128))
    (tmp_path / "ascii").write_text(f"CHARMAP\n{characters}END CHARMAP\n")
    numeric = 'decimal_point "<U002C>"\nthousands_sep "<U002E>"\ngrouping 3\n'
    (tmp_path / "source").write_text(f"LC_NUMERIC\n{numeric}END LC_NUMERIC\n")
    command = ["localedef", "-c", "-f", "./ascii", "-i", "./source", "./comma"]
    subprocess.run(command, cwd=tmp_path, capture_output=True)
    variables = {"LOCPATH": str(tmp_path), "LC_ALL": "comma"}
    assert subprocess.check_output(["/usr/bin/printf", "%.1f", "1"], env=variables) == b"1,0"
    return variables


def test_the_locale_changes_no_number(kineo, samples, comma_locale):
    plain = [kineo("info", samples, *flags).stdout for flags in ([], ["--json"])]
    kineo.environment |= comma_locale
    assert [kineo("info", samples, *flags).stdout for flags in ([], ["--json"])] == plain
    assert "0.875 s" in plain[0] and '"duration":0.625' in plain[1]
