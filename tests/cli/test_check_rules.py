"""Each rule fires once on a small fault, and keeps quiet on what comes closest to it."""

import io
import plistlib
import struct
import zlib

import godot_files as godot
import pytest
from small_assets import (
    HOPS, check, flat, hops, json_frame, json_sheet, moves, noise, plist_frame, plist_sheet, row,
    scene, sequence, write,
)

BOX = (0, 0, 8, 8)
MOVE = {"do": "moveBy", "duration": 1, "by": [10, 0]}
FOREVER = {"do": "repeatForever", "action": MOVE}
CLEAR = (0, 0, 0, 0)
KTX = b"\xabKTX 11\xbb\r\n\x1a\n" + bytes(64)
SHEET_WITH = '{"frames": {}, "meta": {"image": "frog.png"}, "x": %s}'


def sheet(*arguments, **metadata):
    return {"frog.plist": plist_sheet(*arguments, **metadata)}


def one_frame(**keys):
    return sheet({"a": {**plist_frame(BOX), **keys}})


def sheet_text(old, new):
    return {"frog.plist": plistlib.dumps(plist_sheet()).decode().replace(old, new, 1)}


def as_json(*arguments, **meta):
    return {"frog.plist": None, "frog.json": json_sheet(*arguments, **meta)}


def trimmed(x, width=8, **keys):
    trim = {"x": x, "y": 0, "w": width, "h": 8}
    entry = json_frame(BOX, spriteSourceSize=trim, sourceSize={"w": 12, "h": 8}, **keys)
    return as_json({"a": entry})


def doubled(last_side):
    sides = dict(zip(HOPS, (16, 16, last_side)))
    boxes = {name: (20 * index, 0, side, side) for index, (name, side) in enumerate(sides.items())}
    return {"frog-hd.plist": plist_sheet(boxes, "frog-hd.png"), "frog-hd.png": flat()}


def tags(*ranges):
    return as_json(frameTags=[{"name": n, "from": a, "to": b} for n, a, b in ranges])


def polygon(triangles, uvs="0 0 8 0 0 8", names="a", **metadata):
    frames = {
        name: {
            "textureRect": "{{%d,0},{8,8}}" % (4 * index),
            "spriteSize": "{8,8}",
            "spriteSourceSize": "{8,8}",
            "aliases": [],
            "vertices": "0 0 8 0 0 8",
            "verticesUV": uvs,
            "triangles": triangles,
        }
        for index, name in enumerate(names)
    }
    return sheet(frames, format=3, **{"size": "{128,16}", **metadata})


def animated(*arguments, **keys):
    return {"moves.plist": moves(*arguments, **keys)}


def listing(*numbers):
    return {**sheet(hops(*sorted(set(numbers)))), **animated(hops(*numbers))}


def acting(*actions, **keys):
    return {"scene.json": scene(*actions, **keys)}


def other(path, names):
    return {path: plist_sheet(names)}


def painted(colour, **metadata):
    return {**sheet(**metadata), "frog.png": flat(colour)}


def png_bytes():
    encoded = io.BytesIO()
    flat().save(encoded, "PNG")
    return encoded.getvalue()


def lossy_premultiplied(straight_rows):
    """As a TGA, which like any texture but a PNG is allowed some stray pixels."""
    picture = flat((60, 60, 60, 128))
    picture.paste((200, 200, 200, 128), (0, 0, 128, straight_rows))
    return {**sheet(texture="frog.tga", premultiplyAlpha=True), "frog.tga": picture}


def with_hole():
    picture = flat()
    picture.paste(CLEAR, (4, 0, 8, 8))
    return {"frog.png": picture}


def pair(second):
    return sheet({"a": BOX, "b": second})


def format_3(**keys):
    entry = {"textureRect": "{{0,0},{8,8}}", "spriteSize": "{8,8}", "spriteSourceSize": "{8,8}"}
    return sheet({"a": {**entry, **keys}}, format=3)


