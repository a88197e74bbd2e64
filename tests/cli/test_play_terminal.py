"""The terminal player on a pseudo-terminal, whose screen pyte keeps."""

import base64
import fcntl
import io
import json
import os
import re
import select
import signal
import struct
import subprocess
import termios

import art_files as art
import pyte
import pytest
from PIL import Image
from play_rig import BLUE, GREEN, RED, YELLOW, save_texture, wait_for, write_duel, write_sheet

ENTER, LEAVE = b"\033[?1049h", b"\033[?25h\033[?1049l"
SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGUSR1)


def take_terminal():
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    for number in SIGNALS:
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, kineo, arguments, variables, stdin):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(0, 0)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(60, 19)
        self.settings = termios.tcgetattr(self.slave)
        environment = {key: value for key, value in kineo.environment.items() if "SAN_" in key}
        self.process = subprocess.Popen(
            [kineo.binary, "play", "--terminal", *map(str, arguments)], cwd=kineo.folder,
            env={**environment, "TERM": "xterm-256color", "COLORTERM": "truecolor", **variables},
            stdin=stdin or self.slave, stdout=self.slave, stderr=self.slave,
            start_new_session=True, preexec_fn=take_terminal)
        self.has_written(b"\033[c")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self):
        """What has come so far, but no more than a few pictures."""
        for _ in range(20):
            if select.select([self.master], [], [], 0.005)[0]:
                chunk = os.read(self.master, 1 << 16)
                self.output += chunk
                if b"\033_G" not in self.output:
                    self.stream.feed(chunk)
        return self

    def has_written(self, text, times=1):
        wait_for(lambda: self.read().output.count(text) >= times)

    def says(self, text):
        wait_for(lambda: text in "\n".join(self.read().screen.display) or self.screen.display)

    def cells(self, colour):
        name = bytes(colour).hex()
        rows = self.screen.buffer.values()
        return sum(cell.fg == cell.bg == name for row in rows for cell in row.values())

    def shows(self, colour, cells):
        wait_for(lambda: self.read().cells(colour), cells)

    def type(self, text):
        os.write(self.master, text.encode())

    def leaves(self, status=0):
        wait_for(lambda: self.read().process.poll() is not None)
        assert self.process.returncode == status, self.read().output[-2000:]
        assert termios.tcgetattr(self.slave) == self.settings
        assert self.read().output.rindex(LEAVE) > self.output.rindex(ENTER)
        return self.output.rsplit(LEAVE)[-1].decode()

    def quit(self, status=0):
        self.type("q")
        return self.leaves(status)


@pytest.fixture
def play(kineo):
    terminals = []

    def start(*arguments, answer="\033[?62c", stdin=None, **variables):
        terminals.append(Terminal(kineo, arguments, variables, stdin))
        terminals[-1].type(answer)
        return terminals[-1]

    write_sheet(kineo.folder)
    yield start
    for terminal in terminals:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.master)
        os.close(terminal.slave)


def test_blocks_keep_small_art_exact_and_follow_keys_and_a_resize(play):
    terminal = play("hero.json", "--delay", 1000)
    terminal.shows(RED, 32 * 16)  # 16 rows are left for the picture, so the zoom is 4
    terminal.says("hero.json › idle 1/2")
    terminal.type("\033[C")
    terminal.shows(GREEN, 32 * 16)
    terminal.says("paused  idle_2.png  2/3")
    terminal.type("\033[B")
    terminal.shows(YELLOW, 32 * 16)
    terminal.resize(50, 11)
    terminal.shows(YELLOW, 16 * 8)
    terminal.type("?")
    terminal.says("step a frame")
    assert terminal.quit() == ""


def test_a_folder_of_frames_opens_on_what_moves(play, tmp_path):
    (tmp_path / "frames").mkdir()
    for name in "button", "walk_1", "walk_2":
        Image.new("RGB", (4, 4), RED).save(tmp_path / "frames" / f"{name}.png")
    play("frames").says("› walk 2/2")


def test_a_search_prefers_a_files_name_to_the_inside_of_a_word(play, tmp_path):
    (tmp_path / "game").mkdir()
    for stem, name in ("level", "multiplayer"), ("player", "run"):
        frames = {f"{name}_{i}": {"frame": {"x": i, "y": 0, "w": 1, "h": 1}} for i in (1, 2)}
        sheet = {"frames": frames, "meta": {"image": "art.png"}}
        (tmp_path / "game" / f"{stem}.json").write_text(json.dumps(sheet))
    Image.new("RGB", (4, 4), RED).save(tmp_path / "game/art.png")
    terminal = play("game")
    terminal.type("/player")
    terminal.says("2 matches")
    terminal.type("\r")
    terminal.says("player.json 2/2 › run")


def test_it_plays_in_a_terminal_that_answers_nothing_and_escape_quits(play):
    terminal = play("hero.json", answer="")
    terminal.has_written(b"idle_3.png", times=2)
    terminal.type("\033")
    terminal.leaves()


