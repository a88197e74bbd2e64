"""Aseprite's own files. Each expected pixel is worked out from the formulas of its exporter."""

import json
import random

import pytest
from art_files import (
    BACKGROUND, GROUPS_APART, OPACITY_COUNTS, REFERENCE, VISIBLE, animations, aseprite, cel, cel_of,
    chunk, layer, link, mutations, old_palette, palette, pivot_slice, samples, tags, tilemap,
    tileset, unpacked,
)
from PIL import Image
from small_assets import plist_frame, plist_sheet, write

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4
CLEAR = (0, 0, 0, 0)
APART = OPACITY_COUNTS | GROUPS_APART


def pixels(kineo, data, *flags):
    (kineo.folder / "a.aseprite").write_bytes(data)
    return unpacked(kineo, "a.aseprite", *flags)


def stack(*layers, **options):
    """One pixel, in which the layers that are no groups are red, green and blue in turn."""
    colours = iter([RED, GREEN, BLUE])
    cels = [cel(number, [next(colours)]) for number, each in enumerate(layers) if each[8] != 1]
    return aseprite([[*layers, *cels]], **options)


@pytest.mark.parametrize("data, wanted", [
    (stack(layer(), layer(flags=0)), RED),
    (stack(layer(), layer(flags=VISIBLE | REFERENCE)), RED),
    (stack(layer(), layer(kind=1, flags=0), layer(level=1)), RED),
    (stack(layer(), layer(opacity=0), flags=0), GREEN),
    (stack(layer(), layer(opacity=51)), (204, 51, 0, 255)),
    (stack(layer(flags=VISIBLE | BACKGROUND, opacity=0)), RED),
    # A group's opacity and mode count only where groups are composed apart.
    (stack(layer(), layer(kind=1, opacity=0), layer(level=1)), GREEN),
    (stack(layer(), layer(kind=1, opacity=51), layer(level=1), layer(level=1), flags=APART),
     (204, 0, 51, 255)),
    (stack(layer(), layer(kind=1, mode=16), layer(kind=1, level=1), layer(level=2),
           layer(level=1, mode=16), flags=APART), WHITE),
    (stack(layer(), layer(kind=1), layer(level=1, mode=1), flags=APART), GREEN),
    (stack(layer(), layer(kind=1), layer(level=1, mode=1)), (0, 0, 0, 255)),
])
def test_layers_are_flattened(kineo, data, wanted):
    assert pixels(kineo, data) == [[wanted]]


@pytest.mark.parametrize("first, z, flags, wanted", [
    (VISIBLE, 1, 1, GREEN), (VISIBLE, 2, 1, RED), (VISIBLE | BACKGROUND, 9, 1, GREEN),
    (VISIBLE, 1, APART, RED),
])
def test_z_moves_a_cel_past_layers_or_among_siblings(kineo, first, z, flags, wanted):
    chunks = [layer(flags=first), layer(kind=1), layer(level=1), cel(0, [RED], z=z),
              cel(2, [GREEN])]
    assert pixels(kineo, aseprite([chunks], flags=flags)) == [[wanted]]


def test_a_link_has_its_own_place_and_cels_are_clipped(kineo):
    frames = [[layer(), cel(0, [RED, GREEN, BLUE], raw=True, x=-1)], [link(0, 0, x=1)], [],
              [link(0, 2)], [cel(0, [RED], y=-1), chunk(0x7777, b"unknown")]]
    assert pixels(kineo, aseprite(frames, (2, 1), ratio=(2, 1))) == [
        [GREEN, BLUE], [CLEAR, RED], [CLEAR] * 2, [CLEAR] * 2, [CLEAR] * 2]


def test_indexes_mix_nothing_and_follow_a_changing_palette(kineo):
    first = [palette([WHITE, RED, (0, 255, 0, 128)], size=3), layer(), layer(opacity=9, mode=1),
             cel(0, [1, 1, 1, 0]), cel(1, [2, 0, 3, 0])]
    second = [palette([BLUE], first=1), old_palette([(9, 9, 9)] * 3), link(0, 0)]
    assert pixels(kineo, aseprite([first, second], (4, 1), depth=8)) == [
        [(0, 255, 0, 128), RED, RED, CLEAR], [BLUE, BLUE, BLUE, CLEAR]]


def test_a_background_shows_the_transparent_index_and_six_bits_widen(kineo):
    chunks = [old_palette([(63, 32, 0)], 0x0011), layer(flags=VISIBLE | BACKGROUND), cel(0, [0])]
    assert pixels(kineo, aseprite([chunks], depth=8)) == [[(255, 130, 0, 255)]]


