"""Write the completions for bash, zsh and fish from kineo's --help.

usage: generate.py KINEO [FOLDER]
"""

import re
import shlex
import sys
from pathlib import Path

from help_text import Command, Flag, read_commands

NOTICE = "# Made by generate.py from kineo's --help."

# What kineo itself lists, one a line with the name first.
CURVES = "kineo ease"
RULES = "kineo check --list-rules"


def lister(flag: Flag) -> str:
    return CURVES if flag.name == "ease" else RULES if flag.value == "RULE" else ""


def choices(flag: Flag) -> str:
    return flag.value.replace("|", " ") if "|" in flag.value else ""


def takes_folder(flag: Flag) -> bool:
    return flag.value == "DIR"


def takes_file(flag: Flag) -> bool:
    return flag.value.startswith(("FILE", "OUT", "PATH"))


def brief(flag: Flag) -> str:
    return re.split(r"; | \(", flag.help)[0]


def bash_value(flag: Flag) -> str:
    if lister(flag):
        return f"_kineo_listed {lister(flag)}"
    if choices(flag):
        return f"_kineo_words '{choices(flag)}'"
    return "_kineo_paths -d" if takes_folder(flag) else "_kineo_paths -f" * takes_file(flag) or ":"


def bash_command(command: Command) -> str:
    values = "".join(
        f"    {' | '.join(flag.spellings())}) {bash_value(flag)} ;;\n"
        for flag in command.flags
        if flag.value
    )
    flags = " ".join(f"--{flag.name}" for flag in command.flags)
    operand = f"_kineo_listed {CURVES}" if command.name == "ease" else "_kineo_paths -f"
    return f"""
_kineo_{command.name}() {{
    case $previous in
{values}    *) _kineo_flag '{flags}' || {operand} ;;
    esac
}}
"""


def bash(commands: list[Command]) -> str:
    names = [command.name for command in commands]
    return f"""# shellcheck shell=bash
{NOTICE}

_kineo_words() {{
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -W "$1" -- "$current")
}}

_kineo_listed() {{
    _kineo_words "$("$@" 2>/dev/null | cut -d ' ' -f 1)"
}}

_kineo_paths() {{
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen "$1" -- "$current")
}}

_kineo_flag() {{
    [[ $current == -* ]] && _kineo_words "$1"
}}
{"".join(map(bash_command, commands))}
_kineo() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    COMPREPLY=()
    # Bash splits --flag=value into three words.
    [[ $current != = ]] || current=
    [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}

    if ((COMP_CWORD == 1)); then
        _kineo_flag '--help --version' && return
        _kineo_words '{" ".join(names)} help'
        _kineo_paths -f
        return
    fi
    case ${{COMP_WORDS[1]}} in
    {" | ".join(names)}) "_kineo_${{COMP_WORDS[1]}}" ;;
    help) _kineo_words '{" ".join(names)}' ;;
    *) _kineo_{names[0]} ;;
    esac
}}

complete -F _kineo kineo
"""


def zsh_value(flag: Flag) -> str:
    if lister(flag):
        return f"{{_kineo_listed {lister(flag)}}}"
    if choices(flag):
        return f"({choices(flag)})"
    return "_files -/" if takes_folder(flag) else "_files" if takes_file(flag) else " "


def zsh_specs(flag: Flag) -> list[str]:
    words = re.sub(r"([][:])", r"\\\1", brief(flag))
    value = f":{flag.value}:{zsh_value(flag)}" if flag.value else ""
    return [
        f"*{spelling}{('=' if spelling[1] == '-' else '+') * bool(value)}[{words}]{value}"
        for spelling in flag.spellings()
    ]


def zsh_command(command: Command) -> str:
    operand = f"*:curve:{{_kineo_listed {CURVES}}}" if command.name == "ease" else "*:file:_files"
    specs = [spec for flag in command.flags for spec in zsh_specs(flag)] + [operand]
    lines = "".join(f" \\\n        {shlex.quote(spec)}" for spec in specs)
    return f"\n_kineo_{command.name}() {{\n    _arguments -s -S{lines}\n}}\n"


def zsh(commands: list[Command]) -> str:
    rows = "".join(f"    {shlex.quote(f'{each.name}:{each.summary}')}\n" for each in commands)
    return f"""#compdef kineo
{NOTICE}

local -a kineo_commands=(
{rows})

_kineo_listed() {{
    compadd -- ${{${{(f)"$("$@" 2>/dev/null)"}}%% *}}
}}
{"".join(map(zsh_command, commands))}
if ((CURRENT == 2)) && [[ $PREFIX == -* ]]; then
    compadd -- --help --version
elif ((CURRENT == 2)); then
    _alternative 'commands:command:{{_describe command kineo_commands}}' 'files:file:_files'
elif [[ $words[2] == help ]]; then
    _describe command kineo_commands
elif [[ $words[2] == ({"|".join(command.name for command in commands)}) ]]; then
    shift words
    ((CURRENT--))
    _kineo_$words[1]
else
    _kineo_{commands[0].name}
fi
"""


def fish_listed(command: str) -> str:
    return shlex.quote(f'({command} | string split -f 1 " ")')


def fish_value(flag: Flag) -> str:
    if lister(flag):
        return f" -x -a {fish_listed(lister(flag))}"
    if choices(flag):
        return f" -x -a '{choices(flag)}'"
    if takes_folder(flag):
        return " -x -a '(__fish_complete_directories)'"
    return " -r -F" if takes_file(flag) else " -x" * bool(flag.value)


def fish_command(command: Command) -> str:
    start = f"complete -c kineo -n '__kineo_runs {command.name}'"
    lines = [
        f"complete -c kineo -n __fish_is_first_arg -a {command.name}"
        f" -d {shlex.quote(command.summary)}"
    ]
    if command.name == "ease":
        lines.append(f"{start} -f -a {fish_listed(CURVES)}")
    for flag in command.flags:
        letter = f" -s {flag.letter}" if flag.letter else ""
        lines.append(
            f"{start}{letter} -l {flag.name}{fish_value(flag)} -d {shlex.quote(brief(flag))}"
        )
    return "\n" + "\n".join(lines) + "\n"


def fish(commands: list[Command]) -> str:
    return f"""{NOTICE}

function __kineo_runs
    set -l command (commandline -opc)[2]
    contains -- "$command" {" ".join(command.name for command in commands)}
    or set command {commands[0].name}
    test $command = $argv[1]
end

complete -c kineo -n __fish_is_first_arg -l version -d 'show the version'
{"".join(map(fish_command, commands))}"""


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    commands = read_commands(sys.argv[1])
    folder = Path(sys.argv[2]) if len(sys.argv) == 3 else Path(__file__).parent
    for name, script in ("kineo.bash", bash), ("_kineo", zsh), ("kineo.fish", fish):
        (folder / name).write_text(script(commands))


if __name__ == "__main__":
    main()
