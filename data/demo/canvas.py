"""A supersampled canvas that paints in the cartoon style: flat colour, one shade, an outline."""

import math
from collections import defaultdict
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from geometry import Path, Point, ellipse
from palette import INK, SHADE, WHITE, Colour

# Pillow draws without anti-aliasing, so everything is drawn this much larger and then averaged.
SUPERSAMPLE = 5
OUTLINE = 1.4

Patch = tuple[Path, Colour]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width * SUPERSAMPLE, height * SUPERSAMPLE))

    def fill(self, shape: Path, colour: Colour, opacity: float = 1, blur: float = 0) -> None:
        mask = self._mask([shape])
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * SUPERSAMPLE))
        self._paint(mask.point([round(level * opacity) for level in range(256)]), colour)

    def stroke(self, path: Path, colour: Colour, width: float) -> None:
        mask = self._mask([])
        _draw_round_line(mask, path, width)
        self._paint(mask, colour)

    def solid(self, shapes: Sequence[Path], colour: Colour, patches: Sequence[Patch] = (),
              shade: float = 0, outline: float = OUTLINE, ink: Colour = INK) -> None:
        """Paint the union of shapes as one outlined object, with the patches clipped to it.

        The light is up and to the right; shade is the depth of the dark rim opposite.
        """
        mask = self._mask(shapes)
        border = mask.copy()
        for shape in shapes:
            _draw_round_line(border, [*shape, shape[0]], 2 * outline)
        self._paint(border, ink)

        surface = Image.new("RGB", mask.size, colour)
        for shape, patch_colour in patches:
            _draw_polygon(surface, shape, patch_colour)
        if shade:
            lit = self._mask([[(x + shade * 0.6, y - shade) for x, y in s] for s in shapes])
            shaded = ImageChops.multiply(surface, Image.new("RGB", mask.size, SHADE))
            surface = Image.composite(surface, shaded, lit)
        self._image.paste(surface, mask=mask)

    def flash(self, strength: float) -> None:
        """Fade what is drawn so far towards white, but for the ink, which keeps it readable."""
        colours = self._image.convert("RGB")
        pale = Image.blend(colours, Image.new("RGB", colours.size, WHITE), strength)
        not_ink = colours.convert("L").point([255 * (level > 50) for level in range(256)])
        flashed = Image.composite(pale, colours, not_ink)
        flashed.putalpha(self._image.getchannel("A"))
        self._image = flashed

    def contact_shadow(self, centre: Point, radius: float) -> None:
        """Put a soft shadow on the ground, beneath what is drawn so far."""
        figure, self._image = self._image, Image.new("RGBA", self._image.size)
        self.fill(ellipse(centre, radius, 2 + radius / 16), INK, opacity=0.3, blur=1)
        self._image.alpha_composite(figure)

    def picture(self) -> Image.Image:
        # Averaging premultiplied keeps the black of empty pixels out of the edges.
        return self._image.convert("RGBa").reduce(SUPERSAMPLE).convert("RGBA")

    def _mask(self, shapes: Sequence[Path]) -> Image.Image:
        mask = Image.new("L", self._image.size)
        for shape in shapes:
            _draw_polygon(mask, shape, 255)
        return mask

    def _paint(self, mask: Image.Image, colour: Colour) -> None:
        layer = Image.new("RGBA", mask.size, colour)
        layer.putalpha(mask)
        self._image.alpha_composite(layer)


def _enlarged(path: Path) -> Path:
    return [(x * SUPERSAMPLE, y * SUPERSAMPLE) for x, y in path]


def _draw_polygon(image: Image.Image, shape: Path, colour: Colour | int) -> None:
    # Pillow's own polygon leaves stray horizontal lines across thin, curved shapes.
    corners = _enlarged(shape)
    crossings: defaultdict[int, list[int]] = defaultdict(list)
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1]):
        for y in range(math.ceil(min(y0, y1) - 0.5), math.ceil(max(y0, y1) - 0.5)):
            crossings[y].append(round(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)))
    for y, columns in crossings.items():
        columns.sort()
        for start, end in zip(columns[::2], columns[1::2]):
            image.paste(colour, (start, y, end, y + 1))


def _draw_round_line(mask: Image.Image, path: Path, width: float) -> None:
    draw = ImageDraw.Draw(mask)
    draw.line(_enlarged(path), 255, round(width * SUPERSAMPLE))
    # Pillow's own joints leave cracks, and it has no round caps.
    radius = (width * SUPERSAMPLE - 1) / 2
    for x, y in _enlarged(path):
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
