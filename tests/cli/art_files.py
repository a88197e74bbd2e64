"""Writers of Aseprite files, GIFs and APNGs, byte by byte from their specifications, and
ways to see what kineo makes of art."""

import json
import shutil
import struct
import zlib

from PIL import Image
from small_assets import jobs

VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64
OPACITY_COUNTS, GROUPS_APART = 1, 2


def text(name):
    return struct.pack("<H", len(name.encode())) + name.encode()


def chunk(kind, data):
    return struct.pack("<IH", len(data) + 6, kind) + data


def layer(name="layer", flags=VISIBLE, kind=0, level=0, mode=0, opacity=255):
    fields = struct.pack("<HHH4xHB3x", flags, kind, level, mode, opacity) + text(name)
    return chunk(0x2004, fields + (bytes(4) if kind == 2 else b""))


def cel_of(kind, content, number, x=0, y=0, opacity=255, z=0):
    return chunk(0x2005, struct.pack("<HhhBHh5x", number, x, y, opacity, kind, z) + content)


def cel(number, pixels, height=1, raw=False, **place):
    """Each pixel is a tuple of its channels, or an index."""
    data = b"".join(bytes([each] if isinstance(each, int) else each) for each in pixels)
    size = struct.pack("<HH", len(pixels) // height, height)
    return cel_of(0 if raw else 2, size + (data if raw else zlib.compress(data)), number, **place)


def link(number, frame, **place):
    return cel_of(1, struct.pack("<H", frame), number, **place)


def tilemap(number, words, **place):
    fields = struct.pack("<HHHIIII10x", len(words), 1, 32, 0x1FFFFFFF, 1 << 31, 1 << 30, 1 << 29)
    data = zlib.compress(struct.pack(f"<{len(words)}I", *words))
    return cel_of(3, fields + data, number, **place)


def tileset(width, height, pixels, flags=6):
    data = zlib.compress(b"".join(map(bytes, pixels)))
    fields = struct.pack("<IIIHH16x", 0, flags, len(pixels) // (width * height), width, height)
    content = struct.pack("<I", len(data)) + data if flags & 2 else bytes(8)
    return chunk(0x2023, fields + text("tiles") + content)


def palette(colours, first=0, size=0):
    fields = struct.pack("<III8x", size, first, first + len(colours) - 1)
    return chunk(0x2019, fields + b"".join(bytes([0, 0, *each]) for each in colours))


def old_palette(colours, kind=0x0004):
    return chunk(kind, struct.pack("<HBB", 1, 0, len(colours)) + b"".join(map(bytes, colours)))


def tags(*rows):
    """Each is a name, from, to, a direction and a repeat."""
    each = (struct.pack("<HHBH10x", *row[1:]) + text(row[0]) for row in rows)
    return chunk(0x2018, struct.pack("<H8x", len(rows)) + b"".join(each))


def pivot_slice(*keys, centre=False):
    """Each is a frame, x, y, w, h and the pivot's x and y."""
    each = (struct.pack("<IiiII", *key[:5]) + bytes(16 * centre) + struct.pack("<ii", *key[5:])
            for key in keys)
    return chunk(0x2022, struct.pack("<II4x", len(keys), 2 + centre) + text("s") + b"".join(each))


def aseprite(frames, size=(1, 1), depth=32, flags=OPACITY_COUNTS, times=(), clear=0, ratio=(1, 1)):
    """Each frame is a list of chunks."""
    body = []
    for number, chunks in enumerate(frames):
        data = b"".join(chunks)
        time = times[number] if times else 100
        body += [struct.pack("<IHHH6x", len(data) + 16, 0xF1FA, len(chunks), time), data]
    header = struct.pack("<IHHHHHIH8xB3xHBB", 0, 0xA5E0, len(frames), *size, depth, flags, 70,
                         clear, 0, *ratio)
    return header.ljust(128, b"\0") + b"".join(body)


GIF_COLOURS = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)]


