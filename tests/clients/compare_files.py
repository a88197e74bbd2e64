"""compare_files.py KINEO FILE...: Phaser, Pixi and cocos2d read real files, and must see what kineo
sees. Give an animation file's sheets too. It exits with 1 on a difference without a known cause.

NODE_PATH must lead to the modules that `./dev clients` installs. kineo reads the files themselves.
A client reads copies that leave it nothing to trip over but the frames and their timing.
"""

import json
import plistlib
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image, UnidentifiedImageError

from test_clients import HERE, describe

CLIENTS = {
    "cocos2d": ["cocos2d"],
    "texturepacker": ["pixi", "phaser"],
    "phaser": ["phaser"],
    "aseprite": ["phaser"],
    "sparrow": ["phaser"],
}
SECONDS = 0.001


def is_list(info):
    return "animations" in info["format"]


def run(*words):
    options = {"capture_output": True, "text": True, "timeout": 300}
    return subprocess.run(list(map(str, words)), **options)


def copy_texture(kineo, path, folder):
    """Browsers apply colour profiles, and read no PVR. Only then do the pixels come from kineo."""
    try:
        picture = Image.open(path).convert("RGBA")
    except UnidentifiedImageError:
        run(kineo, "unpack", path, "--cells", "1x1", "-o", folder / "decoded").check_returncode()
        picture = Image.open(folder / "decoded/0.png").convert("RGBA")
    name = Path(path).name + ".png"
    Image.fromarray(np.array(picture)).save(folder / name)
    return name


def copy_json(info, pictures):
    """Pixi divides every size by the scale."""
    sheet = json.loads(Path(info["path"]).read_bytes())
    for page, picture in zip(sheet.get("textures") or [sheet["meta"]], pictures):
        page.update(image=picture, scale=1)
    if info["format"] == "aseprite":
        # Phaser finds a tag's frames only under these names.
        frames = sheet["frames"]
        sheet["frames"] = dict(enumerate(frames.values() if isinstance(frames, dict) else frames))
        for entry in sheet["frames"].values():
            # It would take inner padding for a part of the frame.
            box, trim = entry["frame"], entry["spriteSourceSize"]
            padding = (box["w"] - trim["w"]) // 2
            box.update(x=box["x"] + padding, y=box["y"] + padding, w=trim["w"], h=trim["h"])
    return json.dumps(sheet).encode()


def copy_file(kineo, info, folder):
    """A game tells its client where its files are, so the names in them are often stale."""
    path = Path(info["path"])
    data = path.read_bytes()
    textures = [] if is_list(info) else info["textures"]
    pictures = [copy_texture(kineo, texture["path"], folder) for texture in textures]
    if info["format"] == "sparrow":
        data = re.sub(rb"imagePath=(.).*?\1", f'imagePath="{pictures[0]}"'.encode(), data)
    elif info["format"].startswith("cocos2d"):
        tree = plistlib.loads(data)
        if pictures:
            tree.setdefault("metadata", {"format": 0})["textureFileName"] = pictures[0]
        elif "properties" in tree:
            tree["properties"]["spritesheets"] = []
        data = plistlib.dumps(tree, sort_keys=False)
    elif pictures:
        data = copy_json(info, pictures)
    (folder / path.name).write_bytes(data)
    return folder / path.name


def cocos2d_cause(info, frame):
    entry = plistlib.loads(Path(info["path"]).read_bytes())["frames"][frame["name"]]
    text = entry.get("offset") or entry.get("spriteOffset") or "{offsetX} {offsetY}".format(**entry)
    offset = np.array(re.findall(r"-?[\d.]+", text), float)
    margin = (np.array(frame["sourceSize"]) - frame["rect"][2:]) / 2
    if "triangles" in entry:
        return "it has no polygons, and draws their neighbours too"
    if any(abs(offset) > margin + 0.5):
        return "the frame sticks out of its size, and unpack moves it in"
    return "a margin ends in half a pixel" if any((margin + offset) % 1) else None


