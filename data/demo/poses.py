"""The fox's five animations: a pose for every frame, and how long it is held."""

from dataclasses import dataclass, field, replace

from geometry import wave
from rig import Eyes, Foot, Mouth, Pose


@dataclass(frozen=True)
class Step:
    pose: Pose
    delay_units: float = 1
    notification: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Animation:
    name: str
    delay_per_unit: float
    steps: list[Step]

    def named_steps(self) -> dict[str, Step]:
        return {f"{self.name}_{number}.png": step for number, step in enumerate(self.steps, 1)}


def all_animations() -> list[Animation]:
    return [_idle(), _walk(), _attack(), _hurt(), _fall()]


def _idle() -> Animation:
    """One breath and a blink. Each loose part lags a little behind the one that it hangs from."""
    # The blink has to be quick, so the breath is sampled at each frame's true time.
    timing = [(2, Eyes.OPEN)] * 5 + [(1, Eyes.SHUT), (1, Eyes.HALF), (2, Eyes.OPEN)]
    total = sum(units for units, _ in timing)
    steps = []
    elapsed = 0
    for units, eyes in timing:
        t = (elapsed + units / 2) / total
        elapsed += units
        steps.append(Step(Pose(
            hip=(0, -13 - 0.6 * wave(t)), stretch=1 + 0.04 * wave(t), eyes=eyes,
            nod=-1.8 * wave(t - 0.12), ears=4 * wave(t - 0.25),
            free_hand=(-13, -18 - 1.3 * wave(t - 0.1)), sword_hand=(23, -22 - 1.3 * wave(t - 0.1)),
            sword_angle=-50 - 3 * wave(t - 0.2),
            tail_lift=-6 + 5 * wave(t - 0.15), tail_curl=68 + 16 * wave(t - 0.35),
            scarf_phase=t), units))
    return Animation("idle", 0.09, steps)


def _walking_foot(phase: float, middle: float) -> Foot:
    """Slide back along the ground at an even speed for half the cycle, then swing forward."""
    reach = 10
    phase %= 1
    if phase <= 0.5:
        return Foot((middle + reach * (1 - 4 * phase), 0))
    swing = 2 * phase - 1
    return Foot((middle - reach * wave(swing / 2 + 0.25), -6.5 * wave(swing / 2) ** 0.6),
                32 * wave(swing))


