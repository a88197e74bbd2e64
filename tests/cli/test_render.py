"""render to PNG files, a stream, a contact sheet and a manifest."""

import json
import os
import pty

import numpy as np
import pytest
from batch_art import (
    noise,
    pixels,
    same,
    series,
    tree,
    write_moves,
    write_scene,
    write_sheet,
    write_walk,
)


@pytest.fixture(autouse=True)
def walk(tmp_path):
    write_moves(tmp_path)
    write_scene(tmp_path / "scene.json")
    return write_walk(tmp_path / "hero.json")


def test_an_animation_gives_one_pass_of_exact_copies(kineo, tmp_path, walk):
    done = kineo("render", "moves.plist", "-o", "out")
    assert list(tree(tmp_path / "out")) == [f"walk/000{i}.png" for i in range(3)]
    assert same(series(tmp_path / "out/walk"), walk)
    assert done.stdout == done.stderr == ""


def test_frames_share_a_canvas_and_halves_round_left_and_up(kineo, tmp_path):
    wide, tall = write_sheet(tmp_path / "s.json", {"a_1": noise(1, 7, 2), "a_2": noise(2, 4, 5)})
    kineo("render", "s.json", "-o", "out")
    expected = np.zeros((2, 5, 7, 4), np.uint8)
    expected[0, 1:3] = wide
    expected[1, :, 1:5] = tall
    assert same(series(tmp_path / "out/a"), expected)


@pytest.mark.parametrize(
    "flags, order",
    [
        ("--reverse", "210"),
        ("--pingpong", "0121"),
        ("--from-frames walk_[13].png", "02"),
        ("--fps 20", "001111112" * 2),
        ("--fps 20 --loops 1", "001111112"),
        ("--fps 10 --loops 1 --speed 0.5", "001111112"),
        ("--fps 10 --loops 1 --delay 0.2", "001111112"),
        ("--fps 20 --ticks 3", "001"),
        ("--fps 20 --loops 0 --duration 1.01", "001111112" * 2 + "001"),
        ("--fps 20 --loops 1 --ease quadIn", "000001111"),
    ],
)
def test_flags_choose_and_time_the_frames(kineo, tmp_path, walk, flags, order):
    kineo("render", "moves.plist", *flags.split(), "-o", "out")
    assert same(series(tmp_path / "out/walk"), [walk[int(index)] for index in order])


def test_a_whole_scale_repeats_pixels(kineo, tmp_path, walk):
    kineo("render", "hero.json", "--scale", 3, "-o", "out")
    assert same(series(tmp_path / "out/walk"), [p.repeat(3, 0).repeat(3, 1) for p in walk])


def test_a_background_shows_through_by_alpha(kineo, tmp_path, walk):
    kineo("render", "hero.json", "--background", "#204060", "-o", "out")
    got, alpha = pixels(tmp_path / "out/walk/0001.png"), walk[1][..., 3:] / 255
    expected = walk[1][..., :3] * alpha + np.array([0x20, 0x40, 0x60]) * (1 - alpha)
    assert abs(got[..., :3] - expected).max() <= 1 and got[..., 3].min() == 255


@pytest.mark.parametrize(
    "flags, count, pixels_a_tick",
    [
        ("", 11, 2),
        ("--ticks 4", 4, 2),
        ("--duration 0.31", 4, 2),
        ("--duration 0.3", 3, 2),
        ("--fps 20 --ticks 5", 5, 1),
        ("--speed 2", 6, 4),
    ],
)
def test_a_scene_gives_a_picture_a_tick(kineo, tmp_path, flags, count, pixels_a_tick):
    sprite = write_walk(tmp_path / "hero.json", opaque=True)[0]
    kineo("render", "scene.json", *flags.split(), "-o", "out")
    expected = np.zeros((count, 16, 32, 4), np.uint8)
    for tick in range(count):
        expected[tick, 6:10, tick * pixels_a_tick:][:, :6] = sprite
    assert same(series(tmp_path / "out"), expected)


def test_one_tick_is_the_same_picture_as_in_the_series(kineo, tmp_path):
    kineo("render", "scene.json", "-o", "out")
    kineo("render", "scene.json", "--at-tick", 7, "-o", "one.png")
    assert (tmp_path / "one.png").read_bytes() == (tmp_path / "out/0007.png").read_bytes()


@pytest.mark.parametrize(
    "out, first",
    [
        ("out/{index}", "0.png"),
        ("out/{file}-{animation}-{index:02}.png", "hero-walk-00.png"),
        ("out/{frame}.PNG", "walk_1.PNG"),
        ("out/{animation}/x", "walk/x/0000.png"),
        ("out/{file}/", "hero/walk/0000.png"),
    ],
)
def test_a_pattern_places_the_pictures(kineo, tmp_path, out, first):
    kineo("render", "hero.json", "-o", out)
    files = list(tree(tmp_path / "out"))
    assert len(files) == 3 and files[0] == first


def test_several_jobs_get_a_folder_each(kineo, tmp_path):
    write_walk(tmp_path / "art/deep/cat.json")
    kineo("render", "art", "scene.json", "--fps", 1, "-o", "out")
    expected = ["deep/cat/walk/0000.png", "scene/0000.png", "scene/0001.png"]
    assert list(tree(tmp_path / "out")) == expected


