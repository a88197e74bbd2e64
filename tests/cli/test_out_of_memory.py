"""Each allocation of a small run fails in turn, and each time the run says so and ends."""

import itertools
from pathlib import Path

import pytest
from batch_art import tree, write_moves, write_walk


def test_a_failed_allocation_gives_a_clean_error(kineo):
    write_walk(kineo.folder / "art/hero.json")
    write_walk(kineo.folder / "art/foe.json", seed=5)
    write_moves(kineo.folder / "art")
    kineo("render", "-j2", "art", "-o", "whole")
    whole = tree(kineo.folder / "whole")

    kineo.binary = Path(kineo.binary).parent / "tests/kineo-short-of-memory"
    if not kineo.binary.exists():
        pytest.skip("this linker cannot wrap malloc")
    for number in itertools.count(1):
        kineo.environment["KINEO_FAILING_ALLOCATION"] = str(number)
        # Memory that is held when the program gives up is no leak.
        kineo.environment["ASAN_OPTIONS"] = "exitcode=99:detect_leaks=0"
        done = kineo("render", "-j2", "art", "-o", f"out{number}", status=(0, 1, 2))
        written = tree(kineo.folder / f"out{number}")
        # If the animation file is lost, its sheet is rendered under its own name.
        assert set(written.values()) <= set(whole.values()), number
        assert written == whole if done.returncode == 0 else "memory" in done.stderr, number
        if "no allocation failed" in done.stderr:
            break
    assert number > 100
