"""The action `keyframes` in scene files."""

import json

import pytest
from small_assets import check, flat, plist_sheet, scene, write


def keyframes(name, *keys, **more):
    keys = [dict(zip(("time", "value", "ease"), key)) for key in keys]
    return {"do": "keyframes", "property": name, "keys": keys, **more}


def save(kineo, action):
    write(kineo.folder, {"frog.plist": plist_sheet(), "frog.png": flat(),
                         "scene.json": scene(action, stage={"fps": 4})})


@pytest.mark.parametrize("action, key, expected", [
    (keyframes("x", (0, 0), (0.5, 8), (1, 4)), "x", [0, 4, 8, 6, 4]),
    (keyframes("position", (0, [0, 0], "quadIn"), (1, [0, 16])), "y", [0, 1, 4, 9, 16]),
    (keyframes("scale", (0.5, 2), (1, [1, 4])), "scaleY", [2, 2, 2, 3, 4]),
    (keyframes("opacity", (0.5, 9), (1, 0), interpolation="hold"), "opacity", [255, 255, 9, 9, 0]),
    (keyframes("visible", (0, False), (1, True)), "visible", [False] * 4 + [True]),
    # Between inner keys, the cubic follows the parabola 16t² on which all four lie.
    (keyframes("x", (0, 0), (0.25, 1), (0.75, 9), (1, 16), interpolation="cubic"), "x",
     [0, 1, 4, 9, 16]),
    ({"do": "reverse", "action": keyframes("x", (0, 0), (0.25, 6), (1, 0))}, "x", [0, 2, 4, 6, 0]),
    ({"do": "repeat", "times": 2, "action": keyframes("x", (0, 0), (0.5, 8))}, "x",
     [0, 4, 0, 4, 8]),
])
def test_a_property_follows_its_keys(kineo, action, key, expected):
    save(kineo, action)
    lines = kineo("trace", "scene.json").stdout.splitlines()
    values = [json.loads(line)["nodes"]["frog"][key] for line in lines]
    assert values == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize("action, rule", [
    (keyframes("x", (1, 0), (0.5, 8)), "bad-delay"),
    (keyframes("x"), "wrong-type"),
    (keyframes("colour", (0, "#ffffff")), "unknown-name"),
    (keyframes("frame", (0, "nothing")), "unknown-frame"),
])
def test_a_fault_is_named(kineo, action, rule):
    save(kineo, action)
    assert [each["rule"] for each in check(kineo, "scene.json")] == [rule]
