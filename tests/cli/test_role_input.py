"""--commands and --record, and faulty roles."""

import json
import os
import threading

import pytest
from roles_stage import do, move, role, series, trace, write


def lines(*commands, name="a"):
    return "".join(json.dumps({"role": name, **command}) + "\n" for command in commands)


def fed(kineo, text, *arguments, **options):
    return trace(kineo, "--commands", "-", *arguments, input=text, stdin=None, **options)


def test_lines_wait_for_their_time_or_are_live(kineo):
    write(kineo, role(do("collect")))
    text = lines(do("dying", 50), {"do": "attack", "queue": True}, do("beAttack", 20, queue=True))
    assert fed(kineo, "\ufeff" + text.replace("\n", "\r\n\n").rstrip()).commands() == [
        "0 Started collect", "0 Queued attack", "12 Done collect", "12 Started attack",
        "20 Queued beAttack", "30 Done attack", "30 Started beAttack", "42 Done beAttack",
        "50 Started dying", "80 Done dying"]


def test_a_named_pipe_is_read_to_its_end_before_tick_0(kineo):
    write(kineo, role())
    pipe = kineo.folder / "pipe"
    os.mkfifo(pipe)
    server = threading.Thread(target=pipe.write_text, args=[lines({"do": "attack"})], daemon=True)
    server.start()
    assert trace(kineo, "--commands", pipe).commands()[0] == "0 Started attack"


def test_lines_go_to_the_scene_on_stage(kineo):
    write(kineo, role(name="b"), file="top.json")
    write(kineo, nodes=[{"name": "n", "actions": [{"do": "pushScene", "file": "top.json"}]}])
    assert fed(kineo, lines(do("attack", 5), name="b")).commands("b")[0] == "5 Started attack"


@pytest.mark.parametrize("line, words", [
    ("attack!", "not a JSON object"), ("[1]", "not a JSON object"), ('{"role": "a", ', "[syntax]"),
    ('{"role": "a"}\0', "not a JSON object"), ('{"do": "attack"}', "'role'"),
    ('{"role": "a"}', "'do'"),
    ('{"role": "knigt", "do": "attack"}', "did you mean 'knight'"),
    ('{"role": "a", "do": "atack"}', "did you mean 'attack'"),
    ('{"role": "a", "do": "attack", "targets": ["knigt"]}', "did you mean 'knight'"),
    ('{"role": "a", "do": "attack", "effect": "sprak"}', "did you mean 'spark'"),
    ('{"role": "a", "do": "attack", "queu": true}', "did you mean 'queue'"),
    ('{"role": "a", "do": "attack", "at": -1}', "0 or more"),
    ('{"role": "a", "do": "move", "to": [1, 2]}', "'duration'"),
    ('{"role": "\\u001b[2J", "do": "move"}', "\\x1b"),
    ('{"role": "a", "do": "attack"' + " " * 65536 + "}", "64 KiB"),
], ids=lambda value: ascii(value[:40]))
def test_a_bad_line_is_reported_with_its_number_and_skipped(kineo, line, words):
    write(kineo, role(), role(name="knight"))
    run = fed(kineo, f"\n\n{line}\n" + lines(do("collect")), status=1)
    assert run.stderr.startswith("<stdin>:3:") and words in run.stderr
    assert run.stderr.count("error") == 1
    assert run.commands() == ["0 Started collect", "12 Done collect"]


def test_a_line_of_64_kib_is_fine(kineo):
    write(kineo, role())
    assert fed(kineo, '{"role": "a", "do": "attack"}'.ljust(65536) + "\n").commands()


def test_a_flood_fills_the_queue_and_no_more(kineo):
    write(kineo, role())
    run = fed(kineo, lines({"do": "attack", "queue": True}) * 20000, "--ticks", 1)
    assert run.values("queued") == [256]
    assert run.commands().count("0 Rejected attack") == 20000 - 257


def test_a_long_log_keeps_its_order_and_its_lists(kineo):
    write(kineo, role(), role(name="b"))
    log = [do("attack", i // 2 % 3 * 30, position=[i, 0], targets=["b"],
              targetPositions=[[i, 1]] * 1000) for i in range(150)]
    run = fed(kineo, lines(*log), "--record", "again.jsonl")
    assert run.changes("x") == {0: 0, 30: 2, 60: 4}
    assert run.commands().count("30 Rejected attack") == 49
    assert run.commands("b")[::2] == [f"{tick} Started beAttack" for tick in (18, 48, 78)]
    assert [json.loads(line) for line in (kineo.folder / "again.jsonl").open()] == [
        {"role": "a", **command} for command in sorted(log, key=lambda command: command["at"])]


@pytest.mark.parametrize("speed", [1, 0.7])
def test_a_recording_replays_exactly(kineo, speed):
    write(kineo, role(directions=4), role(name='b"', position=[9, 9]))
    text = lines(
        {"do": "move", "to": [100 / 3, 7], "speed": 77.7, "position": [1, 2], "canStop": False},
        do("stop", 3), do("pause", 4, what="state"), do("pause", 5, what="animation"),
        do("resume", 7), do("rate", 8, to=1.5), do("dying", 9, queue=True),
        do("cancel", 10, kind="dying"), do("forget", 45, target="a"),
        do("attack", 10.5, targets=["a", 'b"'], targetPositions=[[1, 2], [30, 4]], loops=2,
           effect="spark", direction="up", queue=True, ignoreState=True),
        move(0, tick=80), do("stop", 90, immediate=True), do("reset", 95))
    first = fed(kineo, text, "--record", "logs/run.jsonl", "--speed", speed)
    again = trace(kineo, "--commands", "logs/run.jsonl", "--speed", speed)
    assert first.ticks == again.ticks
    recorded = [json.loads(line) for line in (kineo.folder / "logs/run.jsonl").open()]
    assert recorded[0] == {"at": 0, **json.loads(text.splitlines()[0]),
                           "to": [pytest.approx(100 / 3), 7]}
    assert speed != 1 or recorded[8] == {**json.loads(text.splitlines()[9]),
                                         "at": pytest.approx(11 / 60)}


