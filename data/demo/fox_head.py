"""The fox's head and its expressions, drawn around the middle of the skull."""

from canvas import Canvas
from geometry import Space, arc, blob, curve, ellipse, polar
from palette import BLUSH, CREAM, FUR, FUR_LIGHT, INK, MOUTH, SOCK, WHITE
from rig import Eyes, Mouth, Pose

SKULL = blob([(0, -19), (13, -16.5), (20.5, -9), (23.5, -1), (29.5, 2), (29.5, 8), (21, 14.5),
              (6, 17.5), (-10, 16.5), (-24, 13), (-24, 13), (-21, 9.5), (-21, 9.5), (-28, 4),
              (-28, 4), (-22.5, 0), (-20.5, -8), (-13, -16)])
FORELOCK = blob([(-4, -17), (-5, -23), (-5, -23), (0, -21), (0, -21), (1, -25), (1, -25),
                 (6, -21), (8, -16)])
MUZZLE = blob([(-34, 5), (-20, 3.5), (-11, 1.5), (-2, 4), (7, 6), (15, 4.5), (24, 3), (36, 3),
               (30, 24), (-28, 24)])
EAR = blob([(-9, 5), (-9.5, -6), (-6, -16), (-0.8, -23), (1.2, -23), (6.5, -15), (9.5, -5), (9, 5)])
EAR_TIP = blob([(-12, -11), (-3, -15), (4, -15), (12, -12), (0, -32)])
EAR_INSIDE = blob([(-4.5, 2), (-4, -6), (0.8, -13), (0.8, -13), (5.2, -6), (5.5, 2)])


def draw_head(canvas: Canvas, head: Space, pose: Pose) -> None:
    # The far ear swings less, or it would sink behind the skull.
    _draw_ear(canvas, head.child((9.5, -12.5), 17 + pose.ears * 0.7, (0.88, 0.95)))
    _draw_ear(canvas, head.child((-11, -11), -20 + pose.ears))
    patches = [(MUZZLE, CREAM), (ellipse((-8.5, 7), 4.4, 2.6), BLUSH),
               (arc((2, -4), 16, 12.8, 250, 318), FUR_LIGHT)]
    canvas.solid([head.path(SKULL), head.path(FORELOCK)], FUR,
                 [(head.path(shape), colour) for shape, colour in patches], shade=2.4)
    _draw_eye(canvas, head.child((0, -1.5)), pose.eyes, inward=1)
    _draw_eye(canvas, head.child((16, -2.5), scale=(0.82, 0.94)), pose.eyes, inward=-1)
    _draw_mouth(canvas, head.child((15, 9.5)), pose.mouth)
    canvas.fill(head.path(blob([(25.5, 1.5), (29.5, 0), (32.6, 2), (30, 6)])), INK)
    canvas.fill(head.path(ellipse((29, 1.8), 1.2, 0.7)), WHITE, opacity=0.8)


def _draw_ear(canvas: Canvas, ear: Space) -> None:
    canvas.solid([ear.path(EAR)], FUR,
                 [(ear.path(EAR_TIP), SOCK), (ear.path(EAR_INSIDE), CREAM)], shade=2)


def _draw_eye(canvas: Canvas, eye: Space, eyes: Eyes, inward: int) -> None:
    """Draw one eye; inward is the direction of the nose bridge along x."""
    mirrored = eye.child(scale=(inward, 1))
    if eyes is Eyes.SHUT:
        canvas.stroke(eye.path(arc((0, 0.5), 4, 2.8, 10, 170)), INK, 1.8)
    elif eyes is Eyes.WINCE:
        canvas.stroke(mirrored.path([(-3.5, -3.8), (3.5, 0.4), (-4, 3.2)]), INK, 2)
    elif eyes is Eyes.DIZZY:
        spiral = [polar((0, 0), 15 * i, 0.3 + i * 0.125) for i in range(42)]
        canvas.stroke(mirrored.path(spiral), INK, 1.4)
    elif eyes is Eyes.WIDE:
        canvas.solid([eye.path(ellipse((0, -0.5), 4.2, 5.4))], WHITE, outline=1.1)
        canvas.fill(eye.path(ellipse((0.8, -0.3), 1.7, 2.2)), INK)
    elif eyes is Eyes.OPEN:
        _draw_eyeball(canvas, eye, lid=-9, slope=0)
        canvas.fill(mirrored.path(ellipse((0.3, -9), 2.3, 1.3)), CREAM)
    else:
        lid, slope = (-3, 0.42) if eyes is Eyes.FIERCE else (-0.5, 0)
        _draw_eyeball(canvas, eye, lid, slope * inward)
        canvas.stroke(mirrored.path([(-4.4, lid - 4.4 * slope), (4.4, lid + 4.4 * slope)]),
                      INK, 1.7)


def _draw_eyeball(canvas: Canvas, eye: Space, lid: float, slope: float) -> None:
    """Draw as much of the eye as shows below the line y = lid + slope * x."""
    ball = [(x, max(y, lid + slope * x)) for x, y in ellipse((0, 0), 4, 5.5)]
    canvas.fill(eye.path(ball), INK)
    canvas.fill(eye.path(arc((0, 1.4), 2.8, 3, 15, 165)), SOCK)
    glint = 1.8 if lid < -5 else 1.2
    canvas.fill(eye.path(ellipse((1, max(-2.1, lid + 2.6)), glint, glint * 1.1)), WHITE)
    canvas.fill(eye.path(ellipse((-1.5, 2.4), 0.7, 0.7)), WHITE)


def _draw_mouth(canvas: Canvas, space: Space, mouth: Mouth) -> None:
    tongue = [(space.path(ellipse((-1, 4.6), 3.4, 2.4)), BLUSH)]
    if mouth is Mouth.SHOUT:
        opening = blob([(-5.5, -1.2), (0, -0.6), (5.5, -1), (3, 3.6), (-2.5, 4.6)])
        canvas.solid([space.path(opening)], MOUTH, tongue, outline=1)
    elif mouth is Mouth.YELP:
        opening = blob([(-6, 4), (-3.8, -0.6), (1.6, -1.2), (4, 2.6), (-1, 3.4)])
        canvas.solid([space.path(opening)], MOUTH, tongue, outline=1)
    elif mouth is Mouth.GASP:
        canvas.solid([space.path(ellipse((-1, 1.6), 2.6, 2.8))], MOUTH, tongue, outline=1)
    elif mouth is Mouth.SET:
        canvas.stroke(space.path(curve([(-4.5, 1.8), (-0.5, 0.6), (4.5, 1)])), INK, 1.3)
    else:
        if mouth is Mouth.TONGUE:
            tip = blob([(-2.5, 2), (2.5, 2), (2.4, 6), (-1.8, 6.2)])
            canvas.solid([space.path(tip)], BLUSH, outline=0.9)
        canvas.stroke(space.path(curve([(-5.5, -1), (-3, 1.4), (1, 2), (5, 0.6)])), INK, 1.3)
