"""Draws the fox in one pose, part by part from back to front."""

import math

from PIL import Image

import effects
from canvas import OUTLINE, Canvas
from fox_head import draw_head
from geometry import Path, Point, Space, blob, chain, curve, ellipse, ribbon, wave
from palette import BARK, CREAM, FUR, GOLD, INK, SCARF, SOCK, WOOD
from rig import Foot, Pose

FRAME_SIZE = 128
# Left of the middle, because the sword reaches further than the tail.
GROUND = Space((60, 116))

TORSO = blob([(0, -25), (9, -21), (12.5, -9), (10, 1.5), (0, 4.5), (-10, 1.5), (-12, -9),
              (-8.5, -21)])
COLLAR = blob([(-14, -25), (0, -25), (14, -25), (14.5, -18.5), (3, -14.8), (-12.5, -17.5)])
PAW = blob([(-4, -1.6), (-3.6, -5.5), (1, -6.4), (5.6, -4.4), (5.8, -1.6), (1, -1.3)])
BLADE: Path = [(5, -3), (26, -3.5), (30, -2.2), (33, 0), (30, 2.2), (26, 3.5), (5, 3)]
GUARD = blob([(4, -6.5), (6.8, -6.5), (7.2, 0), (6.8, 6.5), (4, 6.5), (4.2, 0)])
TAIL_HALF_WIDTHS = [2.5, 4.5, 7.2, 9.4, 10.4, 10, 8.2, 4.8, 0]


def draw_fox(pose: Pose) -> Image.Image:
    canvas = Canvas(FRAME_SIZE, FRAME_SIZE)
    hips = GROUND.child(pose.hip, pose.lean)
    body = hips.child(scale=(1 / pose.stretch, pose.stretch))
    # A skull gives less than a belly.
    give = math.sqrt(pose.stretch)
    neck = hips.child((0, -22 * pose.stretch), pose.nod - pose.lean, (1 / give, give))
    head = neck.child((1, -16)).child(pose.head_shift)

    if pose.swoosh:
        effects.draw_swoosh(canvas, GROUND.child((4, -49)), *pose.swoosh)
    if pose.dust is not None:
        effects.draw_dust(canvas, GROUND, pose.dust)
    if pose.dropped_sword:
        _draw_sword(canvas, GROUND.child(pose.dropped_sword, pose.sword_angle))
    _draw_tail(canvas, body.point((-7, -2)), pose)
    _draw_scarf_ends(canvas, body.point((-11, -20)), pose)
    _draw_leg(canvas, body.point((5, -1)), pose.far_foot)
    _draw_sword_arm(canvas, body.point((6, -15)), pose)
    _draw_leg(canvas, body.point((-4.5, -1)), pose.near_foot)
    canvas.solid([body.path(TORSO)], FUR, [(body.path(ellipse((4.5, -8), 7, 10)), CREAM)], shade=3)
    _draw_limb(canvas, body.point((-7, -15)), GROUND.point(pose.free_hand))
    _draw_hand(canvas, pose.free_hand)
    canvas.solid([body.path(COLLAR)], SCARF, shade=2)
    draw_head(canvas, head, pose)

    if pose.flash:
        canvas.flash(pose.flash)
    if pose.impact:
        effects.draw_burst(canvas, body.point((21, -12)), pose.impact)
    if pose.stars is not None:
        effects.draw_circling_stars(canvas, head.point((0, -28)), pose.stars)
    lying = abs(math.sin(math.radians(pose.lean))) ** 2
    canvas.contact_shadow(GROUND.point((pose.hip[0] + 10 * lying, 0)), 23 + 20 * lying)
    return canvas.picture()


def _draw_tail(canvas: Canvas, root: Point, pose: Pose) -> None:
    links = len(TAIL_HALF_WIDTHS) - 1
    headings = [180 + pose.tail_lift + pose.tail_curl * (i / links) ** 1.3 for i in range(links)]
    spine = chain(root, headings, 5.4)
    left, right = ribbon(spine, TAIL_HALF_WIDTHS)
    tip = Space().child(spine[5], headings[5]).path(
        [(-2, -16), (2, -7), (-2.5, -4), (2.5, 0), (-2.5, 4), (2, 7), (0, 16), (24, 16), (24, -16)])
    canvas.solid([curve(left) + curve(right[::-1])], FUR, [(tip, CREAM)], shade=3.2)


def _draw_scarf_ends(canvas: Canvas, knot: Point, pose: Pose) -> None:
    for link, droop, lag in ((3.1, -30, 0.3), (4.1, 0, 0)):
        # The ripple travels outwards and grows, as it does along a flag.
        headings = [180 + pose.scarf_lift + droop
                    + (8 + 3.5 * i) * wave(pose.scarf_phase - lag - i / 7) for i in range(6)]
        spine = chain(knot, headings, link)
        left, right = ribbon(spine, [2 + 0.3 * i for i in range(len(spine))])
        stripe = Space().child(spine[5], headings[5]).path([(-1, -7), (1, -7), (1, 7), (-1, 7)])
        canvas.solid([curve(left) + curve(right[::-1])], SCARF, [(stripe, CREAM)], shade=1.6)


def _draw_limb(canvas: Canvas, start: Point, end: Point, width: float = 5.6) -> None:
    # The outline starts late, so that the limb grows out of the body rather than lying on it.
    clear = (start[0] + (end[0] - start[0]) * 0.25, start[1] + (end[1] - start[1]) * 0.25)
    canvas.stroke([clear, end], INK, width + 2 * OUTLINE)
    canvas.stroke([start, end], FUR, width)


def _draw_leg(canvas: Canvas, hip: Point, foot: Foot) -> None:
    sole = GROUND.child(foot.at, foot.angle)
    _draw_limb(canvas, hip, sole.point((-0.4, -5)), width=6.4)
    canvas.solid([sole.path(PAW)], SOCK, shade=1.2)


def _draw_hand(canvas: Canvas, at: Point) -> None:
    canvas.solid([GROUND.path(ellipse(at, 3.4, 3.4))], SOCK, shade=1.2)


def _draw_sword_arm(canvas: Canvas, shoulder: Point, pose: Pose) -> None:
    _draw_limb(canvas, shoulder, GROUND.point(pose.sword_hand))
    if not pose.dropped_sword:
        _draw_sword(canvas, GROUND.child(pose.sword_hand, pose.sword_angle))
    _draw_hand(canvas, pose.sword_hand)


def _draw_sword(canvas: Canvas, grip: Space) -> None:
    canvas.solid([grip.path([(-5, -1.4), (5, -1.4), (5, 1.4), (-5, 1.4)])], BARK)
    canvas.solid([grip.path(ellipse((-6, 0), 1.9, 1.9))], GOLD)
    canvas.solid([grip.path(BLADE)], WOOD, shade=1.8)
    canvas.stroke(grip.path([(10, 0), (24, 0)]), BARK, 0.8)
    canvas.solid([grip.path(GUARD)], BARK)
