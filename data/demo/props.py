"""Scenery, pick-ups and plain white shapes for the example scenes."""

import math

from PIL import Image

import effects
import palette
from canvas import Canvas
from geometry import Path, Space, arc, blob, curve, ellipse, polar, star
from palette import INK, WHITE

# Circles as x, y and radius.
Lobes = list[tuple[float, float, float]]


def draw_props() -> dict[str, Image.Image]:
    series = {
        "coin": [_coin(30 * i) for i in range(6)],
        "slime": [_slime(*pose) for pose in ((0.74, 0), (1.2, 5), (0.98, 14), (1.1, 4))],
        "spark": [_spark(age) for age in range(4)],
    }
    stills = {"dot": _dot(), "bar": Image.new("RGBA", (8, 8), WHITE), "star": _star(),
              "glow": _glow(), "cloud": _cloud(), "hill": _hill(), "tree": _tree(),
              "bush": _bush(), "flower": _flower()}
    frames = {f"{name}.png": picture for name, picture in stills.items()}
    for name, pictures in series.items():
        frames.update({f"{name}_{i}.png": picture for i, picture in enumerate(pictures, 1)})
    return frames


def _circles(lobes: Lobes) -> list[Path]:
    return [ellipse((x, y), radius, radius) for x, y, radius in lobes]


def _dot() -> Image.Image:
    canvas = Canvas(16, 16)
    canvas.fill(ellipse((8, 8), 7.7, 7.7), WHITE)
    return canvas.picture()


def _star() -> Image.Image:
    canvas = Canvas(32, 32)
    effects.draw_star(canvas, (16, 17), 14)
    return canvas.picture()


def _glow() -> Image.Image:
    size = 64
    middle = (size - 1) / 2
    picture = Image.new("RGBA", (size, size))
    for y in range(size):
        for x in range(size):
            # This falloff arrives at zero flat, so that added glows show no rim.
            alpha = round(255 * (1 - (math.hypot(x - middle, y - middle) / middle) ** 2) ** 3)
            if alpha > 0:
                picture.putpixel((x, y), (*WHITE, alpha))
    return picture


def _cloud() -> Image.Image:
    canvas = Canvas(96, 48)
    lobes = _circles([(15, 33, 11), (32, 25, 14), (54, 21, 18), (73, 29, 12), (83, 35, 9)])
    base: Path = [(15, 30), (83, 30), (83, 44), (15, 44)]
    underside = _circles([(14, 51, 13), (37, 54, 17), (62, 53, 15), (84, 52, 12)])
    canvas.solid([*lobes, base], WHITE, [(shape, palette.MIST) for shape in underside],
                 ink=palette.SKY)
    return canvas.picture()


def _hill() -> Image.Image:
    # It runs off the bottom of the frame, so that it meets the ground without an outline.
    canvas = Canvas(192, 72)
    ridge = curve([(3, 75), (20, 42), (50, 14), (88, 4), (128, 14), (164, 42), (189, 75)])
    sunny = blob([(62, 0), (70, 13), (98, 15), (128, 26), (158, 50), (192, 62), (160, 0)])
    canvas.solid([ridge], palette.GRASS, [(sunny, palette.GRASS_LIGHT)], ink=palette.LEAF_DARK)
    for root in ((48, 50), (76, 32), (98, 58), (126, 50), (66, 65)):
        for angle in (-125, -90, -55):
            canvas.stroke([polar(root, angle, 1.5), polar(root, angle, 5)], palette.LEAF, 1.3)
    return canvas.picture()


def _draw_foliage(canvas: Canvas, lobes: Lobes, fruit: Path, colour: palette.Colour) -> None:
    # Each highlight is a disc with most of it covered again, which leaves a crescent.
    patches = []
    for x, y, radius in lobes:
        for shift, tone in ((0.14, palette.GRASS), (0, palette.LEAF)):
            size = radius * (0.8 - shift / 2)
            patches.append((ellipse((x + radius * shift, y - radius * shift), size, size), tone))
    canvas.solid(_circles(lobes), palette.LEAF, patches, shade=lobes[0][2] / 3)
    for x, y in fruit:
        canvas.solid([ellipse((x, y), 2.6, 2.6)], colour,
                     [(ellipse((x + 0.9, y - 0.9), 0.8, 0.8), WHITE)], outline=1)


def _tree() -> Image.Image:
    canvas = Canvas(96, 128)
    trunk = (curve([(41, 70), (42, 100), (40, 118), (34, 126)])
             + curve([(63, 126), (56, 118), (54, 100), (57, 70)]))
    canvas.solid([trunk], palette.BARK, [(ellipse((49, 102), 2.4, 3.8), palette.SOCK)], shade=5)
    lobes: Lobes = [(47, 25, 21), (26, 38, 17), (69, 38, 18), (19, 60, 16), (77, 61, 16),
                    (48, 50, 22), (36, 72, 16), (60, 73, 15)]
    _draw_foliage(canvas, lobes, [(30, 42), (58, 24), (72, 56), (46, 58), (24, 67)], palette.FUR)
    return canvas.picture()


