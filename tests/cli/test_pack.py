"""`kineo pack`: random frames go into each format, and the same pixels come back."""

import json
import plistlib
from random import Random

import numpy as np
import pytest
from PIL import Image
from small_assets import info
from written_formats import SHEETS

ROTATING = ("cocos2d", "texturepacker", "libgdx")


def random_frame(random):
    """Noise with soft pixels, in random margins. One in ten shows nothing."""
    width, height = random.randint(1, 40), random.randint(1, 24)
    pixels = np.frombuffer(random.randbytes(width * height * 4), np.uint8).reshape(height, width, 4)
    margins = [(random.randint(0, 5), random.randint(0, 5)) for _ in range(2)]
    return np.pad(pixels * np.uint8(random.random() > 0.1), [*margins, (0, 0)])


def save(folder, pictures):
    folder.mkdir(parents=True, exist_ok=True)
    for name, pixels in pictures.items():
        Image.fromarray(np.array(pixels, np.uint8)).save(folder / name)
    return pictures


def random_art(folder, seed, count=30):
    random = Random(seed)
    frames = [random_frame(random) for _ in range(count)]
    frames += [np.pad(frame, [(1, 0), (0, 2), (0, 0)]) for frame in frames[:3]]
    return save(folder, {f"f_{i}.png": frame for i, frame in enumerate(frames)})


def solid(width, height, colour=(255, 0, 0, 255)):
    return np.full((height, width, 4), colour, np.uint8)


def visible(picture):
    is_array = isinstance(picture, np.ndarray)
    pixels = np.array(picture if is_array else Image.open(picture).convert("RGBA"))
    pixels[pixels[..., 3] == 0] = 0
    return pixels.tolist()


def unpacked(kineo, *sheets):
    found = {}
    for sheet in sheets:
        folder = kineo.folder / "back" / str(sheet).replace("/", "_")
        kineo("unpack", sheet, "-o", folder)
        found |= {path.name: visible(path) for path in folder.rglob("*.png")}
    return found


def boxes(kineo, sheet):
    """Each distinct rectangle as it lies in the texture."""
    found = set()
    for frame in info(kineo, sheet)["frames"]:
        x, y, w, h = frame["rect"]
        found.add((x, y, h, w) if frame["rotation"] else (x, y, w, h))
    return found


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", SHEETS)
def test_random_frames_come_back_from_each_format(kineo, tmp_path, name, seed):
    random = Random(f"{name} {seed}")
    art = random_art(tmp_path / "art", random.random())
    options = [["--no-trim"], ["--no-merge"], ["--no-rotate"], ["--power-of-two"]]
    options += [["--extrude", 2], ["--padding", 0], ["--max-size", 100]]
    flags = [word for option in random.sample(options, seed) for word in option]
    done = kineo("pack", "art", "--format", name, "-o", f"out/s{SHEETS[name]}", "--strict", *flags)
    assert done.stderr == ""
    sheets = sorted((tmp_path / "out").glob(f"*{SHEETS[name]}"))
    assert unpacked(kineo, *sheets) == {key: visible(pixels) for key, pixels in art.items()}
    kineo("check", "--strict", "--ignore", "sequence-gap", "out")


@pytest.mark.parametrize("name", SHEETS)
def test_frames_are_rotated_only_where_clients_draw_that_right(kineo, tmp_path, name):
    save(tmp_path / "art", {"a1.png": solid(60, 8), "a2.png": solid(8, 60, (0, 9, 0, 255))})
    kineo("pack", "art", "--format", name, "-o", "s" + SHEETS[name])
    frames = info(kineo, "s" + SHEETS[name])["frames"]
    assert sum(bool(frame["rotation"]) for frame in frames) == name.startswith(ROTATING)


@pytest.mark.parametrize("padding, extrude", [(0, 0), (2, 0), (5, 3)])
def test_frames_keep_their_distance(kineo, tmp_path, padding, extrude):
    random_art(tmp_path / "art", 1, count=250)
    kineo("pack", "art", "-o", "s.plist", "--padding", padding, "--extrude", extrude)
    width, height = Image.open(tmp_path / "s.png").size
    taken = np.zeros((height + padding, width + padding), int)
    for x, y, w, h in boxes(kineo, "s.plist"):
        assert extrude <= x <= width - w - extrude and extrude <= y <= height - h - extrude
        taken[y - extrude:y + h + extrude + padding, x - extrude:x + w + extrude + padding] += 1
    assert taken.max() == 1
    assert max(width / height, height / width) <= 2.1


def test_extrusion_repeats_the_edge(kineo, tmp_path):
    pixels = [[(10, 0, 0, 255), (20, 0, 0, 255)], [(30, 0, 0, 255), (40, 0, 0, 128)]]
    save(tmp_path / "art", {"a1.png": pixels})
    kineo("pack", "art", "-o", "s.xml", "--extrude", 2)
    expected = np.pad(np.array(pixels), [(2, 2), (2, 2), (0, 0)], "edge")
    assert visible(tmp_path / "s.png") == expected.tolist()


