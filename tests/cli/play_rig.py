"""What the viewer's tests and its benchmark share: art, patience and an X server of their own."""

import json
import mmap
import os
import struct
import subprocess
import time
from pathlib import Path

from PIL import Image

PATIENCE_SECONDS = 60
RED, GREEN, BLUE, YELLOW = (250, 10, 10), (10, 250, 10), (10, 10, 250), (250, 250, 10)
SIDE = 8


def wait_for(look, wanted=True, interval=0.02):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (seen := look()) != wanted:
        assert time.monotonic() < deadline, f"waited for {wanted!r}, and still see {seen!r}"
        time.sleep(interval)


def save_texture(path, colours):
    """A row of plain squares. It arrives by rename, as from a careful editor."""
    texture = Image.new("RGBA", (SIDE * len(colours), SIDE))
    for index, colour in enumerate(colours):
        texture.paste(colour, (index * SIDE, 0, index * SIDE + SIDE, SIDE))
    texture.save(path.with_suffix(".part"), "PNG")
    path.with_suffix(".part").rename(path)


def write_sheet(folder, stem="hero", colours=(RED, GREEN, BLUE, YELLOW)):
    """Two animations: `idle` has the first three colours, and `walk` the last."""
    names = ["idle_1.png", "idle_2.png", "idle_3.png", "walk_1.png"]
    frames = {
        name: {"frame": {"x": index * SIDE, "y": 0, "w": SIDE, "h": SIDE}}
        for index, name in enumerate(names)
    }
    save_texture(folder / f"{stem}.png", colours)
    sheet = folder / f"{stem}.json"
    sheet.write_text(json.dumps({"frames": frames, "meta": {"image": f"{stem}.png"}}, indent=1))
    return sheet


def write_duel(folder):
    """A red knight, who attacks in blue until he is stopped, and a yellow ogre."""
    def states(**frames):
        return {state: {"animation": frame, "loop": True} for state, frame in frames.items()}

    write_sheet(folder)
    knight = states(idle="red", move="red", attack="blue")
    scene = {
        "kineo": 1,
        "load": ["hero.json"],
        "stage": {"size": [320, 180], "background": "#202020", "filter": "nearest"},
        "animations": {
            name: {"frames": [frame], "delayPerUnit": 0.1}
            for name, frame in (("red", "idle_1"), ("blue", "idle_3"))
        },
        "roles": [
            {"name": "knight", "position": [40, 90], "states": knight},
            {"name": "ogre", "position": [200, 40], "states": states(idle="walk")},
        ],
    }
    (folder / "duel.json").write_text(json.dumps(scene))


class Display:
    """Xvfb, with its screen in a file that is read without asking the server."""

    def __init__(self, folder, size=(1280, 960)):
        self.size = size
        reader, writer = os.pipe()
        command = ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset", "-nocursor"]
        command += ["-fbdir", folder, "-screen", "0", "{}x{}x24".format(*size)]
        self.server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with open(reader) as answer:
            number = answer.readline().strip()
        assert number, "Xvfb did not start"
        self.variables = {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "XMODIFIERS": "",
                          "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", self.memory)
        self.start = header[0] + 12 * header[19]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.terminate()
        self.server.wait()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        environment = {**os.environ, **self.variables, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        return done.stdout

    def pixel(self, x, y):
        at = self.start + 4 * (y * self.size[0] + x)
        return tuple(self.memory[at:at + 3][::-1])

    def picture(self, x, y, width, height):
        stride = 4 * self.size[0]
        at = self.start + y * stride + 4 * x
        rows = self.memory[at:at + height * stride]
        return Image.frombytes("RGB", (width, height), rows, "raw", "BGRX", stride)
