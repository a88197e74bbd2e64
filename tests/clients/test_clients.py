"""Real engines read what kineo writes, and must see the pictures and delays that went in.

Each client prints {"frames": {NAME: {"size", "hash"}}, "animations": {NAME: [[FRAME, SECONDS]]}},
where a hash is the start of the SHA-256 of the untrimmed frame as premultiplied RGBA.
"""

import hashlib
import json
import os
import plistlib
import subprocess
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

HERE = Path(__file__).resolve().parent
KINEO = os.path.abspath(os.environ.get("KINEO", HERE.parents[1] / "build/kineo"))
SIZES = [(60, 15), (15, 60), (9, 44), (41, 10), (31, 30), (5, 13), (1, 1)]
UNIT = 0.04
ANIMATIONS = {
    "uneven": [("f_0.png", 1), ("f_1.png", 3), ("f_2.png", 2), ("f_1.png", 1)],
    "odd": [("f_3.png", 1.325), ("f_8.png", 3.175), ("f_7.png", 0.775)],
    "rest": [("f_4.png", 2), ("f_5.png", 2), ("f_6.png", 2)],
}
PAGES = ["--max-size", 64]

# The client, the format, the flags, and the files that it is given.
CASES = [
    ("cocos2d.js", "cocos2d-sheet-3", [], ["s.plist", "s-animations.plist"]),
    ("cocos2d.js", "cocos2d-sheet-2", PAGES, ["s.plist", "s-1.plist", "s-animations.plist"]),
    ("phaser.js", "phaser-atlas", PAGES, ["s.json", "s-animations.json"]),
    ("phaser.js", "aseprite", [], ["s.json"]),
    ("phaser.js", "texturepacker-array", ["--no-rotate"], ["s.json"]),
    ("phaser.js", "sparrow", ["--no-trim"], ["s.xml"]),
    ("pixi.js", "texturepacker-hash", ["--extrude", 1], ["s.json"]),
    ("pixi.js", "texturepacker-hash", PAGES, ["s.json"]),
    ("spine.js", "libgdx", PAGES, ["s.atlas"]),
    ("godot3", "godot3-spriteframes", PAGES, ["s.tres"]),
]
if "GODOT4" in os.environ:
    CASES += [(os.environ["GODOT4"], "godot-spriteframes", PAGES, ["s.tres"])]


def describe(pixels):
    wide = pixels.astype(np.uint32)
    wide[..., :3] = (wide[..., :3] * wide[..., 3:] + 127) // 255
    digest = hashlib.sha256(wide.astype(np.uint8).tobytes()).hexdigest()
    return {"size": [pixels.shape[1], pixels.shape[0]], "hash": digest[:16]}


def write_art(folder):
    """Long frames to be rotated, odd margins, a frame to be merged, and an empty one."""
    random = Random(1)
    frames = []
    for width, height in SIZES:
        noise = np.frombuffer(random.randbytes(width * height * 4), np.uint8)
        margins = [(random.randint(0, 3), random.randint(0, 3)) for _ in range(2)]
        opaque = noise.reshape(height, width, 4) | np.uint8([0, 0, 0, 255])
        frames.append(np.pad(opaque, [*margins, (0, 0)]))
    frames += [np.pad(frames[4], [(3, 0), (0, 1), (0, 0)]), np.zeros((6, 9, 4), np.uint8)]
    (folder / "art").mkdir()
    for number, pixels in enumerate(frames):
        Image.fromarray(pixels).save(folder / f"art/f_{number}.png")
    lists = {
        name: {
            "delayPerUnit": UNIT,
            "frames": [{"spriteframe": frame, "delayUnits": units} for frame, units in steps],
        }
        for name, steps in ANIMATIONS.items()
    }
    moves = {"animations": lists, "properties": {"format": 2, "spritesheets": ["all.plist"]}}
    (folder / "moves.plist").write_bytes(plistlib.dumps(moves))
    return {f"f_{number}.png": describe(pixels) for number, pixels in enumerate(frames)}


def poses(seen, steps):
    """A frame that is listed again at once is that frame held for longer."""
    found = []
    for frame, seconds in steps:
        picture = seen["frames"][frame]
        held = found.pop()[1] if found and found[-1][0] == picture else 0
        found.append((picture, held + (seconds or 0)))
    return found


@pytest.mark.parametrize("client, name, flags, files", CASES)
def test_a_client_sees_what_went_in(tmp_path, client, name, flags, files):
    def run(*words):
        options = {"cwd": tmp_path, "stdout": subprocess.PIPE, "timeout": 300}
        return subprocess.run(list(map(str, words)), check=True, **options).stdout

    art = write_art(tmp_path)
    run(KINEO, "pack", "art", "-o", "all.plist")
    run(KINEO, "pack", "moves.plist", "--format", name, "-o", f"out/{files[0]}", *flags)
    assert (tmp_path / "out/s-1.png").exists() == ("--max-size" in flags)
    node = ["node"] * client.endswith(".js")
    seen = json.loads(run(*node, HERE / client, *(tmp_path / "out" / file for file in files)))
    if name == "aseprite":
        assert all(picture in seen["frames"].values() for picture in art.values())
    else:
        assert seen["frames"] == art

    is_timed = name.startswith(("cocos2d", "phaser", "aseprite", "godot"))
    if not is_timed and (client != "pixi.js" or "--max-size" in flags):
        return
    for animation, steps in ANIMATIONS.items():
        pictures, seconds = zip(*poses(seen, seen["animations"][animation]))
        assert list(pictures) == [art[frame] for frame, _ in steps]
        if is_timed:
            assert seconds == pytest.approx([units * UNIT for _, units in steps], abs=0.001)
