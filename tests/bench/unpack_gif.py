#!/usr/bin/python3
"""Races `kineo unpack` against Pillow at level 1 on a GIF of 500 frames, both on one thread, and
shows that memory stops at the texture budget.

usage: unpack_gif.py KINEO_BINARY
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
RUNS = 3
PILLOW = """
import sys
from PIL import Image, ImageSequence
for number, frame in enumerate(ImageSequence.Iterator(Image.open(sys.argv[1]))):
    frame.convert("RGBA").save(f"{sys.argv[2]}/{number}.png", compress_level=1)
"""


def measure(command):
    """The least CPU seconds of the runs."""
    runs = []
    for _ in range(RUNS):
        _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
        assert status == 0
        runs.append(usage.ru_utime + usage.ru_stime)
    return min(runs)


def main():
    kineo = sys.argv[1] if sys.argv[1:] else sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        gif, ours, theirs = folder / "a.gif", folder / "ours", folder / "theirs"
        theirs.mkdir()
        subprocess.run([kineo, "render", ROOT / "data/scenes/meadow.json", "--fps", "50",
                        "--ticks", "500", "--scale", "0.5", "-o", gif], check=True)
        with Image.open(gif) as picture:
            print(f"{picture.n_frames} frames of {picture.width}x{picture.height}")
        unpack = [kineo, "unpack", gif, "-j", "1", "-o", ours]
        own = measure(unpack)
        peer = measure([sys.executable, "-c", PILLOW, gif, theirs])
        for path in theirs.iterdir():
            assert Image.open(ours / path.name).convert("RGBA").tobytes() == Image.open(
                path).tobytes(), path.name
        print(f"kineo {own:.2f} s, Pillow {peer:.2f} s of CPU: {peer / own:.1f}x")
        for count in (100, 400):
            frames = [Image.new("P", (1024, 1024))]
            frames[0].putpalette(b"\0\0\0\xff\0\0")
            for number in range(1, count):
                frames.append(frames[-1].copy())
                frames[-1].putpixel((number, 0), 1)
            frames[0].save(gif, save_all=True, append_images=frames[1:])
            peak = subprocess.run(["/usr/bin/time", "-f", "%M", *unpack], check=True,
                                  capture_output=True, text=True).stderr
            print(f"{count} frames of 1024x1024: {int(peak) / 1024:.0f} MiB at the peak")


main()
