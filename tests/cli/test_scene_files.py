"""What scenes do beyond the recordings: their forms and names, their length, and the examples."""

import json
import plistlib
import shutil
from pathlib import Path

import pytest
from PIL import Image
from small_assets import sequence

ROOT = Path(__file__).resolve().parents[2]
KIT = ROOT / "tests/conformance"
EXAMPLES = sorted((ROOT / "data/scenes").glob("*.json"))
FOREVER = {"do": "repeatForever", "action": {"do": "rotateBy", "duration": 1, "by": 90}}


@pytest.fixture(autouse=True)
def art(tmp_path):
    shutil.copytree(KIT / "art", tmp_path, dirs_exist_ok=True)


def delay(seconds):
    return {"do": "delay", "duration": seconds}


def write(kineo, *actions, name="scene.json", node=None, **keys):
    hero = {"name": "hero", "actions": list(actions), **(node or {})}
    scene = {"kineo": 1, "load": ["walk.plist"], "stage": {"fps": 10}, "nodes": [hero], **keys}
    (kineo.folder / name).write_text(json.dumps(scene))


def trace(kineo, *arguments, name="scene.json"):
    return [json.loads(line) for line in kineo("trace", name, *arguments).stdout.splitlines()]


def hero_values(kineo, key, *arguments):
    return [tick["nodes"]["hero"][key] for tick in trace(kineo, *arguments)]


@pytest.mark.parametrize("form", [plistlib.FMT_XML, plistlib.FMT_BINARY], ids=["xml", "binary"])
@pytest.mark.parametrize("case", ["random-040", "animate-notifications"])
def test_a_plist_plays_as_its_json_does(kineo, form, case):
    original = KIT / f"cases/{case}.json"
    scene = json.loads(original.read_bytes())
    scene["load"] = [Path(path).name for path in scene["load"]]
    (kineo.folder / "scene.plist").write_bytes(plistlib.dumps(scene, fmt=form))
    assert trace(kineo, "--ticks", 40, name="scene.plist") == trace(
        kineo, "--ticks", 40, name=original)


def test_comments_and_trailing_commas_are_no_fault(kineo):
    (kineo.folder / "scene.json").write_text('{"kineo": 1, // why\n"nodes": [{"name": "a"},],}')
    assert kineo("trace", "scene.json").stderr == ""


def test_a_frame_may_be_named_without_its_suffix(kineo):
    steps = {"frames": ["walk_2", {"spriteframe": "walk_3"}], "delayPerUnit": 0.1}
    played = sequence(delay(0.1), {"do": "animate", "animation": "two"},
                      {"do": "setFrame", "frame": "walk_4"})
    write(kineo, played, node={"frame": "walk_1"}, animations={"two": steps})
    assert hero_values(kineo, "frame") == [f"walk_{i}.png" for i in (1, 2, 3, 4)]


def test_a_plain_picture_is_a_frame(kineo):
    Image.new("RGB", (4, 2), "red").save(kineo.folder / "sky.png")
    write(kineo, node={"frame": "sky", "anchor": [0, 0]}, load=["sky.png"], stage={"size": [4, 2]})
    kineo("render", "scene.json", "--at-tick", 0, "-o", "out.png")
    with Image.open(kineo.folder / "out.png") as picture:
        assert picture.convert("RGBA").getcolors() == [(8, (255, 0, 0, 255))]


def test_numbered_frames_make_an_animation_unless_one_is_defined(kineo):
    write(kineo, {"do": "animate", "animation": "walk"})
    assert hero_values(kineo, "frame", "--ticks", 2) == ["walk_1.png", "walk_2.png"]
    write(kineo, {"do": "animate", "animation": "walk"},
          animations={"walk": {"frames": ["walk_5"], "delayPerUnit": 1}})
    assert hero_values(kineo, "frame", "--ticks", 2) == ["walk_5.png", "walk_5.png"]


def test_each_scene_plays_its_own_animation_of_a_name(kineo):
    def pose(frame):
        return {"pose": {"frames": [frame], "delayPerUnit": 1}}

    animate = {"do": "animate", "animation": "pose"}
    write(kineo, animate, sequence(delay(0.1), {"do": "pushScene", "file": "top.json"}),
          animations=pose("walk_1"))
    write(kineo, animate, name="top.json", animations=pose("walk_2"))
    assert hero_values(kineo, "frame", "--ticks", 3) == ["walk_1.png", None, "walk_2.png"]