def phaser_cause(info, frame):
    if frame["rotation"]:
        return "it misdraws a rotated frame"
    if info["format"] == "sparrow" and frame["rect"][2:] != frame["sourceSize"]:
        return "it gives a trimmed Sparrow frame the wrong size"
    return None


def animation_cause(info, name, theirs):
    if info["format"] == "aseprite":
        tags = json.loads(Path(info["path"]).read_bytes())["meta"]["frameTags"]
        if [tag["name"] for tag in tags].count(name) > 1:
            return "of two tags with one name it keeps the first, and kineo the last"
    elif any(frame not in {own["name"] for own in info["frames"]} for frame, _ in theirs):
        return "a frame is in no sheet, so kineo refuses the animation"
    return None


def frames_of(kineo, info, folder):
    run(kineo, "unpack", info["path"], "-o", folder)
    return {
        frame["name"]: describe(np.array(Image.open(folder / frame["file"]).convert("RGBA")))
        for frame in info["frames"]
    }


def compare(kineo, client, info, parts, folder):
    """Yields (kind, name, verdict) for each frame, and each animation that the client knows."""
    if any(run(kineo, "unpack", part["path"], "-o", folder / "tried").returncode
           for part in parts if not is_list(part)):
        yield "run", "", "kineo cannot unpack the sheet"
        return
    files = [copy_file(kineo, part, folder) for part in parts]
    given = files if is_list(info) else files[-1:]
    answer = run("node", HERE / f"{client}.js", *given)
    if answer.returncode:
        yield "run", answer.stderr, None
        return
    yield "run", "", "agrees"
    seen = json.loads(answer.stdout)
    ours = frames_of(kineo, info, folder / "frames")
    by_position = info["format"] == "aseprite" or (client, info["format"][-5:]) == ("pixi", "array")
    names = {name: str(i) if by_position else name for i, name in enumerate(ours)}

    cause = {"cocos2d": cocos2d_cause, "phaser": phaser_cause}.get(client, lambda *_: None)
    for frame in [] if is_list(info) else info["frames"]:
        name = frame["name"]
        if client == "phaser" and len(parts) > 1 and frame["texture"]:
            continue  # It loads each part of a Pixi multipack alone.
        agrees = seen["frames"].pop(names[name], None) == ours[name]
        yield "frame", name, "agrees" if agrees else cause(info, frame)
    for name in [] if is_list(info) else seen["frames"]:
        yield "frame", name, None

    steps = {animation["name"]: animation["frames"] for animation in info["animations"]}
    for name, theirs in seen["animations"].items():
        own = steps.get(name, [])
        agrees = len(own) == len(theirs) and all(
            names[step["frame"]] == frame
            and (time is None or abs(time - step["duration"]) <= SECONDS)
            for step, (frame, time) in zip(own, theirs)
        )
        yield "animation", name, "agrees" if agrees else animation_cause(info, name, theirs)


def parts_of(info, infos):
    """The sheets on its textures, and then the file itself."""
    def textures(of):
        return {Path(texture["path"] or "").resolve() for texture in of["textures"]}

    is_whole = is_list(info) or len(textures(info)) > 1
    sheets = [
        other for other in infos
        if is_whole and other is not info and not is_list(other)
        and textures(other) <= textures(info)
    ]
    return [*sheets, info]


def main(kineo, *files):
    answers = [run(kineo, "info", "-q", "--json", file).stdout for file in files]
    infos = [json.loads(answer) for answer in answers if answer]
    counts = Counter()
    for info in infos:
        for client in CLIENTS.get(info["format"].split("-")[0], []):
            with tempfile.TemporaryDirectory() as folder:
                parts = parts_of(info, infos)
                for kind, name, verdict in compare(kineo, client, info, parts, Path(folder)):
                    counts[client, kind, verdict or "DIFFERS"] += 1
                    if not verdict:
                        print(f"{info['path']}: {client}: {kind} {name}", flush=True)
    for key, count in sorted(counts.items()):
        print(count, *key, sep="\t")
    return any("DIFFERS" in key for key in counts)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
