"""Animated GIF, APNG and WebP, read back by Pillow and ffmpeg."""

import subprocess

import numpy as np
import pytest
from batch_art import film, noise, same, series, write_moves, write_scene, write_sheet, write_walk
from PIL import Image

every_format = pytest.mark.parametrize("suffix", ["gif", "apng", "webp"])


@pytest.fixture(autouse=True)
def walk(tmp_path):
    write_moves(tmp_path)
    write_scene(tmp_path / "scene.json")
    return write_walk(tmp_path / "hero.json", opaque=True)


def plays(path):
    """0 is for ever. A GIF counts repeats, and has no count if it plays once."""
    count = Image.open(path).info.get("loop")
    if path.suffix != ".gif":
        return count
    return 1 if count is None else count and count + 1


@every_format
def test_each_frame_keeps_its_pixels_and_its_time(kineo, tmp_path, walk, suffix):
    kineo("render", "moves.plist", "-o", f"x.{suffix}")
    pictures, times = film(tmp_path / f"x.{suffix}")
    assert same(pictures, walk) and times == [100, 300, 50]


@every_format
@pytest.mark.parametrize(
    "arguments, count, milliseconds",
    [
        ("moves.plist", 2, 450),
        ("moves.plist --loops 1", 1, 450),
        ("moves.plist --loops 0 --speed 0.5", 0, 900),
        ("moves.plist --fps 20", 1, 900),
        ("moves.plist --fps 20 --loops 0", 0, 450),
        ("moves.plist --ease sineIn", 1, 900),
        ("hero.json --delay 0.25", 0, 750),
        ("scene.json", 0, 1100),
        ("scene.json --loops 3 --duration 2", 3, 2000),
    ],
)
def test_the_loop_count_and_the_length(kineo, tmp_path, suffix, arguments, count, milliseconds):
    path = tmp_path / f"x.{suffix}"
    kineo("render", *arguments.split(), "-o", path)
    assert plays(path) == count and sum(film(path)[1]) == pytest.approx(milliseconds)


@every_format
@pytest.mark.parametrize("background", ["transparent", "white"])
def test_a_moving_sprite_leaves_no_trail(kineo, tmp_path, suffix, background):
    for out in ("out", f"x.{suffix}"):
        kineo("render", "scene.json", "--background", background, "-o", out)
    expected = series(tmp_path / "out")
    assert same(film(tmp_path / f"x.{suffix}")[0], expected)
    if suffix != "webp":  # which ffmpeg cannot read
        command = f"ffmpeg -v error -i x.{suffix} -vsync 0 -f rawvideo -pix_fmt rgba -".split()
        raw = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True).stdout
        decoded = np.frombuffer(raw, np.uint8).reshape(-1, 16, 32, 4)
        assert same(decoded * (decoded[..., 3:] > 0), expected)


@pytest.mark.parametrize("suffix", ["apng", "webp"])
@pytest.mark.parametrize("compression", ["fast", "small"])
def test_soft_alpha_is_kept(kineo, tmp_path, suffix, compression):
    frames = write_walk(tmp_path / "hero.json")
    kineo("render", "hero.json", "--compression", compression, "-o", f"x.{suffix}")
    assert same(film(tmp_path / f"x.{suffix}")[0], frames)


@every_format
def test_a_single_frame_keeps_its_time(kineo, tmp_path, suffix):
    write_moves(tmp_path, units=[7])
    kineo("render", "moves.plist", "-o", f"x.{suffix}")
    assert film(tmp_path / f"x.{suffix}")[1] == [700]


def test_a_gif_keeps_50_pictures_a_second_and_says_so(kineo, tmp_path):
    said = kineo("render", "scene.json", "--fps", 60, "--duration", 1, "-o", "x.gif").stderr
    assert film(tmp_path / "x.gif")[1] == [20] * 50
    assert "'x.gif' leaves out 10 pictures" in said and "APNG" in said


def test_a_gif_that_keeps_every_picture_says_nothing(kineo, tmp_path):
    said = kineo("render", "moves.plist", "--fps", 60, "--loops", 1, "-o", "x.gif").stderr
    assert film(tmp_path / "x.gif")[1] == [100, 300, 50] and "leaves out" not in said


@pytest.mark.parametrize("suffix", ["apng", "webp"])
@pytest.mark.parametrize("fps, count", [(90, 90), (100, 90), (240, 90)])
def test_no_frame_is_so_short_that_a_browser_slows_it(kineo, tmp_path, suffix, fps, count):
    """A second holds 90 frames of 11 ms."""
    kineo("render", "scene.json", "--fps", fps, "--duration", 1, "-o", f"x.{suffix}")
    times = film(tmp_path / f"x.{suffix}")[1]
    assert min(times) > 10.999 and len(times) == count
    assert sum(times) == pytest.approx(1000, abs=0.01)


def test_an_apng_has_exact_sixtieths(kineo, tmp_path):
    kineo("render", "scene.json", "--fps", 60, "--ticks", 5, "-o", "x.apng")
    assert film(tmp_path / "x.apng")[1] == [pytest.approx(1000 / 60, abs=1e-9)] * 5


@pytest.mark.parametrize("colours", [1, 2, 255])
@pytest.mark.parametrize("clear", [False, True])
def test_a_gif_keeps_up_to_255_colours_exactly(kineo, tmp_path, colours, clear):
    index = np.arange(16 * 17).reshape(16, 17) % colours
    near_twins = np.dstack([index % 16 + 9, index // 16, index * 0, index * 0 + 255])
    near_twins[-1, -1] *= not clear
    frames = {"a_1": near_twins.astype(np.uint8), "a_2": near_twins[::-1].astype(np.uint8)}
    expected = write_sheet(tmp_path / "s.json", frames)
    kineo("render", "s.json", "-o", "x.gif")
    assert same(film(tmp_path / "x.gif")[0], expected)


def test_a_gif_of_many_colours_comes_close(kineo, tmp_path):
    """256 even steps through the two channels would leave an error of 16 / sqrt(12) = 4.6."""
    across, down = np.meshgrid(np.arange(256), np.arange(256))
    ramp = np.dstack([across, down, across * 0, across * 0 + 255]).astype(np.uint8)
    write_sheet(tmp_path / "s.json", {"ramp": ramp})
    kineo("render", "s.json", "-o", "x.gif")
    error = film(tmp_path / "x.gif")[0][0].astype(int) - ramp
    assert np.sqrt((error[..., :2] ** 2).mean()) < 5 and not error[..., 2:].any()


def test_two_animations_need_two_files(kineo, tmp_path):
    write_sheet(tmp_path / "s.json", {"a_1": noise(1), "b_1": noise(2)})
    assert "put {animation} in -o" in kineo("render", "s.json", "-o", "x.gif", status=2).stderr
    kineo("render", "s.json", "-o", "out/{animation}.gif")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["a_1.gif", "b_1.gif"]