@pytest.mark.parametrize("loops, frames", [(0, [None] * 4), (-1, ["walk_1.png", "walk_2.png"] * 2)])
def test_loops_of_0_never_play_and_of_minus_1_never_stop(kineo, loops, frames):
    two = {"frames": "walk_[12].png", "delayPerUnit": 0.1, "loops": loops}
    write(kineo, {"do": "animate", "animation": "two"}, animations={"two": two})
    assert hero_values(kineo, "frame", "--ticks", 4) == frames


def test_a_colour_may_be_hexadecimal(kineo):
    write(kineo, {"do": "tintTo", "duration": 0.1, "to": "#0A0b0c"}, node={"color": "#0a0b0c"})
    assert hero_values(kineo, "color") == [[10, 11, 12]] * 2


def test_opacity_and_colour_stop_where_the_engine_wraps(kineo):
    write(kineo, {"do": "fadeIn", "duration": 1, "ease": "backOut"},
          {"do": "tintBy", "duration": 0.1, "by": [-300, 300, 0]}, node={"opacity": 0})
    hero = trace(kineo)[6]["nodes"]["hero"]
    assert (hero["opacity"], hero["color"]) == (255, [0, 255, 255])


def test_a_reversed_fade_in_is_a_fade_out(kineo):
    write(kineo, {"do": "reverse", "action": {"do": "fadeIn", "duration": 0.2}})
    assert hero_values(kineo, "opacity") == [254, 127, 0]


def test_the_back_curves_take_an_overshoot(kineo):
    ease = {"name": "backIn", "overshoot": 3}
    write(kineo, {"do": "moveBy", "duration": 1, "by": [100, 0], "ease": ease})
    assert hero_values(kineo, "x")[5] == pytest.approx(100 * 0.25 * (4 * 0.5 - 3), abs=0.001)


@pytest.mark.parametrize("actions, ticks", [
    ([], 1),
    ([delay(1), delay(0.5)], 11),
    ([sequence(delay(0), delay(0))], 2),
    ([sequence({"do": "timeScale", "rate": 2}, delay(1))], 6),
    ([sequence(delay(0.5), {"do": "run", "action": delay(0.5)})], 11),
    ([FOREVER, sequence(delay(2), {"do": "end"})], 21),
    ([{**FOREVER, "tag": 7}, sequence(delay(2), {"do": "stop", "tag": 7})], 21),
    ([FOREVER, sequence(delay(2), {"do": "pause"})], 21),
    ([{"do": "repeatForever", "action": sequence(delay(2), {"do": "popScene"})}], 21),
])
def test_a_scene_lasts_through_the_tick_on_which_it_comes_to_rest(kineo, actions, ticks):
    write(kineo, *actions)
    assert len(trace(kineo)) == ticks


def test_a_duration_holds_whatever_the_actions_do(kineo):
    write(kineo, FOREVER, stage={"fps": 10, "duration": 0.25})
    assert len(trace(kineo)) == 3


@pytest.mark.parametrize("action", [
    FOREVER,
    delay(1e9),
    {"do": "speed", "rate": 0, "action": delay(1)},
    sequence({"do": "timeScale", "rate": 0}, delay(1), {"do": "end"}),
    sequence(delay(0.2), {"do": "replaceScene", "file": "scene.json"}),
    {"do": "repeatForever", "action": sequence(delay(1), {"do": "stop", "tag": 1})},
    {"do": "repeatForever", "action": sequence(delay(1), {"do": "pushScene", "file": "top.json"})},
])
def test_a_big_endless_scene_asks_for_a_length_without_playing_for_long(kineo, action):
    crowd = [{"name": f"n{i}", "actions": [delay(1e5)]} for i in range(5000)]
    write(kineo, action, node={"children": crowd})
    write(kineo, {"do": "popScene"}, name="top.json")
    done = kineo("render", "scene.json", "-o", "out", status=(1, 2))
    assert "--ticks" in done.stderr or "--duration" in done.stderr


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_plays_without_a_word_and_fills_its_stage(kineo, example):
    stage = json.loads(example.read_bytes())["stage"]
    last_tick = round(stage.get("duration", 8) * 60) - 1
    done = kineo("render", example, "--at-tick", last_tick, "-o", "last.png", "--quiet")
    assert done.stderr == ""
    with Image.open(kineo.folder / "last.png") as picture:
        assert list(picture.size) == stage["size"]
        assert picture.convert("RGBA").getextrema()[3] == (255, 255)


def test_the_meadow_tells_its_whole_story(kineo):
    ticks = trace(kineo, name=ROOT / "data/scenes/meadow.json")
    emitted = [event["event"] for tick in ticks for event in tick["events"] if "event" in event]
    assert emitted == ["gulp"] + ["coin"] * 4
    assert "slime" not in ticks[-1]["nodes"]