# On 100: 200 x 100 / 255 is 78, and exclusion, which stands in for addition, is 300 - 2 x 78.
@pytest.mark.parametrize("mode, grey", [(0, 200), (1, 78), (12, 200), (16, 144), (17, 0)])
def test_grey_has_modes_of_its_own(kineo, mode, grey):
    chunks = [layer(), layer(mode=mode), cel(0, [(100, 255)]), cel(1, [(200, 255)])]
    assert pixels(kineo, aseprite([chunks], depth=16)) == [[(grey, grey, grey, 255)]]


def test_an_unknown_mode_is_drawn_as_normal_with_a_warning(kineo):
    assert pixels(kineo, stack(layer(), layer("glow", mode=77))) == [[GREEN]]
    assert "'glow' has the unknown blend mode 77" in kineo("info", "a.aseprite").stderr


@pytest.mark.parametrize("word, wanted", [
    (1, [RED, GREEN, BLUE, WHITE]), (0x80000001, [GREEN, RED, WHITE, BLUE]),
    (0x40000001, [BLUE, WHITE, RED, GREEN]), (0x20000001, [RED, BLUE, GREEN, WHITE]),
    (0xA0000001, [BLUE, RED, WHITE, GREEN]), (0, [CLEAR] * 4), (2, [CLEAR] * 4),
])
def test_tiles_are_flipped(kineo, word, wanted):
    chunks = [tileset(2, 2, [RED] * 5 + [GREEN, BLUE, WHITE]), layer(kind=2), tilemap(0, [word])]
    assert pixels(kineo, aseprite([chunks], (2, 2))) == [wanted]


def test_a_tileset_in_another_file_is_refused_unless_its_layer_is_ignored(kineo):
    chunks = [tileset(1, 1, [RED], flags=5), layer("map", kind=2), tilemap(0, [1])]
    assert pixels(kineo, aseprite([chunks]), "--ignore-layer", "map") == [[CLEAR]]
    assert "layer 'map' is in another file" in kineo("info", "a.aseprite", status=1).stderr


@pytest.mark.parametrize("flags, wanted", [
    (["--layer", "back"], RED), (["--layer", "body"], GREEN), (["--layer", "body/hat"], BLUE),
    (["--layer", "h*"], BLUE), (["--ignore-layer", "body"], RED),
    (["--layer", "*", "--ignore-layer", "hat"], GREEN), (["--ignore-layer", "b*"], CLEAR),
])
def test_flags_choose_layers(kineo, flags, wanted):
    data = stack(layer("back"), layer("body", kind=1), layer("arm", level=1),
                 layer("hat", flags=0, level=1))
    assert pixels(kineo, data, *flags) == [[wanted]]
    said = kineo("info", "a.aseprite", "--layer", "leg", status=1).stderr
    assert "no layer matches 'leg'" in said and "'body/arm'" in said


@pytest.mark.parametrize("direction, repeat, order, loops", [
    (0, 0, "012", 1), (0, 3, "012", 3), (1, 2, "210", 2), (2, 0, "0121", 1), (2, 1, "012", 1),
    (2, 3, "0121012", 1), (3, 0, "2101", 1), (3, 2, "21012", 1), (9, 0, "012", 1),
])
def test_a_tag_has_a_direction_and_a_repeat(kineo, direction, repeat, order, loops):
    frames = [[tags(("go", 0, 2, direction, repeat))], [], [], []]
    (kineo.folder / "a.ase").write_bytes(aseprite(frames, times=[50, 0, 200, 1]))
    seconds = {"0": 0.05, "1": 0.07, "2": 0.2}
    assert animations(kineo, "a.ase") == {"go": ([(each, seconds[each]) for each in order], loops)}


def test_a_tag_out_of_range_is_an_error(kineo):
    (kineo.folder / "a.ase").write_bytes(aseprite([[tags(("go", 0, 1, 0, 0))]]))
    assert "[tag-out-of-range]" in kineo("check", "a.ase", status=1).stdout


