"""The recipes of docs/batch.md, run as they stand there, and the depfiles that they rely on."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from batch_art import noise, tree, write_scene, write_sheet, write_walk

PAGE = (Path(__file__).resolve().parents[2] / "docs/batch.md").read_text()
BUILD_TOOLS = pytest.mark.parametrize("tool", ["make", "ninja"])


def recipes(heading):
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


@pytest.fixture
def shell(kineo, tmp_path):
    """The files of a small project, and a shell that finds the binary."""
    write_walk(tmp_path / "assets/hero.json", width=7)
    (tmp_path / "assets/hero.json").rename(tmp_path / "assets/hero.plist")
    write_walk(tmp_path / "assets/more/cat.json")
    write_scene(tmp_path / "assets/scene.json", size=[640, 360], duration=0.2)
    scene = tmp_path / "assets/scene.json"
    scene.write_text(scene.read_text().replace("hero.json", "more/cat.json"))
    environment = {key: value for key, value in kineo.environment.items() if "MAKE" not in key}
    environment["PATH"] = f"{os.path.dirname(kineo.binary)}:{environment['PATH']}"
    environment["PARALLEL_HOME"] = str(tmp_path)

    def run(script, status=0):
        command = ["bash", "-e", "-o", "pipefail", "-c", script]
        options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        done = subprocess.run(command, cwd=tmp_path, env=environment, **options)
        assert bool(done.returncode) == bool(status), done.stdout + done.stderr
        return done.stdout

    return run


def test_a_whole_folder(shell, tmp_path):
    shell(*recipes("A whole folder"))
    assert len(tree(tmp_path / "frames")) == 6
    assert list(tree(tmp_path / "previews")) == ["hero/walk.webp", "scene/scene.webp"]
    assert list(tree(tmp_path / "overview")) == ["hero.png", "scene.png"]


def test_video(shell):
    for recipe in recipes("Video with ffmpeg"):
        shell(recipe)
    probe = "ffprobe -v error -show_entries stream=width,height,nb_frames -of csv=p=0"
    assert shell(f"{probe} scene.mp4; {probe} walk.mp4").split() == ["640,360,6", "8,4,36"]


@pytest.mark.parametrize("inputs", ["assets", "assets/scene.json"])
def test_shards_under_gnu_parallel_are_the_whole(shell, tmp_path, inputs):
    shell(recipes("GNU parallel on one machine")[0].replace("assets", inputs))
    shell(f"kineo render {inputs} -o whole")
    assert tree(tmp_path / "out") == tree(tmp_path / "whole") != {}


def test_the_steps_of_the_ci_matrix_are_the_whole(shell, tmp_path):
    (workflow,) = recipes("A CI matrix")
    step = re.search(r"- run: (.*)", workflow)[1]
    for shard in json.loads(re.search(r"shard: (\[.*\])", workflow)[1]):
        shell(step.replace("${{ matrix.shard }}", str(shard)))
    shell("kineo render assets -o whole")
    assert tree(tmp_path / "out") == tree(tmp_path / "whole") != {}


@pytest.fixture
def build(shell, tmp_path, tool):
    """Builds, and returns the outputs that were made."""
    file = tmp_path / {"make": "Makefile", "ninja": "build.ninja"}[tool]
    file.write_text(*recipes(tool.title()))
    return lambda status=0: set(re.findall(r"-o (\S+) --depfile", shell(tool, status)))


def touch_after_build(folder, path):
    """The clock that dates files moves in steps, so wait for the next."""
    built = max((folder / output).stat().st_mtime_ns for output in ("out", "walk.gif"))
    os.utime(folder / path)
    while (folder / path).stat().st_mtime_ns <= built:
        os.utime(folder / path)


@BUILD_TOOLS
def test_a_build_follows_what_was_read_and_nothing_else(build, tmp_path):
    (tmp_path / "assets/notes.txt").touch()
    assert build() == {"out", "walk.gif"}
    assert build() == set()
    for path, rebuilt in [
        ("assets/notes.txt", set()),
        ("assets/hero.png", {"out", "walk.gif"}),
        ("assets/more/cat.png", {"out"}),
    ]:
        touch_after_build(tmp_path, path)
        assert build() == rebuilt
        assert build() == set()

    write_walk(tmp_path / "assets/more/dog.json")
    touch_after_build(tmp_path, "assets/more")
    assert build() == {"out"} and (tmp_path / "out/more/dog").is_dir()
    for file in tmp_path.glob("assets/more/dog.*"):
        file.unlink()
    assert build() == {"out"}


@BUILD_TOOLS
def test_a_failed_build_is_tried_again(build, tmp_path):
    write_walk(tmp_path / "assets/dog.json")
    (tmp_path / "assets/dog.png").unlink()
    assert "out" in build(status=1)
    assert "out" in build(status=1)


@BUILD_TOOLS
def test_awkward_names_survive_the_depfile(build, tmp_path):
    names = ["two words", "no#1", "$(cost)", "a:b", "100%", "(new)", "走"]
    for name in names:
        write_sheet(tmp_path / f"assets/{name}.json", {"a": noise(1)})
    build()
    assert build() == set()
    for name in names:
        touch_after_build(tmp_path, f"assets/{name}.png")
        assert build() == {"out"}


@BUILD_TOOLS
@pytest.mark.parametrize("name", ["a;touch ran;", "a=b", "a[1]", "a\n\ttouch ran\n"])
def test_a_name_that_a_rule_cannot_hold_always_rebuilds(build, tmp_path, name):
    write_sheet(tmp_path / f"assets/{name}.json", {"a": noise(1)})
    build()
    assert build() == {"out"} and not list(tmp_path.glob("ran*"))


@pytest.mark.parametrize("mark", "<>^`'\"&")
def test_a_name_that_only_make_reads_is_kept_with_a_warning(kineo, tmp_path, mark):
    write_sheet(tmp_path / f"a{mark}b.json", {"a": noise(1)})
    said = kineo("render", f"a{mark}b.json", "-o", "made", "--depfile", "made.d").stderr
    assert f"cannot read the {mark} of" in said
    assert f"a{mark}b.png" in (tmp_path / "made.d").read_text()


def test_a_patterns_rule_is_named_after_the_depfile(shell, tmp_path):
    shell("kineo render assets/hero.plist -o '{index}.png' --depfile list.json.d")
    assert (tmp_path / "list.json.d").read_text().startswith("list.json: \\\n  assets/hero.plist")