@pytest.mark.parametrize("arguments, status, words", [
    (["--commands", "absent"], 1, "no such file"),
    (["--commands", "."], 1, "directory"),
    (["--commands", "log", "-a", "walk"], 2, "one scene"),
    (["--commands", "log", "--record", "log"], 2, "overwrite"),
    (["--record", "art.png"], 2, "overwrite"),
    (["--record", "log/below"], 2, "cannot write"),
])
def test_the_flags_refuse_what_cannot_work(kineo, arguments, status, words):
    write(kineo, role())
    (kineo.folder / "log").write_text(lines(do("attack")))
    done = kineo("trace", "scene.json", *arguments, status=status)
    assert words in done.stderr and not done.stdout
    assert (kineo.folder / "log").read_text() == lines(do("attack"))


def goes(**keys):
    return role(states={"move": {"animation": "go_{direction}"}}, **keys)


@pytest.mark.parametrize("faulty, rule, at, words", [
    (goes(directions=2), "unknown-animation", "go_{", "'go_left'"),
    (goes(directions=4, mirror=True), "unknown-animation", "go_{", "face up, down"),
    (role(states={"attack": {"effect": "sprak"}}), "unknown-animation", "sprak", "'spark'"),
    (role(do("atack")), "unknown-name", "atack", "'attack'"),
    (role(do("attack", targets=["tree"])), "unknown-name", '"tree"', "no role"),
    (role(do("forget", target="aa")), "unknown-name", '"aa"', "'a'"),
    (role(do("cancel", kind="mvoe")), "unknown-name", "mvoe", "'move'"),
    (role(do("pause", what="stat")), "unknown-name", '"stat"', "'state'"),
    (role(states={"dying": {"next": "ded"}}), "unknown-name", '"ded"', "'dead'"),
    ({"name": "a", "states": {"dying": {"next": "dead"}}}, "unknown-name", '"dead"', "states"),
    (role(direction="up", directions=2), "unknown-name", '"up"', "2 directions"),
    (role(directions=3), "bad-number", "directions", "1, 2, 4 or 8"),
    (role(rate=-1), "bad-delay", '"rate"', "0 or more"),
    (role(move(1, duration=-2)), "bad-delay", "-2", "0 or more"),
    (role(do("move", to=[1, 1], speed=0)), "bad-delay", "speed", "more than 0"),
    (role(do("attack", loops=1e12)), "over-limit", "loops", "1000000"),
    (role(states={"stop": {}}), "duplicate-key", '"stop"', "another name"),
    (role(states={f"s{i}": {} for i in range(300)}), "over-limit", "s247", "256"),
    (role(name="tree"), "duplicate-key", '"tree"', "rename"),
    ({"name": "a", "states": ["idle"]}, "wrong-type", "states", "dictionary"),
])
def test_check_names_a_faulty_role(kineo, faulty, rule, at, words):
    write(kineo, faulty, animations={"go_right": series("walk")}, nodes=[{"name": "tree"}])
    [report] = json.loads(kineo("check", "scene.json", "--format=json", status=1).stdout)[
        "diagnostics"]
    assert report["rule"] == rule and words in report["message"]
    assert at in (kineo.folder / "scene.json").read_text().splitlines()[report["line"] - 1]


@pytest.mark.parametrize("keys, rule", [
    ({"image": "absent.png"}, "file-missing"), ({"image": "art.json"}, "unknown-format"),
    ({"transparent": [[1, 2, 3]]}, "wrong-type"), ({"transparent": [[1, 2, -3, 4]]}, "bad-number"),
])
def test_check_names_a_faulty_map(kineo, keys, rule):
    write(kineo, role(), map=keys)
    assert f"[{rule}]" in kineo("check", "scene.json", status=1).stdout


def test_a_standard_state_without_a_description_still_plays(kineo):
    write(kineo, {"name": "a", "commands": [move(60)]})
    run = trace(kineo)
    assert "warning" in run.stderr and run.commands() == ["0 Started move", "60 Done move"]


def test_rendering_lines_gives_the_pictures_of_the_same_commands_in_the_file(kineo):
    def pictures(folder, *arguments):
        kineo("render", "scene.json", "-o", folder, *arguments)
        return [path.read_bytes() for path in sorted((kineo.folder / folder).iterdir())]

    commands = [move(50, 20, duration=0.2),
                do("attack", 3, queue=True, effect="spark", targetPositions=[[9, 9]])]
    write(kineo, role(*commands))
    expected = pictures("file")
    write(kineo, role())
    (kineo.folder / "log").write_text(lines(*commands))
    assert pictures("lines", "--commands", "log") == expected
    assert len(expected) == 12 + 18 + 12 + 1
