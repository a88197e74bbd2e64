"""What one tick of a scene costs, and how that grows with the scene.

Each figure is the difference between a short and a long run of `kineo render --at-tick`, so loading
and drawing cancel out.
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

MOST_RATIO = 12
SETTLED_TICK = 70
COUNTED_TICKS = 60
TIMINGS = 5


def play(kineo, scene, tick, *wrapper):
    command = [*wrapper, kineo, "render", scene, "--at-tick", str(tick), "-j", "1"]
    command += ["-o", scene.with_name("tick.png")]
    return subprocess.run(command, check=True, capture_output=True, text=True).stderr


def count_per_tick(kineo, scene, pattern, *tool):
    def count(tick):
        report = play(kineo, scene, tick, "valgrind", *tool)
        return int(re.search(pattern, report)[1].replace(",", ""))

    return (count(SETTLED_TICK + COUNTED_TICKS) - count(SETTLED_TICK)) / COUNTED_TICKS


def instructions_per_tick(kineo, scene):
    tool = ("--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={scene}.counts")
    return count_per_tick(kineo, scene, r"I\s+refs:\s+([\d,]+)", *tool)


def allocations_per_tick(kineo, scene):
    tool = ("--tool=memcheck", "--undef-value-errors=no", "--leak-check=no")
    return count_per_tick(kineo, scene, r"([\d,]+) allocs", *tool)


def processor_seconds(kineo, scene, tick):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    play(kineo, scene, tick)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def seconds_per_tick(kineo, scene, ticks):
    def least(tick):
        return min(processor_seconds(kineo, scene, tick) for _ in range(TIMINGS))

    return (least(SETTLED_TICK + ticks) - least(SETTLED_TICK)) / ticks


def measure(kineo, scene, size, scene_keys, timed_ticks):
    def write(ticks):
        keys = scene_keys(size, SETTLED_TICK + ticks)
        scene.write_text(json.dumps({"kineo": 1, "stage": {"size": [8, 8]}, **keys}))

    write(COUNTED_TICKS)
    instructions = instructions_per_tick(kineo, scene)
    allocations = allocations_per_tick(kineo, scene)
    write(timed_ticks)
    seconds = seconds_per_tick(kineo, scene, timed_ticks)
    print(f"{size:8,} {instructions:14,.0f} {seconds * 1000:8.3f} {allocations:12g}", flush=True)
    return instructions, allocations


def compare(usage, noun, size, scene_keys, timed_ticks):
    """Measures `size` and ten times that, and returns the exit status.

    `scene_keys(size, ticks)` gives a scene that is busy for so long. The larger one is timed over
    `timed_ticks`, and the smaller over ten times as many.
    """
    if len(sys.argv) != 2:
        print(usage, file=sys.stderr)
        return 2
    print(f"{noun:>8} {'instructions':>14} {'ms':>8} {'allocations':>12}   (a tick)")
    with tempfile.TemporaryDirectory() as folder:
        results = [measure(sys.argv[1], Path(folder, "scene.json"), count, scene_keys, ticks)
                   for count, ticks in ((size, 10 * timed_ticks), (10 * size, timed_ticks))]
    (small, large), allocations = zip(*results)
    print(f"ratio of instructions: {large / small:.2f}")
    return 0 if large / small <= MOST_RATIO and not any(allocations) else 1
