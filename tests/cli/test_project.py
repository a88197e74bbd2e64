"""What holds for a whole project: its settings, and files that change during a run."""

import json
import os
import re
import subprocess

import pytest
from batch_art import write_scene, write_walk
from small_assets import check, flat, json_sheet, moves, plist_sheet, write

COMMANDS = ["check art", "info art", "render art -o out", "unpack art -o out", "diff art art",
            "trace art/moves.plist --animation hop --ticks 1"]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_searches_the_folders_of_the_settings(kineo, command):
    far = {"art/frog.plist": plist_sheet(), "art/moves.plist": moves(), "x/y/z/frog.png": flat()}
    write(kineo.folder, far)
    done = kineo(*command.split(), status=(1, 2))
    assert "frog.png" in done.stdout + done.stderr
    write(kineo.folder, {"kineo.json": {"search": ["x/y/z"]}})
    kineo(*command.split())


def test_the_settings_give_a_delay_an_encoding_and_grids(kineo):
    names = ["歩く_1.png", "歩く_2.png"]
    write(kineo.folder, {
        "frog.json": json.dumps(json_sheet(names), ensure_ascii=False).encode("shift_jis"),
        "frog.png": flat(),
        "tiles/a.png": flat(size=(32, 8)),
        "kineo.json": {"delay": 0.25, "encoding": "Shift_JIS",
                       "grids": [{"paths": ["tiles"], "grid": "8x8"}]},
    })
    assert re.search("歩く +2 frames +0.5 s", kineo("info", "frog.json").stdout)
    assert "4 frames" in kineo("info", "tiles/a.png").stdout
    assert "2 frames" in kineo("info", "tiles/a.png", "--grid", "16x8").stdout


def test_faulty_settings_stop_only_check(kineo):
    write(kineo.folder, {"frog.plist": plist_sheet(), "frog.png": flat(), "kineo.json": "{"})
    assert "kineo.json:1:2: warning" in kineo("info", "frog.plist").stderr
    assert [each["severity"] for each in check(kineo, "frog.plist")] == ["error"]


@pytest.mark.parametrize("name", ["hero.json", "hero.png"])
@pytest.mark.parametrize("change", [os.remove, lambda path: os.utime(path, (1, 1))])
def test_a_file_that_changes_during_a_run_fails_it(kineo, name, change):
    write_walk(kineo.folder / "hero.json")
    write_scene(kineo.folder / "scene.json", seconds=100)
    # The pictures are more than a pipe holds, so the run waits while the file is changed.
    run = subprocess.Popen([kineo.binary, "render", "scene.json", "-o", "-"], cwd=kineo.folder,
                           stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0)
    run.stdout.read(1)
    change(kineo.folder / name)
    _, errors = run.communicate()
    assert run.returncode == 1 and name in errors.decode()
