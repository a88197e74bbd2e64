"""Threads, shards, bad files among good ones, and output that fails or is interrupted."""

import json
import os
import pty
import resource
import select
import signal
import subprocess
import time

import pytest
from batch_art import pixels, series, tree, write_scene, write_walk

DEADLINE_SECONDS = 60
COMMANDS = [
    "unpack art -o OUT",
    "render art -o OUT",
    "render art -o OUT/{file}.gif",
    "render art -o OUT --contact-sheet",
    "render scene.json -o OUT",
    "render scene.json -o OUT/x.gif",
    "render scene.json -o OUT/x.apng",
    "render scene.json -o OUT/x.webp",
]
LONG_RENDER = ["render", "endless.json", "--ticks", "1000000", "--scale", "8"]


@pytest.fixture(autouse=True)
def art(tmp_path):
    for index in range(5):
        write_walk(tmp_path / f"art/sheet{index}.json", seed=index * 10)
    write_walk(tmp_path / "hero.json")
    write_scene(tmp_path / "scene.json")
    write_scene(tmp_path / "endless.json", endless=True)


def words(command, out):
    return command.replace("OUT", out).split()


@pytest.fixture
def start(kineo):
    processes = []

    def run(*arguments, **options):
        options = {"cwd": kineo.folder, "env": kineo.environment, **options}
        processes.append(subprocess.Popen([kineo.binary, *arguments], **options))
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.communicate()


@pytest.mark.parametrize("command", COMMANDS)
def test_threads_and_shards_never_change_the_bytes(kineo, tmp_path, command):
    kineo(*words(command, "whole"), "-j", 1)
    shards = []
    for number in (1, 2, 3):
        kineo(*words(command, f"part{number}"), "-j", 7, "--shard", f"{number}/3")
        shards += tree(tmp_path / f"part{number}").items()
    assert shards and shards == list(tree(tmp_path / "whole").items())


def test_a_scenes_ticks_are_shared_evenly_and_join_up_in_order(kineo):
    def stream(*flags):
        return kineo("render", "scene.json", "-o", "-", *flags, encoding=None).stdout

    parts = [stream("--shard", f"{number}/3") for number in (1, 2, 3)]
    assert [len(part) / (32 * 16 * 4) for part in parts] == [4, 4, 3]
    assert b"".join(parts) == stream()


@pytest.mark.parametrize("command", COMMANDS[:4])
def test_bad_files_stop_no_other_and_leave_no_output(kineo, tmp_path, command):
    art = tmp_path / "art"
    (art / "sheet0.png").unlink()
    (art / "sheet1.json").write_text((art / "sheet1.json").read_text()[:-30])
    texture = bytearray((art / "sheet2.png").read_bytes())
    texture[60] ^= 0xFF
    (art / "sheet2.png").write_bytes(texture)
    listing = ["--manifest", "list.json"] if "render" in command else []

    errors = kineo(*words(command, "out"), *listing, status=1).stderr
    assert [f"sheet{index}" in errors for index in range(5)] == [True] * 3 + [False] * 2
    assert {file[:6] for file in tree(tmp_path / "out")} == {"sheet3", "sheet4"}
    if listing:
        listed = json.loads((tmp_path / "list.json").read_text())["files"]
        assert [entry["path"][4:] for entry in listed] == list(tree(tmp_path / "out"))


def test_an_endless_scene_is_refused_alone_and_skipped_among_others(kineo, tmp_path):
    assert "never ends" in kineo("render", "endless.json", "-o", "out", status=2).stderr
    kineo("render", "endless.json", "scene.json", "-o", "out", status=1)
    assert os.listdir(tmp_path / "out") == ["scene"]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_disk_without_room_gives_one_message_and_no_part_of_a_file(kineo, tmp_path, command):
    def allow_tiny_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    done = kineo(*words(command, "out"), preexec_fn=allow_tiny_files, status=2)
    assert done.stderr.count("\n") == 1 and "cannot write 'out/" in done.stderr
    assert not tree(tmp_path / "out")


@pytest.mark.parametrize("command", [COMMANDS[0], COMMANDS[2]])
def test_a_folder_that_cannot_be_made_gives_one_message(kineo, command):
    done = kineo(*words(command, "hero.png/out"), status=2)
    assert done.stderr.count("\n") == 1 and "not a directory" in done.stderr


def test_a_stream_to_a_full_disk_says_so(kineo):
    with open("/dev/full", "wb") as full:
        done = kineo("render", "scene.json", "-o", "-", stdout=full, status=2)
    assert done.stderr.count("\n") == 1 and "no space left" in done.stderr


@pytest.mark.parametrize("signal_ends_it", [True, False])
def test_a_closed_pipe_ends_a_stream_quietly(start, signal_ends_it):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = start(*LONG_RENDER, "-o", "-", restore_signals=signal_ends_it, **pipes)
    process.stdout.read(1)
    process.stdout.close()
    assert process.wait(DEADLINE_SECONDS) == (-signal.SIGPIPE if signal_ends_it else 2)
    assert not process.stderr.read()


@pytest.mark.parametrize("out", ["out", "out/x.apng"])
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_after_a_signal_every_file_is_whole(start, tmp_path, out, how):
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    arguments = ["render", "endless.json", "--ticks", "5000", "--scale", "64", "-o", out]
    process = start(*arguments, preexec_fn=heed_ctrl_c)
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not any(tmp_path.glob("out/0*" if out == "out" else "out/.*")):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    process.send_signal(how)
    assert process.wait(DEADLINE_SECONDS) == -how
    for path in (tmp_path / "out").iterdir():
        if not (how == signal.SIGKILL and path.name.startswith(".kineo-")):
            assert path.suffix == ".png" and pixels(path).shape == (1024, 2048, 4)


def read_until(terminal, ending):
    text = b""
    while ending not in text:
        assert select.select([terminal], [], [], DEADLINE_SECONDS)[0], text
        text += os.read(terminal, 1)
    return text


def test_a_terminal_gets_a_progress_bar_that_is_wiped(kineo, start):
    ours, theirs = pty.openpty()
    environment = {**kineo.environment, "TERM": "xterm"}
    process = start(*LONG_RENDER, "-o", "x.apng", stderr=theirs, env=environment)
    assert b"% [" in read_until(ours, b" left")
    process.terminate()
    read_until(ours, b"\r\x1b[K")
    os.close(ours)
    os.close(theirs)


def test_commands_reach_every_shard_and_the_depfile(kineo, tmp_path):
    role = {"name": "a", "states": {"idle": {"animation": "walk"}}}
    scene = {"kineo": 1, "load": ["hero.json"], "stage": {"size": [32, 16]}, "roles": [role]}
    (tmp_path / "roles.json").write_text(json.dumps(scene))
    (tmp_path / "log").write_text('{"at": 0.03, "role": "a", "do": "idle", "position": [16, 8]}\n')
    render = ["render", "roles.json", "--commands", "log", "--ticks", 4, "-o", "out"]
    for shard in ("1/2", "2/2"):
        kineo(*render, "--shard", shard, "--depfile", "out.d")
    in_the_middle = [bool(picture[8, 16, 3]) for picture in series(tmp_path / "out")]
    assert in_the_middle == [False, False, True, True]
    assert "  log" in (tmp_path / "out.d").read_text()
    assert "overwrite an input" in kineo(*render, "--manifest", "log", status=2).stderr
    assert "share the path" in kineo(*render, "--record", "x", "--manifest", "x", status=2).stderr
    assert not (tmp_path / "x").exists()
