"""The walk-throughs of docs/packing.md, run as they stand there."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from art_files import aseprite, cel, layer, tags
from PIL import Image, ImageOps
from test_pack import info

PAGE = (Path(__file__).resolve().parents[2] / "docs/packing.md").read_text()


def recipes(heading):
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def tagged(*names):
    """An Aseprite file with a frame for each tag."""
    frames = [[cel(0, [(number, len(name), 0, 255)])] for number, name in enumerate(names)]
    frames[0][:0] = [layer(), tags(*((name, i, i, 0, 0) for i, name in enumerate(names)))]
    return aseprite(frames)


@pytest.fixture
def shell(kineo, root, tmp_path):
    kineo("convert", root / "data/demo/hero.plist", "-o", "game/hero-hd.plist")
    environment = {key: value for key, value in kineo.environment.items() if "MAKE" not in key}
    environment["PATH"] = f"{os.path.dirname(kineo.binary)}:{environment['PATH']}"

    def run(script):
        options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True}
        done = subprocess.run(["bash", "-e", "-c", script], **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_a_modder_changes_one_frame_and_nothing_else(kineo, shell, tmp_path):
    unpack, pack = recipes("Repaint a game's sheet")
    shell(unpack)
    (tmp_path / "repainted").mkdir()
    mirrored = ImageOps.mirror(Image.open(tmp_path / "frames/walk_2.png"))
    mirrored.save(tmp_path / "repainted/walk_2.png")
    (change,) = shell(pack).splitlines()
    assert change.startswith("repainted frame walk_2.png")
    kineo("unpack", "mod/hero.plist", "-o", "small")
    assert Image.open(tmp_path / "small/walk_2.png").width * 2 == mirrored.width


def test_make_packs_aseprite_files_again_when_they_change(shell, tmp_path):
    (tmp_path / "Makefile").write_text(*recipes("Build a sheet with Make"))
    (tmp_path / "art").mkdir()

    def keys_after_make():
        assert "kineo pack" in shell("make")
        assert "kineo pack" not in shell("make")
        for path in [*tmp_path.glob("*/*"), tmp_path / "art"]:
            time = path.stat().st_mtime_ns - 10**10
            os.utime(path, ns=(time, time))
        written = json.loads((tmp_path / "build/sprites-animations.json").read_text())
        return {entry["key"]: entry["frames"][0]["frame"] for entry in written["anims"]}

    (tmp_path / "art/hero.aseprite").write_bytes(tagged("idle", "run"))
    (tmp_path / "art/slime.aseprite").write_bytes(tagged("idle", "hop"))
    expected = {"hero/idle": "hero/0", "run": "hero/1", "slime/idle": "slime/0", "hop": "slime/1"}
    assert keys_after_make() == expected
    (tmp_path / "art/bat.aseprite").write_bytes(tagged("fly"))
    assert keys_after_make() == expected | {"fly": "bat/0"}
    (tmp_path / "art/bat.aseprite").unlink()
    assert keys_after_make() == expected


def test_what_was_tuned_is_kept(kineo, shell):
    shell(*recipes("Keep what you tuned"))
    (stroll,) = info(kineo, "game/stroll.plist")["animations"]
    assert (stroll["name"], stroll["loops"]) == ("stroll", -1)
    assert {step["duration"] for step in stroll["frames"]} == {0.08}
