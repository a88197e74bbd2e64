#!/usr/bin/python3 -B
"""Unpack a folder of real sheets, beside Pillow, which only encodes the same pictures in memory.

usage: real_art.py KINEO FOLDER
"""

import io
import sys
import tempfile
import time
from pathlib import Path

from measuring import measure
from PIL import Image

PILLOW_LEVELS = {"fast": 1, "small": -1}


def pillow(path, level):
    """Its bytes and CPU seconds. An opaque picture is RGB for both."""
    with Image.open(path) as picture:
        picture.load()
        file, start = io.BytesIO(), time.process_time()
        picture.save(file, "png", compress_level=level)
    return file.tell(), time.process_time() - start


def main():
    kineo, folder = sys.argv[1:]
    for compression, level in PILLOW_LEVELS.items():
        with tempfile.TemporaryDirectory() as out:
            cost = measure(kineo, "unpack", folder, "--compression", compression, "-o", out)
            files = [path for path in Path(out).rglob("*.png") if path.is_file()]
            ours = [path.stat().st_size for path in files]
            theirs, seconds = zip(*(pillow(path, level) for path in files))
        ratios = [a / b for a, b in zip(ours, theirs)]
        print(
            f"{compression}: {len(files)} pictures, {sum(ours) / 1e6:.1f} MB in {cost.cpu:.2f} s of"
            f" CPU, peak {cost.peak_mb:.0f} MB; Pillow at level {level} takes {sum(seconds):.2f} s."
            f" Bytes: {sum(ours) / sum(theirs):.3f} of its; larger in"
            f" {sum(ratio > 1 for ratio in ratios)} files, at worst {max(ratios):.2f}"
        )


if __name__ == "__main__":
    main()
