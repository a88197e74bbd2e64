"""Packs pictures into a sheet of any format, as the formats' own tools do."""

import json
import plistlib
from dataclasses import dataclass
from functools import partial
from xml.sax.saxutils import quoteattr

from PIL import Image

CLOCKWISE, ANTICLOCKWISE = Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_90
TEXTURE = "texture.png"


@dataclass
class Frame:
    """A w x h picture at (x, y) in the texture belongs at (left, top) in its source."""

    name: str
    x: int
    y: int
    w: int
    h: int
    left: int
    top: int
    source_w: int
    source_h: int
    turned: bool

    @property
    def offset(self):
        """cocos2d's, from the middle and y up."""
        return self.left - (self.source_w - self.w) / 2, (self.source_h - self.h) / 2 - self.top


def braces(*numbers):
    if len(numbers) == 2:
        return "{%g,%g}" % numbers
    return "{%s,%s}" % (braces(*numbers[:2]), braces(*numbers[2:]))


def cocos_entry(version, f):
    offset, source = braces(*f.offset), braces(f.source_w, f.source_h)
    if version == 0:
        keys = "x y width height offsetX offsetY originalWidth originalHeight".split()
        return dict(zip(keys, (f.x, f.y, f.w, f.h, *f.offset, f.source_w, f.source_h)))
    box = braces(f.x, f.y, f.w, f.h)
    if version < 3:
        return dict(frame=box, offset=offset, sourceSize=source, rotated=f.turned)
    sizes = dict(spriteSize=braces(f.w, f.h), spriteSourceSize=source)
    return dict(textureRect=box, spriteOffset=offset, textureRotated=f.turned, **sizes)


def cocos(version, frames, syntax=plistlib.FMT_XML):
    entries = {f.name: cocos_entry(version, f) for f in frames}
    metadata = {"format": version, "textureFileName": TEXTURE}
    return plistlib.dumps({"frames": entries, "metadata": metadata}, fmt=syntax)


def packer_entry(f):
    return {
        "filename": f.name,
        "frame": dict(x=f.x, y=f.y, w=f.w, h=f.h),
        "rotated": f.turned,
        "trimmed": True,
        "spriteSourceSize": dict(x=f.left, y=f.top, w=f.w, h=f.h),
        "sourceSize": dict(w=f.source_w, h=f.source_h),
    }


def packer_hash(frames, **meta):
    entries = {f.name: packer_entry(f) for f in frames}
    return json.dumps({"frames": entries, "meta": {"image": TEXTURE, **meta}})


def packer_array(frames):
    return json.dumps({"frames": list(map(packer_entry, frames)), "meta": {"image": TEXTURE}})


def phaser(frames):
    pages = [{"image": TEXTURE, "frames": list(map(packer_entry, frames[i::2]))} for i in (0, 1)]
    return json.dumps({"textures": pages})


def egret_entry(f):
    box = dict(x=f.x, y=f.y, w=f.w, h=f.h)
    return dict(box, offX=f.left, offY=f.top, sourceW=f.source_w, sourceH=f.source_h)


def egret_sheet(frames):
    return json.dumps({"file": TEXTURE, "frames": {f.name: egret_entry(f) for f in frames}})


def egret_clip(frames):
    boxes = {f.name: dict(x=f.x, y=f.y, w=f.w, h=f.h) for f in frames}
    clip = {"frames": [{"res": f.name} for f in frames]}
    return json.dumps({"file": TEXTURE, "mc": {"clip": clip}, "res": boxes})


def subtexture(f):
    width, height = (f.h, f.w) if f.turned else (f.w, f.h)
    box = dict(name=f.name, x=f.x, y=f.y, width=width, height=height, rotated=f.turned)
    return dict(box, frameX=-f.left, frameY=-f.top, frameWidth=f.source_w, frameHeight=f.source_h)


def sparrow(frames):
    def element(f):
        values = {**subtexture(f), "rotated": str(f.turned).lower()}
        return "<SubTexture %s/>" % " ".join(f"{k}={quoteattr(str(v))}" for k, v in values.items())

    return f'<TextureAtlas imagePath="{TEXTURE}">{"".join(map(element, frames))}</TextureAtlas>'


def dragonbones(frames):
    return json.dumps({"imagePath": TEXTURE, "SubTexture": list(map(subtexture, frames))})


OLD_REGION = (
    "{name}\n  rotate: {truth}\n  xy: {x}, {y}\n  size: {w}, {h}\n"
    "  orig: {source_w}, {source_h}\n  offset: {left}, {bottom}\n  index: -1\n"
)
NEW_REGION = (
    "{name}\nbounds:{x},{y},{w},{h}\noffsets:{left},{bottom},{source_w},{source_h}\n"
    "rotate:{degrees}\n"
)


def libgdx(template, frames):
    def region(f):
        turn = dict(truth=str(f.turned).lower(), degrees=90 * f.turned)
        return template.format(bottom=f.source_h - f.h - f.top, **turn, **vars(f))

    return f"{TEXTURE}\nfilter: Nearest,Nearest\n" + "".join(map(region, frames))


# The writer, how the format turns frames, and whether it trims them.
FORMATS = {
    "cocos-0": (partial(cocos, 0), None, True),
    "cocos-1": (partial(cocos, 1), None, True),
    "cocos-2": (partial(cocos, 2), CLOCKWISE, True),
    "cocos-3": (partial(cocos, 3), CLOCKWISE, True),
    "cocos-binary": (partial(cocos, 3, syntax=plistlib.FMT_BINARY), CLOCKWISE, True),
    "hash": (packer_hash, CLOCKWISE, True),
    "array": (packer_array, CLOCKWISE, True),
    "aseprite": (partial(packer_hash, frameTags=[]), None, True),
    "phaser": (phaser, CLOCKWISE, True),
    "egret-sheet": (egret_sheet, None, True),
    "egret-clip": (egret_clip, None, False),
    "sparrow": (sparrow, CLOCKWISE, True),
    "dragonbones": (dragonbones, CLOCKWISE, True),
    "libgdx-old": (partial(libgdx, OLD_REGION), ANTICLOCKWISE, True),
    "libgdx-new": (partial(libgdx, NEW_REGION), ANTICLOCKWISE, True),
}


def pack(format_name, pictures, path, random):
    """Writes the sheet to `path` and its texture beside it. `pictures` are by name."""
    write, turn, trims = FORMATS[format_name]
    room = [max(picture.size) + 2 for picture in pictures.values()]
    texture = Image.new("RGBA", (sum(room), max(room)), "magenta")
    frames = []
    for index, (name, picture) in enumerate(pictures.items()):
        box = picture.getbbox() if trims else (0, 0, *picture.size)
        cut, turned = picture.crop(box), turn is not None and random.random() < 0.5
        place = sum(room[:index]) + random.randrange(3), random.randrange(3)
        texture.paste(cut.transpose(turn) if turned else cut, place)
        frames.append(Frame(name, *place, *cut.size, *box[:2], *picture.size, turned))
    sheet = write(frames)
    path.write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
    texture.save(path.with_name(TEXTURE))
