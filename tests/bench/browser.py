#!/usr/bin/python3
"""Measure the window and the gallery on a project of 5,000 sheets, under Xvfb.

usage: browser.py KINEO_BINARY [SHEETS]

It needs Linux, xdotool and a release build. It exits with 1 if the project's first picture takes
over twice as long as one sheet's, a keystroke in the search costs more than two frames at 60 Hz,
scrolling through the grid takes more memory than the texture budget, or the gallery takes over 1.2
times as long as `render`.
"""

import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from viewer import HERE, Display, processor_seconds, showing, wait_for

RUNS = 7
SIDE, CELL = 256, 64
TEXTURE_BUDGET_KILOBYTES = 256 << 10
MOVES = ("walk", "jump", "attack", "fall")


def write_project(folder, count):
    """Each sheet has a texture of its own, and four animations of four frames."""
    texture = io.BytesIO()
    art = Image.open(HERE.parents[1] / "data/demo/hero.png").convert("RGBA")
    art.crop((0, 0, SIDE, SIDE)).save(texture, "PNG")
    for number in range(count):
        path = folder / f"level{number // 100}/unit{number}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        frames = {
            f"unit{number}_{move}_{step}.png":
            {"frame": {"x": step * CELL, "y": row * CELL, "w": CELL, "h": CELL}}
            for row, move in enumerate(MOVES) for step in range(4)
        }
        path.write_text(json.dumps({"frames": frames, "meta": {"image": f"unit{number}.png"}}))
        path.with_suffix(".png").write_bytes(texture.getvalue())


def first_picture(display, kineo, project):
    paths = (project, project / "level0/unit0.json")
    times = ([], [])
    for _ in range(RUNS):
        for path, seconds in zip(paths, times):
            with showing(display, kineo, path) as (_, taken):
                seconds.append(taken)
    whole, one = map(statistics.median, times)
    print(f"first picture: {whole * 1000:.0f} ms, alone {one * 1000:.0f} ms, {whole / one:.2f}x")
    return whole <= 2 * one


def settle(process):
    """Until the threads that load have ended, and the one that draws has nothing to do."""
    def is_idle():
        before = processor_seconds(process)
        time.sleep(0.15)
        return 0 <= processor_seconds(process) - before < 0.002

    wait_for(is_idle)


def drawing_seconds(process):
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9


def peak_kilobytes(process):
    return int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])


def press(display, process, key):
    """The drawing thread's time for one key, with the picture that follows it."""
    before = drawing_seconds(process)
    display.xdotool("key", key)
    settle(process)
    return drawing_seconds(process) - before


def searching(display, process):
    display.xdotool("key", "slash")
    redraw = statistics.median(press(display, process, "Left") for _ in range(RUNS))
    keys = [*"unit42", "space", *"jump", *["BackSpace"] * 11]
    longest = max(press(display, process, key) for key in keys)
    display.xdotool("key", "Escape")
    print(f"a keystroke, drawn: at most {longest * 1000:.1f} ms; drawing alone {redraw * 1000:.1f}")
    return longest <= 2 / 60


def scrolling(display, process, count):
    """A screenful at a time, slowly enough that its cells are loaded."""
    before = peak_kilobytes(process)
    display.xdotool("key", "g", "minus", "minus", "minus", "minus", "minus", "minus", "mousemove",
                    *(side // 2 for side in display.size))
    for _ in range(count * len(MOVES) // 60):
        display.xdotool("click", "--repeat", 8, "--delay", 1, 5)
        time.sleep(0.05)
    settle(process)
    after = peak_kilobytes(process)
    print(f"peak memory: {before:,} kB once listed, {after:,} kB after scrolling through the grid")
    return after - before <= TEXTURE_BUDGET_KILOBYTES


def browsing(display, kineo, project, count):
    with showing(display, kineo, project) as (process, _):
        display.xdotool("search", "--name", "kineo", "windowfocus", "--sync", "key", "space")
        settle(process)
        return all([searching(display, process), scrolling(display, process, count)])


def gallery(kineo, project, out):
    times = {"gallery": [], "render": []}
    for _ in range(3):
        for command, seconds in times.items():
            usage = os.wait4(subprocess.Popen([kineo, command, project, "-o", out]).pid, 0)[2]
            seconds.append(usage.ru_utime + usage.ru_stime)
            shutil.rmtree(out)
    ours, render = map(statistics.median, times.values())
    print(f"gallery: {ours:.2f} CPU seconds, render {render:.2f}, {ours / render:.2f}x")
    return ours <= 1.2 * render


def main():
    if len(sys.argv) not in (2, 3):
        print(__doc__, file=sys.stderr)
        return 2
    kineo, count = sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 5000
    # Emulated OpenGL would take most of the time that is measured.
    os.environ.update(SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0")
    with tempfile.TemporaryDirectory() as name, Display(name) as display:
        project = Path(name, "game")
        write_project(project, count)
        met = [
            first_picture(display, kineo, project),
            browsing(display, kineo, project, count),
            gallery(kineo, project / "level0", Path(name, "out")),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
