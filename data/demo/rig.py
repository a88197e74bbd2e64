"""The controls of the fox. The defaults are its standing pose."""

from dataclasses import dataclass
from enum import Enum, auto

from geometry import Point


class Eyes(Enum):
    OPEN = auto()
    HALF = auto()
    SHUT = auto()
    FIERCE = auto()
    WIDE = auto()
    WINCE = auto()
    DIZZY = auto()


class Mouth(Enum):
    SMILE = auto()
    SET = auto()
    SHOUT = auto()
    YELP = auto()
    GASP = auto()
    TONGUE = auto()


@dataclass(frozen=True)
class Foot:
    at: Point  # The middle of the sole.
    angle: float = 0


@dataclass(frozen=True)
class Pose:
    """Points are measured from the ground under the fox, y down; angles are degrees clockwise.

    Hands and feet are placed directly and the limbs stretch to reach them, so a planted foot
    stays planted whatever the body does.
    """

    hip: Point = (0, -13)
    lean: float = 0
    stretch: float = 1  # Below 1 is a squash. The width makes up for it.
    nod: float = 0  # From upright, not from the body: a head stays level by itself.
    head_shift: Point = (0, 0)  # Cranes the neck, so that a lying body is not hidden.
    ears: float = 0  # Negative is swept back.
    eyes: Eyes = Eyes.OPEN
    mouth: Mouth = Mouth.SMILE

    near_foot: Foot = Foot((-6, 0))
    far_foot: Foot = Foot((8, 0))
    free_hand: Point = (-13, -18)
    sword_hand: Point = (23, -22)
    sword_angle: float = -52  # 0 points straight ahead.
    dropped_sword: Point | None = None

    tail_lift: float = 0  # 0 points straight back.
    tail_curl: float = 75
    scarf_lift: float = -8
    scarf_phase: float = 0

    flash: float = 0
    swoosh: tuple[float, float, float] | None = None  # From angle, to angle, thickness.
    impact: float = 0  # The radius of the burst where a blow lands.
    stars: float | None = None  # How far the ring of stars has turned, in turns.
    dust: float | None = None  # The age of the dust, from 0 to 1.