def gif_frame(indices, x=0, y=0, height=1, delay=5, disposal=0, clear=None):
    """A code that empties the table comes before each pixel, so all codes have three bits."""
    codes = [code for index in indices for code in (4, index)] + [5]
    data = sum(code << 3 * i for i, code in enumerate(codes)).to_bytes(
        (3 * len(codes) + 7) // 8, "little")
    blocks = b"".join(bytes([len(data[i:i + 255])]) + data[i:i + 255]
                      for i in range(0, len(data), 255))
    control = struct.pack("<3sBHBx", b"\x21\xF9\4", disposal << 2 | (clear is not None), delay,
                          clear or 0)
    return control + struct.pack("<cHHHHxB", b",", x, y, len(indices) // height, height,
                                 2) + blocks + b"\0"


def gif(frames, size, count=None):
    colours = b"".join(bytes(each[:3]) for each in GIF_COLOURS)
    loop = b"" if count is None else b"\x21\xFF\x0BNETSCAPE2.0\3\1" + struct.pack("<Hx", count)
    return struct.pack("<6sHHBBx", b"GIF89a", *size, 0x81, 3) + colours + loop + b"".join(
        frames) + b";"


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def apng(frames, width, count=0, stand_in=None, before=b""):
    """One row high. Each frame is its pixels, x, a delay as a fraction, dispose and blend."""
    def rows(pixels):
        return zlib.compress(b"\0" + b"".join(map(bytes, pixels)))

    parts = [b"\x89PNG\r\n\x1a\n", png_chunk(b"IHDR", struct.pack(">IIBB3x", width, 1, 8, 6)),
             before, png_chunk(b"acTL", struct.pack(">II", len(frames), count))]
    parts += [png_chunk(b"IDAT", rows(stand_in))] if stand_in else []
    numbers = iter(range(2 * len(frames)))
    for position, (pixels, x, delay, dispose, blend) in enumerate(frames):
        parts.append(png_chunk(b"fcTL", struct.pack(">IIIIIHHBB", next(numbers), len(pixels), 1, x,
                                                    0, *delay, dispose, blend)))
        parts.append(png_chunk(b"fdAT", struct.pack(">I", next(numbers)) + rows(pixels))
                     if position or stand_in else png_chunk(b"IDAT", rows(pixels)))
    return b"".join(parts) + png_chunk(b"IEND", b"")


def samples():
    """One file of each kind, with most of what it can hold. They also seed the fuzzers."""
    soft = [(200, 100, 50, 128), (0, 0, 0, 0), (9, 250, 77, 255), (1, 2, 3, 4)]
    layers = [layer("back", VISIBLE | BACKGROUND), layer("group", kind=1, mode=12, opacity=200),
              layer("inner", level=1, mode=9), layer("map", kind=2, level=1)]
    return {
        "layers.aseprite": aseprite([
            [*layers, tileset(2, 2, soft * 2), tags(("go", 0, 1, 2, 3)),
             pivot_slice((0, 0, 0, 2, 2, 1, 1)), cel(0, soft * 2, 2), cel(2, soft, 2, True, x=-1),
             tilemap(3, [1, 0xE0000001])],
            [link(0, 0), link(3, 0, x=1, z=-1)]], (4, 2), flags=OPACITY_COUNTS | GROUPS_APART),
        "indexed.aseprite": aseprite([
            [old_palette([(1, 2, 3)] * 3, 0x0011), layer(), cel(0, [0, 1, 2, 9], 2)],
            [palette(soft), link(0, 0)]], (2, 2), depth=8),
        "grey.aseprite": aseprite([[layer(), layer(mode=16), cel(0, [(9, 99)]), cel(1, [(7, 77)])]],
                                  depth=16),
        "moves.gif": gif([gif_frame([0, 1, 2, 3], height=2, disposal=2),
                          gif_frame([1, 2], x=1, disposal=3, clear=2), gif_frame([3], y=1)],
                         (2, 2), 1),
        "moves.png": apng([(soft, 0, (1, 10), 0, 0), (soft[:2], 1, (1, 0), 2, 1),
                           (soft[2:], 2, (0, 1), 1, 0)], 4),
    }


def unpacked(kineo, *arguments):
    """The pixels of each numbered frame. A clear pixel has no colour."""
    out = kineo.folder / "unpacked"
    shutil.rmtree(out, ignore_errors=True)
    kineo("unpack", *arguments, "-o", out)
    return [[each if each[3] else (0,) * 4 for each in Image.open(path).convert("RGBA").getdata()]
            for path in sorted(out.iterdir(), key=lambda path: int(path.stem))]


def animations(kineo, *arguments):
    """By name: the frame and seconds of each step, and the loops."""
    return {each["name"]: ([(step["frame"], step["duration"]) for step in each["frames"]],
                           each["loops"])
            for job in jobs(kineo, *arguments) for each in job["animations"]}


def mutations(kineo, name, chance, original=None):
    """Of copies that are cut or changed, those that `check` passes must unpack."""
    original = original or samples()[name]
    names = []
    for number in range(300):
        data = bytearray(original)
        # The canvas stays as it is: a large one is sound, and only slow.
        first = 10 if name.endswith(".gif") else 30 if name.endswith(".webp") else 12
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(first, len(data))] = chance.choice([0, 1, 2, 3, 9, 255])
        names.append(f"{number}-{name}")
        cut = chance.randrange(len(data)) if number % 5 == 0 else None
        (kineo.folder / names[-1]).write_bytes(data[:cut])
    said = json.loads(kineo("check", *names, "--format", "json", status=1).stdout)["diagnostics"]
    refused = {each["file"] for each in said if each["severity"] == "error"}
    blamed = " ".join(each["message"] for each in said)
    small = [job["path"] for job in jobs(kineo, *names, status=1)
             if job["path"] in names and job["path"] not in refused
             and all(max(each["sourceSize"]) < 999 for each in job["frames"])
             and not job["format"].startswith("picture") and job["path"] not in blamed]
    assert small and refused
    kineo("unpack", *small, "-o", "out")
