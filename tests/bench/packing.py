#!/usr/bin/python3
"""Pack 2,000 small pictures and 20,000, and compare CPU time and peak memory. Exits 1 past a limit.

usage: packing.py KINEO [SUFFIX...]
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

COUNTS = (2000, 20000)
SIDES = (8, 32)
RUNS = 3
MOST_TIME_RATIO = 13
MOST_MEMORY_RATIO = 3


def write_art(folder, count):
    """Noise, which neither merges nor compresses."""
    random = Random(count)
    folder.mkdir()
    for number in range(count):
        size = random.randint(*SIDES), random.randint(*SIDES)
        picture = Image.frombytes("RGBA", size, random.randbytes(4 * size[0] * size[1]))
        picture.save(folder / f"f_{number}.png", compress_level=0)


def measure(kineo, art, sheet):
    """The CPU seconds and the peak bytes of the fastest run."""
    command = ["/usr/bin/time", "-f", "%U %S %M", kineo, "pack", art, "-o", sheet]
    results = []
    for _ in range(RUNS):
        done = subprocess.run(command, check=True, capture_output=True, text=True)
        user, system, kibibytes = map(float, done.stderr.split()[-3:])
        results.append((user + system, kibibytes * 1024))
    return min(results)


def main():
    kineo, *suffixes = sys.argv[1:]
    missed = False
    with tempfile.TemporaryDirectory() as temporary:
        for count in COUNTS:
            write_art(Path(temporary, str(count)), count)
        for suffix in suffixes or (".plist", ".json", ".atlas"):
            seconds = []
            for count in COUNTS:
                out = Path(temporary, f"{count}-{suffix[1:]}")
                spent, peak = measure(kineo, Path(temporary, str(count)), out / f"s{suffix}")
                seconds.append(spent)
            pages = [Image.open(path).size for path in out.glob("*.png")]
            pixels = sum(4 * width * height for width, height in pages)
            ratio = seconds[1] / seconds[0]
            missed |= ratio > MOST_TIME_RATIO or peak > MOST_MEMORY_RATIO * pixels
            print(
                f"{suffix:7} {seconds[0]:.2f} and {seconds[1]:.2f} s, {ratio:.1f} times; "
                f"{peak / 1e6:.0f} MB, {peak / pixels:.2f} times the pages {pages}"
            )
    return missed


if __name__ == "__main__":
    sys.exit(main())
