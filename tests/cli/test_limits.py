"""Past a limit, the refusal names the file and the limit. tests/bench/load_limits.py times them."""

import json
import plistlib
import struct

import pytest
from PIL import Image

BOX = {"x": 0, "y": 0, "w": 1, "h": 1}
MIB = 1 << 20


def sheet_of(width):
    return json.dumps({"frames": {"a": {"frame": BOX, "sourceSize": {"w": width, "h": 1}}}})


def shared_arrays():
    tree = []
    for _ in range(40):
        tree = [tree, tree]
    return plistlib.dumps({"frames": tree}, fmt=plistlib.FMT_BINARY)


def many_steps():
    frames = [{"filename": str(i), "frame": BOX} for i in range(1001)]
    tags = [{"name": str(i), "from": 0, "to": 1000} for i in range(1000)]
    return json.dumps({"frames": frames, "meta": {"frameTags": tags}})


REFUSED = {
    "256 levels": lambda: "<plist>" + "<array>" * 300_000,
    "250000 frames": lambda: '{"frames": [' + "{}," * 250_000 + "{}]}",
    "4000000 values": shared_arrays,
    "1000000 steps": many_steps,
    "16384 pixels": lambda: sheet_of(16385),
}


@pytest.fixture
def sheet(kineo):
    Image.new("RGBA", (1, 1)).save(kineo.folder / "big.png")
    return kineo.folder / "big.data"


def assert_refused(kineo, limit, *flags, name="big.data"):
    first_line = kineo("unpack", name, *flags, "-o", "out", status=1).stderr.splitlines()[0]
    assert first_line.startswith(name) and first_line.endswith("[over-limit]")
    assert limit in first_line


@pytest.mark.parametrize("limit", REFUSED)
def test_a_sheet_past_a_limit_is_refused(kineo, sheet, limit):
    content = REFUSED[limit]()
    sheet.write_bytes(content.encode() if isinstance(content, str) else content)
    assert_refused(kineo, limit)


def test_a_file_too_large_is_refused(kineo, sheet):
    with sheet.open("wb") as file:
        file.truncate(128 * MIB + 1)
    assert_refused(kineo, "128 MiB")


def test_a_texture_that_would_inflate_too_far_is_refused(kineo, sheet):
    sheet.write_text(sheet_of(1))
    header = b"CCZ!" + struct.pack(">HHII", 0, 2, 0, 2**32 - 1)
    (kineo.folder / "big.png").write_bytes(header + bytes(99))
    assert_refused(kineo, "1100 MiB")


def test_a_grid_of_too_many_cells_is_refused(kineo):
    Image.new("1", (501, 500)).save(kineo.folder / "big.png")
    assert_refused(kineo, "250000 frames", "--grid", "1x1", name="big.png")


def test_a_picture_may_be_16384_pixels_wide_and_no_more(kineo, sheet):
    sheet.write_text(sheet_of(16384))
    Image.new("1", (16384, 1)).save(kineo.folder / "big.png")
    kineo("unpack", sheet, "-o", "out")
    assert Image.open(kineo.folder / "out/a.png").size == (16384, 1)
    Image.new("1", (16385, 1)).save(kineo.folder / "big.png")
    assert_refused(kineo, "16384 pixels")


@pytest.mark.parametrize(
    "name, padding",
    [
        ("cocos-2.plist", "<!-- %s -->"),
        ("sparrow.xml", "%s"),
        ("aseprite.json", "%s"),
        ("libgdx-new.atlas", "%s"),
    ],
)
def test_a_text_large_enough_to_be_parsed_twice_reads_the_same(kineo, root, name, padding):
    samples = root / "tests/samples/assets"
    (kineo.folder / name).write_text((samples / name).read_text() + padding % (" " * 9 * MIB))
    large, small = (
        json.loads(kineo("info", path, "--json", "--search", samples).stdout)
        for path in (name, samples / name)
    )
    assert (large["frames"], large["animations"]) == (small["frames"], small["animations"])


def test_100000_frames_are_admitted(kineo, sheet):
    sheet.write_text("big.png\n" + "".join(f"{i}\nbounds:0,0,1,1\n" for i in range(100_000)))
    assert kineo("info", sheet).stdout.splitlines()[0].endswith("100000 frames, 1 animation")


def test_a_scene_that_starts_a_million_actions_on_every_tick_meets_a_limit(kineo):
    flood = {"do": "repeat", "times": 10**6, "action": {"do": "show"}}
    nodes = [{"name": "a", "actions": [{"do": "repeatForever", "action": flood}]}]
    (kineo.folder / "scene.json").write_text(json.dumps({"kineo": 1, "nodes": nodes}))
    done = kineo("trace", "scene.json", "--ticks", 10**6, status=1)
    assert "more than 100000 actions" in done.stderr and len(done.stdout.splitlines()) < 60


def test_an_endless_line_of_commands_meets_a_limit(kineo, root):
    done = kineo("trace", root / "data/scenes/duel.json", "--ticks", 1, "--commands", "/dev/zero",
                 status=1)
    assert "/dev/zero:1" in done.stderr and "has not ended after 16 MiB" in done.stderr
