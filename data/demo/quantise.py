"""Cuts a set of frames down to a palette, which makes their PNG less than half the size."""

import math
from collections import Counter

from PIL import Image

Pixel = tuple[int, int, int, int]
CLEAR: Pixel = (0, 0, 0, 0)


def quantise(frames: dict[str, Image.Image], colours: int) -> dict[str, Image.Image]:
    counts: Counter[Pixel] = Counter()
    for picture in frames.values():
        counts.update(picture.getdata())
    nearest = _choose_colours(counts, colours)
    reduced = {name: picture.copy() for name, picture in frames.items()}
    for picture in reduced.values():
        picture.frombytes(b"".join(bytes(nearest[pixel]) for pixel in picture.getdata()))
    return reduced


def indexed_if_possible(picture: Image.Image) -> Image.Image:
    """Return the same pixels with a palette, or the picture itself if it has too many colours."""
    palette = sorted(set(picture.getdata()))
    if len(palette) > 256:
        return picture
    index = {pixel: i for i, pixel in enumerate(palette)}
    indexed = Image.frombytes("P", picture.size, bytes(index[pixel] for pixel in picture.getdata()))
    indexed.putpalette(b"".join(map(bytes, palette)), "RGBA")
    return indexed


def _choose_colours(counts: Counter[Pixel], colours: int) -> dict[Pixel, Pixel]:
    """Keep adding the colour that is worst served so far, and map each to its nearest.

    Unlike Pillow's quantisers this never averages, so the flat colours stay exact.
    """
    looks = {pixel: _appearance(pixel) for pixel in counts}
    nearest = dict.fromkeys(counts, CLEAR)
    error = {pixel: math.hypot(*look) for pixel, look in looks.items()}
    for _ in range(colours - 1):
        chosen = max(counts, key=lambda pixel: error[pixel] ** 2 * counts[pixel])
        for pixel, look in looks.items():
            distance = math.dist(look, looks[chosen])
            if distance < error[pixel]:
                nearest[pixel], error[pixel] = chosen, distance
    return nearest


def _appearance(pixel: Pixel) -> tuple[float, ...]:
    # Premultiplied, since the colour of a faint pixel hardly shows.
    *colour, alpha = pixel
    return (*(channel * alpha / 255 for channel in colour), alpha)
