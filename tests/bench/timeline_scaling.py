#!/usr/bin/python3
"""Measure what a tick costs with 10,000 and with 100,000 nodes that each run an action.

usage: timeline_scaling.py KINEO_BINARY

It needs valgrind and a release build, and takes a few minutes. Each figure is the difference
between a short and a long run of `kineo render --at-tick`, so loading and drawing cancel out.
It exits with 1 if ten times the nodes take over twelve times the instructions, or a tick allocates.
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = (10_000, 100_000)
MOST_RATIO = 12
SETTLED_TICK = 70
COUNTED_TICKS = 60
TIMED_NODE_TICKS = 50_000_000
TIMINGS = 5

MOVE = {"do": "moveBy", "duration": 0.5, "by": [30, 0], "ease": "sineInOut"}
TURN = {"do": "rotateBy", "duration": 1, "by": 90}
ROUNDS = (
    MOVE,
    TURN,
    {"do": "sequence", "actions": [MOVE, {"do": "fadeOut", "duration": 0.5}]},
    {"do": "sequence", "actions": [{"do": "run", "action": MOVE}, TURN]},
)


def write_scene(path, size):
    nodes = [
        {"name": f"n{i}", "actions": [{"do": "repeatForever", "action": ROUNDS[i % len(ROUNDS)]}]}
        for i in range(size)
    ]
    path.write_text(json.dumps({"kineo": 1, "stage": {"size": [8, 8]}, "nodes": nodes}))


def play(kineo, scene, tick, *wrapper):
    command = [*wrapper, kineo, "render", scene, "--at-tick", str(tick), "-j", "1"]
    command += ["-o", scene.with_suffix(".png")]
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


def measure(kineo, scene, size):
    write_scene(scene, size)
    instructions = instructions_per_tick(kineo, scene)
    allocations = allocations_per_tick(kineo, scene)
    seconds = seconds_per_tick(kineo, scene, TIMED_NODE_TICKS // size)
    print(f"{size:8,} {instructions:14,.0f} {seconds * 1000:8.2f} {allocations:12g}", flush=True)
    return instructions, allocations


def main():
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return 2
    print(f"{'nodes':>8} {'instructions':>14} {'ms':>8} {'allocations':>12}   (a tick)")
    with tempfile.TemporaryDirectory() as folder:
        results = [measure(sys.argv[1], Path(folder, "scene.json"), size) for size in SIZES]
    (small, large), allocations = zip(*results)
    print(f"ratio of instructions: {large / small:.2f}")
    return 0 if large / small <= MOST_RATIO and not any(allocations) else 1


if __name__ == "__main__":
    sys.exit(main())