def _bush() -> Image.Image:
    canvas = Canvas(64, 36)
    lobes: Lobes = [(29, 17, 14), (44, 21, 11), (14, 30, 11), (51, 32, 10), (32, 34, 14)]
    _draw_foliage(canvas, lobes, [(16, 24), (31, 13), (44, 24)], palette.PETAL)
    return canvas.picture()


def _flower() -> Image.Image:
    canvas = Canvas(24, 32)
    stem = curve([(12, 12), (11, 22), (12, 32)])
    canvas.stroke(stem, INK, 4)
    canvas.solid([blob([(12, 28), (15, 23), (21, 22), (21, 22), (18, 27)])], palette.LEAF,
                 outline=1.1)
    canvas.stroke(stem, palette.LEAF, 1.8)
    petals = [ellipse(polar((12, 11), 72 * i - 90, 5.4), 3.6, 3.6) for i in range(5)]
    canvas.solid(petals, palette.PETAL, shade=1.2, outline=1.1)
    canvas.solid([ellipse((12, 11), 2.7, 2.7)], palette.GOLD, outline=0.9)
    return canvas.picture()


def _coin(turn: float) -> Image.Image:
    """Draw the coin turned about its upright axis. Both faces match, so 180 degrees loop."""
    canvas = Canvas(28, 28)
    width, depth = polar((0, 0), turn, 1)
    shift = math.copysign(1.9 * depth, width)
    face = Space().child((14 + shift, 14), scale=(abs(width), 1))
    rim = (face.path(arc((0, 0), 11.5, 11.5, -90, 90)) if shift > 0 else
           face.path(arc((0, 0), 11.5, 11.5, 90, 270)))
    far_rim = [(28 - x, 28 - y) for x, y in rim]
    canvas.solid([rim + far_rim], palette.GOLD_DARK, [
        (face.path(ellipse((0, 0), 11.5, 11.5)), palette.GOLD),
        (face.path(ellipse((0, 0), 8.8, 8.8)), palette.GOLD_DARK),
        (face.path(ellipse((-0.5, 0.5), 8, 8)), palette.GOLD),
        (face.path(star((-0.7, 1.3), 6.2, 3.1)), palette.GOLD_DARK),
        (face.path(star((0, 0.4), 6.2, 3.1)), palette.GOLD_LIGHT)])
    return canvas.picture()


def _slime(stretch: float, height: float) -> Image.Image:
    """Draw the slime facing left, towards the fox."""
    canvas = Canvas(56, 56)
    body = Space().child((28, 49 - height), scale=(1 / stretch, stretch))
    drop = blob([(0, 0), (-13, -1.5), (-17, -9), (-12, -20), (-3, -25), (3, -29.5), (3, -29.5),
                 (6, -24), (13, -19), (17, -9), (13, -1.5)])
    shine = body.child((8, -18), 45)
    canvas.solid([body.path(drop)], palette.SLIME, [
        (shine.path(ellipse((0, 0), 5, 2.6)), palette.SLIME_LIGHT),
        (shine.path(ellipse((-1, 0), 2.2, 1.2)), WHITE),
        (body.path(ellipse((6, -7.5), 2.8, 1.6)), palette.PETAL)], shade=3)
    for x, inward in ((-9.5, 1), (1, -1)):
        canvas.fill(body.path(ellipse((x, -11.5), 2.3, 3.2)), INK)
        canvas.fill(body.path(ellipse((x + 0.5, -12.4), 0.9, 1)), WHITE)
        canvas.stroke(body.path([(x - 2.2 * inward, -16.8), (x + 2.4 * inward, -14.6)]), INK, 1.3)
    canvas.stroke(body.path(arc((-4.3, -7.2), 2.6, 1.9, 10, 170)), INK, 1.2)
    canvas.contact_shadow((28, 50), 18 / stretch - height / 2)
    return canvas.picture()


def _spark(age: int) -> Image.Image:
    """Draw a burst for two frames, and then the shards that fly out of it."""
    canvas = Canvas(48, 48)
    if age < 2:
        effects.draw_burst(canvas, (24, 24), (10, 20)[age])
        return canvas.picture()
    distance, length = ((14, 6.5), (19, 3))[age - 2]
    for i in range(7):
        angle = 360 * i / 7 - 80
        shard = Space().child(polar((24, 24), angle, distance), angle, (length, length * 0.42))
        canvas.solid([shard.path([(-1, 0), (0.3, -1), (1, 0), (0.3, 1)])], palette.GOLD,
                     [(shard.path(ellipse((0.1, 0), 0.4, 0.35)), WHITE)], outline=0.9)
    return canvas.picture()
