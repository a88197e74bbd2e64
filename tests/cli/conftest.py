"""Fixtures for tests of the real binary, which the KINEO variable names."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.path.abspath(os.environ.get("KINEO", ROOT / "build/kineo"))
TIMEOUT_SECONDS = 120
HIDDEN = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "NO_COLOR")


class Kineo:
    """Runs the binary in one folder, without a display."""

    def __init__(self, folder):
        self.binary = BINARY
        self.folder = folder
        self.environment = {key: value for key, value in os.environ.items() if key not in HIDDEN}

    def __call__(self, *arguments, status=0, **options):
        """Output that is not UTF-8 fails the test, as does another exit status."""
        defaults = {
            "cwd": self.folder,
            "env": self.environment,
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "encoding": "utf-8",
            "timeout": TIMEOUT_SECONDS,
        }
        done = subprocess.run([self.binary, *map(str, arguments)], **{**defaults, **options})
        assert done.returncode in (status if isinstance(status, tuple) else (status,)), done.stderr
        return done


@pytest.fixture
def kineo(tmp_path):
    return Kineo(tmp_path)


@pytest.fixture
def root():
    """The top of the project."""
    return ROOT
