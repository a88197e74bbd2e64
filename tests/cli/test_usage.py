"""What every command shares: help, suggestions and exit codes."""

import re

import pytest

COMMANDS = ["play", "check", "render", "unpack", "list", "info", "trace", "gallery", "diff", "ease"]
COMMANDS += ["pack", "convert"]


def test_the_version_is_the_projects(kineo, root):
    version = re.search(r" version: '(.+)'", (root / "meson.build").read_text())[1]
    assert kineo("--version").stdout == f"kineo {version}\n"


def test_help_lists_every_command(kineo):
    listed = re.findall(r"^  (\w+)  +\w", kineo("--help").stdout, re.MULTILINE)
    assert sorted(listed) == sorted(COMMANDS)
    assert kineo(status=2).stderr == kineo("--help").stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_a_commands_help_has_examples_and_fits_a_terminal(kineo, command):
    text = kineo(command, "--help").stdout
    assert "kineo " in text.partition("\nexamples:\n")[2]
    assert max(map(len, text.splitlines())) <= 80
    assert kineo("help", command).stdout == text


@pytest.mark.parametrize(
    "words, advice",
    [
        (["rendr"], "did you mean 'render'?"),
        (["render", "a", "--ouput", "b"], "did you mean '--output'?"),
        (["render", "a", "--out", "b"], "did you mean '--output'?"),
        (["render", "a", "--strict"], "'--strict'; check, pack and convert have it"),
        (["check", "a", "--scale", "2"], "'--scale'; play, render, pack and convert have it"),
        (["pack", "a", "--trimmed"], "pack has no flag '--trimmed'; unpack has it"),
        (["list", "a", "-ob"], "list has no flag '-o'; render, unpack, pack, convert, gallery,"),
        (["check", "a", "-strict"], "did you mean '--strict'?"),
        (["info", "a", "--format", "json"], "did you mean '--json'?"),
        (["unpack", "a", "--padding", "2"], "did you mean '--spacing'?"),
        (["unpack", "a", "--threads", "2"], "did you mean '--jobs'?"),
        (["render", "a", "-o"], "-o needs a value"),
        (["render", "a", "-o", "b", "--scale", "nan"], "--scale 'nan' must be a number"),
        (["render", "a", "-o", "b", "--filter", "neerest"], "nearest"),
        (["check", "a", "--strict=yes"], "takes no value"),
        (["info"], "kineo info --help"),
        (["\x1b[2J"], r"\x1b[2J"),
    ],
)
def test_wrong_usage_says_what_to_do(kineo, words, advice):
    done = kineo(*words, status=2)
    assert advice in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize("command", COMMANDS)
def test_help_does_without_the_words_of_the_source(kineo, command):
    assert not re.search(r"(?<!--)\bjobs?\b|delay unit", kineo(command, "--help").stdout)


def test_check_also_takes_the_json_flag_of_the_others(kineo, root):
    faults = root / "tests/faults/unknown-frame-typo"
    usual = kineo("check", faults, "--format", "json", status=1).stdout
    assert kineo("check", faults, "--json", status=1).stdout == usual


def test_two_dashes_end_the_flags(kineo):
    assert kineo("info", "--", "--json", status=1).stderr.startswith("--json:")


def test_output_that_cannot_be_written_is_an_error(kineo):
    with open("/dev/full", "w") as full:
        assert "standard output" in kineo("ease", "linear", stdout=full, status=2).stderr
