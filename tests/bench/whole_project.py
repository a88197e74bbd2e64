#!/usr/bin/python3
"""Time the search for textures beside plain paths, and `check --code` beside grep.

usage: whole_project.py KINEO_BINARY
"""

import io
import os
import plistlib
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

SHEETS = 5000
SOURCE_FILES = 2000
SOURCE_BYTES = 100_000_000
RUNS = 5
SOURCE = """\
/* Puts the unit on the field, and starts its first animation. */
bool Unit::init(const Config &config)
{
    auto sprite = Sprite::createWithSpriteFrameName("unit%d.png");
    sprite->setPosition(config.x / 2, config.y / 2); // in points
    for (int i = 0; i < config.count; i++)
        frames.pushBack(cache->getSpriteFrameByName(StringUtils::format("run_%%02d.png", i)));
    this->addChild(sprite, config.order);
    this->scheduleUpdate();
    return Node::init() && config.isValid();
}

"""


def cpu_seconds(*command: str) -> float:
    """The least of several runs. The output goes to a file, since grep stops early on /dev/null."""
    times = []
    for _ in range(RUNS):
        with open("output", "w") as output:
            process = subprocess.Popen(command, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(Path("output").read_text()[:1000])
        times.append(usage.ru_utime + usage.ru_stime)
    return min(times)


def write_sheets(top: str, prefix: str, count: int) -> None:
    picture = io.BytesIO()
    Image.new("RGBA", (8, 8), "red").save(picture, "PNG")
    folder = Path(top, "icons")
    folder.mkdir(parents=True)
    for number in range(count):
        name = f"unit{number}.png"
        sheet = {"frames": {name: {"frame": "{{0,0},{8,8}}", "sourceSize": "{8,8}"}},
                 "metadata": {"format": 2, "textureFileName": prefix + name}}
        (folder / f"unit{number}.plist").write_bytes(plistlib.dumps(sheet))
        (folder / name).write_bytes(picture.getvalue())


def write_source() -> None:
    Path("src").mkdir()
    repeats = SOURCE_BYTES // SOURCE_FILES // len(SOURCE) + 1
    text = "".join(SOURCE % (number % 100) for number in range(repeats))
    for number in range(SOURCE_FILES):
        Path(f"src/unit{number}.cpp").write_text(text)


def compare(what: str, own: float, peer: float) -> None:
    print(f"{what}: {own:.3f} s against {peer:.3f} s, {own / peer:.1f} times")


def main(kineo: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_sheets("plain", "", SHEETS)
        write_sheets("rooted", "icons/", SHEETS)
        compare("paths from the resource folder, and plain ones",
                cpu_seconds(kineo, "check", "rooted"), cpu_seconds(kineo, "check", "plain"))
        write_sheets("res", "", 100)
        write_source()
        grep = cpu_seconds("grep", "-rc", "createWithSpriteFrameName", "src")
        check = [kineo, "check", "res", "--code", "src"]
        compare("--code, and grep -rc", cpu_seconds(*check), grep)
        compare("with unused-frame", cpu_seconds(*check, "--enable", "unused-frame"), grep)


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__))
