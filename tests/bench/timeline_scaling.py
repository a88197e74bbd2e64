#!/usr/bin/python3 -B
"""Measure what a tick costs with 10,000 and with 100,000 nodes that each run an action.

usage: timeline_scaling.py KINEO_BINARY

It needs valgrind and a release build, and takes about a minute. It exits with 1 if ten times the
nodes take over twelve times the instructions, or a tick allocates.
"""

import sys

from tick_cost import compare

MOVE = {"do": "moveBy", "duration": 0.5, "by": [30, 0], "ease": "sineInOut"}
TURN = {"do": "rotateBy", "duration": 1, "by": 90}
ROUNDS = (
    MOVE,
    TURN,
    {"do": "sequence", "actions": [MOVE, {"do": "fadeOut", "duration": 0.5}]},
    {"do": "sequence", "actions": [{"do": "run", "action": MOVE}, TURN]},
)


def endless_nodes(size, _ticks):
    return {"nodes": [
        {"name": f"n{i}", "actions": [{"do": "repeatForever", "action": ROUNDS[i % len(ROUNDS)]}]}
        for i in range(size)
    ]}


if __name__ == "__main__":
    sys.exit(compare(__doc__, "nodes", 10_000, endless_nodes))
