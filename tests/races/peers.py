"""What a competent user would script instead of kineo.

usage: `unpack LEVEL OUT FILE...`, `check DIR`, `info FILE`.

Each job imports what it needs itself, so that none pays for another's start-up.
"""

import os
import plistlib
import re
import struct
import sys

CORES = len(os.sched_getaffinity(0))
NUMBER = re.compile(r"-?[\d.]+")


def numbers(text: str) -> list[float]:
    return [float(n) for n in NUMBER.findall(text)]


def load(path: str) -> dict:
    with open(path, "rb") as file:
        return plistlib.load(file)


def texture_path(path: str, sheet: dict) -> str:
    return os.path.join(os.path.dirname(path), sheet["metadata"]["textureFileName"])


def stored_box(frame: dict) -> tuple[int, int, int, int]:
    x, y, w, h = map(int, numbers(frame["frame"]))
    return (x, y, x + h, y + w) if frame["rotated"] else (x, y, x + w, y + h)


def unpack_sheet(path: str, out: str, level: int) -> None:
    from PIL import Image

    sheet = load(path)
    texture = Image.open(texture_path(path, sheet))
    folder = os.path.join(out, os.path.splitext(os.path.basename(path))[0])
    os.makedirs(folder, exist_ok=True)
    for name, frame in sheet["frames"].items():
        cut = texture.crop(stored_box(frame))
        if frame["rotated"]:
            cut = cut.transpose(Image.Transpose.ROTATE_90)
        (width, height), (dx, dy) = numbers(frame["sourceSize"]), numbers(frame["offset"])
        whole = Image.new("RGBA", (int(width), int(height)))
        whole.paste(cut, (int((width - cut.width) / 2 + dx), int((height - cut.height) / 2 - dy)))
        whole.save(os.path.join(folder, name), compress_level=level)


def unpack(level: str, out: str, *paths: str) -> int:
    from multiprocessing import Pool

    with Pool(CORES) as pool:
        pool.starmap(unpack_sheet, [(path, out, int(level)) for path in paths], 1)
    return 0


def check_file(path: str) -> tuple[list[str], list[str], list[str], list[str]]:
    """The file's problems, the frames it defines, the sheets it names and the frames it uses."""
    tree = load(path)
    if "animations" in tree:
        sheets = [
            os.path.join(os.path.dirname(path), name) for name in tree["properties"]["spritesheets"]
        ]
        used = [
            frame["spriteframe"]
            for animation in tree["animations"].values()
            for frame in animation["frames"]
        ]
        return [], [], sheets, used
    with open(texture_path(path, tree), "rb") as file:
        width, height = struct.unpack(">16xII", file.read(24))
    problems = []
    for name, frame in tree["frames"].items():
        left, top, right, bottom = stored_box(frame)
        if not (0 <= left < right <= width and 0 <= top < bottom <= height):
            problems.append(f"{name} lies outside the texture")
    return problems, list(tree["frames"]), [], []


def check(root: str) -> int:
    from multiprocessing import Pool

    paths = [
        os.path.join(at, name)
        for at, _, names in os.walk(root)
        for name in names
        if name.endswith(".plist")
    ]
    with Pool(CORES) as pool:
        files = dict(zip(paths, pool.map(check_file, paths)))
    status = 0
    for path, (problems, _, sheets, used) in files.items():
        known = {name for sheet in sheets if sheet in files for name in files[sheet][1]}
        for problem in problems + [f"{name} is in no sheet" for name in used if name not in known]:
            print(f"{path}: {problem}")
            status = 1
    return status


def info(path: str) -> int:
    for name, frame in load(path)["frames"].items():
        print(name, frame["frame"])
    return 0


if __name__ == "__main__":
    job, *arguments = sys.argv[1:]
    sys.exit(
        unpack(*arguments)
        if job == "unpack"
        else check(*arguments)
        if job == "check"
        else info(*arguments)
    )
