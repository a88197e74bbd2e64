"""A folder of src/ includes only the folders that the architecture allows it."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2] / "src"
FOLDERS = re.findall(r"^subdir\('(\w+)'\)", (SOURCE / "meson.build").read_text(), re.MULTILINE)

# The clock knows nothing of files or pixels, and only the library's border knows its header.
DENIED = {
    "timeline": ("image/", "document/", "platform/file", "platform/folder"),
    "roles": ("image/", "document/", "platform/file", "platform/folder"),
    "viewer": ("api/",),
    "cli": ("api/",),
}

# Each parser hides behind one folder.
LIBRARY_HOMES = {"plist/": "document", "cJSON": "document", "expat": "document"}


SYSTEM_HEADERS = re.compile(r"sys/|(unistd|fcntl|dirent|dlfcn|pthread|signal|termios|windows)\.h")


def includes(folder, pattern):
    for path in sorted((SOURCE / folder).rglob("*.[ch]")):
        for header in re.findall(pattern, path.read_text(), re.MULTILINE):
            yield str(path.relative_to(SOURCE)), header


def test_only_the_platform_asks_which_system_it_is():
    asking = r"^#\s*(?:if|elif).*(_WIN32|__APPLE__|__linux__|__MINGW)"
    assert [found for folder in FOLDERS[1:] for found in includes(folder, asking)] == []


def test_every_folder_has_its_place_in_the_order():
    assert sorted(FOLDERS) == sorted(path.name for path in SOURCE.iterdir() if path.is_dir())


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_includes_only_those_above_it(folder):
    allowed = FOLDERS[: FOLDERS.index(folder) + 1] + ["kineo"] * (folder == "api")
    found = list(includes(folder, r'^#\s*include "(.+)"'))
    assert found
    assert [
        (path, header)
        for path, header in found
        if header.split("/")[0] not in allowed or header.startswith(DENIED.get(folder, ()))
    ] == []


def test_only_the_platform_calls_the_system():
    assert [
        (path, header)
        for folder in FOLDERS[1:]
        for path, header in includes(folder, r"^#\s*include <(.+)>")
        if SYSTEM_HEADERS.match(header)
    ] == []


@pytest.mark.parametrize("library", LIBRARY_HOMES)
def test_a_parser_is_used_in_one_folder(library):
    users = {
        folder
        for folder in FOLDERS
        for _, header in includes(folder, r"^#\s*include <(.+)>")
        if library in header
    }
    assert users == {LIBRARY_HOMES[library]}


def test_windows_has_each_function_but_those_of_the_terminal_player():
    posix, windows = (
        {name for _, name in includes(f"platform/{system}", r"^\w[\w *]*\b(kn_\w+)\(")}
        for system in ("posix", "windows")
    )
    assert {name for name in posix - windows if "_tty_" not in name} == {"kn_on_signal"}
