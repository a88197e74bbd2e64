"""Writes sheets (format 3) and animations (format 2) as cocos2d property lists."""

import plistlib
from pathlib import Path

from packer import Placement, Sheet
from poses import Animation, Step
from quantise import indexed_if_possible


def write_sheet(path: Path, sheet: Sheet) -> None:
    """Write the property list, and the texture beside it."""
    texture_path = path.with_suffix(".png")
    indexed_if_possible(sheet.texture).save(texture_path, optimize=True)
    _write_plist(path, {
        "frames": {name: _frame(placement) for name, placement in sheet.placements.items()},
        "metadata": {"format": 3, "size": _pair(*sheet.texture.size),
                     "textureFileName": texture_path.name},
    })


def write_animations(path: Path, animations: list[Animation], sheet_name: str) -> None:
    _write_plist(path, {
        "animations": {animation.name: _animation(animation) for animation in animations},
        "properties": {"format": 2, "spritesheets": [sheet_name]},
    })


def _frame(placement: Placement) -> dict[str, object]:
    left, top, right, bottom = placement.trim
    width, height = placement.source_size
    size = _pair(right - left, bottom - top)
    return {
        "aliases": [],
        # From the middle of the untrimmed frame to the middle of the trimmed one, y up.
        "spriteOffset": _pair((left + right - width) / 2, (height - top - bottom) / 2),
        "spriteSize": size,
        "spriteSourceSize": _pair(width, height),
        "textureRect": f"{{{_pair(*placement.position)},{size}}}",
        "textureRotated": placement.rotated,
    }


def _animation(animation: Animation) -> dict[str, object]:
    return {
        "delayPerUnit": animation.delay_per_unit,
        "loops": 1,
        "restoreOriginalFrame": False,
        "frames": [_step(name, step) for name, step in animation.named_steps().items()],
    }


def _step(frame_name: str, step: Step) -> dict[str, object]:
    entry: dict[str, object] = {"spriteframe": frame_name, "delayUnits": float(step.delay_units)}
    if step.notification:
        entry["notification"] = step.notification
    return entry


def _pair(x: float, y: float) -> str:
    return f"{{{x:g},{y:g}}}"


def _write_plist(path: Path, content: dict[str, object]) -> None:
    path.write_bytes(plistlib.dumps(content, sort_keys=False))
