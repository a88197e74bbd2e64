"""Small sheets, animation files and textures, and what kineo says of them."""

import json
import plistlib
import random
import re

from PIL import Image

SIDE = 8
PITCH = 10
SIZE = (128, 16)


def hops(*numbers):
    return [f"hop_{number}.png" for number in numbers]


HOPS = hops(1, 2, 3)


def row(names):
    """Boxes (x, y, w, h) side by side, with padding."""
    return {name: (PITCH * index, 0, SIDE, SIDE) for index, name in enumerate(names)}


def plist_frame(box, **keys):
    return {"frame": "{{%s,%s},{%s,%s}}" % box, "sourceSize": "{%s,%s}" % box[2:], **keys}


def plist_sheet(boxes=HOPS, texture="frog.png", **metadata):
    """`boxes` lists names, or maps them to boxes or to whole entries."""
    boxes = boxes if isinstance(boxes, dict) else row(boxes)
    frames = {
        name: plist_frame(box) if isinstance(box, tuple) else box for name, box in boxes.items()
    }
    return {"frames": frames, "metadata": {"format": 2, "textureFileName": texture, **metadata}}


def json_frame(box, **keys):
    return {"frame": dict(zip("xywh", box)), **keys}


def json_sheet(boxes=HOPS, texture="frog.png", **meta):
    boxes = boxes if isinstance(boxes, dict) else row(boxes)
    frames = {
        name: json_frame(box) if isinstance(box, tuple) else box for name, box in boxes.items()
    }
    return {"frames": frames, "meta": {"image": texture, **meta}}


def moves(frames=HOPS, sheets=("frog.plist",), name="hop", **keys):
    steps = [{"spriteframe": frame, "delayUnits": 1} for frame in frames]
    properties = {"format": 2, "spritesheets": list(sheets)}
    animation = {"delayPerUnit": 0.1, "frames": steps, **keys}
    return {"animations": {name: animation}, "properties": properties}


def scene(*actions, **keys):
    nodes = [{"name": "frog", "actions": list(actions)}]
    return {"kineo": 1, "load": ["frog.plist"], "nodes": nodes, **keys}


def sequence(*actions, **keys):
    return {"do": "sequence", "actions": list(actions), **keys}


def flat(colour=(40, 160, 60, 255), size=SIZE):
    return Image.new("RGBA", size, colour)


def noise(seed, size=(SIDE, SIDE)):
    """Opaque, and different for each seed."""
    pixels = random.Random(seed).randbytes(size[0] * size[1] * 3)
    return Image.frombytes("RGB", size, pixels).convert("RGBA")


def write(folder, files):
    """Each file is a picture, text, bytes, or a tree that its suffix gives a syntax."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path)
        elif isinstance(content, (str, bytes)):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        elif content is not None and path.suffix == ".plist":
            path.write_bytes(plistlib.dumps(content, sort_keys=False))
        elif content is not None:
            path.write_text(json.dumps(content, indent=1))


def info(kineo, *arguments):
    """What `info` says of the one job."""
    return json.loads(kineo("info", "--json", *arguments).stdout)


def jobs(kineo, *arguments, **options):
    """The same for any number."""
    return list(map(json.loads, kineo("info", "--json", *arguments, **options).stdout.splitlines()))


def check(kineo, *arguments, **options):
    """The diagnostics, once the exit status is seen to agree with them."""
    done = kineo("check", "--format", "json", *arguments, status=(0, 1), **options)
    found = json.loads(done.stdout)["diagnostics"]
    assert done.returncode == any(each["severity"] == "error" for each in found), done.stderr
    return found


def rules_by_file(diagnostics):
    return [(each["file"], each["rule"]) for each in diagnostics]


def without_levels(changes):
    """The lines of a diff, for tests in which the pictures are noise."""
    return re.sub(r", by up to \d+ levels?", "", changes)
