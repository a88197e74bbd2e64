"""Points, transforms and outlines. Units are pixels, y runs down, angles are degrees clockwise."""

import math
from dataclasses import dataclass

Point = tuple[float, float]
Path = list[Point]


def polar(origin: Point, angle: float, distance: float) -> Point:
    """Return the point at a distance from origin; angle 0 is to the right."""
    turn = math.radians(angle)
    return origin[0] + distance * math.cos(turn), origin[1] + distance * math.sin(turn)


def wave(cycles: float) -> float:
    """Return a sine whose period is 1."""
    return math.sin(math.tau * cycles)


@dataclass(frozen=True)
class Space:
    """The local coordinates of one part of a rig: an origin and two axes on the canvas."""

    origin: Point = (0, 0)
    across: Point = (1, 0)
    down: Point = (0, 1)

    def point(self, local: Point) -> Point:
        x, y = local
        return (self.origin[0] + x * self.across[0] + y * self.down[0],
                self.origin[1] + x * self.across[1] + y * self.down[1])

    def path(self, local: Path) -> Path:
        return [self.point(point) for point in local]

    def child(self, at: Point = (0, 0), angle: float = 0, scale: Point = (1, 1)) -> "Space":
        axes = Space((0, 0), self.across, self.down)
        return Space(self.point(at),
                     axes.point(polar((0, 0), angle, scale[0])),
                     axes.point(polar((0, 0), angle + 90, scale[1])))


def arc(centre: Point, rx: float, ry: float, start: float, end: float) -> Path:
    steps = 48
    unit = [polar((0, 0), start + (end - start) * i / steps, 1) for i in range(steps + 1)]
    return Space(centre, (rx, 0), (0, ry)).path(unit)


def ellipse(centre: Point, rx: float, ry: float) -> Path:
    return arc(centre, rx, ry, 0, 360)


def star(centre: Point, outer: float, inner: float, tips: int = 5, angle: float = 0) -> Path:
    return [polar(centre, angle - 90 + 180 * i / tips, inner if i % 2 else outer)
            for i in range(2 * tips)]


def curve(knots: Path) -> Path:
    """Return an open Catmull-Rom spline through the knots."""
    return _spline([knots[0], *knots, knots[-1]]) + [knots[-1]]


def blob(knots: Path) -> Path:
    """Return a closed spline through the knots. A knot given twice is a corner."""
    return _spline([knots[-1], *knots, *knots[:2]])


def ribbon(spine: Path, half_widths: list[float]) -> tuple[Path, Path]:
    """Return the two edges of a band along spine, both running from its start to its end."""
    left, right = [], []
    for i, (point, half_width) in enumerate(zip(spine, half_widths)):
        before, after = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        heading = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        left.append(polar(point, heading - 90, half_width))
        right.append(polar(point, heading + 90, half_width))
    return left, right


def chain(start: Point, headings: list[float], link: float) -> Path:
    """Return the joints of equal links laid end to end, one for each heading."""
    joints = [start]
    for heading in headings:
        joints.append(polar(joints[-1], heading, link))
    return joints


def _spline(knots: Path) -> Path:
    steps = 10
    points = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:]):
        if b == c:
            continue  # The span inside a corner would otherwise be a tiny loop.
        for t in (step / steps for step in range(steps)):
            points.append((_blend(a[0], b[0], c[0], d[0], t), _blend(a[1], b[1], c[1], d[1], t)))
    return points


def _blend(a: float, b: float, c: float, d: float, t: float) -> float:
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
