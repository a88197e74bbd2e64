#!/usr/bin/python3
"""Measure the window under Xvfb: its first picture, its cost while paused, and 1,000 reloads.

usage: viewer.py KINEO_BINARY [RELOADS]

It needs Linux, a C compiler, xdotool and a release build, and takes about four minutes. Times run
until the pixel in the middle of the X server's screen changes. It exits with 1 if the first picture
takes over twice as long as viewer_peer.c, a pause takes 2% of a core, a reload takes over half a
second, or memory grows by 1 MB.
"""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parent / "cli"))
from play_rig import GREEN, RED, Display, save_texture, wait_for, write_sheet  # noqa: E402

STARTS = 15
PAUSE_SECONDS = 10
SETTLING_RELOADS = 50
BLACK = (0, 0, 0)


def write_large_sheet(folder, side=2048, cell=128):
    art = Image.open(HERE.parents[1] / "data/demo/hero.png").convert("RGBA")
    texture = Image.new("RGBA", (side, side))
    frames = {}
    for index in range((side // cell) ** 2):
        y, x = (cell * part for part in divmod(index, side // cell))
        left, top = index * 37 % (art.width - cell), index * 53 % (art.height - cell)
        texture.paste(art.crop((left, top, left + cell, top + cell)), (x, y))
        frames[f"run_{index}.png"] = {"frame": {"x": x, "y": y, "w": cell, "h": cell}}
    texture.save(folder / "large.png")
    sheet = folder / "large.json"
    sheet.write_text(json.dumps({"frames": frames, "meta": {"image": "large.png"}}))
    return sheet


def build_peer(folder):
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "SDL2_image"], text=True)
    command = ["cc", "-O2", HERE / "viewer_peer.c", "-o", folder / "peer", *flags.split()]
    subprocess.run(command, check=True)
    return folder / "peer"


def middle(display):
    return display.pixel(display.size[0] // 2, display.size[1] // 2)


@contextlib.contextmanager
def showing(display, *command):
    """Gives the process once its picture is there, and the seconds that this took."""
    wait_for(lambda: middle(display), BLACK)
    start = time.perf_counter()
    with subprocess.Popen(command, env={**os.environ, **display.variables}) as process:
        try:
            wait_for(lambda: middle(display) != BLACK, interval=0.001)
            yield process, time.perf_counter() - start
        finally:
            process.terminate()


def first_picture(display, kineo, sheet):
    commands = ([kineo, "play", sheet], [build_peer(sheet.parent), sheet.with_suffix(".png")])
    times = ([], [])
    for _ in range(STARTS):
        for command, seconds in zip(commands, times):
            with showing(display, *command) as (_, taken):
                seconds.append(taken)
    ours, peers = map(statistics.median, times)
    print(f"first picture: {ours * 1000:.0f} ms, peer {peers * 1000:.0f} ms, {ours / peers:.2f}x")
    return ours <= 2 * peers


def processor_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def paused(display, kineo, sheet):
    with showing(display, kineo, "play", sheet) as (process, _):
        display.xdotool("search", "--name", "kineo", "windowfocus", "--sync", "key", "space")
        wait_for(lambda: bool(display.xdotool("search", "--name", "paused")))
        before = processor_seconds(process)
        time.sleep(PAUSE_SECONDS)
        share = (processor_seconds(process) - before) / PAUSE_SECONDS
    print(f"paused: {share:.2%} of a core")
    return share < 0.02


def resident_kilobytes(process):
    return int(Path(f"/proc/{process.pid}/smaps_rollup").read_text().split("Rss:")[1].split()[0])


def reloading(display, kineo, folder, count):
    def save(number):
        colour = (GREEN, RED)[number % 2]
        save_texture(folder / "hero.png", [colour] * 4)
        start = time.perf_counter()
        wait_for(lambda: middle(display), colour, interval=0.002)
        return time.perf_counter() - start

    with showing(display, kineo, "play", write_sheet(folder, colours=[RED] * 4)) as (process, _):
        for number in range(SETTLING_RELOADS):
            save(number)
        before = resident_kilobytes(process)
        times = [save(number) for number in range(count)]
        after = resident_kilobytes(process)
    print(f"save to screen: median {statistics.median(times):.2f} s, longest {max(times):.2f} s")
    print(f"memory over {count:,} reloads: {before:,} kB before, {after:,} kB after")
    return max(times) <= 0.5 and after - before < 1024


def main():
    if len(sys.argv) not in (2, 3):
        print(__doc__, file=sys.stderr)
        return 2
    kineo, count = sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1000
    with tempfile.TemporaryDirectory() as name, Display(name) as display:
        sheet = write_large_sheet(Path(name))
        met = [
            first_picture(display, kineo, sheet),
            paused(display, kineo, sheet),
            reloading(display, kineo, Path(name), count),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