def test_equal_frames_share_a_rectangle_whatever_their_margins(kineo, tmp_path):
    framed = np.pad(solid(5, 4), [(3, 0), (1, 2), (0, 0)])
    framed[0, 0] = (9, 9, 9, 0)
    save(tmp_path / "art", {"a1.png": solid(5, 4), "a2.png": framed})
    kineo("pack", "art", "-o", "merged.xml")
    kineo("pack", "art", "-o", "apart.xml", "--no-merge")
    assert boxes(kineo, "merged.xml") == {(0, 0, 5, 4)}
    assert len(boxes(kineo, "apart.xml")) == 2


def test_an_odd_margin_gives_cocos2d_half_a_pixel(kineo, tmp_path):
    save(tmp_path / "art", {"a1.png": np.pad(solid(2, 2), [(0, 3), (1, 0), (0, 0)])})
    kineo("pack", "art", "-o", "s.plist")
    entry = plistlib.loads((tmp_path / "s.plist").read_bytes())["frames"]["a1.png"]
    assert (entry["spriteOffset"], entry["spriteSourceSize"]) == ("{0.5,1.5}", "{3,5}")


def test_sixteen_tiles_fill_a_power_of_two_exactly(kineo, tmp_path):
    save(tmp_path / "art", {f"t{i}.png": solid(16, 16, (i, 0, 0, 255)) for i in range(16)})
    kineo("pack", "art", "-o", "tight.plist", "--power-of-two", "--padding", 0)
    kineo("pack", "art", "-o", "padded.plist", "--power-of-two")
    assert Image.open(tmp_path / "tight.png").size == (64, 64)
    assert sorted(Image.open(tmp_path / "padded.png").size) == [64, 128]


def test_further_pages_are_numbered(kineo, tmp_path):
    save(tmp_path / "art", {f"t{i}.png": solid(30, 30, (i, 0, 0, 255)) for i in range(9)})
    kineo("pack", "art", "-o", "one/s.plist", "--max-size", 62)
    kineo("pack", "art", "-o", "all/s.atlas", "--max-size", 62)
    pages = {"s.png", "s-1.png", "s-2.png"}
    assert {p.name for p in (tmp_path / "all").iterdir()} == pages | {"s.atlas"}
    sheets = {page.replace("png", "plist") for page in pages}
    assert {p.name for p in (tmp_path / "one").iterdir()} == pages | sheets


def test_the_bytes_do_not_depend_on_the_threads(kineo, tmp_path):
    random_art(tmp_path / "art", 2)
    for threads in (1, 5):
        kineo("pack", "art", "-o", f"{threads}/s.json", "--max-size", 90, "-j", threads)
    one, five = ({p.name: p.read_bytes() for p in (tmp_path / n).iterdir()} for n in "15")
    assert one == five and len(one) > 2


def test_shrinking_averages_by_area_in_premultiplied_colour(kineo, tmp_path):
    red, clear = (200, 0, 0, 255), (0, 255, 0, 0)
    blue = (0, 0, 100, 255)
    save(tmp_path / "art", {"a1.png": [[red, clear, red, blue], [clear, clear, red, blue]]})
    kineo("pack", "art", "-o", "s.plist", "--scale", 0.5)
    assert unpacked(kineo, "s.plist") == {"a1.png": [[[200, 0, 0, 64], [100, 0, 50, 255]]]}


def test_scaling_does_not_depend_on_how_the_input_was_trimmed(kineo, tmp_path):
    random_art(tmp_path / "art", 3)
    kineo("pack", "art", "-o", "trimmed.plist")
    for scale in (0.3, 0.5, 1.5):
        kineo("pack", "art", "-o", f"a{scale}.plist", "--scale", scale)
        kineo("pack", "trimmed.plist", "-o", f"b{scale}.plist", "--scale", scale)
        assert unpacked(kineo, f"a{scale}.plist") == unpacked(kineo, f"b{scale}.plist")


def test_enlarging_by_a_whole_number_is_crisp(kineo, tmp_path):
    art = random_art(tmp_path / "art", 4, count=5)
    kineo("pack", "art", "-o", "s.plist", "--scale", 3)
    tripled = {name: visible(pixels.repeat(3, 0).repeat(3, 1)) for name, pixels in art.items()}
    assert unpacked(kineo, "s.plist") == tripled


