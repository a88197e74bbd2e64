"""The recipes of docs/check.md work as they are written, and the manual page is up to date."""

import os
import re
import runpy
import shlex
import subprocess
from pathlib import Path

import pytest
from small_assets import (
    HOPS, check, flat, hops, moves, noise, plist_sheet, rules_by_file, without_levels, write,
)

ROOT = Path(__file__).resolve().parents[2]
GUIDE = (ROOT / "docs/check.md").read_text()
SOUND = {"assets/frog.plist": plist_sheet(), "assets/frog.png": flat()}


def block(language, containing):
    blocks = re.findall(rf"(?ms)^```{language}\n(.*?)^```", GUIDE)
    return next(text for text in blocks if containing in text)


@pytest.fixture
def shell(kineo, tmp_path_factory):
    """Runs a line in a new repository, with kineo and the guide's difftool on the PATH."""
    tools = tmp_path_factory.mktemp("bin")
    (tools / "kineo").symlink_to(kineo.binary)
    (tools / "kineo-difftool").write_text(block("sh", "kineo-difftool"))
    (tools / "kineo-difftool").chmod(0o755)
    environment = {key: value for key, value in kineo.environment.items() if key[:4] != "GIT_"}
    environment.update(
        PATH=f"{tools}:{os.environ['PATH']}", GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1"
    )

    def run(line, status=0):
        done = subprocess.run(
            line, shell=True, cwd=kineo.folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        return done

    run("git init -q && git config user.name test && git config user.email test@example.com")
    return run


def test_the_manual_page_has_what_explain_says(kineo):
    writer = runpy.run_path(str(ROOT / "tests/check_manual.py"))
    assert writer["PAGE"].read_text() == writer["current_page"](kineo.binary), (
        "run tests/check_manual.py"
    )


def test_the_first_example(kineo, shell):
    command, *output = block("console", "kineo check").splitlines()
    shell(f"cp -R {shlex.quote(str(ROOT / 'tests/faults/texture-case'))} assets")
    done = shell(command.removeprefix("$ "), status=1)
    assert (done.stdout + done.stderr).splitlines() == output


def test_the_commands_in_the_table(kineo, shell):
    write(kineo.folder, SOUND)
    commands = re.findall(r"\| `(kineo check .*?)`", GUIDE)
    assert len(commands) > 5
    shell(" && ".join(commands))


def test_the_settings(kineo):
    gap = plist_sheet(hops(1, 2, 4, 5), "frog.png")
    files = {
        "kineo.json": block("json", "search"),
        "assets/frog.png": flat(size=(4100, 16)),
        "assets/icons/a.plist": gap,
        "assets/heroes/a.plist": gap,
        "assets/vendor/a.plist": plist_sheet(format=9),
        "assets/heroes/drafts/a.plist": plist_sheet(format=9),
    }
    write(kineo.folder, files)
    assert sorted(rules_by_file(check(kineo, "assets"))) == [
        ("assets/heroes/a.plist", "sequence-gap"),
        ("assets/heroes/a.plist", "texture-too-large"),
        ("assets/icons/a.plist", "texture-too-large"),
    ]


def test_the_actions_step(kineo, shell, root):
    write(kineo.folder, {"step": (root / "action.yml").read_text().split("run: |")[-1]})
    step = "PATHS=assets FLAGS= bash -e step"
    write(kineo.folder, SOUND)
    assert shell(step).stdout == ""
    write(kineo.folder, {"assets/moves.plist": moves(["hop_9.png"])})
    assert shell(step, status=1).stdout.startswith("::error file=assets/moves.plist,line=")


def test_the_hook_judges_what_is_staged(kineo, shell):
    write(kineo.folder, {**SOUND, ".git/hooks/pre-commit": block("sh", "--cached"), "notes": ""})
    shell("chmod +x .git/hooks/pre-commit && git add notes && git commit -m notes")
    refused = shell("git add assets/frog.plist && git commit -m sheet", status=1)
    assert "[texture-missing]" in refused.stderr
    write(kineo.folder, {"assets/unstaged.plist": plist_sheet(format=9)})
    shell("git add assets/frog.png && git commit -m sheet")


def test_make_checks_again_only_after_a_change(kineo, shell):
    write(kineo.folder, {**SOUND, "Makefile": block("make", "depfile"), "assets/sub/notes": ""})
    assert "checked 1 file" in shell("make").stderr
    for changed in ("assets/frog.png", "assets/frog.plist", "assets/sub"):
        shell("touch -t 200101010000 assets assets/* && touch -t 200201010000 checked")
        shell("make --question checked")
        shell(f"touch {changed} && make --question checked", status=1)


def test_the_difftool_takes_each_texture_from_the_revision_of_its_sheet(kineo, shell):
    with open(kineo.folder / ".git/config", "a") as config:
        config.write(block("ini", "difftool"))
    texture = noise(1, (32, 8))
    swapped = plist_sheet([HOPS[1], HOPS[0], HOPS[2]])
    write(kineo.folder, {"art/frog.plist": plist_sheet(), "art/frog.png": texture})
    write(kineo.folder, {"art/fly.plist": plist_sheet(["fly"], "fly.png"), "art/fly.png": flat()})
    shell("git add . && git commit -qm one && git tag one")
    write(kineo.folder, {"art/frog.plist": swapped})
    shell("git rm -q art/fly.* && git commit -qam two && git tag two")
    texture.putpixel((21, 1), (1, 2, 3, 255))
    write(kineo.folder, {"art/frog.png": texture})

    third = "repainted frame hop_3.png in art/frog.plist: 1 pixel"
    between_tags = [
        "removed frame fly in art/fly.plist",
        "repainted frame hop_1.png in art/frog.plist: 64 pixels",
        "repainted frame hop_2.png in art/frog.plist: 64 pixels",
    ]
    assert without_levels(shell("cd art && git sprites").stdout).splitlines() == [third]
    assert without_levels(shell("git sprites one").stdout).splitlines() == [*between_tags, third]
    shell("rm art/frog.png")
    assert without_levels(shell("git sprites one two").stdout).splitlines() == between_tags
