"""The cartoon marks around the action: the swoosh, bursts, stars and dust."""

from canvas import Canvas
from geometry import Path, Point, Space, ellipse, polar, star, wave
from palette import CREAM, GOLD, GOLD_LIGHT, SKY, WHITE


def draw_swoosh(canvas: Canvas, pivot: Space, start: float, end: float, thickness: float) -> None:
    """Draw the smear of a blade: a crescent that is fattest just behind its leading end."""
    def edge(depth: float) -> Path:
        shares = [i / 40 for i in range(41)]
        return pivot.path([polar((0, 0), start + (end - start) * t, 60 - depth * wave(t ** 2.6 / 2))
                           for t in shares])

    # A blue rim, so that it shows against white too.
    canvas.solid([edge(0) + edge(thickness)[::-1]], WHITE,
                 [(edge(thickness * 0.62) + edge(thickness * 1.2)[::-1], SKY)],
                 outline=0.8, ink=SKY)


def draw_burst(canvas: Canvas, centre: Point, radius: float) -> None:
    canvas.solid([star(centre, radius, radius * 0.5, 7, 10)], GOLD,
                 [(star(centre, radius * 0.6, radius * 0.3, 7, 10), WHITE)], outline=1.1)


def draw_star(canvas: Canvas, centre: Point, radius: float, angle: float = 0) -> None:
    heart = star(centre, radius * 0.5, radius * 0.27, angle=angle)
    canvas.solid([star(centre, radius, radius * 0.54, angle=angle)], GOLD, [(heart, GOLD_LIGHT)],
                 outline=1 + radius / 30)


def draw_circling_stars(canvas: Canvas, centre: Point, turns: float) -> None:
    for i in range(3):
        x, nearness = polar((0, 0), 360 * (turns + i / 3), 1)
        draw_star(canvas, (centre[0] + 25 * x, centre[1] + 6 * nearness), 4.4 + nearness,
                  200 * turns + 30 * i)


def draw_dust(canvas: Canvas, ground: Space, age: float) -> None:
    size = 1 - 0.6 * age
    for side in (-1, 1):
        puff = ground.child((side * (47 + 6 * age) + 5, -4 - 12 * age), scale=(side * size, size))
        lobes = [ellipse((0, -2), 5, 5), ellipse((-5.5, 1), 3.2, 3.2), ellipse((4.5, 1), 3.4, 3.4)]
        canvas.solid([puff.path(lobe) for lobe in lobes], CREAM, shade=1.6, outline=0.9)
