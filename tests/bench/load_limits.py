#!/usr/bin/python3
"""Measure the loader at its limits, and how it scales, under a 2 GiB cap on address space.

usage: load_limits.py KINEO_BINARY [WORD]

It needs GNU time and a release build, and takes a few minutes. WORD keeps the cases whose name has
it. It exits with 1 if a file is admitted that should be refused, or the other way round.
"""

import gzip
import json
import os
import plistlib
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

MIB = 1 << 20
CAP_BYTES = 2048 * MIB
SIDE = 16384
BOX = {"x": 0, "y": 0, "w": 1, "h": 1}


def png(side, whole=True):
    def chunk(kind, data):
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum

    header = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    rows = bytes((side + 15) // 8 * side if whole else 0)
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(rows)), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks)


def numbered(count):
    return [f"walk{i // 10}_{i}.png" for i in range(count)]


def packed_json(names, **more):
    entry = {"frame": BOX, "trimmed": True, "spriteSourceSize": BOX, "sourceSize": BOX}
    return json.dumps({"frames": dict.fromkeys(names, entry), **more})


def plist(names, **options):
    frames = {name: {"frame": "{{0,0},{1,1}}", "sourceSize": "{1,1}"} for name in names}
    return plistlib.dumps({"frames": frames, "metadata": {"format": 2}}, sort_keys=False, **options)


def sparrow(names):
    rows = (f'<SubTexture name="{name}" x="0" y="0" width="1" height="1"/>\n' for name in names)
    return f"<TextureAtlas>{''.join(rows)}</TextureAtlas>"


def libgdx(names):
    return "sheet.png\n" + "".join(f"{name}\nbounds:0,0,1,1\n" for name in names)


def aseprite(count, tags):
    frames = [{"filename": name, "frame": BOX, "duration": 100} for name in numbered(count)]
    tags = [{"name": f"t{i}", "from": first, "to": last} for i, (first, last) in enumerate(tags)]
    return json.dumps({"frames": frames, "meta": {"frameTags": tags}})


def pixi(names, wanted):
    return packed_json(names, animations={f"a{i}": [name] for i, name in enumerate(wanted)})


def egret(count):
    labels = [{"name": f"l{i}", "frame": i + 1, "end": i + 1} for i in range(count)]
    clip = {"frames": [{"res": name} for name in numbered(count)], "labels": labels}
    return json.dumps({"mc": {"clip": clip}, "res": dict.fromkeys(numbered(count), BOX)})


def shared_arrays(levels):
    tree = []
    for _ in range(levels):
        tree = [tree, tree]
    return plistlib.dumps({"frames": tree}, fmt=plistlib.FMT_BINARY)


def huge_frame(side):
    return json.dumps({"frames": {"a": {"frame": BOX, "sourceSize": {"w": side, "h": side}}}})


def padded(text, mebibytes):
    return text + b" " * (mebibytes * MIB - len(text))


ONE = packed_json(["a"])

