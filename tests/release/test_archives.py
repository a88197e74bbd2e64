"""Each archive works where it is unpacked, and the one for Windows keeps that system's ways."""

import json
import shutil
import sys

import pytest
from conftest import ROOT, run
from PIL import Image

sys.path.insert(0, str(ROOT / "tests/cli"))
from batch_art import tree  # noqa: E402
from small_assets import flat, json_sheet, write  # noqa: E402


@pytest.fixture(params=["windows", "linux"])
def kineo(request):
    return request.getfixturevalue(request.param)


def rules(done):
    return [each["rule"] for each in json.loads(done.stdout)["diagnostics"]]


def test_a_scene_has_the_same_bytes_as_in_this_systems_build(kineo, tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    kineo("render", "data/scenes/meadow.json", "-o", "there")
    run([ROOT / "build/kineo", "render", "data/scenes/meadow.json", "-o", "here"], cwd=tmp_path)
    assert tree(tmp_path / "here") and tree(tmp_path / "there") == tree(tmp_path / "here")


@pytest.mark.parametrize("suffix", ["jpg", "tiff", "bmp", "webp", "gif"])
def test_it_brings_its_own_decoders(kineo, tmp_path, suffix):
    write(tmp_path, {"a.json": json_sheet(["f"], f"a.{suffix}"),
                     f"a.{suffix}": Image.new("RGB", (16, 16), (128, 128, 128))})
    kineo("unpack", "a.json", "-o", "out")
    assert Image.open(tmp_path / "out/f.png").convert("RGB").getpixel((3, 3)) == (128, 128, 128)


def test_it_brings_its_own_font(kineo, tmp_path):
    kineo("ease", "linear", "-o", "plot.png")
    assert Image.open(tmp_path / "plot.png").width > 100


@pytest.mark.parametrize("encoding", ["utf-16", "shift_jis"])
def test_it_converts_text(kineo, tmp_path, encoding):
    text = json.dumps(json_sheet(["歩く"]), ensure_ascii=False)
    write(tmp_path, {"a.json": text.encode(encoding), "frog.png": flat()})
    assert "歩く" in kineo("info", "a.json", "--encoding", "Shift_JIS").stdout


def test_paths_may_have_a_drive_backslashes_any_alphabet_and_any_length(windows, tmp_path):
    deep = "/".join(["絵のフォルダ" + "x" * 60] * 5)
    write(tmp_path, {f"{deep}/a.json": json_sheet(["é"]), f"{deep}/frog.png": flat()})
    for _ in range(2):
        windows("unpack", f"Z:{tmp_path}/{deep}/a.json".replace("/", "\\"),
                "-o", f"out/{deep}".replace("/", "\\"))
    assert list(tree(tmp_path / "out")) == [f"{deep}/é.png"]


def test_wildcards_are_expanded(windows, tmp_path):
    for folder in "ab":
        write(tmp_path / folder, {"s.json": json_sheet(), "t.txt": "", "frog.png": flat()})
    assert "checked 2 files" in windows("check", "*\\*.JSON").stderr
    assert "*.plist" in windows("check", "*.plist", status=1).stdout


@pytest.mark.parametrize("name, rule", [
    ("art/Frog.png", "texture-case"),
    ("Art/frog.png", "texture-case"),
    ("art\\frog.png", "unportable-path"),
])
def test_a_spelling_that_only_windows_accepts_is_reported(windows, tmp_path, name, rule):
    write(tmp_path, {"a.json": json_sheet(texture=name), "art/frog.png": flat()})
    assert rules(windows("check", "a.json", "--format", "json", status=(0, 1))) == [rule]


def test_every_frame_gets_a_file_of_its_own(windows, tmp_path):
    names = ["nul.png", "what?.png", "É.png", "é.png", "a./b.png"]
    write(tmp_path, {"a.json": json_sheet(names), "frog.png": flat()})
    assert "output-renamed" in windows("unpack", "a.json", "-o", "out").stderr
    assert set(tree(tmp_path / "out")) == {"_nul.png", "what_.png", "É.png", "é~2.png", "a_/b.png"}


def test_the_terminal_player_says_what_it_lacks(windows):
    assert "Chafa" in windows(ROOT / "data/demo/hero.plist", "--terminal", status=2).stderr


def test_a_program_can_use_the_library(wine, windows_home, tmp_path):
    (tmp_path / "count.c").write_text("""#include <kineo/kineo.h>
        int main(int count, char **words) {
            kineo_assets *assets;
            int frames = 0;
            if (kineo_assets_load(words[count - 1], 0, &assets) == KINEO_OK)
                while (kineo_assets_frame(assets, frames)) frames++;
            return frames;
        }""")
    write(tmp_path, {"art/a.json": json_sheet(["a", "b", "c"]), "art/frog.png": flat()})
    program = windows_home / "bin/count.exe"
    run(["x86_64-w64-mingw32-gcc-posix", "count.c", "-I", windows_home / "include",
         "-L", windows_home / "lib", "-lkineo", "-o", program], cwd=tmp_path)
    run(["wine", program, "art\\a.json"], status=3, env=wine, cwd=tmp_path)
