#!/usr/bin/python3 -B
"""Ten times the work must take at most twelve times the CPU time.

usage: scaling.py KINEO WORKLOADS
"""

import sys
import tempfile
from pathlib import Path

from measuring import measure

RUNS = 3
MOST_TIMES = 12


def best(kineo, folder, out, *arguments):
    costs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory(prefix="out-", dir=folder) as scratch:
            costs.append(measure(kineo, *arguments, "-o", f"{scratch}/{out}"))
    return min(costs, key=lambda cost: cost.cpu)


def main():
    kineo, root = sys.argv[1], Path(sys.argv[2])
    sheets = sorted((root / "unpack").glob("*.plist"))
    worlds = sorted((root / "check").iterdir())
    scene = ["render", root / "scene/scene.json", "--ticks"]
    cases = {
        "unpack, sheets": ("out", ["unpack", *sheets[: len(sheets) // 10]], ["unpack", *sheets]),
        "render, files": ("out", ["render", *worlds[: len(worlds) // 10]], ["render", *worlds]),
        "PNG, ticks": ("out", [*scene, "60"], [*scene, "600"]),
        "GIF, ticks": ("out.gif", [*scene, "60"], [*scene, "600"]),
    }
    print(f"scaling: CPU time, best of {RUNS}, for one and ten times the work")
    missed = False
    for name, (out, *commands) in cases.items():
        small, large = (best(kineo, root, out, *command) for command in commands)
        times = large.cpu / small.cpu
        print(
            f"  {name:15}{small.cpu:6.2f} s{large.cpu:7.2f} s{times:6.1f}x"
            f"{small.peak_mb:6.0f} MB{large.peak_mb:5.0f} MB"
        )
        missed = missed or times > MOST_TIMES
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