@pytest.mark.parametrize("centre", [False, True])
def test_a_pivot_is_the_anchor_while_its_slice_is_there(kineo, centre):
    keys = [(1, 2, 1, 4, 4, 1, 2), (3, 0, 0, 0, 0, 0, 0), (4, 0, 0, 1, 1, 10, 0)]
    frames = [[pivot_slice(*keys, centre=centre)], [], [], [], []]
    (kineo.folder / "a.ase").write_bytes(aseprite(frames, (10, 4)))
    listed = json.loads(kineo("info", "a.ase", "--json").stdout)["frames"]
    assert [each.get("anchor") for each in listed] == [None, [0.3, 0.25], [0.3, 0.25], None, [1, 1]]


def test_a_scene_loads_two_files_whose_frames_have_the_same_numbers(kineo):
    nodes = [{"name": "n", "actions": [{"do": "animate", "animation": "b"}]}]
    write(kineo.folder, {"a.ase": stack(layer()), "b.ase": stack(layer(), layer()), "s.json": {
        "kineo": 1, "load": ["a.ase", "b.ase"], "nodes": nodes}})
    assert kineo("check", "s.json").stdout == ""


def export(kineo, names, colours):
    picture = Image.new("RGBA", (len(colours), 1))
    picture.putdata(colours)
    picture.save(kineo.folder / "frog.png")
    frames = {name: plist_frame((x, 0, 1, 1)) for x, name in enumerate(names)}
    write(kineo.folder, {"frog.plist": plist_sheet(frames, size=f"{{{len(colours)},1}}")})


@pytest.mark.parametrize("names", [
    ["run_1.png", "run_2.png", "idle_1.png"], ["frog 0.ase", "frog 1.ase", "frog 2.ase"],
    ["1.png", "2.png", "3.png"],
])
def test_diff_says_whether_an_export_is_stale(kineo, names):
    first = [layer(), tags(("run", 0, 1, 1, 0), ("idle", 2, 2, 0, 0)), cel(0, [RED])]
    data = aseprite([first, [cel(0, [GREEN])], [cel(0, [BLUE])]], times=[30, 40, 50])
    (kineo.folder / "frog.aseprite").write_bytes(data)
    export(kineo, names, [RED, GREEN, BLUE])
    kineo("diff", "frog.aseprite", "frog.plist")
    export(kineo, names, [RED, WHITE, BLUE])
    said = kineo("diff", "frog.plist", "frog.aseprite", "--json", status=1).stdout
    assert [(each["change"], each["name"]) for each in json.loads(said)["changes"]] == [
        ("repainted", names[1])]


def test_listing_inflates_no_cel_but_check_and_unpack_name_the_damaged_one(kineo):
    damaged = cel_of(2, b"\1\0\1\0 no zlib stream", 0)
    (kineo.folder / "a.ase").write_bytes(aseprite([[layer("ink"), cel(0, [RED])], [damaged]]))
    assert kineo("info", "a.ase").stderr == ""
    assert "layer 'ink' in frame 1" in kineo("check", "a.ase", status=1).stdout
    assert "layer 'ink' in frame 1" in kineo("unpack", "a.ase", "-o", "out", status=1).stderr
    assert (kineo.folder / "out/0.png").exists()


@pytest.mark.parametrize("data, mentions", [
    (b"", "empty"), (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    (aseprite([[]])[:100], "cut short in its header"),
    (aseprite([[layer()], [cel(0, [RED])]])[:-1], "cut short in frame 1 of 2"),
    (aseprite([[], [chunk(0x2004, b"\0")]]), "a layer chunk of frame 1 is too short"),
    (aseprite([[b"\xff\0\0\0\0\0"]]), "chunk 0 of frame 0 does not fit"),
    (aseprite([[cel(3, [RED])]]), "frame 0 has a cel for layer 3"),
    (aseprite([[]], depth=24), "24 bits"),
    (aseprite([[layer(), cel_of(2, b"\xff\x3f\xff\x3f tiny", 0)]]), "cannot hold"),
    (aseprite([[]] * 100, (16384, 16384)), "limit of 4 gigapixels"),
    (aseprite([[layer(kind=1, level=each) for each in range(70)]]), "64 deep"),
])
def test_a_bad_file_is_refused_with_its_cause(kineo, data, mentions):
    (kineo.folder / "a.aseprite").write_bytes(data)
    said = kineo("unpack", "a.aseprite", "-o", "out", status=1).stderr
    assert said.startswith("a.aseprite: error: ") and mentions in said


@pytest.mark.parametrize("name", [each for each in samples() if each.endswith(".aseprite")])
def test_a_mutant_that_passes_check_unpacks_and_any_other_is_named(kineo, name):
    mutations(kineo, name, random.Random(name))
