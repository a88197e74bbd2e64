"""Bring the RULES section of man/kineo-check.7 up to date with `kineo check --explain`.

usage: check_manual.py KINEO_BINARY
"""

import re
import subprocess
import sys
import textwrap
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "man/kineo-check.7"


def ask(kineo, *flags):
    return subprocess.check_output([kineo, "check", *flags], text=True)


def as_roff(paragraph):
    lines = []
    for sentence in re.split(r"(?<=\.) ", " ".join(paragraph.split())):
        sentence = re.sub(r"(?<= )--?(?=\w)", lambda dashes: "\\-" * len(dashes[0]), sentence)
        lines += textwrap.wrap(sentence, 78, break_on_hyphens=False)
    return lines


def rule_as_roff(kineo, name):
    title, why, fix = ask(kineo, "--explain", name).split("\n\n")
    severity = re.match(r"\S+ \((\w+)\)", title)[1]
    return [f".It Ic {name} Pq {severity}", *as_roff(why), ".Pp", *as_roff(fix)]


def current_page(kineo):
    lines = [".Sh RULES", '.\\" Written by tests/check_manual.py from src/check/explain.c.']
    lines.append(".Bl -tag -width 4n")
    for row in ask(kineo, "--list-rules").splitlines():
        lines += rule_as_roff(kineo, row.split()[0])
    section = "\n".join([*lines, ".El", ""])
    return re.sub(r"(?ms)^\.Sh RULES\n.*?(?=^\.Sh )", lambda _: section, PAGE.read_text())


if __name__ == "__main__":
    PAGE.write_text(current_page(sys.argv[1]))
