"""States and the queue. Passes take: attack 18 ticks, collect and beAttack 12, dying 30."""

import pytest
from roles_stage import STATES, do, move, play, role, trace, write

DELAY = {"do": "delay", "duration": 0.1}


def test_a_role_starts_idle_and_faces_right(kineo):
    run = play(kineo, role(), ticks=13)
    entry = run.ticks[0]["nodes"]["a"]
    assert [entry[key] for key in ("state", "direction", "command", "queued")] == [
        "idle", "right", None, 0]
    assert run.changes("frame") == {0: "idle_1", 6: "idle_2", 12: "idle_1"}
    assert not any(tick["events"] for tick in run.ticks)


def test_a_role_is_a_node(kineo):
    turn = {"do": "rotateBy", "duration": 1, "by": 60}
    hide = {"do": "target", "node": "a", "action": {"do": "hide"}}
    run = play(kineo, role(position=[3, 4], scale=2, actions=[turn], children=[{"name": "hat"}]),
               role(name="b"), nodes=[{"name": "n", "actions": [hide]}])
    nodes = run.ticks[30]["nodes"]
    assert [nodes["a"][key] for key in ("x", "y", "scaleX", "visible")] == [3, 4, 2, False]
    assert nodes["a"]["rotation"] == pytest.approx(30, abs=1e-3)
    assert [name for name in nodes if "state" in nodes[name]] == ["a", "b"]


def test_the_story_of_the_knight(kineo):
    run = play(kineo, role(move(240, 60), do("attack", 12, targetPositions=[[280, 60]], queue=True),
                           do("dying", 180), position=[40, 60]), ticks=240)
    assert run.changes("state") == {0: "move", 60: "attack", 78: "idle", 180: "dying", 210: "dead"}
    assert run.changes("command") == {0: "move", 60: "attack", 78: None, 180: "dying", 210: None}
    assert run.changes("queued") == {0: 0, 12: 1, 60: 0}
    assert run.ticks[60]["events"] == [
        {"type": "commandDone", "node": "a", "command": "move"},
        {"type": "commandStarted", "node": "a", "command": "attack"},
        {"type": "state", "node": "a", "from": "move", "to": "attack"}]
    assert set(run.values("frame")[210:]) == {"lie_1"}


def test_a_file_may_add_states(kineo):
    run = play(kineo, role(do("cheer"), states={"cheer": {"animation": "wave"}}))
    assert run.changes("state") == {0: "cheer", 12: "idle"}


def test_setting_the_same_state_reports_no_change(kineo):
    run = play(kineo, role(do("collect"), do("collect", queue=True)))
    assert [event["type"] for event in run.ticks[12]["events"]] == ["commandDone", "commandStarted"]
    assert run.values("frame")[11:13] == ["wave_2", "wave_1"]


def test_none_counts_as_idle(kineo):
    run = play(kineo, role(do("collect"), do("attack", 20),
                           states={"collect": {"animation": "wave", "next": "none"}}))
    assert run.changes("state") == {0: "collect", 12: "none", 20: "attack", 38: "idle"}
    assert run.values("frame")[12] == "idle_1"


def test_death_empties_the_queue_and_only_reset_undoes_it(kineo):
    instants = [do("stop", 40, immediate=True), do("pause", 40), do("resume", 40),
                do("rate", 40, to=2), do("cancel", 40, kind="move"), do("forget", 40, target="a")]
    run = play(kineo, role(do("dying"), do("attack", queue=True), do("collect", 35, queue=True),
                           *instants, do("reset", 50), do("collect", 50)))
    assert run.commands() == [
        "0 Started dying", "0 Queued attack", "30 Done dying", "30 Dropped attack",
        "35 Rejected collect", *(f"40 Rejected {each['do']}" for each in instants),
        "50 Started collect", "62 Done collect"]


@pytest.mark.parametrize("loop", [True, False])
def test_a_role_that_is_told_to_be_dead_stays_dead(kineo, loop):
    run = play(kineo, role(do("collect"), do("dead", queue=True), do("attack", queue=True),
                           states={"dead": {"animation": "fall", "loop": loop}}))
    assert run.changes("state") == {0: "collect", 12: "dead"}
    assert "12 Dropped attack" in run.commands()
    assert loop or set(run.values("frame")[36:]) == {"fall_5"}


def test_a_busy_role_queues_in_order_or_rejects(kineo):
    run = play(kineo, role(do("attack"), do("collect", 1, queue=True), do("dying", 2),
                           do("beAttack", 3, queue=True)))
    assert run.commands() == [
        "0 Started attack", "1 Queued collect", "2 Rejected dying", "3 Queued beAttack",
        "18 Done attack", "18 Started collect", "30 Done collect", "30 Started beAttack",
        "42 Done beAttack"]


def test_the_queue_holds_256(kineo):
    run = play(kineo, role(*[do("collect", queue=True)] * 258), ticks=1)
    assert run.values("queued") == [256]
    assert run.commands()[-2:] == ["0 Queued collect", "0 Rejected collect"]


