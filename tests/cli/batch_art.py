"""Small sheets and scenes whose right pictures are known, and ways to read what was written."""

import json
import plistlib

import numpy as np
from PIL import Image, ImageSequence


def noise(seed, width=6, height=4, opaque=False):
    """Every pixel differs from its neighbours, so a shift or a resampling shows."""
    rgba = np.random.default_rng(seed).integers(1, 256, (height, width, 4), np.uint8)
    if opaque:
        rgba[..., 3] = 255
    return rgba


def write_sheet(path, frames, margins=(0, 0, 0, 0)):
    """A TexturePacker sheet with every second frame turned. Margins: left, top, right, bottom."""
    left, top, right, bottom = margins
    sides = [max(picture.shape[:2]) for picture in frames.values()]
    texture = np.zeros((max(sides), sum(sides), 4), np.uint8)
    entries = []
    for index, (name, picture) in enumerate(frames.items()):
        x, (height, width) = sum(sides[:index]), picture.shape[:2]
        packed = np.rot90(picture, -1) if index % 2 else picture
        texture[: packed.shape[0], x:][:, : packed.shape[1]] = packed
        entries.append(
            {
                "filename": name,
                "frame": {"x": x, "y": 0, "w": width, "h": height},
                "rotated": bool(index % 2),
                "trimmed": any(margins),
                "spriteSourceSize": {"x": left, "y": top, "w": width, "h": height},
                "sourceSize": {"w": left + width + right, "h": top + height + bottom},
            }
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(texture).save(path.with_suffix(".png"))
    path.write_text(json.dumps({"frames": entries, "meta": {"image": f"{path.stem}.png"}}))
    return list(frames.values())


def write_walk(path, seed=0, **options):
    """Three frames, which make the animation `walk`."""
    return write_sheet(path, {f"walk_{i + 1}.png": noise(seed + i, **options) for i in range(3)})


def write_moves(folder, units=(1, 3, 0.5), delay=0.1, loops=2, name="walk"):
    """moves.plist, over the frames of a walk in hero.json."""
    frames = [{"spriteframe": f"walk_{i + 1}.png", "delayUnits": u} for i, u in enumerate(units)]
    animation = {"delayPerUnit": delay, "loops": loops, "frames": frames}
    properties = {"format": 2, "spritesheets": ["hero.json"]}
    document = {"animations": {name: animation}, "properties": properties}
    (folder / "moves.plist").write_bytes(plistlib.dumps(document))


def write_scene(path, seconds=1, endless=False, **stage):
    """walk_1 of hero.json crosses a 32x16 stage from the left edge, 20 pixels a second."""
    move = {"do": "moveBy", "duration": seconds, "by": [20 * seconds, 0]}
    action = {"do": "repeatForever", "action": move} if endless else move
    node = {"name": "hero", "frame": "walk_1", "position": [3, 8], "actions": [action]}
    stage = {"size": [32, 16], "fps": 10, **stage}
    scene = {"kineo": 1, "load": ["hero.json"], "stage": stage, "nodes": [node]}
    path.write_text(json.dumps(scene))


def visible(rgba):
    return rgba * (rgba[..., 3:] > 0)


def pixels(path):
    return np.array(Image.open(path).convert("RGBA"))


def series(folder):
    return [pixels(path) for path in sorted(folder.iterdir())]


def same(pictures, expected):
    return len(pictures) == len(expected) and all(map(np.array_equal, pictures, expected))


def film(path):
    """Its pictures, and their milliseconds, as Pillow reads them."""
    pictures, times = [], []
    with Image.open(path) as image:
        for frame in ImageSequence.Iterator(image):
            pictures.append(visible(np.array(frame.convert("RGBA"))))
            times.append(frame.info["duration"])
    return pictures, times


def tree(folder):
    """Every file below the folder, hidden ones too, with its bytes."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}
