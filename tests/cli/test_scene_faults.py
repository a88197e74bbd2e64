"""A faulty scene gets one report for each cause, with its line, and never a crash or a hang."""

import json
import re
from pathlib import Path

import pytest
from small_assets import sequence

SHEET = str(Path(__file__).resolve().parents[1] / "conformance/art")
MOVE = {"do": "moveBy", "duration": 1, "by": [10, 0]}
FOREVER = {"do": "repeatForever", "action": MOVE}
SPEED = {"do": "speed", "rate": 2, "action": MOVE}
SHOW = {"do": "show"}
EMIT = {"do": "emit", "event": "e"}
WALK = {"frames": "walk_*.png", "delayPerUnit": 0.1}


def wrap(kind, action, **keys):
    return {"do": kind, "action": action, **keys}


def with_node(**keys):
    return {"nodes": [{"name": "hero", **keys}]}


def with_action(*actions):
    return with_node(actions=list(actions))


def with_animation(**keys):
    played = with_action({"do": "animate", "animation": "stroll"})
    return {"animations": {"stroll": {**WALK, **keys}}, **played}


def write(kineo, scene, name="scene.json"):
    text = json.dumps({"kineo": 1, "load": ["walk.plist"], **scene}, indent=1)
    (kineo.folder / name).write_text(text)
    return text.splitlines()


def reports(kineo, *arguments, status):
    done = kineo("trace", "scene.json", "--search", SHEET, *arguments, status=status)
    pattern = r"^(\S+?):(\d+):\d+: (\w+): (.*) \[([a-z-]+)\]$"
    return done, re.findall(pattern, done.stderr, re.MULTILINE)


def fault(scene, rule, on_line, says):
    return pytest.param(scene, rule, on_line, says, id=f"{rule}-{says}")


