"""kineo as a stranger gets it: from the tarball, installed, with the sources gone."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, status=0, environment=(), **options):
    kept = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    done = subprocess.run(
        list(map(str, command)),
        env={**kept, **dict(environment)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        **options,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


@pytest.fixture(name="run", scope="session")
def run_fixture():
    return run


@pytest.fixture(scope="session")
def tarball(tmp_path_factory):
    """`meson dist` packs a commit, so the working tree is committed in a copy."""
    copy = tmp_path_factory.mktemp("checkout")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.stdout.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ("git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", "--all")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot")
    run("meson", "setup", "build", cwd=copy)
    run("meson", "dist", "-C", "build", "--no-tests", cwd=copy)
    (packed,) = (copy / "build/meson-dist").glob("kineo-*.tar.xz")
    kept = shutil.copy(packed, tmp_path_factory.mktemp("tarball"))
    shutil.rmtree(copy)
    return Path(kept)


@pytest.fixture(scope="session")
def unpack(tarball):
    def into(folder):
        folder.mkdir(parents=True)
        run("tar", "-xf", tarball, "--strip-components=1", "-C", folder)
        return folder

    return into


@pytest.fixture(scope="session")
def prefix(unpack, tmp_path_factory):
    """Installed under one prefix and then moved, so that no path can be built in."""
    work = tmp_path_factory.mktemp("install")
    sources = unpack(work / "sources")
    options = (f"--prefix={work / 'first'}", "--libdir=lib", "-Dwerror=true")
    run("meson", "setup", "build", *options, cwd=sources)
    run("meson", "install", "-C", "build", cwd=sources)
    shutil.rmtree(sources)
    return (work / "first").rename(work / "moved")


@pytest.fixture(scope="session")
def root():
    return ROOT
