"""unpack: the pixels, and where they go."""

import io
import json

import numpy as np
import pytest
from batch_art import noise, pixels, same, series, tree, write_moves, write_sheet, write_walk
from PIL import Image


def test_frames_come_out_upright_with_or_without_their_margins(kineo, tmp_path):
    frames = write_sheet(tmp_path / "s.json", {"a.png": noise(1), "b.png": noise(2)}, (1, 2, 3, 4))
    kineo("unpack", "s.json", "-o", "whole")
    kineo("unpack", "s.json", "-o", "trimmed", "--trimmed")
    assert same(series(tmp_path / "whole"), [np.pad(f, ((2, 4), (1, 3), (0, 0))) for f in frames])
    assert same(series(tmp_path / "trimmed"), frames)


def test_a_file_has_its_frames_name_and_folders(kineo, tmp_path):
    names = ["plain", "ui/ok.png", "photo.jpg", "v1.2", "走 1.png"]
    write_sheet(tmp_path / "s.json", {name: noise(1) for name in names})
    assert not kineo("unpack", "s.json", "-o", "out").stderr
    expected = {"plain.png", "ui/ok.png", "photo.png", "v1.2.png", "走 1.png"}
    assert set(tree(tmp_path / "out")) == expected


def test_awkward_names_stay_inside_and_apart(kineo, tmp_path):
    names = ["../../up.png", f"{tmp_path}/abs.png", "..\\win.png", "..", "a", "a.png", "A.png"]
    names += ["a.png/b", "./a.png", "x" * 300 + "1", "x" * 300 + "2", "esc\x1b[2J.png"]
    frames = write_sheet(tmp_path / "s.json", {name: noise(i) for i, name in enumerate(names)})
    done = kineo("unpack", "s.json", "-o", "deep/er/out")
    assert "warning" in done.stderr and "\x1b" not in done.stderr

    listed = json.loads(kineo("info", "s.json", "--json").stdout)["frames"]
    files = [f"deep/er/out/{frame['file']}" for frame in listed]
    assert set(tree(tmp_path)) == {"s.json", "s.png", *files}
    assert len({file.lower() for file in files}) == len(names)
    assert same([pixels(tmp_path / file) for file in files], frames)


def test_several_sheets_get_a_folder_each(kineo, tmp_path):
    for sheet in ("art/hero.json", "art/deep/cat.json", "other/hero.json"):
        write_sheet(tmp_path / sheet, {"a.png": noise(1)})
    kineo("unpack", "art", "other/hero.json", "-o", "out")
    assert set(tree(tmp_path / "out")) == {"deep/cat/a.png", "hero/a.png", "hero~2/a.png"}


def test_a_frame_and_a_sheet_in_a_subfolder_do_not_share_a_file(kineo, tmp_path):
    frames = write_sheet(tmp_path / "art/ui.json", {"icons/ok.png": noise(1)})
    frames += write_sheet(tmp_path / "art/ui/icons.json", {"ok.png": noise(2)})
    assert "warning" in kineo("unpack", "art", "-o", "out").stderr
    written = {pixels(tmp_path / "out" / file).tobytes() for file in tree(tmp_path / "out")}
    assert written == {frame.tobytes() for frame in frames}


def test_an_animation_file_stands_for_its_sheets(kineo, tmp_path):
    frames = write_walk(tmp_path / "hero.json")
    write_moves(tmp_path)
    kineo("unpack", "moves.plist", "-o", "out")
    assert same(series(tmp_path / "out"), frames)


@pytest.mark.parametrize("out", [".", "link"])
def test_an_input_is_never_overwritten(kineo, tmp_path, out):
    write_sheet(tmp_path / "s.json", {"a.png": noise(1), "s.png": noise(2)})
    before = tree(tmp_path)
    (tmp_path / "link").symlink_to(".")
    assert "overwrite an input" in kineo("unpack", "s.json", "-o", out, status=2).stderr
    (tmp_path / "link").unlink()
    assert tree(tmp_path) == before


def test_a_link_in_the_folder_is_replaced_not_followed(kineo, tmp_path):
    write_sheet(tmp_path / "s.json", {"a.png": noise(1)})
    (tmp_path / "precious").write_text("kept")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/a.png").symlink_to("../precious")
    kineo("unpack", "s.json", "-o", "out")
    assert (tmp_path / "precious").read_text() == "kept"


def test_a_frame_outside_its_texture_costs_only_itself(kineo, tmp_path):
    write_walk(tmp_path / "s.json")
    sheet = json.loads((tmp_path / "s.json").read_text())
    sheet["frames"][1]["frame"]["x"] = 500
    (tmp_path / "s.json").write_text(json.dumps(sheet))
    assert kineo("unpack", "s.json", "-o", "out", status=1).stderr.count("error:") == 1
    assert list(tree(tmp_path / "out")) == ["walk_1.png", "walk_3.png"]


def test_small_files_are_no_larger_than_pillows(kineo, tmp_path, root):
    for compression in ("fast", "small"):
        sheet = root / "data/demo/props.plist"
        kineo("unpack", sheet, "--compression", compression, "-o", compression)
    assert same(series(tmp_path / "small"), series(tmp_path / "fast"))
    for name, ours in tree(tmp_path / "small").items():
        theirs = io.BytesIO()
        Image.fromarray(pixels(tmp_path / "small" / name)).save(theirs, "png")
        assert len(ours) <= theirs.tell(), name
