"""The names of the easing curves, in a stroke font that has only the letters they need."""

from PIL import Image

from canvas import Canvas
from geometry import Path, Space, arc, curve, ellipse
from palette import WHITE

NAMES = ["linear", "sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic",
         "bounce", "In", "Out", "InOut"]
HEIGHT = 13
# Strokes run through the centres of pixels, which keeps stems sharp at this size.
BASELINE = 9.5
STROKE = 1.4
LETTER_GAP = 3

_BOWL = ellipse((2, -2.5), 2, 2.5)
# The baseline is y = 0; small letters reach -5, tall ones -8 and descenders 2.
GLYPHS: dict[str, list[Path]] = {
    "I": [[(1, -8), (1, 0)], [(0, -8), (2, -8)], [(0, 0), (2, 0)]],
    "O": [ellipse((3, -4), 3, 4)],
    "a": [curve([(0.6, -4.7), (2.2, -5), (3.7, -4.4), (4, -3), (4, 0)]),
          curve([(4, -3), (1.4, -2.7), (0, -1.3), (1.3, 0), (4, -1)])],
    "b": [_BOWL, [(0, -8), (0, 0)]],
    "c": [arc((2.3, -2.5), 2.3, 2.5, 50, 310)],
    "d": [_BOWL, [(4, -8), (4, 0)]],
    "e": [arc((2.1, -2.5), 2.1, 2.5, 50, 360), [(0.2, -2.7), (4, -2.7)]],
    "i": [[(0, -5), (0, 0)], [(0, -8), (0, -7.8)]],
    "k": [[(0, -8), (0, 0)], [(3.6, -5), (0.2, -2)], [(1.5, -2.9), (4, 0)]],
    "l": [[(0, -8), (0, 0)]],
    "n": [[(0, -5), (0, 0)], arc((2, -3), 2, 2, 180, 360) + [(4, 0)]],
    "o": [_BOWL],
    "p": [_BOWL, [(0, -5), (0, 2)]],
    "q": [_BOWL, [(4, -5), (4, 2)]],
    "r": [[(0, -5), (0, 0)], arc((2.5, -2.6), 2.5, 2.4, 180, 280)],
    "s": [curve([(3.5, -4.7), (1.6, -5), (0.1, -3.9), (1.9, -2.6), (3.8, -1.3), (2.2, 0),
                 (0, -0.4)])],
    "t": [[(1, -7)] + arc((2.6, -1.6), 1.6, 1.6, 180, 80), [(0, -5), (3, -5)]],
    "u": [[(4, -5), (4, 0)], arc((2, -2), 2, 2, 0, 180) + [(0, -5)]],
    "x": [[(0, -5), (4, 0)], [(4, -5), (0, 0)]],
}


def draw_labels() -> dict[str, Image.Image]:
    return {f"label_{name}.png": _draw_word(name) for name in NAMES}


def _advance(letter: str) -> int:
    width = round(max(x for path in GLYPHS[letter] for x, _ in path))
    # These end in a thin arm, and would seem to leave a gap.
    return width + LETTER_GAP - (letter in "crt")


def _draw_word(word: str) -> Image.Image:
    canvas = Canvas(sum(map(_advance, word)) + 1, HEIGHT)
    pen = Space((1.5, BASELINE))
    for letter in word:
        for path in GLYPHS[letter]:
            canvas.stroke(pen.path(path), WHITE, STROKE)
        pen = pen.child((_advance(letter), 0))
    return canvas.picture()