def first_format(**sections):
    return {"moves.plist": {"animations": {"hop": {"delay": 0.1, "frames": HOPS}}, **sections}}


def phaser_step(**keys):
    return {"anims.json": {"anims": [{"key": "hop", "frames": [{"frame": HOPS[0]}], **keys}]}}


def sparrow(width, height):
    entry = f'<SubTexture name="a" x="0" y="0" {width}="8" {height}="8"/>'
    return {"frog.xml": f'<TextureAtlas imagePath="frog.png">{entry}</TextureAtlas>'}


def ccz(version):
    header = struct.pack(">4sHHII", b"CCZ!", 0, version, 0, len(png_bytes()))
    return {**sheet(texture="frog.ccz"), "frog.ccz": header + zlib.compress(png_bytes())}


def nested(depth):
    return {"frog.plist": None, "frog.json": SHEET_WITH % ("[" * depth + "]" * depth)}


# rule, what its message mentions, the fault, and the near miss
CASES = [
    ("syntax", "", sheet_text("</dict>", "</dcit>"), sheet_text("<dict>", "<dict><!-- <a> -->")),
    ("unknown-format", "4", sheet(format=4), sheet(format=1)),
    ("wrong-type", "a list", animated(loops=[1]), animated(loops="2")),
    ("missing-key", "sourceSize", sheet({"a": {"frame": "{{0,0},{8,8}}"}}), as_json()),
    (
        "duplicate-key", "hop_1.png",
        sheet_text("hop_2.png", "hop_1.png"),
        sheet_text("<key>format", "<key>format</key><integer>2</integer><key>format"),
    ),
    ("bad-number", "{1,5,2}", one_frame(offset="{1,5,2}"), one_frame(sourceColorRect="{1,5,2}")),
    ("misspelt-key", "'loops'", animated(loop=2), animated(loop=2, loops=2)),
    ("misspelt-key", "'rotated'", one_frame(rotate=True), one_frame(rotation=90)),
    ("file-missing", "did you mean 'frog.plist'", animated(sheets=["frogs.plist"]), animated()),
    (
        "file-missing", "did you mean 'frog.plist'",
        animated(sheets=["Frog.plist"]), animated(sheets=["./frog.plist"]),
    ),
    (
        "found-elsewhere", "so 'frog.plist' is used",
        {"sub/moves.plist": moves()}, {"sub/moves.plist": moves(sheets=["../frog.plist"])},
    ),
    ("found-elsewhere", "so 'frog.plist' is used", animated(sheets=["art/frog.plist"]), {}),
    ("found-elsewhere", "so 'art/a.png'", {**sheet(texture="a.png"), "frog.png": None,
                                           "art/a.png": flat()}, {}),
    (
        "unknown-encoding", "--encoding",
        {"frog.plist": plistlib.dumps(plist_sheet()).replace(b"hop_", b"h\xe9p_")},
        {"frog.plist": plistlib.dumps(plist_sheet()).replace(b"hop_", "hép_".encode())},
    ),
    ("variant-scale", "'hop_3.png' is 8x8 here", doubled(8), doubled(15)),
    (
        "unknown-frame-in-code", "did you mean 'hop_1.png'",
        {"game.cpp": 'getSpriteFrameByName("hopp_1.png");'},
        {"game.cpp": 'getSpriteFrameByName("hop_1.png");'},
    ),
    (
        "unused-frame", "'hop_3.png'",
        {"game.js": 'f("hop_1.png", "hop_2.png")'}, {"game.js": 'f("hop_" + n + ".png")'},
    ),
    (
        "unportable-path", "did you mean 'art/a.png'",
        {**sheet(texture="art\\a.png"), "art/a.png": flat()},
        {**sheet(texture="art/a.png"), "art/a.png": flat()},
    ),
    ("unportable-path", "did you mean 'frog.png'", sheet(texture="C:\\art\\frog.png"), {}),
    ("unportable-path", "did you mean 'frog.png'", sheet(texture="..\\art\\frog.png"), {}),
    ("unportable-path", "did you mean 'frog.png'", sheet(texture="/no/such/frog.png"), {}),
    ("texture-case", "did you mean 'frog.png'", sheet(texture="Frog.PNG"), sheet(texture="")),
    (
        "texture-case", "did you mean 'art/a.png'",
        {**sheet(texture="Art\\a.png"), "art/a.png": flat()},
        {**sheet(texture="Art/a.png"), "Art/a.png": flat(), "art/a.png": flat()},
    ),
    (
        "texture-renamed", "frog.png",
        sheet(texture="toad.png"), {**sheet(texture="toad.png"), "toad.png": flat()},
    ),
    ("texture-missing", "frog.png", {"frog.png": None}, sheet(texture="./frog.png")),
    ("texture-corrupt", "cut short", {"frog.png": png_bytes()[:-20]}, {"frog.png": png_bytes()}),
    ("texture-unreadable", "KTX", {"frog.png": KTX}, {}),
    ("texture-size-mismatch", "64x8", sheet(size="{64,8}"), sheet(size="{64,16}")),
    (
        "texture-size-mismatch", "256x16",
        sheet({"a": (120, 0, 16, 8), "b": (130, 0, 16, 8)}, size="{256,16}"),
        sheet(size="{256,16}"),
    ),
    ("texture-size-mismatch", "polygons", polygon("0 1 2", size="{99,16}"), polygon("0 1 2")),
    (
        "alpha-mismatch", "2048 pixels",
        painted((117, 0, 0, 100), premultiplyAlpha=True),
        painted((116, 0, 0, 100), premultiplyAlpha=True),
    ),
    (
        "alpha-mismatch", "",
        painted((255, 0, 0, 1), premultiplyAlpha=True),
        painted((255, 0, 0, 0), premultiplyAlpha=True),
    ),
    (
        "alpha-mismatch", "",
        painted((153, 0, 0, 102), premultiplyAlpha=True),
        painted((136, 0, 0, 102), premultiplyAlpha=True),
    ),
    ("alpha-mismatch", "frog.tga", lossy_premultiplied(8), lossy_premultiplied(1)),
    ("frame-out-of-bounds", "'a'", sheet({"a": (121, 8, 8, 8)}), sheet({"a": (120, 8, 8, 8)})),
    (
        "frame-out-of-bounds", "rotated",
        sheet({"a": plist_frame((0, 0, 20, 8), rotated=True)}),
        sheet({"a": plist_frame((0, 0, 8, 20), rotated=True)}),
    ),
    ("frame-overlap", "2x8", pair((6, 0, 8, 8)), pair((7, 0, 8, 8))),
    ("frame-overlap", "8x2", pair((0, 6, 8, 8)), pair((0, 7, 8, 8))),
    ("frame-overlap", "'a'", pair((4, 0, 8, 8)), {**pair((4, 0, 8, 8)), **with_hole()}),
    ("frame-overlap", "'b'", pair((2, 2, 7, 4)), pair((2, 2, 6, 4))),
    ("frame-overlap", "", pair((4, 0, 8, 8)), polygon("0 1 2", names="ab")),
    (
        "frame-overlap", "",
        sheet({"a": plist_frame((0, 0, 8, 14), rotated=True), "b": (10, 0, 8, 8)}),
        sheet({"a": plist_frame((0, 0, 14, 8), rotated=True), "b": (10, 0, 8, 8)}),
    ),
    ("frame-overlap", "", sheet({**row(HOPS), "hop_2.png": (5, 0, 18, 6)}), pair(BOX)),
    ("trim-mismatch", "2 pixels", trimmed(6), trimmed(5)),
    ("trim-mismatch", "2 pixels", trimmed(-2), trimmed(4, width=12)),
    ("trim-mismatch", "", trimmed(9, trimmed=True), trimmed(9, trimmed=False)),
    ("trim-mismatch", "", trimmed(40), one_frame(offset="{40,0}")),
    ("bad-polygon", "", polygon("0 1 3"), polygon("2 1 0")),
    ("bad-polygon", "", polygon("0 1 2", uvs="0 0 8 0"), polygon("0 1 2 0 2 1")),
    (
        "frame-name-collision", "'hop_2.png' and 1 more",
        {**other("toad.plist", HOPS[1:]), **animated(sheets=["frog.plist", "toad.plist"])},
        {**other("toad.plist", HOPS[1:]), **animated()},
    ),
    (
        "variant-mismatch", "'hop_2.png' and 1 more",
        other("frog-hd.plist", HOPS[:1]), other("frog-old.plist", HOPS[:1]),
    ),
    (
        "variant-mismatch", "'hop_4.png', which its variant 'frog@2x.plist' has",
        other("frog@2x.plist", hops(1, 2, 3, 4)),
        other("frog@2x.plist", [name.replace(".", "@2x.") for name in HOPS]),
    ),
    (
        "variant-mismatch", "hop_3.png",
        {**other("frog-hd.plist", HOPS[:2]), **other("toad.plist", HOPS[2:])},
        {**other("frog-hd.plist", HOPS[:2]), **other("more-hd.plist", HOPS[2:])},
    ),
    (
        "variant-mismatch", "hop_3.png",
        {**sheet(hops(1, 2, 3, 4, 5)), **other("frog-hd.plist", hops(1, 2, 4, 5))},
        other("frog-hd.plist", ["fly.png"]),
    ),
    ("sequence-gap", "hop_3.png", sheet(hops(1, 2, 4, 5)), sheet(hops(1, 2, 4))),
    ("sequence-gap", "hop_09.png", sheet(hops("07", "08", 10, 11)), sheet(hops(1, 2, 4, 6, 7))),
    ("sequence-gap", "hop_10.png", sheet(hops(8, 9, 11, 12)), sheet(hops(1, 2, 5, 6))),
    (
        "sequence-gap", "",
        {**sheet(hops(1, 2, 4, 5)), "sub/toad.plist": plist_sheet(hops(3), "../frog.png")},
        {**sheet(hops(1, 2, 4, 5)), **other("toad.plist", hops(3))},
    ),
    (
        "sequence-gap", "",
        as_json(hops(0, 2, 3, 4)), sheet({**row(hops(1, 2, 4, 5)), "hop_1.png": (0, 0, 7, 8)}),
    ),
    ("unknown-frame", "did you mean 'hop_1.png'", animated(["hop_1", *HOPS]), animated()),
    (
        "sheet-not-loaded", "toad.plist",
        {**other("toad.plist", ["a", "b"]), **animated([*HOPS, "a", "b"])},
        {**other("toad.plist", ["a", "b"]), **animated([*HOPS, "a", "b"], sheets=())},
    ),
    (
        "sheet-not-loaded", "--search",
        {"sub/moves.plist": moves(["lily"], sheets=())},
        {**animated(["a"], sheets=()), "sub/toad.plist": plist_sheet(["a"], "../frog.png")},
    ),
    (
        "unknown-animation", "did you mean 'hop'",
        acting({"do": "animate", "animation": "hops"}),
        acting({"do": "animate", "animation": "hop"}),
    ),
    (
        "duplicate-animation", "'a'",
        tags(("a", 0, 1), ("a", 1, 2)), tags(("a", 0, 1), ("A", 0, 1)),
    ),
    (
        "duplicate-animation", "a.plist",
        {"a.plist": moves(), "b.plist": moves(), **acting(load=["a.plist", "b.plist"])},
        {"a.plist": moves(), "b.plist": moves(), **acting(load=["a.plist"])},
    ),
    ("empty-animation", "'hop'", animated([]), animated(HOPS[:1])),
    ("bad-delay", "0 s", animated(delayPerUnit=0), animated(HOPS[:1], delayPerUnit=0)),
    ("bad-delay", "-0.1", animated(delayPerUnit=-0.1), animated(delayPerUnit=1e-4)),
    ("bad-loops", "-2", animated(loops=-2), animated(loops=-1)),
    ("bad-loops", "1.5", animated(loops=1.5), animated(loops=2.0)),
    ("frame-order", "'hop_10.png' plays before 'hop_2.png'", listing(1, 10, 2), listing(1, 2, 10)),
    ("frame-order", "", listing(10, 11, 8, 9), listing(11, 10, 9, 8)),
    (
        "frame-order", "'leap'",
        {
            **sheet(hops(1, 2, 10)),
            **acting(animations={"leap": {"frames": hops(1, 10, 2), "delayPerUnit": 1}}),
        },
        listing(1, 10, 2, 1),
    ),
    ("tag-out-of-range", "'a'", tags(("a", 0, 3)), tags(("a", 0, 2))),
    ("tag-out-of-range", "backwards", tags(("a", 2, 1)), tags(("a", 2, 2))),
    (
        "unknown-name", "did you mean 'backOut'",
        acting({**MOVE, "ease": "bakOut"}), acting({**MOVE, "ease": "backOut"}),
    ),
    (
        "bad-nesting", "",
        acting({"do": "repeatForever", "action": {"do": "show"}}),
        acting({"do": "repeatForever", "action": sequence(MOVE, {"do": "show"})}),
    ),
    ("over-limit", "256", nested(300), nested(200)),
    (
        "ease-on-sequence", "",
        acting(sequence(MOVE, MOVE, ease="bounceOut")),
        acting(sequence({**MOVE, "ease": "bounceOut"}, MOVE, ease="sineIn")),
    ),
    ("endless-in-sequence", "", acting(sequence(MOVE, FOREVER)), acting(MOVE, FOREVER)),
    (
        "not-reversible", "moveTo",
        acting({"do": "reverse", "action": {"do": "moveTo", "duration": 1, "to": [1, 1]}}),
        acting({"do": "reverse", "action": MOVE}),
    ),
    (
        "size-jitter", "'hop_2.png' is 7x8",
        {**sheet({**row(HOPS), "hop_2.png": (10, 0, 7, 8)}), **animated()},
        {
            **sheet({**row(HOPS), "hop_2.png": plist_frame((10, 0, 6, 8), sourceSize="{8,8}")}),
            **animated(),
        },
    ),
    (
        "edge-bleed", "'b'",
        {**pair((8, 0, 8, 8)), "frog.png": noise(1, (32, 16))},
        {**pair((9, 0, 8, 8)), "frog.png": noise(1, (32, 16))},
    ),
    (
        "edge-bleed", "'a'",
        {**pair((0, 8, 8, 8)), "frog.png": noise(1, (32, 16))}, pair((0, 8, 8, 8)),
    ),
    ("dark-fringe", "frog.png", painted((100, 0, 0, 100)), painted((101, 0, 0, 100))),
    (
        "dark-fringe", "",
        painted((50, 0, 0, 100), premultiplyAlpha=True),
        {**as_json(premultiplyAlpha=True), "frog.png": flat((50, 0, 0, 100))},
    ),
    ("unportable-key", "'a' has no 'aliases'", format_3(), format_3(aliases=[])),
    (
        "unportable-key", "'rotated' in format 3",
        format_3(aliases=[], rotated=True), format_3(aliases=[], rotated=True, textureRotated=True),
    ),
    (
        "unportable-key", "'rotated' in format 1",
        sheet({"a": plist_frame(BOX, rotated=True)}, format=1),
        sheet({"a": plist_frame(BOX, rotated=False)}, format=1),
    ),
    (
        "unportable-key", "'vertices' in format 2",
        one_frame(vertices="0 0 8 0 0 8", triangles="0 1 2"), one_frame(vertices="0 0 8 0 0 8"),
    ),
    (
        "unportable-key", "no 'spritesheets'",
        first_format(properties={"format": 1}), first_format(),
    ),
    (
        "unportable-key", "no 'format'",
        first_format(properties={"spritesheets": []}),
        first_format(properties={"format": 1, "spritesheets": []}),
    ),
    ("unportable-key", "no 'size'", polygon("0 1 2", size=""), polygon("0 1 2")),
    ("unportable-key", "Phaser", phaser_step(), phaser_step(defaultTextureKey="frog")),
    ("unportable-key", "Sparrow v1", sparrow("w", "h"), sparrow("width", "height")),
    (
        "unportable-texture", "GIF",
        {**sheet(texture="frog.gif"), "frog.gif": flat()},
        {**as_json(texture="frog.gif"), "frog.gif": flat()},
    ),
    (
        "unportable-texture", "BMP",
        {**sheet(texture="frog.bmp"), "frog.bmp": flat()},
        {**sheet(texture="frog.tga"), "frog.tga": flat()},
    ),
    ("unportable-texture", "CCZ", ccz(3), ccz(2)),
    (
        "texture-too-large", "4097",
        {"frog.png": flat(size=(4097, 8))}, {"frog.png": flat(size=(4096, 8))},
    ),
    (
        "unportable-plist", "binary",
        {"frog.plist": plistlib.dumps(plist_sheet(), fmt=plistlib.FMT_BINARY)},
        {"frog.plist": b"\xef\xbb\xbf" + plistlib.dumps(plist_sheet())},
    ),
    (
        "unportable-plist", "UTF-16",
        {"frog.plist": plistlib.dumps(plist_sheet()).decode().encode("utf-16")},
        {"frog.plist": None, "frog.json": (SHEET_WITH % 1).encode("utf-16")},
    ),
    ("stale-path", "res://frog.png", godot.with_uid("toad.png"), godot.with_uid("frog.png")),
    (
        "dead-track", "'Toad'",
        {"frog.tscn": godot.scene(godot.track("Toad:visible", [(0, "true")]))},
        {"frog.tscn": godot.scene(godot.track("Player:active", [(0, "true")]))},
    ),
    (
        "uneven-grid", "7 cells",
        {"frog.tscn": godot.scene(sprite="hframes = 7")},
        {"frog.tscn": godot.scene(sprite="hframes = 4")},
    ),
    (
        "key-past-end", "1.5 s",
        {"frog.tscn": godot.scene(godot.track("Frog:visible", [(0, "true"), (1.5, "false")]))},
        {"frog.tscn": godot.scene(godot.track("Frog:visible", [(0, "true"), (1, "false")]))},
    ),
    (
        "godot-unread", "skew",
        {"frog.tscn": godot.scene(sprite="skew = 0.5")},
        {"frog.tscn": godot.scene(sprite="skew = 0.0")},
    ),
    (
        "grid-mismatch", "visible pixels",
        {"kineo.json": {"grids": [{"paths": ["frog.png"], "grid": "7x7"}]}},
        {"kineo.json": {"grids": [{"paths": ["frog.png"], "grid": "8x8"}]}},
    ),
]
IDS = [case[0] for case in CASES]


def reports(kineo, files, rule):
    write(kineo.folder, {"frog.plist": plist_sheet(), "frog.png": flat(), **files})
    return check(kineo, ".", "--enable", rule, "--code", ".")


@pytest.mark.parametrize("rule, mentions, files, _", CASES, ids=IDS)
def test_a_fault_gets_one_report(kineo, rule, mentions, files, _):
    found = reports(kineo, files, rule)
    assert [each["rule"] for each in found] == [rule]
    assert mentions in found[0]["message"]


@pytest.mark.parametrize("rule, _, __, files", CASES, ids=IDS)
def test_a_near_miss_gets_none(kineo, rule, _, __, files):
    assert reports(kineo, files, rule) == []


def test_every_rule_has_both(kineo):
    listed = {line.split()[0] for line in kineo("check", "--list-rules").stdout.splitlines()}
    assert listed == set(IDS)
