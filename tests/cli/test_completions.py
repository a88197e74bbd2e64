"""The shell completions: in step with --help, and working in each shell."""

import os
import shlex
import subprocess
import sys

import pytest

BASH = """
source "$1/kineo.bash"
read -ra COMP_WORDS <<<"$2"
[[ $2 != *' ' ]] || COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_kineo
printf '%s\\n' "${COMPREPLY[@]}"
"""

FISH = "source $argv[1]/kineo.fish; complete --do-complete $argv[2] | cut -f 1"

# Zsh completes only in its line editor, so this types the line, a tab, and a key that saves it.
ZSH = r"""
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload -U compinit; compinit -u -D"
zpty -w shell 'show() { print -r -- "$BUFFER" >line; exit }; zle -N show; bindkey "^G" show'
zpty -w shell 'print RE""ADY'
zpty -r shell output '*READY*'
zpty -w -n shell "$2"$'\t\a'
while zpty -r shell output; do :; done
print -r -- ${${=$(<line)}[-1]}
"""

SHELLS = {
    "bash": ["bash", "--norc", "-c", BASH, "bash"],
    "fish": ["fish", "--no-config", "-c", FISH],
    "zsh": ["zsh", "-f", "-c", ZSH, "zsh"],
}


def test_they_are_what_the_generator_makes(kineo, root, tmp_path):
    command = [sys.executable, "-B", str(root / "data/completions/generate.py"), kineo.binary]
    subprocess.run([*command, tmp_path], check=True)
    for name in "kineo.bash", "_kineo", "kineo.fish":
        kept = (root / "data/completions" / name).read_text()
        assert kept == (tmp_path / name).read_text(), f"run: {shlex.join(command)}"


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize(
    "line, word",
    [
        ("kineo unp", "unpack"),
        ("kineo her", "hero.plist"),
        ("kineo render her", "hero.plist"),
        ("kineo render --pingp", "--pingpong"),
        ("kineo render --filter n", "nearest"),
        ("kineo render --ease bounceO", "bounceOut"),
        ("kineo check --ignore frame-ov", "frame-overlap"),
        ("kineo hero.plist --termi", "--terminal"),
    ],
)
def test_a_shell_completes(kineo, root, tmp_path, shell, line, word):
    (tmp_path / "hero.plist").touch()
    path = os.path.dirname(kineo.binary) + os.pathsep + os.environ["PATH"]
    done = subprocess.run(
        [*SHELLS[shell], root / "data/completions", line],
        cwd=tmp_path,
        env={**kineo.environment, "PATH": path, "HOME": str(tmp_path), "TERM": "xterm"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.stdout.split() == [word], done.stderr