FAULTS = [
    fault({"kineo": 2}, "unknown-format", '"kineo"', "must be 1"),
    fault({"node": []}, "unknown-name", '"node"', "did you mean 'nodes'"),
    fault({"load": "walk.plist", **with_node(frame="walk_1")}, "wrong-type", '"load"', "a list"),
    fault({"load": ["scene.json"]}, "unknown-format", "scene.json", "use pushScene"),
    fault({"stage": {"fps": 0}}, "bad-delay", '"fps"', "more than 0"),
    fault({"stage": {"duration": -1}}, "bad-delay", '"duration"', "0 or more"),
    fault({"stage": {"size": [1e9, 10]}}, "over-limit", "1000000000", "16384"),
    fault({"stage": {"size": [10, 0]}}, "bad-number", " 0", "1 or more"),
    fault({"stage": {"background": "red"}}, "bad-number", "red", "#rrggbbaa"),
    fault({"stage": {"filter": "neerest"}}, "unknown-name", "neerest", "did you mean 'nearest'"),
    fault({"nodes": [{}]}, "missing-key", "{}", "needs 'name'"),
    fault({"nodes": [3]}, "wrong-type", "3", "item 1 of 'nodes'"),
    fault(with_node(postion=[1, 2]), "unknown-name", "postion", "did you mean 'position'"),
    fault(with_node(position=[1]), "wrong-type", "position", "2 numbers"),
    fault(with_node(rotation="1,5"), "bad-number", "rotation", "decimal point"),
    fault(with_node(children=[{"name": "hero", "z": 1}]), "duplicate-key", "hero", "'hero' too"),
    fault(with_action({"do": "mvoeBy"}), "unknown-name", "mvoeBy", "did you mean 'moveBy'"),
    fault(with_action({"duration": 1}), "missing-key", "{", "'do'"),
    fault(with_action({"do": "delay"}), "missing-key", "{", "delay needs 'duration'"),
    fault(with_action({"do": "delay", "duraton": 1}), "unknown-name", "duraton", "'duration'"),
    fault(with_action({**MOVE, "do": "moveTo"}), "unknown-name", '"by"', "did you mean 'to'"),
    fault(with_action({**MOVE, "duration": -1}), "bad-delay", "-1", "'duration' is -1"),
    fault(with_action({**MOVE, "duration": "NaN"}), "bad-number", "NaN", "not a number"),
    fault(with_action({**MOVE, "tag": 1.5}), "bad-number", "tag", "whole number"),
    fault(with_action({**MOVE, "ease": "sinOut"}), "unknown-name", "sinOut", "'sineOut'"),
    fault(with_action({**MOVE, "ease": {"name": "in", "rate": -2}}), "bad-delay", "-2", "above 0"),
    fault(with_action({**MOVE, "ease": {"name": "backIn", "period": 1}}),
          "unknown-name", "period", "overshoot"),
    fault(with_action(wrap("repeat", MOVE, times=10**12)), "over-limit", "times", "limit"),
    fault(with_action(wrap("repeat", MOVE, times=-1)), "bad-number", "times", "'times' is -1"),
    fault(with_action({**SPEED, "rate": -1}), "bad-delay", "rate", "'rate' is -1"),
    fault(with_action(sequence()), "missing-key", "actions", "at least one action"),
    fault(with_action({"do": "catmullRomBy", "duration": 1, "points": []}),
          "missing-key", "points", "at least one point"),
    fault(with_action({"do": "pause", "node": "hreo"}), "unknown-name", "hreo", "mean 'hero'"),
    fault(with_action({"do": "animate", "animation": "wakl"}),
          "unknown-animation", "wakl", "did you mean 'walk'"),
    fault(with_action({"do": "pushScene", "file": "scen.json"}),
          "file-missing", "scen.json", "did you mean 'scene.json'"),
    fault(with_action({"do": "pushScene", "file": "walk.plist"}),
          "unknown-format", '"file"', "not a scene"),
    fault(with_action(sequence(MOVE, FOREVER)), "endless-in-sequence", "{", "inside sequence"),
    fault(with_action(wrap("repeat", wrap("reverse", FOREVER), times=2)),
          "endless-in-sequence", "{", "inside repeat"),
    fault(with_action(sequence(SPEED)), "bad-nesting", "{", "speed cannot stand"),
    fault(with_action(wrap("repeatForever", SPEED)), "bad-nesting", "{", "inside repeatForever"),
    fault(with_action(wrap("target", FOREVER, node="hero")), "bad-nesting", "{", "inside target"),
    fault(with_action(wrap("repeatForever", SHOW)), "bad-nesting", "{", "takes time"),
    fault(with_action({**SHOW, "ease": "in"}), "bad-nesting", "ease", "takes no time"),
    fault(with_action({**FOREVER, "ease": "in"}), "bad-nesting", "ease", "action inside"),
    fault(with_action(wrap("reverse", sequence(MOVE, {"do": "fadeTo", "duration": 1, "to": 9}))),
          "not-reversible", "{", "fadeTo has no reverse"),
    fault(with_action({"do": "spawn", "actions": [MOVE] * 5000}), "over-limit", "{", "levels"),
    fault(with_animation(frames="run_*"), "empty-animation", "run_*", "matches"),
    fault(with_animation(frames=[]), "empty-animation", "frames", "no frames"),
    fault(with_animation(frames=["wlak_1.png"]), "unknown-frame", "wlak", "mean 'walk_1.png'"),
    fault(with_animation(delayPerUnit=0), "bad-delay", "delayPerUnit", "never show"),
    fault(with_animation(loop=2), "unknown-name", "loop", "did you mean 'loops'"),
]


@pytest.mark.parametrize("scene, rule, on_line, says", FAULTS)
def test_a_fault_is_reported_once_and_nothing_plays(kineo, scene, rule, on_line, says):
    lines = write(kineo, scene)
    done, found = reports(kineo, "--ticks", 2, status=1)
    assert [(severity, its_rule) for _, _, severity, _, its_rule in found] == [("error", rule)]
    _, line, _, message, _ = found[0]
    assert on_line in lines[int(line) - 1]
    assert says in message
    assert done.stdout == ""


def test_one_run_shows_every_fault(kineo):
    write(kineo, with_action(sequence({"do": "hdie"}, {**MOVE, "duration": -1}), {"do": "emit"}))
    _, found = reports(kineo, "--ticks", 1, status=1)
    assert [report[-1] for report in found] == ["unknown-name", "bad-delay", "missing-key"]


