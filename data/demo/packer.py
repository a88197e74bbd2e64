"""Trims frames and packs them into one texture, turning those that fit better on their side."""

from collections.abc import Collection
from dataclasses import dataclass

from PIL import Image

PADDING = 2


@dataclass(frozen=True)
class Placement:
    position: tuple[int, int]  # In the texture.
    rotated: bool  # Lying clockwise.
    trim: tuple[int, int, int, int]  # Left, top, right and bottom of what was kept.
    source_size: tuple[int, int]


@dataclass(frozen=True)
class Sheet:
    texture: Image.Image
    placements: dict[str, Placement]


def pack(frames: dict[str, Image.Image], width: int, extruded: Collection[str] = ()) -> Sheet:
    """Pack the frames, largest first, each as high up as it will go.

    Those named in extruded have their edge pixels repeated once outwards, so that filtering
    finds no transparency when they are stretched.
    """
    trims = {name: _visible_box(picture) for name, picture in frames.items()}
    tiles = {name: picture.crop(trims[name]) for name, picture in frames.items()}
    skyline = [PADDING] * (width - PADDING)
    placements = {}
    pastes = []
    areas: dict[str, int] = {name: tile.width * tile.height for name, tile in tiles.items()}
    for name in sorted(tiles, key=lambda name: -areas[name]):
        upright = _extrude(tiles[name]) if name in extruded else tiles[name]
        turned = upright.transpose(Image.Transpose.ROTATE_270)
        rotated = _best_spot(skyline, turned) < _best_spot(skyline, upright)
        tile = turned if rotated else upright
        bottom, start = _best_spot(skyline, tile)
        skyline[start:start + tile.width + PADDING] = [bottom + PADDING] * (tile.width + PADDING)
        x, y = start + PADDING, bottom - tile.height
        pastes.append((tile, (x, y)))
        inset = 1 if name in extruded else 0
        placements[name] = Placement((x + inset, y + inset), rotated, trims[name],
                                     frames[name].size)

    texture = Image.new("RGBA", (width, max(skyline)))
    for tile, corner in pastes:
        texture.paste(tile, corner)
    return Sheet(texture, {name: placements[name] for name in frames})


def _visible_box(picture: Image.Image) -> tuple[int, int, int, int]:
    return picture.getchannel("A").getbbox() or (0, 0, 1, 1)


def _best_spot(skyline: list[int], tile: Image.Image) -> tuple[int, int]:
    """Return the tile's bottom edge and first column where that edge is highest."""
    span = tile.width + PADDING
    return min((max(skyline[start:start + span]) + tile.height, start)
               for start in range(len(skyline) - span + 1))


def _extrude(tile: Image.Image) -> Image.Image:
    grown = Image.new("RGBA", (tile.width + 2, tile.height + 2))
    # Corners, then edges, then the middle: each paste covers what the last got wrong.
    for corner in ((0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (1, 2), (0, 1), (2, 1), (1, 1)):
        grown.paste(tile, corner)
    return grown
