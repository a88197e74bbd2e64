"""One timed run of a command."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Cost:
    cpu: float
    peak_mb: float


def measure(*command):
    """Bad files in a folder are part of the work, so exit 1 is no failure."""
    with tempfile.NamedTemporaryFile("r") as report:
        timer = ["/usr/bin/time", "-q", "-f", "%U %S %M", "-o", report.name]
        done = subprocess.run([*timer, *command], stderr=subprocess.PIPE, text=True)
        if done.returncode not in (0, 1):
            raise SystemExit(done.stderr)
        user, system, kilobytes = map(float, Path(report.name).read_text().split())
    return Cost(user + system, kilobytes * 1024 / 1e6)
