"""kineo(1) says what --help says."""

import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "data/completions"))

from help_text import read_commands  # noqa: E402

MANUAL = (ROOT / "man/kineo.1").read_text()


@pytest.fixture
def commands(kineo):
    return read_commands(kineo.binary)


def test_it_describes_each_flag_and_no_other(commands):
    items = "".join(re.findall(r"^\.It Fl .*", MANUAL, re.MULTILINE))
    described = set(re.findall(r"Fl (-[\w-]+|\w)(?![\w-])", items.replace(".It", " ")))
    flags = [flag for command in commands for flag in command.flags]
    offered = {spelling[1:] for flag in flags for spelling in flag.spellings()}
    assert described == offered | {"-version", "V"}


def test_it_has_a_section_for_each_command(commands):
    sections = re.findall(r"^\.Ss kineo (\w+)", MANUAL, re.MULTILINE)
    assert sections == [command.name for command in commands]
