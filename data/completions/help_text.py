"""Read kineo's commands and flags from its --help."""

import re
import subprocess
from dataclasses import dataclass

FLAG = re.compile(r"  (?:-(\w), |    )--([\w-]+)(?: (\S+))?(?:  +(.*))?")
CONTINUATION = " " * 20


@dataclass
class Flag:
    name: str
    letter: str  # empty if it has none
    value: str  # as in FILE or nearest|linear; empty for a switch
    help: str

    def spellings(self) -> list[str]:
        return [f"-{self.letter}"] * bool(self.letter) + [f"--{self.name}"]


@dataclass
class Command:
    name: str
    summary: str
    flags: list[Flag]


def help_of(*words: str) -> str:
    return subprocess.run([*words, "--help"], check=True, capture_output=True, text=True).stdout


def read_flags(text: str) -> list[Flag]:
    flags: list[Flag] = []
    for line in text.partition("\nexamples:")[0].splitlines():
        if match := FLAG.fullmatch(line):
            letter, name, value, words = match.groups("")
            flags.append(Flag(name, letter, value, words))
        elif flags and line.startswith(CONTINUATION):
            flags[-1].help = f"{flags[-1].help} {line.strip()}".strip()
    return flags


def read_commands(kineo: str) -> list[Command]:
    listing = help_of(kineo).partition("commands:\n")[2].partition("\n\n")[0]
    rows = (line.split(maxsplit=1) for line in listing.splitlines())
    return [Command(name, summary, read_flags(help_of(kineo, name))) for name, summary in rows]
