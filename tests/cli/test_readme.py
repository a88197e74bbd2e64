"""The README's commands work as pasted, and the docs' links lead somewhere."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from play_rig import Display, wait_for

ROOT = Path(__file__).resolve().parents[2]
README = (ROOT / "README.md").read_text()
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", README, re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COMMANDS = [
    line for _, block in BLOCKS if block.startswith("kineo ") for line in block.splitlines()
]


def plays(command):
    return re.match(r"kineo (play|data\b)", command)


@pytest.fixture
def shell(kineo, tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    path = os.path.dirname(kineo.binary) + os.pathsep + os.environ["PATH"]
    return {"shell": True, "cwd": tmp_path, "env": {**kineo.environment, "PATH": path}}


def test_the_commands_succeed_in_their_order_without_a_warning(shell):
    for command in (line for line in COMMANDS if not plays(line)):
        before = set(shell["cwd"].rglob("*"))
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, **shell)
        assert done.returncode == 0, (command, done.stderr)
        assert "warning:" not in done.stderr, command
        assert (" -o " in command) == (set(shell["cwd"].rglob("*")) != before), command


@pytest.mark.parametrize("command", [c for c in COMMANDS if plays(c) and "--terminal" not in c])
def test_a_command_opens_a_window(shell, tmp_path, command):
    with Display(tmp_path) as display:
        shell["env"].update(display.variables, ASAN_OPTIONS="detect_leaks=0")
        viewer = subprocess.Popen(f"exec {command}", **shell)
        try:
            wait_for(lambda: bool(display.xdotool("search", "--name", "kineo")))
        finally:
            viewer.terminate()
        assert viewer.wait() in (0, -signal.SIGTERM)


def test_the_report_is_the_one_that_docs_check_has_tested():
    page = (ROOT / "docs/check.md").read_text()
    recipes = [block for _, block in BLOCKS if "assets" in block]
    assert len(recipes) == 1
    assert [recipe for recipe in recipes if recipe not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