def test_position_and_direction_are_set_when_the_command_starts(kineo):
    run = play(kineo, role(do("collect"), do("attack", position=[7, 8], direction="up", queue=True),
                           directions=4))
    assert run.changes("y") == {0: 0, 12: 8}
    assert run.changes("direction") == {0: "right", 12: "up"}


def test_any_command_with_to_ends_on_arrival(kineo):
    run = play(kineo, role(do("collect", position=[10, 0], to=[-50, 0], duration=1), directions=2))
    assert run.changes("state") == {0: "collect", 60: "idle"}
    assert run.values("x")[30] == pytest.approx(-20)
    assert run.changes("frame")[6] == run.values("frame")[59] == "wave_2"
    assert set(run.values("direction")) == {"right"}


def test_ignore_state_plays_without_changing_the_state(kineo):
    run = play(kineo, role(do("dying", ignoreState=True)))
    assert set(run.values("state")) == {"idle"}
    assert run.changes("command") == {0: "dying", 30: None}
    assert run.values("frame")[29:31] == ["fall_5", "idle_1"]


def test_a_command_ends_after_its_loops_and_a_loop_state_does_not(kineo):
    run = play(kineo, role(do("attack", loops=3)), role(do("active"), name="b"))
    assert run.changes("state") == {0: "attack", 54: "idle"}
    assert run.changes("command", "b") == {0: "active"}


def test_next_comes_before_the_queue(kineo):
    run = play(kineo, role(do("collect"), do("attack", queue=True),
                           states={"collect": {"animation": "wave", "next": "active"}}))
    assert [event.get("to", event["type"]) for event in run.ticks[12]["events"]] == [
        "commandDone", "active", "commandStarted", "attack"]


def test_a_next_state_plays_without_a_command(kineo):
    run = play(kineo, role(do("collect"), do("stop", 50),
                           states={"collect": {"animation": "wave", "next": "attack"},
                                   "attack": {"animation": "slash", "next": "active"}}))
    assert run.changes("state") == {0: "collect", 12: "attack", 30: "active", 54: "idle"}
    assert run.changes("command") == {0: "collect", 12: None}


def test_a_command_due_as_another_ends_needs_queue(kineo):
    run = play(kineo, role(move(60), do("attack", 60), do("collect", 60, queue=True)))
    assert run.commands()[1:5] == [
        "60 Rejected attack", "60 Queued collect", "60 Done move", "60 Started collect"]


def test_commands_arrive_on_the_first_tick_at_or_after_at_in_file_order(kineo):
    run = play(kineo, role(do("dying", 100), do("attack", 2.9), do("collect", 2.1)))
    assert run.commands()[:2] == ["3 Started attack", "3 Rejected collect"]
    assert run.changes("state")[100] == "dying"


@pytest.mark.parametrize("commands, states", [
    ([do("attack")], {"attack": {"animation": "slash", "canStop": False}}),
    ([do("attack", canStop=False)], {}),
])
def test_stop_does_nothing_without_can_stop(kineo, commands, states):
    run = play(kineo, role(*commands, do("collect", queue=True), do("stop", 5), states=states))
    assert run.commands()[2:] == ["18 Done attack", "18 Started collect", "30 Done collect"]


def test_stop_ends_a_move_where_it_stands(kineo):
    run = play(kineo, role(move(60), do("attack", queue=True), do("stop", 20, queue=True)))
    assert run.commands()[2:] == ["20 Dropped attack", "20 Stopped move"]
    assert run.values("x")[19] == run.values("x")[-1] == pytest.approx(19)
    assert run.changes("state") == {0: "move", 20: "idle"}


@pytest.mark.parametrize("command, tick, end", [
    (do("active"), 13, 24), (do("active"), 24, 24), (do("attack", loops=5), 20, 36),
    (do("collect", to=[60, 0], duration=1), 3, 12),
])
def test_stop_ends_any_other_command_with_its_pass(kineo, command, tick, end):
    run = play(kineo, role(command, do("stop", tick)))
    assert run.commands()[1:] == [f"{end} Stopped {command['do']}"]


def test_an_immediate_stop_ends_any_command_now(kineo):
    run = play(kineo, role(do("attack", canStop=False, targets=["b"]), do("collect", queue=True),
                           do("stop", 5, immediate=True)), role(name="b"))
    assert run.commands()[2:] == ["5 Dropped collect", "5 Stopped attack"]
    assert run.values("frame")[5] == "idle_1"
    assert run.commands("b") == []


def test_cancel_takes_a_kind_out_of_the_queue(kineo):
    kinds = ["collect", "collect", "attack", "collect", "beAttack"]
    run = play(kineo, role(*(do(kind, queue=True) for kind in kinds),
                           do("cancel", 1, kind="collect")))
    assert run.commands()[5:7] == ["1 Dropped collect"] * 2
    assert run.changes("command") == {0: "collect", 12: "attack", 30: "beAttack", 42: None}