@pytest.mark.parametrize("scene, rule", [
    (with_node(frame="wlak_1"), "unknown-frame"),
    ({"load": ["absent.plist"], **with_node(frame="walk_1")}, "file-missing"),
])
def test_a_scene_plays_without_a_frame_that_is_lost(kineo, scene, rule):
    write(kineo, scene)
    done, found = reports(kineo, "--ticks", 1, status=1)
    assert [report[-1] for report in found] == [rule]
    assert json.loads(done.stdout)["nodes"]["hero"]["frame"] is None


def test_a_fault_in_a_later_scene_is_found_before_tick_0(kineo):
    write(kineo, with_action(sequence(MOVE, {"do": "replaceScene", "file": "later.json"})))
    write(kineo, with_action({"do": "hdie"}), "later.json")
    done, found = reports(kineo, "--ticks", 1, status=1)
    assert [report[0] for report in found] == ["later.json"]
    assert done.stdout == ""


@pytest.mark.parametrize("action, rules", [
    (sequence(MOVE, MOVE, ease="bounceOut"), ["ease-on-sequence"]),
    (wrap("repeat", sequence(MOVE, MOVE), times=2, ease="backIn"), ["ease-on-sequence"]),
    (sequence(MOVE, {**MOVE, "ease": "backOut"}, ease="sineIn"), []),
    ({"do": "spawn", "actions": [MOVE, wrap("run", sequence(MOVE))], "ease": "backIn"}, []),
])
def test_only_a_swinging_ease_round_a_sequence_gets_a_warning(kineo, action, rules):
    write(kineo, with_action(action))
    _, found = reports(kineo, "--ticks", 1, status=0)
    assert [report[-1] for report in found] == rules


def nested(depth, action, around):
    for _ in range(depth):
        action = around(action)
    return action


def doubling(action):
    return wrap("repeat", wrap("run", action), times=2)


def breeding(action):
    return wrap("repeatForever", sequence(wrap("run", action), {"do": "delay", "duration": 0.01}))


@pytest.mark.parametrize("action, says", [
    ({"do": "pushScene", "file": "scene.json"}, "push itself"),
    (nested(50, SHOW, doubling), "start each other"),
    (nested(10, FOREVER, breeding), "start each other"),
    (nested(3, SHOW, lambda action: wrap("repeat", action, times=10**6)), "without end"),
    (nested(2, EMIT, lambda action: wrap("repeat", action, times=10**6)), "events"),
], ids=["push", "doubling", "breeding", "repeats", "events"])
def test_what_grows_without_end_meets_a_limit(kineo, action, says):
    write(kineo, with_action(action))
    _, found = reports(kineo, "--ticks", 200, status=1)
    assert [report[-1] for report in found] == ["over-limit"]
    assert says in found[0][3]


@pytest.mark.parametrize("action", [
    wrap("repeat", sequence(MOVE, SHOW), times=3, ease="elasticOut"),
    wrap("repeat", {**MOVE, "duration": 0.45}, times=9),
    wrap("repeat", MOVE, times=0),
    wrap("target", {**MOVE, "ease": "circOut"}, node="hero", ease="backInOut"),
    wrap("target", {**MOVE, "ease": "out"}, node="hero", ease="backIn"),
    wrap("reverse", {"do": "scaleBy", "duration": 1, "by": 0}),
    wrap("repeat", {"do": "scaleBy", "duration": 0, "by": 1e300}, times=1000),
    {**MOVE, "ease": {"name": "elasticIn", "period": 0}},
    {"do": "blink", "duration": 1, "times": 0},
    {"do": "catmullRomTo", "duration": 1, "points": [[5, 5]], "ease": "elasticInOut"},
    sequence({"do": "removeSelf"}, {"do": "removeSelf"}, wrap("run", MOVE), {"do": "stopAll"}),
    sequence({"do": "popScene"}, {"do": "popScene"}, {"do": "pushScene", "file": "scene.json"}),
    nested(120, MOVE, lambda action: wrap("reverse", action)),
    nested(100, MOVE, sequence),
    {"do": "spawn", "actions": [{**MOVE, "duration": 1 + i / 1000} for i in range(1000)]},
])
def test_what_troubles_the_engine_plays_to_its_end(kineo, action):
    write(kineo, with_action(action))
    done, _ = reports(kineo, status=0)
    assert all(json.loads(line) for line in done.stdout.splitlines())
    assert not re.search("nan|inf", done.stdout, re.IGNORECASE)
