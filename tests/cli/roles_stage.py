"""A small stage for the tests of roles. At its 60 fps every frame lasts six ticks."""

import json

from PIL import Image

SIDE = 4
COLOURS = {"idle": (0, 255, 0), "spark": (255, 255, 0)}
PASSES = {"idle": 2, "walk": 4, "slash": 3, "ouch": 2, "fall": 5, "lie": 1, "wave": 2, "spark": 2,
          "north": 4}
STATES = {
    "idle": {"animation": "idle", "loop": True},
    "move": {"animation": "walk", "loop": True},
    "attack": {"animation": "slash"},
    "beAttack": {"animation": "ouch"},
    "dying": {"animation": "fall", "next": "dead"},
    "dead": {"animation": "lie", "loop": True},
    "collect": {"animation": "wave"},
    "active": {"animation": "wave", "loop": True},
}
# Its second frame, which starts on tick 6, notifies.
STAB = {"delayPerUnit": 0.1, "frames": [
    "slash_1", {"spriteframe": "slash_2", "notification": {"hit": 1}},
    {"spriteframe": "slash_3", "notification": {"hit": 2}}]}


def write_sheet(folder):
    """Frames `walk_1` and so on, each a square of one colour."""
    names = [f"{name}_{i + 1}" for name, count in PASSES.items() for i in range(count)]
    sheet = Image.new("RGBA", (SIDE * len(names), SIDE))
    frames = {}
    for index, name in enumerate(names):
        colour = COLOURS.get(name.split("_")[0], (10 * index, 0, 255))
        sheet.paste((*colour, 255), (SIDE * index, 0, SIDE * (index + 1), SIDE))
        frames[name] = {"frame": {"x": SIDE * index, "y": 0, "w": SIDE, "h": SIDE}}
    sheet.save(folder / "art.png")
    (folder / "art.json").write_text(json.dumps({"frames": frames, "meta": {"image": "art.png"}}))


def do(name, tick=0, **keys):
    return {"at": tick / 60, "do": name, **keys}


def move(x, y=0, tick=0, duration=1, **keys):
    return do("move", tick, to=[x, y], duration=duration, **keys)


def role(*commands, name="a", states=None, **keys):
    return {"name": name, "states": {**STATES, **(states or {})}, "commands": commands, **keys}


def series(name):
    return {"frames": f"{name}_*", "delayPerUnit": 0.1}


def write(kineo, *roles, file="scene.json", animations=None, **keys):
    write_sheet(kineo.folder)
    scene = {"kineo": 1, "load": ["art.json"], "stage": {"size": [64, 32], "filter": "nearest"},
             "animations": {"stab": STAB, **(animations or {})}, "roles": roles, **keys}
    (kineo.folder / file).write_text(json.dumps(scene, indent=1))


class Trace:
    def __init__(self, done):
        self.stderr = done.stderr
        self.ticks = [json.loads(line) for line in done.stdout.splitlines()]

    def values(self, key, name="a"):
        return [tick["nodes"][name][key] for tick in self.ticks]

    def changes(self, key, name="a"):
        """Each new value, by the tick on which it appears."""
        values = self.values(key, name)
        return {i: value for i, value in enumerate(values) if i == 0 or value != values[i - 1]}

    def commands(self, name="a"):
        """Lines such as `0 Started move`."""
        return [f"{tick['tick']} {event['type'][len('command'):]} {event['command']}"
                for tick in self.ticks for event in tick["events"]
                if event["node"] == name and "command" in event]


def trace(kineo, *arguments, **options):
    return Trace(kineo("trace", "scene.json", *arguments, **options))


def play(kineo, *roles, ticks=130, **keys):
    write(kineo, *roles, **keys)
    return trace(kineo, "--ticks", ticks)


def picture(kineo, tick):
    """A function from a point of the stage to its pixel."""
    kineo("render", "scene.json", "--at-tick", tick, "-o", "tick.png")
    with Image.open(kineo.folder / "tick.png") as opened:
        pixels = opened.convert("RGBA")
    return lambda x, y: pixels.getpixel((x, pixels.height - 1 - y))
