"""`trace` on bare animations. At 60 fps a unit of 0.1 s is six ticks."""

import json
import plistlib
import shutil

import pytest


def animation(loops=1, **keys):
    """Frames 1, 2 and 3 start on ticks 0, 6 and 24 of a pass of 30."""
    frames = [{"spriteframe": "walk_1.png", "delayUnits": 1},
              {"spriteframe": "walk_2.png", "delayUnits": 3, "notification": {"sound": "thud"}},
              {"spriteframe": "walk_3.png", "delayUnits": 1}]
    return {"delayPerUnit": 0.1, "loops": loops, "frames": frames, **keys}


@pytest.fixture(autouse=True)
def moves(kineo, root):
    for name in ("walk.plist", "walk.png"):
        shutil.copy(root / "tests/conformance/art" / name, kineo.folder)
    (kineo.folder / "moves.plist").write_bytes(plistlib.dumps({
        "properties": {"format": 2, "spritesheets": ["walk.plist"]},
        "animations": {"endless": animation(-1), "once": animation(), "twice": animation(2)}}))


def trace(kineo, *arguments):
    return list(map(json.loads, kineo("trace", "moves.plist", *arguments).stdout.splitlines()))


def frame_starts(ticks):
    """The number of each new frame, by its tick."""
    numbers = [int(node["frame"][5]) for tick in ticks for node in tick["nodes"].values()]
    return {i: number for i, number in enumerate(numbers) if i == 0 or number != numbers[i - 1]}


@pytest.mark.parametrize("arguments, starts, length", [
    ("-a once", {0: 1, 6: 2, 24: 3}, 31),
    ("-a twice", {0: 1, 6: 2, 24: 3, 30: 1, 36: 2, 54: 3}, 61),
    ("-a twice --loops 1", {0: 1, 6: 2, 24: 3}, 31),
    ("-a endless", {0: 1, 6: 2, 24: 3}, 30),
    ("-a once --loops 0 --ticks 37", {0: 1, 6: 2, 24: 3, 30: 1, 36: 2}, 37),
    ("-a once --duration 0.11", {0: 1, 6: 2}, 7),
    ("-a once --delay 0.05", {0: 1, 3: 2, 12: 3}, 16),
    ("-a once --speed 2", {0: 1, 3: 2, 12: 3}, 16),
    ("-a once --fps 10", {0: 1, 1: 2, 4: 3}, 6),
    ("-a once --reverse", {0: 3, 6: 2, 24: 1}, 31),
    ("-a once --pingpong", {0: 1, 6: 2, 24: 3, 30: 2}, 49),
    # t squared passes 0.2 and 0.8 at 13.4 and 26.8 of 30 ticks; t cubed at 17.5 and 27.8.
    ("-a once --ease quadIn", {0: 1, 14: 2, 27: 3}, 31),
    ("-a once --ease in:3", {0: 1, 18: 2, 28: 3}, 31),
])
def test_frames_start_on_their_ticks(kineo, arguments, starts, length):
    ticks = trace(kineo, *arguments.split())
    assert (frame_starts(ticks), len(ticks)) == (starts, length)


def test_an_ease_that_swings_never_takes_the_picture_back(kineo):
    assert list(frame_starts(trace(kineo, "-a", "once", "--ease", "elasticOut")).values()) == [
        1, 2, 3]


def test_each_loop_notifies(kineo):
    thud = {"type": "notification", "node": "twice", "frame": "walk_2.png",
            "notification": {"sound": "thud"}}
    ticks = trace(kineo, "-a", "twice")
    assert {tick["tick"]: tick["events"] for tick in ticks if tick["events"]} == {
        6: [thud], 36: [thud]}


def test_a_frame_that_a_long_tick_jumps_over_still_notifies(kineo):
    ticks = trace(kineo, "-a", "once", "--fps", 2)
    assert frame_starts(ticks) == {0: 1, 1: 3}
    assert [event["frame"] for event in ticks[1]["events"]] == ["walk_2.png"]


def test_it_is_one_node_of_its_name_with_one_action(kineo):
    ticks = trace(kineo, "-a", "once")
    assert ticks[3] == {"tick": 3, "time": 0.05, "events": [], "nodes": {"once": {
        "x": 0, "y": 0, "scaleX": 1, "scaleY": 1, "rotation": 0, "skewX": 0, "skewY": 0,
        "opacity": 255, "color": [255, 255, 255], "visible": True, "flipX": False, "flipY": False,
        "frame": "walk_1.png", "actions": 1}}}
    assert ticks[30]["nodes"]["once"]["actions"] == 0


def test_several_print_one_after_another(kineo):
    assert [(*tick["nodes"], tick["tick"]) for tick in trace(kineo, "--ticks", 2)] == [
        (name, tick) for name in ("endless", "once", "twice") for tick in (0, 1)]


def test_a_frame_lasts_six_ticks_over_a_thousand_loops(kineo):
    rows = kineo("trace", "moves.plist", "-a", "once", "--loops", 1000, "--changes").stdout
    assert [int(row.split()[0]) for row in rows.splitlines() if "frame=" in row] == [
        30 * loop + start for loop in range(1000) for start in (0, 6, 24)]


def test_changes_is_a_table_of_what_changed(kineo):
    assert kineo("trace", "moves.plist", "-a", "once", "--changes").stdout.splitlines() == [
        "  tick       time  node  change",
        "     0          0  once  frame=walk_1.png  actions=1",
        "     6        0.1  once  frame=walk_2.png",
        '     6        0.1  once  notification {"sound":"thud"}',
        "    24        0.4  once  frame=walk_3.png",
        "    30        0.5  once  actions=0",
    ]


@pytest.mark.parametrize("arguments, words", [
    ("-a onec", "did you mean 'once'"), ("--ease quadInn", "did you mean 'quadIn'"),
    ("--loops 0", "--ticks"), ("--ticks 1 --duration 1", "not both"),
])
def test_wrong_usage_says_what_to_do(kineo, arguments, words):
    assert words in kineo("trace", "moves.plist", *arguments.split(), status=2).stderr
