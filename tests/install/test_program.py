"""The installed program and its package."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

DEMO = "share/kineo/demo/hero-animations.plist"
RUN_TIME_LIBRARIES = (
    "libSDL2-2.0.so.0",
    "libSDL2_image-2.0.so.0",
    "libSDL2_ttf-2.0.so.0",
    "libfontconfig.so.1",
    "libchafa.so.0",
)


def assert_renders_the_demo(run, prefix, folder, environment=()):
    command = (prefix / "bin/kineo", "render", prefix / DEMO, "-a", "walk", "-o", "out")
    run(*command, cwd=folder, environment=environment)
    pictures = [Image.open(path) for path in (folder / "out/walk").iterdir()]
    assert [picture.size for picture in pictures] == [(128, 128)] * 10
    assert all(picture.getbbox() for picture in pictures)


@pytest.fixture
def without_libraries(tmp_path):
    """An empty file ahead of a library makes loading it fail."""
    (tmp_path / "lib").mkdir()
    for name in RUN_TIME_LIBRARIES:
        for spelling in name, name.rpartition(".")[0]:
            (tmp_path / "lib" / spelling).touch()
    return {"LD_LIBRARY_PATH": str(tmp_path / "lib")}


@pytest.fixture
def display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    yield {"DISPLAY": ":" + server.stdout.readline().strip()}
    server.terminate()
    server.wait()


@pytest.mark.parametrize(
    "path",
    [
        "share/man/man1/kineo.1",
        "share/man/man3/libkineo.3",
        "share/man/man5/kineo-scene.5",
        "share/man/man7/kineo-check.7",
        "share/bash-completion/completions/kineo",
        "share/zsh/site-functions/_kineo",
        "share/fish/vendor_completions.d/kineo.fish",
        "share/kineo/scene.schema.json",
    ],
)
def test_it_installs(prefix, path):
    assert (prefix / path).stat().st_size


def test_it_renders_from_any_folder(run, prefix, tmp_path):
    assert_renders_the_demo(run, prefix, tmp_path)


def test_the_installed_scenes_find_their_art(run, prefix):
    run(prefix / "bin/kineo", "check", "--strict", prefix / "share/kineo/scenes")


def test_its_window_opens(run, prefix, display):
    command = (prefix / "bin/kineo", "play", prefix / DEMO, "-a", "hurt", "--loops", "1")
    run(*command, environment=display, timeout=60)


def test_it_renders_and_checks_without_sdl(run, prefix, tmp_path, without_libraries):
    assert_renders_the_demo(run, prefix, tmp_path, without_libraries)
    run(prefix / "bin/kineo", "check", prefix / DEMO, environment=without_libraries)


@pytest.mark.parametrize(
    "words, package",
    [(["play"], "libsdl2-2.0-0"), (["render", "--contact-sheet", "-o", "a.png"], "libsdl2-ttf")],
)
def test_what_needs_sdl_says_what_to_install(
    run, prefix, tmp_path, without_libraries, display, words, package
):
    done = subprocess.run(
        [prefix / "bin/kineo", *words, prefix / DEMO],
        env={**without_libraries, **display},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert package in done.stderr


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian's package database")
def test_the_package_names_its_libraries_and_works_unpacked(run, root, tmp_path):
    package = Path(run(root / "dev", "package").stdout.splitlines()[-1])
    assert re.fullmatch(r"build/kineo_[\d.]+_\w+\.deb", str(package.relative_to(root)))
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    assert_renders_the_demo(run, tmp_path / "root/usr", tmp_path)

    def assert_field_covers(field, libraries):
        named = run("dpkg-deb", "--field", package, field).stdout
        for library in libraries:
            found = run("dpkg-query", "--search", f"*/{library}").stdout
            owners = {line.split(":")[0] for line in found.splitlines()}
            assert owners & set(re.split(r"[\s,]+", named)), library

    headers = run("objdump", "-p", tmp_path / "root/usr/bin/kineo").stdout
    assert_field_covers("Depends", re.findall(r"NEEDED +(lib\S+)", headers))
    assert_field_covers("Recommends", RUN_TIME_LIBRARIES)
