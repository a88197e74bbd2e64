"""Outputs that meet what is on the disk already, and builds that fail."""

import os
import resource
import signal
import subprocess
import time

import pytest
from batch_art import noise, pixels, write_scene, write_sheet, write_walk
from small_assets import write


def is_up_to_date(folder):
    """With the shape of the manual's recipe."""
    (folder / "Makefile").write_text("out:\n\tfalse\n-include out.d\n")
    return subprocess.run(["make", "-q", "out"], cwd=folder, capture_output=True).returncode == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_build_is_not_up_to_date_after_a_signal(kineo, number):
    write_walk(kineo.folder / "hero.json")
    write_scene(kineo.folder / "scene.json", seconds=10000)
    command = [kineo.binary, "render", "scene.json", "-o", "out", "--depfile", "out.d"]
    # A shell's background job inherits an ignored SIGINT, which kineo respects.
    run = subprocess.Popen(command, cwd=kineo.folder, stderr=subprocess.DEVNULL,
                           preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    while not (kineo.folder / "out").exists() and run.poll() is None:
        time.sleep(0.01)
    run.send_signal(number)
    assert run.wait() != 0 and not is_up_to_date(kineo.folder)


@pytest.mark.parametrize("command", ["render", "unpack", "gallery"])
def test_a_build_is_not_up_to_date_after_a_write_error(kineo, command):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    write_walk(kineo.folder / "hero.json", width=64, height=64)
    arguments = [command, "hero.json", "-o", "out", "--depfile", "out.d"]
    kineo(*arguments, status=2, preexec_fn=limit_files)
    assert not is_up_to_date(kineo.folder)
    kineo(*arguments)
    assert is_up_to_date(kineo.folder)


def test_a_check_that_fails_runs_again(kineo):
    write_walk(kineo.folder / "hero.json")
    (kineo.folder / "hero.png").unlink()
    kineo("check", "hero.json", "--depfile", "out.d", status=1)
    (kineo.folder / "out").touch()
    assert not is_up_to_date(kineo.folder)


@pytest.mark.parametrize("out", ["out", "out/{index:02}.png"])
def test_pictures_of_a_longer_run_get_a_warning_and_stay(kineo, out):
    write_walk(kineo.folder / "hero.json")
    for _ in range(2):
        assert kineo("render", "hero.json", "--fps", 30, "-o", out).stderr == ""
    assert "left 6 pictures" in kineo("render", "hero.json", "--fps", 10, "-o", out).stderr
    assert len(list((kineo.folder / "out").rglob("*.png"))) == 9


@pytest.mark.parametrize("out", ["a.gif", "a.apng", "a.webp", "a.png"])
def test_an_output_goes_through_a_link_or_a_pipe(kineo, out):
    write_sheet(kineo.folder / "hero.json", {"a": noise(1)})
    kineo("render", "hero.json", "-o", f"plain/{out}")
    wanted = (kineo.folder / "plain" / out).read_bytes()

    (kineo.folder / "plain/link").symlink_to("real")
    (kineo.folder / out).symlink_to("plain/link")
    kineo("render", "hero.json", "-o", out)
    assert (kineo.folder / "plain/real").read_bytes() == wanted
    (kineo.folder / out).unlink()

    os.mkfifo(kineo.folder / out)
    with subprocess.Popen(["cat", out], cwd=kineo.folder, stdout=subprocess.PIPE) as reader:
        kineo("render", "hero.json", "-o", out)
        assert reader.stdout.read() == wanted


def test_a_link_that_has_a_frames_name_is_replaced(kineo):
    write_walk(kineo.folder / "hero.json")
    write(kineo.folder, {"precious": "kept", "out/other": ""})
    (kineo.folder / "out/walk_1.png").symlink_to("../precious")
    kineo("unpack", "hero.json", "-o", "out")
    assert (kineo.folder / "precious").read_text() == "kept"


@pytest.mark.parametrize("out", ["run.plist", "run.JSON", "{animation}.xml", "run.atlas"])
def test_an_output_that_ends_like_a_data_file_is_refused(kineo, out):
    write_walk(kineo.folder / "hero.json")
    assert "writes pictures" in kineo("render", "hero.json", "-o", out, status=2).stderr
    kineo("render", "hero.json", "-o", f"{out}/")


def test_a_long_label_keeps_the_frames_number(kineo):
    for number in 1, 7:
        name = f"{'characters/' * 8}walk_{number}.png"
        write_sheet(kineo.folder / "hero.json", {name: noise(1), name + "x": noise(2)})
        done = kineo("render", "hero.json", "--from-frames", name, "--contact-sheet", "-o",
                     f"{number}.png")
        if "no labels" in done.stderr:
            pytest.skip("there is no font")
    assert (pixels(kineo.folder / "1.png") != pixels(kineo.folder / "7.png")).any()
