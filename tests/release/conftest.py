"""The archives in dist/, each unpacked in a folder whose name needs care."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def unpack(pattern, folder):
    archive = max((ROOT / "dist").glob(pattern), key=os.path.getmtime)
    shutil.unpack_archive(archive, folder)
    return next(folder.glob("kineo-*"))


def run(command, status=0, **options):
    options = {"stdin": subprocess.DEVNULL, "timeout": 120, **options}
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode in (status if isinstance(status, tuple) else (status,)), done.stderr
    return done


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """Wine's environment. Its services start here, or they would keep a test's pipes open."""
    environment = {**os.environ, "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
                   "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}
    environment.pop("DISPLAY", None)
    silent = {"env": environment, "stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL,
              "stderr": subprocess.DEVNULL, "timeout": 300}
    subprocess.run(["wineserver", "-p"], **silent)
    subprocess.run(["wineboot", "-i"], check=True, **silent)
    yield environment
    subprocess.run(["wineserver", "-k"], **silent)


@pytest.fixture(scope="session")
def windows_home(tmp_path_factory):
    return unpack("kineo-*-windows-x64.zip", tmp_path_factory.mktemp("windows") / "Zoë's tools")


@pytest.fixture
def windows(wine, windows_home, tmp_path):
    return lambda *words, **options: run(["wine", windows_home / "bin/kineo.exe", *words],
                                         env=wine, cwd=tmp_path, **options)


@pytest.fixture
def linux(tmp_path):
    """Runs it in a root that holds nothing else but the C library, and the test's files."""
    files = run(["dpkg-query", "-L", "libc6"]).stdout.splitlines()
    for path in filter(os.path.isfile, files):
        (tmp_path / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, tmp_path / path[1:])
    home = unpack("kineo-*-linux-x86_64.tar.gz", tmp_path / "my tools")
    # The loader and the program learn where they are from this link, and nothing else in /proc.
    program = "/" / (home / "bin/kineo").relative_to(tmp_path)
    (tmp_path / "proc/self").mkdir(parents=True)
    (tmp_path / "proc/self/exe").symlink_to(program)
    enter = ["unshare", "--map-root-user"] * (os.geteuid() != 0) + ["/usr/sbin/chroot", tmp_path]
    return lambda *words, **options: run([*enter, program, *words], **options)
