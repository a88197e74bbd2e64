"""Animated GIF, APNG and WebP as input, by the rules of browsers."""

import io
import random

import pytest
from art_files import (
    GIF_COLOURS, animations, apng, gif, gif_frame, mutations, png_chunk, samples, unpacked,
)
from PIL import Image

RED, GREEN, BLUE, WHITE = GIF_COLOURS
CLEAR = (0, 0, 0, 0)
TENTH = (1, 10)


def saved(kineo, name, data):
    (kineo.folder / name).write_bytes(data)
    return name


def webp(**options):
    frames = [Image.new("RGBA", (2, 1), each) for each in (RED, GREEN, BLUE)]
    out = io.BytesIO()
    frames[0].save(out, "WEBP", save_all=True, append_images=frames[1:], lossless=True, **options)
    return out.getvalue()


@pytest.mark.parametrize("disposal, left", [
    (0, GREEN), (1, GREEN), (2, CLEAR), (3, RED), (4, RED), (7, GREEN)])
def test_a_gif_disposes_of_a_rectangle(kineo, disposal, left):
    frames = [gif_frame([0, 0]), gif_frame([1], disposal=disposal), gif_frame([2], x=1)]
    assert unpacked(kineo, saved(kineo, "a.gif", gif(frames, (3, 1)))) == [
        [RED, RED, CLEAR], [GREEN, RED, CLEAR], [left, BLUE, CLEAR]]


def test_a_gifs_screen_grows_for_the_first_frame_only(kineo):
    frames = [gif_frame([0, 1]), gif_frame([3, 2, 2], clear=3), gif_frame([3], x=9, y=9),
              gif_frame([])]
    assert unpacked(kineo, saved(kineo, "a.gif", gif(frames, (1, 1)))) == [
        [RED, GREEN], [RED, BLUE], [RED, BLUE], [RED, BLUE]]


@pytest.mark.parametrize("count, loops", [(None, 1), (0, -1), (2, 3)])
def test_a_gif_counts_its_repeats_and_slows_hasty_frames(kineo, count, loops):
    data = gif([gif_frame([0], delay=each) for each in (0, 1, 2)], (1, 1), count)
    assert animations(kineo, saved(kineo, "a.gif", data)) == {
        "a": ([("0", 0.1), ("1", 0.1), ("2", 0.02)], loops)}


@pytest.mark.parametrize("count, loops", [(0, -1), (2, 2)])
def test_apng_and_webp_count_passes(kineo, count, loops):
    wanted = {"a": ([("0", 0.1), ("1", 0.03), ("2", 0.25)], loops)}
    frames = [([RED], 0, delay, 0, 0) for delay in [(1, 100), (3, 0), (1, 4)]]
    assert animations(kineo, saved(kineo, "a.png", apng(frames, 1, count))) == wanted
    data = webp(duration=[10, 30, 250], loop=count)
    assert animations(kineo, saved(kineo, "a.webp", data)) == wanted
    assert unpacked(kineo, "a.webp") == [[RED] * 2, [GREEN] * 2, [BLUE] * 2]


def test_an_apng_blends_disposes_and_leaves_out_its_stand_in(kineo):
    faint = (0, 0, 255, 51)
    frames = [([RED, RED], 0, TENTH, 0, 0), ([faint], 0, TENTH, 2, 1), ([faint], 1, TENTH, 1, 0),
              ([CLEAR], 0, TENTH, 0, 1)]
    data = apng(frames, 2, stand_in=[WHITE] * 2, before=png_chunk(b"tEXt", b"a\0" + b"b" * 9000))
    assert unpacked(kineo, saved(kineo, "a.png", data)) == [
        [RED, RED], [(204, 0, 51, 255), RED], [RED, faint], [RED, CLEAR]]
    assert unpacked(kineo, "a.png", "--grid", "2x1") == [[WHITE] * 2]


def test_with_a_grid_a_webp_is_its_first_frame(kineo):
    assert unpacked(kineo, saved(kineo, "a.webp", webp()), "--grid", "1x1") == [[RED], [RED]]


@pytest.mark.parametrize("suffix", ["gif", "apng", "webp"])
def test_kineo_reopens_what_it_wrote(kineo, suffix):
    saved(kineo, "a.gif", samples()["moves.gif"])
    kineo("render", "a.gif", "-o", f"b.{suffix}")
    assert unpacked(kineo, f"b.{suffix}") == unpacked(kineo, "a.gif")


def test_frames_are_the_same_in_any_order_and_on_any_threads(kineo):
    frames = [gif_frame([number % 4], x=number % 7) for number in range(60)]
    wanted, canvas = [], [CLEAR] * 7
    for number in range(60):
        canvas[number % 7] = GIF_COLOURS[number % 4]
        wanted.append(list(canvas))
    assert unpacked(kineo, saved(kineo, "a.gif", gif(frames, (7, 1))), "-j", "8") == wanted
    assert unpacked(kineo, "a.gif", "--range", "50-52") == wanted[50:53]
    kineo("render", "a.gif", "--reverse", "-j", "3", "-o", "back")
    found = [Image.open(each).convert("RGBA") for each in sorted(kineo.folder.glob("back/a/*"))]
    assert [list(each.getdata()) for each in found] == wanted[::-1]


THREE = [([colour], 0, TENTH, 0, 0) for colour in (RED, GREEN, BLUE)]


@pytest.mark.parametrize("name, data, kept, mentions", [
    ("a.gif", gif([gif_frame([0])] * 3, (1, 1))[:-3], 2, "cut short (frame 2)"),
    ("a.gif", gif([gif_frame([0])] * 2, (1, 1))[:-12], 1, "cut short (frame 1)"),
    ("a.png", apng(THREE, 1)[:-20], 2, "cut short (frame 2)"),
    ("a.png", apng([THREE[0], ([RED], 1, TENTH, 0, 0)], 1), 1, "outside the canvas (frame 1)"),
    ("a.webp", webp()[:-5], 0, "cut short (frame 2)"),
    ("a.gif", gif([gif_frame([0])] * 20, (16384, 16384)), 0, "limit of 4 gigapixels"),
], ids=range(6))
def test_damage_names_its_frame_and_whole_frames_are_kept(kineo, name, data, kept, mentions):
    assert mentions in kineo("unpack", saved(kineo, name, data), "-o", "out", status=1).stderr
    assert len(list(kineo.folder.glob("out/*.png"))) == kept
    assert mentions in kineo("check", name, status=1).stdout


def test_a_gif_without_its_end_mark_gets_a_warning(kineo):
    data = gif([gif_frame([0])] * 2, (1, 1))[:-1]
    assert "no end mark after frame 1" in kineo("info", saved(kineo, "a.gif", data)).stderr


@pytest.mark.parametrize("name", ["moves.gif", "moves.png", "moves.webp"])
def test_a_mutant_that_passes_check_unpacks_and_any_other_is_named(kineo, name):
    mutations(kineo, name, random.Random(name), {**samples(), "moves.webp": webp()}[name])
