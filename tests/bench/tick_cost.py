"""What one tick of a scene costs, and how that grows with the scene.

tick_cost.c plays the scene with the libkineo that lies beside the binary. The instructions are the
difference between a run with the counted ticks and one without, so loading cancels out.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
MOST_RATIO = 12
SETTLING_TICKS = 70
COUNTED_TICKS = 60
TIMINGS = 3


def build_player(libraries, player):
    subprocess.run(["cc", "-O2", HERE / "tick_cost.c", "-I", HERE.parents[1] / "include",
                    "-L", libraries, f"-Wl,-rpath,{libraries}", "-lkineo", "-o", player],
                   check=True)


def play(player, scene, ticks, *wrapper):
    return subprocess.run([*wrapper, player, scene, str(SETTLING_TICKS), str(ticks)],
                          check=True, capture_output=True, text=True)


def instructions(player, scene, ticks):
    report = play(player, scene, ticks, "valgrind", "--tool=cachegrind", "--cache-sim=no",
                  f"--cachegrind-out-file={scene}.counts").stderr
    return int(re.search(r"I\s+refs:\s+([\d,]+)", report)[1].replace(",", ""))


def measure(player, size, scene_keys):
    scene = player.with_name("scene.json")
    scene.write_text(json.dumps({"kineo": 1, **scene_keys(size, SETTLING_TICKS + COUNTED_TICKS)}))
    work = instructions(player, scene, COUNTED_TICKS) - instructions(player, scene, 0)
    seconds, allocations = min(tuple(map(float, play(player, scene, COUNTED_TICKS).stdout.split()))
                               for _ in range(TIMINGS))
    print(f"{size:8,} {work / COUNTED_TICKS:14,.0f} {1000 * seconds / COUNTED_TICKS:8.3f} "
          f"{allocations / COUNTED_TICKS:12g}", flush=True)
    return work, allocations


def compare(usage, noun, size, scene_keys):
    """Measures `size` and ten times that, and returns the exit status.

    `scene_keys(size, ticks)` gives a scene that is busy for so long.
    """
    if len(sys.argv) != 2:
        print(usage, file=sys.stderr)
        return 2
    print(f"{noun:>8} {'instructions':>14} {'ms':>8} {'allocations':>12}   (a tick)")
    with tempfile.TemporaryDirectory() as folder:
        player = Path(folder, "tick_cost")
        build_player(Path(sys.argv[1]).resolve().parent, player)
        results = [measure(player, count, scene_keys) for count in (size, 10 * size)]
    (small, large), allocations = zip(*results)
    print(f"ratio of instructions: {large / small:.2f}")
    return 0 if large / small <= MOST_RATIO and not any(allocations) else 1
