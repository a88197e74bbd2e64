"""Scenes play and draw as cocos2d-x did in the recordings of tests/conformance."""

import runpy
from pathlib import Path

import pytest

KIT = Path(__file__).resolve().parents[1] / "conformance"
COMPARE = runpy.run_path(str(KIT / "compare.py"))
SCENES = sorted((KIT / "cases").glob("*.json"))


def test_the_kit_is_whole():
    assert len(SCENES) == len(list((KIT / "cases").glob("*.trace.jsonl*"))) > 0


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.stem)
def test_a_scene_matches_its_recording(kineo, scene):
    COMPARE["check_trace"](kineo.binary, scene)
    COMPARE["check_pictures"](kineo.binary, scene)
