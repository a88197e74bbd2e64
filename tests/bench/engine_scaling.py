#!/usr/bin/python3
"""The CPU time of `kineo check` on engines' projects of 300 and of 3,000 clips and pictures.

usage: engine_scaling.py KINEO
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

SIZES = (300, 3000)
RUNS = 5


def godot(index):
    """The path is stale, so the project's uids are searched."""
    return {
        "project.godot": "",
        f"art/{index}.png.import": f'[remap]\nuid="uid://a{index}"\n',
        f"{index}.tres": '[gd_resource type="SpriteFrames" format=3]\n'
        f'[ext_resource uid="uid://a{index}" path="res://{index}.png" id="1"]\n'
        '[resource]\nanimations = [{"name": "a", "frames": [{"texture": ExtResource("1")}]}]\n',
    }


def unity(index):
    return {
        f"art/{index}.png.meta": f"fileFormatVersion: 2\nguid: {index:a>32}\n"
        "TextureImporter:\n  spriteMode: 1\n",
        f"{index}.anim": "%YAML 1.1\n--- !u!74 &1\nAnimationClip:\n  m_PPtrCurves:\n  - curve:\n"
        f"    - {{time: 0, value: {{fileID: 21300000, guid: {index:a>32}}}}}\n"
        "    attribute: m_Sprite\n  m_AnimationClipSettings: {m_StopTime: 1}\n",
    }


def seconds(kineo, folder):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([kineo, "check", folder], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(kineo, files_of, size):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "Assets")
        (folder / "art").mkdir(parents=True)
        for index in range(size):
            Image.new("RGBA", (8, 8), "red").save(folder / f"art/{index}.png")
            for name, text in files_of(index).items():
                (folder / name).write_text(text)
        return min(seconds(kineo, folder) for _ in range(RUNS))


if __name__ == "__main__":
    for engine in (godot, unity):
        small, large = (measure(sys.argv[1], engine, size) for size in SIZES)
        print(f"{engine.__name__}: {small * 1000:.0f} ms, {large * 1000:.0f} ms, "
              f"{large / small:.1f} times")