@pytest.mark.parametrize("what, x, frame, end", [
    ({"what": "state"}, 9, "walk_4", 80),
    ({"what": "animation"}, 20, "walk_2", 60),
    ({}, 9, "walk_2", 80),
])
def test_state_and_animation_pause_apart(kineo, what, x, frame, end):
    run = play(kineo, role(move(60), do("pause", 10, **what), do("resume", 30, **what)))
    assert (run.values("x")[20], run.values("frame")[20]) == (pytest.approx(x), frame)
    assert run.commands() == ["0 Started move", f"{end} Done move"]


def test_a_paused_state_holds_the_queue_and_the_blow(kineo):
    run = play(kineo, role(do("attack", targets=["b"]), do("collect", queue=True),
                           do("pause", 1), do("resume", 1, what="animation"), do("resume", 50)),
               role(name="b"))
    assert run.commands()[2:4] == ["50 Done attack", "50 Started collect"]
    assert run.commands("b")[0] == "50 Started beAttack"


def test_the_rate_scales_animation_and_motion(kineo):
    run = play(kineo, role(move(60), do("rate", 11, to=0.5), rate=2))
    assert list(run.changes("frame"))[:4] == [0, 3, 6, 9]
    assert run.values("x")[10] == pytest.approx(20)
    assert run.commands()[1] == "90 Done move"


def test_reset_leaves_nothing(kineo):
    run = play(kineo, role(do("dying", canStop=False), do("attack", queue=True), do("reset", 5)))
    assert run.commands()[2:] == ["5 Dropped attack", "5 Stopped dying"]
    assert run.changes("state") == {0: "dying", 5: "idle"}


def test_a_removed_role_loses_its_commands(kineo):
    leave = {"do": "sequence", "actions": [DELAY, {"do": "removeSelf"}]}
    run = play(kineo, role(move(60), do("attack", queue=True), do("collect", 20), actions=[leave]))
    assert run.commands()[2:] == ["6 Dropped attack", "6 Stopped move", "20 Rejected collect"]
    assert run.ticks[6]["nodes"] == {}


def test_a_covered_scene_keeps_its_commands_waiting(kineo):
    def after_a_while(**action):
        return [{"name": "n", "actions": [{"do": "sequence", "actions": [DELAY, action]}]}]

    write(kineo, role(do("collect", 2)), file="top.json", nodes=after_a_while(do="popScene"))
    run = play(kineo, role(do("attack", 10)), nodes=after_a_while(do="pushScene", file="top.json"))
    assert run.commands() == ["9 Started collect", "17 Started attack", "35 Done attack"]


@pytest.mark.parametrize("commands, ticks", [
    ([], 1), ([move(1), do("collect", 100)], 113), ([do("dying")], 31), ([do("dead", 5)], 6),
    ([do("active"), do("stop", 20)], 25), ([do("attack", effect="spark", targets=["a"])], 31),
])
def test_a_scene_lasts_until_its_roles_come_to_rest(kineo, commands, ticks):
    write(kineo, role(*commands))
    assert len(trace(kineo).ticks) == ticks


@pytest.mark.parametrize("restless", [
    role(do("active")), role(move(1), rate=0), role(move(1), do("pause")), role(do("reset", 1e12)),
    role(move(1, duration=1e9)), role(do("collect"), states={"collect": {"next": "collect"}}),
])
def test_roles_that_never_rest_need_a_length(kineo, restless):
    write(kineo, restless, *({"name": f"r{i}"} for i in range(2000)))
    assert "--ticks" in kineo("trace", "scene.json", status=2).stderr


def test_speed_plays_the_same_scene_faster(kineo):
    write(kineo, role(move(60, tick=20), actions=[{"do": "rotateBy", "duration": 1, "by": 60}]))
    run = trace(kineo, "--speed", 2)
    assert run.commands() == ["10 Started move", "40 Done move"]
    assert run.values("rotation")[15] == pytest.approx(30, abs=1e-3)


@pytest.mark.parametrize("rate, delay", [(1e15, 0.1), (1e15, 1e-300), (1, 0), (1e-300, 1e9)])
def test_absurd_rates_and_delays_play_on(kineo, rate, delay):
    blink = {"frames": ["idle_1"], "delayPerUnit": delay}
    states = {name: {**state, "animation": "blink"} for name, state in STATES.items()}
    run = play(kineo, role(do("attack", loops=10**6), do("move", to=[1e15, 0], speed=1e-320,
                                                         queue=True), rate=rate, states=states),
               animations={"blink": blink}, ticks=5)
    assert len(run.ticks) == 5


def test_the_table_of_changes_shows_roles(kineo):
    write(kineo, role(do("collect")))
    table = kineo("trace", "scene.json", "--changes").stdout.splitlines()
    assert [" ".join(row.split()) for row in table[-3:]] == [
        "12 0.2 a frame=idle_1 state=idle command=null", "12 0.2 a commandDone collect",
        "12 0.2 a state collect -> idle"]