def _walk() -> Animation:
    frames = 10
    footsteps = {0: "right", frames // 2: "left"}
    steps = []
    for i in range(frames):
        t = i / frames
        # Two bounces a cycle, lowest just after a foot lands.
        bounce = 2 * t - 0.4
        swing = wave(t + 0.25)
        pose = Pose(
            hip=(0, -14.8 - 1.8 * wave(bounce)), lean=6, stretch=1 + 0.04 * wave(bounce),
            nod=1 - 2.2 * wave(bounce - 0.15), ears=-6 + 7 * wave(bounce - 0.25),
            near_foot=_walking_foot(t, -1), far_foot=_walking_foot(t + 0.5, 2),
            free_hand=(-6 - 9 * swing, -19 - 2 * swing ** 2 - 1.5 * wave(bounce)),
            sword_hand=(24 + 2.5 * swing, -23 - 1.8 * wave(bounce - 0.1)),
            sword_angle=-44 - 5 * swing,
            tail_lift=-6 + 7 * wave(bounce - 0.2), tail_curl=55 + 16 * wave(bounce - 0.4),
            scarf_lift=4, scarf_phase=2 * t)
        footstep = {"event": "footstep", "foot": footsteps[i]} if i in footsteps else {}
        steps.append(Step(pose, notification=footstep))
    return Animation("walk", 0.07, steps)


def _attack() -> Animation:
    ready = Pose(hip=(-1, -11), lean=-3, stretch=0.92, nod=3, ears=6, eyes=Eyes.FIERCE,
                 mouth=Mouth.SET, free_hand=(-10, -16), sword_hand=(29, -27), sword_angle=-62,
                 tail_lift=-4, tail_curl=55, scarf_phase=0.15)
    raised = replace(ready, hip=(-3, -14), lean=-9, stretch=1.07, nod=-9, ears=12,
                     far_foot=Foot((9, -4), -20), free_hand=(2, -23), sword_hand=(-31, -54),
                     sword_angle=-108, tail_curl=40, scarf_lift=-25, scarf_phase=0.3)
    coiled = replace(raised, hip=(-3, -12), lean=-13, stretch=0.94, nod=-7, ears=0,
                     far_foot=Foot((9, -7), -32), sword_hand=(-37, -44), sword_angle=-121,
                     tail_lift=-8, tail_curl=70, scarf_lift=-32, scarf_phase=0.45)
    swing = Pose(hip=(2, -16), lean=10, stretch=1.12, nod=0, ears=-28, eyes=Eyes.FIERCE,
                 mouth=Mouth.SHOUT, near_foot=Foot((-7, -1.5), 25), far_foot=Foot((15, -5), -18),
                 free_hand=(-11, -24), sword_hand=(34, -43), sword_angle=-48,
                 tail_lift=-14, tail_curl=25, scarf_lift=-5, scarf_phase=0.65,
                 swoosh=(-150, -10, 19))
    strike = replace(swing, hip=(6, -11), lean=20, stretch=0.9, nod=7, ears=-14,
                     near_foot=Foot((-6, -1), 18), far_foot=Foot((18, 0)), free_hand=(-7, -26),
                     sword_hand=(32, -17), sword_angle=10, tail_lift=8, tail_curl=15,
                     scarf_lift=22, scarf_phase=0.85, swoosh=(-80, 40, 21))
    follow = replace(strike, hip=(7, -10.5), lean=23, stretch=0.88, nod=10, ears=15,
                     mouth=Mouth.SET, sword_hand=(31, -14), sword_angle=18, tail_lift=26,
                     tail_curl=55, scarf_lift=35, scarf_phase=1.05, swoosh=(-15, 46, 5))
    recover = Pose(hip=(3, -13.5), lean=8, stretch=1.02, nod=3, ears=5,
                   far_foot=Foot((12, -2.5), 8), free_hand=(-10, -20), sword_hand=(28, -20),
                   sword_angle=-20, tail_lift=10, tail_curl=88, scarf_lift=8, scarf_phase=0.4)
    settle = Pose(lean=-1, nod=-2, ears=-6, sword_angle=-54, tail_lift=-6, scarf_phase=0.8)
    return Animation("attack", 0.05, [
        Step(ready, 1.5), Step(raised, 1.5), Step(coiled, 4), Step(swing, 1),
        Step(strike, 1.5, {"event": "strike"}), Step(follow, 3), Step(recover, 2), Step(settle, 2)])


def _hurt() -> Animation:
    hit = Pose(hip=(-3, -14), lean=-10, stretch=1.1, nod=-6, ears=20, eyes=Eyes.WIDE,
               mouth=Mouth.GASP, far_foot=Foot((9, -3), -25), free_hand=(-17, -26),
               sword_hand=(23, -35), sword_angle=-48, tail_lift=0, tail_curl=35,
               scarf_lift=-30, flash=0.7, impact=14)
    thrown = replace(hit, hip=(-7, -18), lean=-19, stretch=1.03, nod=-19, ears=2, eyes=Eyes.WINCE,
                     mouth=Mouth.YELP, near_foot=Foot((-5, -4), -25), far_foot=Foot((9, -10), -50),
                     free_hand=(-23, -25), sword_hand=(18, -35), sword_angle=-58, tail_lift=-22,
                     tail_curl=85, scarf_phase=0.25, flash=0.2, impact=0, stars=0.05)
    landed = Pose(hip=(-7, -10.5), lean=-4, stretch=0.85, nod=-4, ears=-32, eyes=Eyes.WINCE,
                  mouth=Mouth.SET, near_foot=Foot((-12, 0)), far_foot=Foot((4, 0)),
                  free_hand=(-20, -15), sword_hand=(18, -18), sword_angle=-34, tail_lift=5,
                  tail_curl=85, scarf_lift=18, scarf_phase=0.5, stars=0.16)
    shaken = Pose(hip=(-3, -12.5), lean=5, nod=7, ears=-10, eyes=Eyes.HALF, mouth=Mouth.SET,
                  near_foot=Foot((-9, -2), 10), free_hand=(-14, -17), sword_hand=(22, -19),
                  sword_angle=-38, tail_curl=55, scarf_phase=0.75, stars=0.27)
    settle = Pose(nod=1, ears=6, mouth=Mouth.SET, sword_angle=-48, tail_lift=-8, tail_curl=60)
    return Animation("hurt", 0.06, [
        Step(hit, 1.5), Step(thrown, 2), Step(landed, 2.5), Step(shaken, 2), Step(settle, 1.5)])


def _fall() -> Animation:
    """Reel back, teeter, and flop. The sword spins away and lands point first."""
    reel = Pose(hip=(-3, -14), lean=-13, stretch=1.08, nod=-15, ears=12, eyes=Eyes.WINCE,
                mouth=Mouth.YELP, far_foot=Foot((10, -5), -35), free_hand=(-20, -25),
                sword_hand=(21, -33), sword_angle=-55, tail_lift=-10, scarf_lift=-28)
    teeter = Pose(hip=(-3, -12), lean=3, stretch=0.95, nod=9, ears=-22, eyes=Eyes.DIZZY,
                  mouth=Mouth.GASP, free_hand=(-14, -15), sword_hand=(20, -18), sword_angle=-24,
                  tail_lift=-4, tail_curl=45, scarf_lift=-22, scarf_phase=0.25, stars=0)
    tip = replace(teeter, hip=(-3, -15), lean=28, stretch=1.04, nod=17, ears=-30,
                  near_foot=Foot((-13, -5), 50), far_foot=Foot((1, -1.5), 25), free_hand=(-9, -27),
                  sword_hand=(32, -22), dropped_sword=(50, -42), sword_angle=-75, tail_lift=-5,
                  tail_curl=25, scarf_lift=5, scarf_phase=0.5, stars=0.1)
    dive = replace(tip, hip=(-7, -18), lean=62, stretch=1.12, nod=24, ears=-34, eyes=Eyes.WIDE,
                   near_foot=Foot((-23, -14), 95), far_foot=Foot((-16, -6), 70),
                   free_hand=(-3, -36), sword_hand=(24, -12), dropped_sword=(54, -74),
                   sword_angle=-135, tail_lift=18, tail_curl=-10, scarf_lift=35, scarf_phase=0.75,
                   stars=None)
    thud = Pose(hip=(-16, -10.5), lean=93, stretch=1.12, nod=7, head_shift=(9, 5), ears=-4,
                eyes=Eyes.WINCE, mouth=Mouth.YELP, near_foot=Foot((-30, -17), 140),
                far_foot=Foot((-33, -9), 110), free_hand=(-6, -5), sword_hand=(20, -8),
                dropped_sword=(57, -88), sword_angle=160, tail_lift=62, tail_curl=10,
                scarf_lift=70, dust=0)
    bounce = replace(thud, hip=(-14, -16), lean=88, stretch=1, nod=-3, head_shift=(10, 4), ears=-22,
                     mouth=Mouth.GASP, near_foot=Foot((-23, -26), 165),
                     far_foot=Foot((-28, -17), 125), free_hand=(-5, -8), sword_hand=(20, -9),
                     dropped_sword=(58, -70), sword_angle=105, tail_lift=32, tail_curl=60,
                     scarf_lift=55, scarf_phase=0.3, dust=0.5)
    slump = replace(thud, hip=(-15, -11.5), lean=91, stretch=1.06, nod=5, ears=-30,
                    eyes=Eyes.DIZZY, mouth=Mouth.TONGUE, near_foot=Foot((-31, -11), 120),
                    far_foot=Foot((-32, -6), 95), free_hand=(-8, -4), tail_lift=14, tail_curl=50,
                    scarf_lift=28, scarf_phase=0.55, dropped_sword=(54, -33), sword_angle=84,
                    stars=0.2, dust=1)
    still = replace(slump, nod=6, ears=-40, near_foot=Foot((-30, -6), 100), tail_lift=16,
                    tail_curl=-62, scarf_lift=4, scarf_phase=0.7, dropped_sword=(58, -33),
                    sword_angle=91, stars=0.3, dust=None)
    return Animation("fall", 0.06, [
        Step(reel, 2), Step(teeter, 4), Step(tip, 1.5), Step(dive, 1),
        Step(thud, 1.5, {"event": "thud"}), Step(bounce, 1.5), Step(slump, 2), Step(still, 8)])
