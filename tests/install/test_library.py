"""The installed library, as a program of someone else's uses it."""

import re
import shutil

import pytest

CONSUMER = """\
project('game', 'c')
kineo = dependency('kineo', fallback: 'kineo', default_options: ['default_library=static'])
executable('game', 'game.c', dependencies: kineo)
"""


@pytest.fixture
def build_example(run, prefix, tmp_path):
    """Gives a function that runs it. Only kineo.pc can be found, so it must need no other."""

    def build(name):
        source = prefix / "share/doc/kineo/examples" / f"{name}.c"
        flags = f"pkg-config --define-variable=prefix='{prefix}' --cflags --libs kineo"
        paths = {"PKG_CONFIG_LIBDIR": str(prefix / "lib/pkgconfig")}
        run("sh", "-c", f"cc '{source}' $({flags})", cwd=tmp_path, environment=paths)
        loader = {"LD_LIBRARY_PATH": str(prefix / "lib")}
        return lambda *words: run("./a.out", *words, cwd=tmp_path, environment=loader).stdout

    return build


@pytest.fixture
def exported(run, prefix):
    listing = run("nm", "--dynamic", "--defined-only", prefix / "lib/libkineo.so.0").stdout
    return {line.split()[-1] for line in listing.splitlines()}


def test_no_released_symbol_disappears(root, exported):
    released = set((root / "tests/install/symbols.txt").read_text().split())
    assert released - exported == set()
    assert exported - released == set(), "these are public for good once symbols.txt lists them"


def test_the_headers_declare_and_the_manual_describes_what_is_exported(prefix, exported):
    headers = "".join(path.read_text() for path in (prefix / "include/kineo").iterdir())
    assert set(re.findall(r"(kineo_\w+)\(", headers)) == exported
    manual = (prefix / "share/man/man3/libkineo.3").read_text()
    assert set(re.findall(r" Fn (kineo_\w+)", manual)) == exported


def test_it_has_a_soname_and_needs_no_display(run, prefix):
    headers = run("objdump", "-p", prefix / "lib/libkineo.so").stdout
    assert re.findall(r"SONAME +(\S+)", headers) == ["libkineo.so.0"]
    assert not re.search(r"NEEDED +lib(SDL|X11|wayland|chafa|fontconfig)", headers)


@pytest.mark.parametrize("compiler", ["cc -x c -std=c11", "c++ -x c++ -std=c++11"])
def test_each_header_compiles_alone(run, prefix, compiler):
    headers = list((prefix / "include/kineo").iterdir())
    assert headers
    strict = ("-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only")
    for header in headers:
        run(*compiler.split(), *strict, "-I", prefix / "include", header)


def test_the_render_example_writes_each_tick(build_example, prefix, tmp_path):
    # 10 frames of 0.07 s end on tick 42, or on the next if the clock rounds down.
    printed = build_example("render")(prefix / "share/kineo/demo/hero-animations.plist", "walk")
    pictures = [path.read_bytes() for path in tmp_path.glob("*.pam")]
    assert len(pictures) in (43, 44)
    assert len(set(pictures)) == 10
    assert printed == f"wrote {len(pictures)} pictures of 128x128\n"


def test_it_works_as_a_meson_subproject(run, unpack, tmp_path):
    sources = unpack(tmp_path / "subprojects/kineo")
    (tmp_path / "meson.build").write_text(CONSUMER)
    shutil.copy(sources / "examples/render.c", tmp_path / "game.c")
    run("meson", "setup", "build", "--buildtype=plain", "--wrap-mode=forcefallback", cwd=tmp_path)
    run("ninja", "-C", "build", "game", cwd=tmp_path)
    done = run("build/game", sources / "data/demo/hero.plist", cwd=tmp_path)
    assert "128x128" in done.stdout


def test_the_role_example_walks_and_then_attacks(build_example, prefix):
    lines = build_example("role")(prefix / "share/kineo/scenes/duel.json", "fox").splitlines()
    # The move lasts 0.5 s at 60 fps.
    assert "tick 0: commandQueued attack" in lines
    assert "tick 30: commandDone move" in lines
    assert "tick 30: commandStarted attack" in lines
    assert lines[-1] == "fox is idle"