def test_a_picture_replaces_the_frame_that_was_unpacked_to_it(kineo, tmp_path):
    Image.fromarray(solid(8, 4)).save(tmp_path / "game.png")
    frames = {
        name: {"frame": {"x": 4 * i, "y": 0, "w": 4, "h": 4}, "anchor": {"x": 0.25, "y": 1}}
        for i, name in enumerate(["run_1", "run_2"])
    }
    sheet = {"frames": frames, "animations": {"go": ["run_2"]}, "meta": {"image": "game.png"}}
    (tmp_path / "game.json").write_text(json.dumps(sheet))
    new = save(tmp_path / "new", {"run_2.png": solid(6, 5, (0, 0, 9, 255))})
    kineo("pack", "game.json", "new", "-o", "mod/game.json", "--strict")
    written = json.loads((tmp_path / "mod/game.json").read_text())
    assert list(written["frames"]) == ["run_1", "run_2"]
    assert written["frames"]["run_2"]["anchor"] == {"x": 0.25, "y": 1}
    assert written["animations"] == {"go": ["run_2"]}
    assert unpacked(kineo, "mod/game.json")["run_2.png"] == visible(new["run_2.png"])


def test_the_command_line_decides_which_is_later(kineo, root, tmp_path):
    demo = root / "data/demo"
    name = info(kineo, demo / "hero.plist")["frames"][0]["name"]
    save(tmp_path / "new", {name: solid(3, 3)})
    kineo("pack", demo / "hero.plist", "new", demo / "hero-animations.plist", "-o", "a.plist")
    kineo("pack", "new", demo / "hero-animations.plist", "-o", "b.plist")
    assert unpacked(kineo, "a.plist")[name] == visible(solid(3, 3))
    assert unpacked(kineo, "b.plist")[name] == unpacked(kineo, demo / "hero.plist")[name]


def test_grids_do_not_replace_each_other(kineo, tmp_path):
    save(tmp_path, {"bat.png": solid(8, 4), "rat.png": solid(4, 4)})
    kineo("pack", "bat.png", "rat.png", "--grid", "4x4", "-o", "s.plist")
    assert [f["name"] for f in info(kineo, "s.plist")["frames"]] == ["bat/0", "bat/1", "rat/0"]


def test_a_frame_that_is_too_large_is_named_with_the_size_that_would_do(kineo, tmp_path):
    save(tmp_path / "art", {"a1.png": solid(70, 3), "a2.png": solid(3, 90)})
    done = kineo("pack", "art", "-o", "out/s.plist", "--max-size", 64, "--extrude", 1, status=1)
    assert "'a2.png'" in done.stderr and "--max-size 92" in done.stderr
    assert not (tmp_path / "out").exists()
    kineo("pack", "art", "-o", "out/s.plist", "--max-size", 92, "--extrude", 1)


@pytest.mark.parametrize("keep", [20, 60])
def test_a_faulty_picture_writes_nothing(kineo, tmp_path, keep):
    save(tmp_path / "art", {"a1.png": solid(9, 9), "a2.png": random_frame(Random(1))})
    damaged = tmp_path / "art/a2.png"
    damaged.write_bytes(damaged.read_bytes()[:keep])
    assert "a2.png" in kineo("pack", "art", "-o", "out/s.plist", status=1).stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("output", ["s.plist", "s.json", "new/../s.xml"])
def test_an_input_is_never_overwritten(kineo, tmp_path, output):
    save(tmp_path / "art", {"a1.png": solid(9, 9)})
    kineo("pack", "art", "-o", "s.plist")
    before = {p.name: p.stat().st_mtime_ns for p in tmp_path.iterdir()}
    assert "overwrite an input" in kineo("pack", "s.plist", "-o", output, status=2).stderr
    assert {p.name: p.stat().st_mtime_ns for p in tmp_path.iterdir()} == before


def test_no_texture_appears_if_the_sheet_cannot(kineo, tmp_path):
    save(tmp_path / "art", {"a1.png": solid(9, 9)})
    (tmp_path / "out/s.plist").mkdir(parents=True)
    kineo("pack", "art", "-o", "out/s.plist", status=2)
    assert [p.name for p in (tmp_path / "out").iterdir()] == ["s.plist"]


@pytest.mark.parametrize("name", ["texturepacker-hash", "aseprite"])
def test_an_animation_stays_on_one_page_where_its_format_needs_that(kineo, tmp_path, name):
    names = [f"{series}_{number}.png" for series in "abc" for number in range(3)]
    save(tmp_path / "art", {n: solid(30, 30, (i, 0, 0, 255)) for i, n in enumerate(names)})
    done = kineo("pack", "art", "-a", "*", "--format", name, "-o", "s.json", "--max-size", 62)
    assert "span" not in done.stderr
    pages = [json.loads((tmp_path / f"s{end}.json").read_text()) for end in ("", "-1", "-2")]
    assert [len(page["frames"]) for page in pages] == [3, 3, 3]
    done = kineo("pack", "art", "-a", "*", "--format", name, "-o", "t.json", "--max-size", 30)
    assert "span pages" in done.stderr