# Each gives the sheet's content, or that and the texture's.
REFUSED = {
    "file of 129 MiB": lambda: padded(ONE.encode(), 129),
    "JSON 1,000,000 deep": lambda: '{"frames":' + "[" * 10**6,
    "plist 1,000,000 deep": lambda: "<plist>" + "<array>" * 10**6,
    "XML 1,000,000 deep": lambda: "<a>" * 10**6,
    "binary plist of 2^40 shared arrays": lambda: shared_arrays(40),
    "JSON of 30,000,000 values": lambda: '{"frames":[' + "0," * (30 * 10**6) + "0]}",
    "plist of 15,000,000 values": lambda: "<array>" + "<true/>" * (15 * 10**6) + "</array>",
    "XML of 30,000,000 values": lambda: "<a>" + "<b/>" * (30 * 10**6) + "</a>",
    "250,001 frames, JSON": lambda: packed_json(numbered(250001)),
    "250,001 frames, plist": lambda: plist(numbered(250001)),
    "250,001 frames, binary plist": lambda: plist(numbered(250001), fmt=plistlib.FMT_BINARY),
    "250,001 frames, Sparrow": lambda: sparrow(numbered(250001)),
    "2,000,000 frames, libGDX": lambda: libgdx(numbered(2 * 10**6)),
    "100,000,000 steps": lambda: aseprite(10**4, [(0, 10**4 - 1)] * 10**4),
    "frame of 16,385 px": lambda: huge_frame(SIDE + 1),
    "picture of 16,385 px": lambda: (ONE, png(SIDE + 1, whole=False)),
    "CCZ of 4 GiB": lambda: (ONE, b"CCZ!" + struct.pack(">HHII", 0, 2, 0, 2**32 - 1) + bytes(99)),
    "gzip of 1,200 MiB": lambda: (ONE, gzip.compress(png(1) + bytes(1200 * MIB), 1)),
}
ADMITTED = {
    "plist of 64 MiB": lambda: plist(f"{'x' * 530}{name}" for name in numbered(10**5)),
    "JSON of 64 MiB": lambda: packed_json(f"{'x' * 500}{name}" for name in numbered(10**5)),
    "file of 128 MiB": lambda: padded(ONE.encode(), 128),
    "250,000 frames": lambda: plist(numbered(250000)),
    "frame of 16,384 px": lambda: huge_frame(SIDE),
    "picture of 16,384 px": lambda: (ONE, png(SIDE)),
}
SCALED = {
    "plist": lambda count: plist(numbered(count)),
    "binary plist": lambda count: plist(numbered(count), fmt=plistlib.FMT_BINARY),
    "JSON": lambda count: packed_json(numbered(count)),
    "Sparrow": lambda count: sparrow(numbered(count)),
    "libGDX": lambda count: libgdx(numbered(count)),
    "a tag a frame": lambda count: aseprite(count, [(i, i) for i in range(count)]),
    "a label a frame": egret,
    "an animation a frame": lambda count: pixi(numbered(count), numbered(count)),
    "unknown frames": lambda count: pixi(numbered(count), (f"x{n}" for n in numbered(count))),
    "long common prefix": lambda count: packed_json(f"{'0a' * 100}{i}" for i in range(count)),
    "names that differ in case": lambda count: packed_json(
        f"{i:020b}".translate({48: "a", 49: "A"}) for i in range(count)
    ),
    "names that escape": lambda count: packed_json(
        f"{i:020b}".replace("0", "../").replace("1", "./") + "a" for i in range(count)
    ),
    "a page a frame": lambda count: "\n".join(libgdx([name]) for name in numbered(count)),
    "a fault a frame": lambda count: json.dumps({"frames": dict.fromkeys(numbered(count), {})}),
}


def write(folder, content):
    sheet, texture = content if isinstance(content, tuple) else (content, png(1))
    (folder / "sheet").write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
    (folder / "sheet.png").write_bytes(texture)


def measure(kineo, folder, *arguments):
    """The exit status, what was said, CPU seconds and peak MiB."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    # GNU time forks the command, so that the peak leaves out the memory of this script.
    done = subprocess.run(
        ["/usr/bin/time", "-f", "%M", kineo, *arguments, "sheet"],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES)),
    )
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return done.returncode, done.stderr, seconds, int(done.stderr.split()[-1]) / 1024


def limit_case(kineo, folder, name):
    refused = name in REFUSED
    write(folder, (REFUSED if refused else ADMITTED)[name]())
    command = ("unpack", "-o", "out") if refused or "px" in name else ("info", "--json")
    status, said, seconds, peak = measure(kineo, folder, *command)
    right = status == 1 and "limit" in said and "sheet" in said if refused else status == 0
    outcome = ("refused" if refused else "admitted") if right else "WRONG"
    print(f"{outcome:9} {name:36} {seconds:5.2f} s {peak:5.0f} MiB", flush=True)
    if not right:
        print(said[:400])
    return right


def scaling_case(kineo, folder, name):
    results = []
    for count in 10**4, 10**5:
        write(folder, SCALED[name](count))
        results.append(min(measure(kineo, folder, "info", "--json")[2:] for _ in range(3)))
    (small_seconds, small_peak), (seconds, peak) = results
    print(
        f"{'100,000':9} {name:36} {seconds:5.2f} s {peak:5.0f} MiB, times those of 10,000:"
        f" {seconds / small_seconds:4.1f} and {peak / small_peak:4.1f}",
        flush=True,
    )
    return True


def main():
    kineo, word = os.path.abspath(sys.argv[1]), "".join(sys.argv[2:])
    cases = [(limit_case, name) for name in [*REFUSED, *ADMITTED]]
    cases += [(scaling_case, name) for name in SCALED]
    with tempfile.TemporaryDirectory() as folder:
        results = [run(kineo, Path(folder), name) for run, name in cases if word in name]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