@pytest.mark.parametrize("start, options", [
    (b"\033_Ga=T", {"TERM": "xterm-kitty"}),
    (b"\033]1337;File=", {"LC_TERMINAL": "iTerm2"}),
    (b"\033P0;1;0q", {"answer": "\033[?62;4c"}),
    ("▀".encode(), {"LC_TERMINAL": "iTerm2", "TERM": "tmux-256color"}),
    ("▀".encode(), {"answer": "\033[?62;4c", "TMUX": "socket,1,0"}),
    ("▀".encode(), {"answer": "\033[?62;4c", "ZELLIJ": "0"}),
    ("▀".encode(), {"answer": "\033[?1;2;4c"}),
    (b"8;2;", {}),
    (b"8;2;", {"COLORTERM": "", "TERM": "xterm-direct"}),
    (b"48;5;", {"COLORTERM": ""}),
    (b"48;5;", {"STY": "1.pts-0.host"}),
])
def test_it_uses_the_pictures_that_the_terminal_has(play, start, options):
    terminal = play("hero.json", "--delay", 1000, **options)
    terminal.has_written(start)
    terminal.quit()


@pytest.mark.parametrize("graphics, place, payload, farewell", [
    ("kitty", b"c=32,r=16", rb"m=[01];([^\033]+)", b"a=d,d=A"),
    ("iterm2", b"width=32;height=16", rb"=0:([^\a]+)", b""),
])
def test_a_picture_has_the_pixels_of_its_cells(play, graphics, place, payload, farewell):
    terminal = play("hero.json", "--delay", 1000, "--graphics", graphics, answer="\033[6;8;4t")
    terminal.has_written(place)
    terminal.quit()
    picture, after = terminal.output.split(place)[1].split(b"\033[?2026l", 1)
    png = Image.open(io.BytesIO(base64.b64decode(b"".join(re.findall(payload, picture)))))
    assert png.convert("RGB").getcolors() == [(128 * 128, RED)]
    assert farewell in after


@pytest.mark.parametrize("number, status", list(zip(SIGNALS, (0, 0, 0, -3, -signal.SIGUSR1))))
def test_a_signal_gives_the_terminal_back(play, number, status):
    terminal = play("hero.json")
    terminal.says("idle")
    assert termios.tcgetattr(terminal.slave) != terminal.settings
    terminal.process.send_signal(number)
    terminal.leaves(status)


def test_control_z_gives_the_terminal_back_until_it_is_continued(play):
    terminal = play("hero.json")
    terminal.says("idle")
    terminal.type("\x1a")
    terminal.has_written(LEAVE)
    terminal.process.send_signal(signal.SIGCONT)
    terminal.has_written(ENTER, times=2)
    terminal.type("\x03")
    terminal.leaves()


def test_it_reloads_and_shows_a_broken_save(play, kineo):
    terminal = play("hero.json", "--delay", 1000)
    terminal.shows(RED, 32 * 16)
    save_texture(kineo.folder / "hero.png", [BLUE] * 4)
    terminal.shows(BLUE, 32 * 16)
    (kineo.folder / "hero.json").write_text("{\n\n!")
    terminal.says("hero.json:3:1")
    terminal.says("last good version")
    assert terminal.quit() == ""


def test_it_reloads_an_aseprite_file(play, kineo):
    def drawing(colour):
        return art.aseprite([[art.layer(), art.cel(0, [(*colour, 255)] * 64, 8)]], (8, 8))

    path = kineo.folder / "art" / "ink.aseprite"
    path.parent.mkdir()
    path.write_bytes(drawing(YELLOW))
    terminal = play("art", "hero.json")
    terminal.shows(YELLOW, 32 * 16)
    path.write_bytes(drawing(BLUE)[:-4])
    terminal.says("last good version")
    path.write_bytes(drawing(BLUE))
    terminal.shows(BLUE, 32 * 16)
    terminal.quit()


def test_a_name_cannot_steer_the_terminal(play, kineo):
    frames = {"\033]0;owned\a.png": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}
    sheet = {"frames": frames, "meta": {"image": "hero.png"}}
    (kineo.folder / "odd.json").write_text(json.dumps(sheet))
    terminal = play("odd.json")
    terminal.says(r"\x1b]0;owned")
    terminal.quit()
    assert b"\033]0;" not in terminal.output


def test_roles_take_keys_while_commands_come_on_standard_input(play, kineo):
    write_duel(kineo.folder)
    reader, writer = os.pipe()
    terminal = play("duel.json", "--commands", "-", stdin=reader)
    os.write(writer, b'{"role": "knight", "do": "attack"}\nnonsense\n'
                     b'{"role": "knight", "do": "move", "queue": true}\n')
    terminal.says("knight  attack  queue: move")
    terminal.type("z")
    terminal.says("knight  idle  queue empty")
    assert "<stdin>:2:" in terminal.quit(1)
    os.close(reader)
    os.close(writer)


def test_a_file_of_commands_is_played_from_the_first_tick(play, kineo):
    write_duel(kineo.folder)
    (kineo.folder / "log.jsonl").write_text('{"role": "knight", "do": "attack"}\n')
    terminal = play("duel.json", "--commands", "log.jsonl")
    terminal.type(" \033[H")
    terminal.says("paused  tick 0")
    terminal.says("knight  attack")
    terminal.quit()


def test_it_needs_a_terminal(kineo):
    write_sheet(kineo.folder)
    done = kineo("play", "--terminal", "hero.json", status=2)
    assert done.stdout == "" and "needs a terminal" in done.stderr


def test_a_search_finds_an_animation_in_another_file(kineo, play):
    (kineo.folder / "foes").mkdir()
    write_sheet(kineo.folder / "foes", "ogre", colours=[GREEN] * 4)
    terminal = play(".", "--delay", 1000)
    terminal.shows(GREEN, 32 * 16)
    terminal.type("/walk")
    terminal.says("2 matches")
    terminal.says("walk_1  foes/ogre.json")
    terminal.type(" hero\r")
    terminal.shows(YELLOW, 32 * 16)
    assert terminal.quit() == ""
