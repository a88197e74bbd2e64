#!/usr/bin/python3 -B
"""Measure what a tick costs with 1,000 and with 10,000 busy roles.

usage: role_scaling.py KINEO_BINARY

Every second each role is told to walk and to strike its neighbour, with an effect, and is struck
in turn, which leaves it no idle tick. It needs valgrind and a release build, and takes about a
minute. It exits with 1 if ten times the roles take over twelve times the instructions, or a tick
allocates.
"""

import sys
from pathlib import Path

from tick_cost import compare

SHEET = Path(__file__).resolve().parents[2] / "data/demo/hero.plist"
ANIMATIONS = {
    "walk": {"frames": "walk_*", "delayPerUnit": 0.05},
    "attack": {"frames": "attack_*", "delayPerUnit": 0.05},
    "hurt": {"frames": "hurt_*", "delayPerUnit": 0.04},
}
STATES = {
    "move": {"animation": "walk", "loop": True},
    "attack": {"animation": "attack", "effect": "hurt"},
    "beAttack": {"animation": "hurt"},
}


def fighter(index, size, seconds):
    commands = []
    for second in range(seconds):
        timing = {"at": second + index % 10 / 60, "queue": True}
        commands += [
            {"do": "move", "to": [50 - second % 2 * 100, 0], "duration": 0.4, **timing},
            {"do": "attack", "targets": [f"r{(index + 1) % size}"], **timing},
        ]
    return {"name": f"r{index}", "directions": 2, "mirror": True,
            "states": STATES, "commands": commands}


def busy_roles(size, ticks):
    roles = [fighter(index, size, ticks // 60 + 1) for index in range(size)]
    return {"load": [str(SHEET)], "animations": ANIMATIONS, "roles": roles}


if __name__ == "__main__":
    sys.exit(compare(__doc__, "roles", 1_000, busy_roles))
