"""Moving, striking, facing, and how roles look."""

import pytest
from PIL import Image
from roles_stage import do, move, picture, play, role, series, trace, write

GREEN, YELLOW, CLEAR = (0, 255, 0, 255), (255, 255, 0, 255), (0, 0, 0, 0)
STABS = {"attack": {"animation": "stab", "effect": "spark"}}


def test_a_move_has_constant_speed_and_lands_exactly(kineo):
    run = play(kineo, role(move(240.7, 0.1), position=[0.7, 60.1]))
    assert run.values("x")[:61] == pytest.approx([0.7 + 4 * tick for tick in range(61)])
    assert (run.values("x")[60], run.values("y")[60]) == (240.7, 0.1)
    assert run.commands() == ["0 Started move", "60 Done move"]


@pytest.mark.parametrize("keys, state", [({"speed": 100}, {}), ({}, {"speed": 100})])
def test_a_speed_is_pixels_a_second(kineo, keys, state):
    run = play(kineo, role(do("move", to=[30, 40], **keys), states={"move": state}))
    assert run.commands()[1] == "30 Done move"


def test_moves_of_no_duration_all_end_on_their_tick(kineo):
    run = play(kineo, role(*(move(x, duration=0, queue=True) for x in range(200))), ticks=1)
    assert (run.values("x"), run.values("state")) == ([199], ["idle"])


@pytest.mark.parametrize("directions, way, faces", [
    (1, (-5, 0), "right"), (2, (-1, 9), "left"), (2, (0, 9), "right"), (4, (-5, 4), "left"),
    (4, (-4, 5), "up"), (4, (1, -5), "down"), (4, (0, 0), "right"), (8, (-5, 2), "left"),
    (8, (-5, 3), "upLeft"), (8, (3, 5), "upRight"), (8, (2, 5), "up"), (8, (5, -5), "downRight"),
    (8, (-5, -5), "downLeft"),
])
def test_a_move_faces_the_way_it_goes(kineo, directions, way, faces):
    assert play(kineo, role(move(*way), directions=directions), ticks=1).values("direction") == [
        faces]


def test_moves_back_to_back_carry_on_the_walk_cycle(kineo):
    walks = {f"go_{way}": series("north" if way == "up" else "walk")
             for way in ("left", "right", "up", "down")}
    run = play(kineo, role(move(9, duration=0.25), move(9, 9, duration=0.25, queue=True),
                           move(0, 9, tick=40), directions=4,
                           states={"move": {"animation": "go_{direction}"}}),
               animations=walks, ticks=41)
    assert run.changes("frame") == {0: "walk_1", 6: "walk_2", 12: "walk_3", 15: "north_3",
                                    18: "north_4", 24: "north_1", 30: "idle_1", 36: "idle_2",
                                    40: "walk_1"}


def test_another_command_between_moves_restarts_the_walk_cycle(kineo):
    run = play(kineo, role(move(9, duration=0.25), do("collect", queue=True), move(0, queue=True)))
    assert run.values("frame")[27] == "walk_1"


def test_the_destination_decides_the_opacity_until_the_next_move(kineo):
    run = play(kineo, role(move(20, 5), do("collect", queue=True),
                           move(30, 10, tick=80, duration=0), move(31, 5, tick=90), opacity=200),
               map={"transparent": [[0, 50, 5, 5], [10, 0, 20, 10]], "opacity": 99})
    assert run.changes("opacity") == {0: 99, 90: 200}


def test_an_attack_strikes_once_on_its_first_notification(kineo):
    run = play(kineo, role(name="before"), role(do("attack", targets=["before", "after"], loops=2),
                                                states=STABS), role(name="after"))
    for name in ("before", "after"):
        assert run.commands(name) == ["6 Started beAttack", "18 Done beAttack"]
    assert run.ticks[6]["events"][0] == {
        "type": "notification", "node": "a", "frame": "slash_2", "notification": {"hit": 1}}


