"""The kit in tests/faults: small files, faulty and fine, with model-labelled answers."""

import runpy
from pathlib import Path

import pytest

KIT = Path(__file__).resolve().parents[1] / "faults"
CASES = sorted(path.parent for path in KIT.glob("*/expect.json"))
problems = runpy.run_path(str(KIT / "compare"))["problems"]


def test_the_kit_is_there():
    assert len(CASES) >= 50


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_check_says_what_the_case_expects(kineo, case):
    assert problems(kineo.binary, case) == []