@pytest.mark.parametrize("out", ["out/in", "out/in/{animation}.gif"])
def test_an_animations_name_stays_inside_the_folder(kineo, tmp_path, out):
    write_moves(tmp_path, name="../up")
    assert "is written as" in kineo("render", "moves.plist", "-o", out).stderr
    assert {path[:8] for path in tree(tmp_path / "out")} == {"in/__/up"}


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("hero.json", "-o OUT"),
        ("hero.json -o x.png", "share the path 'x.png'"),
        ("hero.json --pingpong -o {frame}.png", "share the path 'walk_2.png'"),
        ("moves.plist scene.json -o {index}.png", "put {file} in -o"),
        ("scene.json -o {index}/../x.png", "share the path"),
        ("hero.json -o x.gif --manifest ./x.gif", "share the path"),
        ("scene.json -o out --manifest out/0003.png", "share the path"),
        ("hero.json -o {anmation}", "did you mean '{animation}'"),
        ("hero.json -a wlak -o out", "did you mean 'walk'"),
        ("hero.json --at-tick 0 -o hero.png", "overwrite an input"),
        ("hero.json --at-tick 0 -o new/../hero.png", "overwrite an input"),
        ("hero.json --contact-sheet -o hero.png", "overwrite an input"),
        ("moves.plist -o out --manifest hero.json", "overwrite an input"),
        ("moves.plist -o out --depfile moves.plist", "overwrite an input"),
        ("hero.json --delay 1 -o out", "--delay only changes time"),
        ("hero.json --speed 2 -o out", "--speed only changes time"),
        ("hero.json --loops 2 -o out", "--loops only changes time"),
        ("hero.json --ease sineIn -o out", "--ease only changes time"),
        ("hero.json --fps 5 --loops 0 -o out", "never ends"),
        ("scene.json --reverse -o out", "not a scene"),
        ("scene.json --delay 1 -o x.gif", "not a scene"),
        ("scene.json --loops 2 -o out", "not a scene"),
        ("scene.json --ticks 1 --duration 1 -o out", "not both"),
        ("scene.json --ticks 1000001 -o out", "past the limit"),
        ("scene.json --scale 600 -o out", "past the limit"),
        ("scene.json --scale 100 --ticks 1000000 -o out", "gigapixels"),
        ("scene.json --scale 512 -o x.webp", "at most 16383"),
        ("scene.json --scale 300 --contact-sheet -o x.png", "past the limit"),
        ("hero.json --delay 86400 --speed 0.01 -o x.gif", "limit of 1000000"),
        ("scene.json --ticks 0 -o x.gif", "no picture"),
        ("scene.json --at-tick 1 -o x.gif", "one PNG picture"),
        ("scene.json -o {index}.gif", "no {index}"),
        ("scene.json --contact-sheet -o x.gif", "is a PNG file"),
        ("scene.json -o x.jpg", "not 'x.jpg'"),
        ("scene.json -o x.mp4", "ffmpeg"),
        ("scene.json moves.plist -o -", "one size"),
        ("scene.json -o out --shard 0/2", "K from 1"),
        ("scene.json -o out --shard 3/2", "K from 1"),
    ],
)
def test_a_wrong_request_is_refused_before_anything_is_written(kineo, tmp_path, arguments, message):
    before = tree(tmp_path), sorted(tmp_path.iterdir())
    done = kineo("render", *arguments.split(), status=2)
    assert message in done.stderr and not done.stdout
    assert (tree(tmp_path), sorted(tmp_path.iterdir())) == before


def test_a_stream_holds_the_pixels_of_the_series(kineo, tmp_path, walk):
    kineo("render", "scene.json", "-o", "out")
    raw = kineo("render", "scene.json", "-o", "-", "-j", 4, encoding=None).stdout
    assert raw == np.array(series(tmp_path / "out")).tobytes()
    assert kineo("render", "hero.json", "-o", "-", encoding=None).stdout == np.array(walk).tobytes()


def test_a_stream_refuses_a_terminal(kineo):
    ours, theirs = pty.openpty()
    assert "terminal" in kineo("render", "hero.json", "-o", "-", stdout=theirs, status=2).stderr
    os.close(ours)
    os.close(theirs)


def test_a_contact_sheet_shows_each_frame_once_with_a_label(kineo, tmp_path):
    frames = {name: noise(i, opaque=True) for i, name in enumerate(["a_1", "a_2", "b"])}
    write_sheet(tmp_path / "s.json", frames)
    assert not kineo("render", "s.json", "--contact-sheet", "-o", "page.png").stderr
    page = pixels(tmp_path / "page.png")
    windows = np.lib.stride_tricks.sliding_window_view(page, (4, 6, 4))
    for frame in frames.values():
        ((y, x, _),) = np.argwhere((windows == frame).all(axis=(3, 4, 5)))
        assert page[y + 4:, x:][:18, :30, :3].min() < 128


@pytest.mark.parametrize(
    "out, files",
    [("out", ["moves.png", "scene.png"]), ("out/{animation}", ["scene.png", "walk.png"])],
)
def test_contact_sheets_are_named_after_their_jobs_or_by_a_pattern(kineo, tmp_path, out, files):
    kineo("render", "moves.plist", "scene.json", "--contact-sheet", "-o", out)
    assert list(tree(tmp_path / "out")) == files


def test_a_manifest_lists_each_picture_with_its_duration(kineo, tmp_path):
    kineo("render", "moves.plist", "-o", "out", "--manifest", "list.json")
    common = {"source": "moves.plist", "animation": "walk", "size": [6, 4]}
    assert json.loads((tmp_path / "list.json").read_text())["files"] == [
        {"path": f"out/walk/000{i}.png", "frame": f"walk_{i + 1}.png", "index": i, "duration": d}
        | common
        for i, d in enumerate([0.1, 0.3, 0.05])
    ]


def test_a_manifest_gives_a_films_pass_and_loops(kineo):
    done = kineo("render", "moves.plist", "-o", "x.gif", "--manifest", "/dev/fd/1")
    (entry,) = json.loads(done.stdout)["files"]
    assert (entry["path"], entry["duration"], entry["loops"]) == ("x.gif", 0.45, 2)