def test_an_attack_without_a_notification_strikes_at_its_end(kineo):
    run = play(kineo, role(do("attack", targets=["b"], loops=2)), role(name="b"))
    assert run.commands("b")[0] == "36 Started beAttack"


def test_a_long_tick_does_not_miss_the_blow(kineo):
    run = play(kineo, role(do("attack", targets=["b"], loops=9), states=STABS, rate=1000),
               role(name="b"))
    assert run.commands("b") == ["1 Started beAttack", "13 Done beAttack"]


def test_a_blow_is_queued_for_targets_that_have_the_state(kineo):
    run = play(kineo, role(do("attack", targets=["busy", "rock", "dead"])),
               role(move(5), name="busy"), {"name": "rock"}, role(do("dead"), name="dead"))
    assert run.commands("busy")[1:4] == [
        "18 Queued beAttack", "60 Done move", "60 Started beAttack"]
    assert run.commands("rock") == []
    assert run.commands("dead")[1:] == ["18 Rejected beAttack"]


def test_a_target_that_is_forgotten_or_removed_is_spared(kineo):
    attack = do("attack", targets=["b", "c", "d"], queue=True)
    run = play(kineo, role(attack, attack, do("forget", 3, target="b")), role(name="b"),
               role(name="c", actions=[{"do": "removeSelf"}]), role(name="d"))
    assert [run.commands(name)[:1] for name in "bcd"] == [
        ["36 Started beAttack"], [], ["18 Started beAttack"]]


def test_the_effect_plays_once_on_each_target_and_position(kineo):
    write(kineo, role(do("attack", targets=["b"], targetPositions=[[40, 20]]), states=STABS),
          {"name": "b", "frame": "idle_1", "position": [20, 10], "z": 5})
    for tick, colours in {5: [GREEN, CLEAR], 6: [YELLOW] * 2, 17: [YELLOW] * 2,
                          18: [GREEN, CLEAR]}.items():
        at = picture(kineo, tick)
        assert [at(20, 10), at(40, 20)] == colours, tick


@pytest.mark.parametrize("image", ["ground.png", "spark_1"])
def test_the_map_is_behind_everything(kineo, image):
    Image.new("RGBA", (4, 4), YELLOW).save(kineo.folder / "ground.png")
    write(kineo, role(position=[4, 4], z=-9), map={"image": image})
    at = picture(kineo, 0)
    assert [at(0, 0), at(3, 1), at(3, 3), at(4, 0)] == [YELLOW, YELLOW, GREEN, CLEAR]


def test_mirror_flips_only_what_is_missing(kineo):
    animations = {f"go_{way}": series("walk") for way in
                  ("right", "up", "down", "upRight", "downRight")}
    ways = [(-9, 0), (-18, 9), (-27, 0), (0, 0)]
    run = play(kineo, role(*(move(*way, duration=0.1, queue=True) for way in ways), directions=8,
                           mirror=True, states={"move": {"animation": "go_{direction}"}}),
               animations={**animations, "go_downLeft": series("north")})
    assert run.changes("direction") == {0: "left", 6: "upLeft", 12: "downLeft", 18: "right"}
    assert run.changes("flipX") == {0: True, 12: False}
    assert run.values("frame")[12] == "north_3"


def test_a_role_without_directed_animations_is_mirrored_whole(kineo):
    run = play(kineo, role(move(-9), move(9, tick=70), directions=2, mirror=True))
    assert run.changes("flipX") == {0: True, 70: False}


def test_the_duel_tells_its_whole_story(kineo, root):
    (kineo.folder / "scene.json").write_text((root / "data/scenes/duel.json").read_text())
    run = trace(kineo, "--search", root / "data/scenes")
    assert not [line for name in ("fox", "rival") for line in run.commands(name) if "Rej" in line]
    assert "beAttack" in run.values("state", "fox")
    assert list(run.changes("state", "rival").values())[-3:] == ["dying", "dead", "idle"]
    assert list(run.changes("opacity", "fox").values()) == [140, 255]
